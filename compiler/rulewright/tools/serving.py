"""A preview server. It answers from memory, so there is nothing outside the site that it could serve."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import watchfiles

from rulewright.base.resources import PACKAGE

_STATE, _SCRIPT = "/.preview/state", "/.preview/reload.js"
_WAITING = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Rulewright</title><body></body></html>'
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
_WATCHED = (".rules", ".yaml", ".yml", ".md", ".css")
_UNWATCHED = ("build", "node_modules")


@dataclass
class Preview:
    files: Mapping[str, str] = field(default_factory=dict)  # of the last good build
    build: int = 0
    errors: str = ""


def open_server(preview: Preview, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # Another site could point its own name at this address and read the pages, were the name not checked.
            if (self.headers["Host"] or "").partition(":")[0] not in ("127.0.0.1", "localhost"):
                self.send_error(403)
            elif found := _answer(unquote(urlsplit(self.path).path), preview):
                body = found[1].encode()
                self.send_response(200)
                self.send_header("Content-Type", f"{found[0]}; charset=utf-8")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(body)
            else:
                self.send_error(404)

        def log_message(self, format: str, *args: object) -> None:
            """Requests are of no interest to an author."""

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)


def _answer(path: str, preview: Preview) -> tuple[str, str] | None:
    if path == _STATE:
        return "application/json", json.dumps({"build": preview.build, "errors": preview.errors})
    if path == _SCRIPT:
        return _TYPES[".js"], (PACKAGE / "tools" / "reload.js").read_text("utf-8")
    name = path[1:] + ("index.html" if path.endswith("/") else "")
    text = preview.files.get(name, _WAITING if not preview.files and name.endswith(".html") else None)
    if text is None:
        return None
    if name.endswith(".html"):
        text = text.replace("</body>", f'<script src="{_SCRIPT}" data-build="{preview.build}"></script></body>')
    return _TYPES.get(os.path.splitext(name)[1], "text/plain"), text


def saves(folders: set[Path]) -> Iterator[None]:
    """Yields at once, and again whenever content in the folders is saved, added or removed. Folders may be added.

    The watch starts afresh each time, because it does not outlive a folder that git removes and makes again.
    """

    def is_content(_: watchfiles.Change, changed: str) -> bool:
        path = Path(changed)
        if path.is_file() and path.suffix.lower() not in _WATCHED:
            return False
        inner = (path.relative_to(folder).parts for folder in folders if path.is_relative_to(folder))
        return any(not any(part.startswith(".") or part in _UNWATCHED for part in parts) for parts in inner)

    while True:
        watched = set(filter(Path.is_dir, folders))
        changes = watchfiles.watch(
            *watched, watch_filter=is_content, rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True
        )
        next(changes)  # the watch has now begun, so a save during the build is not lost
        yield
        for changed in changes:
            if changed or watched != set(filter(Path.is_dir, folders)):
                break
