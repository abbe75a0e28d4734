"""A preview server. It answers from memory, so there is nothing outside the site that it could serve."""

import json
import os
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock
from time import time_ns
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

import watchfiles

from rulewright.base.frozen import frozen
from rulewright.base.names import nearest
from rulewright.base.resources import PACKAGE
from rulewright.model.pictures import MEDIA_TYPES

_STATE, _SCRIPT = "/.preview/state", "/.preview/reload.js"
_NOTICE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Rulewright</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><body style="font:1.1rem/1.6 system-ui;margin:2rem"><main>{}</main></body></html>"""
# Not left to mimetypes, which on Windows reads the registry, where .js is often plain text.
_TEXTS = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
_WATCHED = (".rules", ".yaml", ".yml", ".md", ".css")
_UNWATCHED = ("build", "node_modules")
_QUIET_MS = 20  # a save is over when nothing more has changed for so long; starting a watch takes as long again


@frozen()
class _Edition:
    """One good build."""

    files: Mapping[str, str | bytes] = field(default_factory=dict)
    number: int = 0
    moved: Mapping[str, str] = field(default_factory=dict)  # by the path that a renamed page had, the one that it has


@dataclass
class Preview:
    edition: _Edition = field(default_factory=_Edition)
    errors: str = ""
    rendering: Lock = field(default_factory=Lock)  # pages share what they work out, so are made one at a time

    def show(self, files: Mapping[str, str | bytes]) -> None:
        renamed = _renamed(self.edition.files, files)
        moved = {old: renamed.get(new, new) for old, new in self.edition.moved.items()} | renamed
        self.edition, self.errors = _Edition(files, time_ns() // 10**6, moved), ""


def _renamed(before: Iterable[str], after: Iterable[str]) -> dict[str, str]:
    """A page is taken to be renamed if it is the only one that its folder lost, and the folder gained just one."""
    lost, gained = _by_folder(set(before) - set(after)), _by_folder(set(after) - set(before))
    return {old[0]: gained[folder][0] for folder, old in lost.items() if len(old) == len(gained[folder]) == 1}


def _by_folder(paths: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for path in paths:
        found[posixpath.dirname(path)].append(path)
    return found


class _Answer(NamedTuple):
    status: HTTPStatus
    content: str | bytes
    type: str = "text/html"
    location: str = ""


def open_server(preview: Preview, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # Another site could point its own name at this address and read the pages, were the name not checked.
            if (self.headers["Host"] or "").partition(":")[0] not in ("127.0.0.1", "localhost"):
                self.send_error(403)
                return
            status, content, type, location = _answer(self.path, preview)
            body = content.encode() if isinstance(content, str) else content
            self.send_response(status)
            self.send_header("Content-Type", f"{type}; charset=utf-8" if isinstance(content, str) else type)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            if location:
                self.send_header("Location", location)
            with suppress(ConnectionError):  # the reader has gone on to another page
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """Requests are of no interest to an author."""

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)


def _answer(address: str, preview: Preview) -> _Answer:
    asked, edition = urlsplit(address), preview.edition
    path = unquote(asked.path)
    if path == _STATE:
        state = {"build": edition.number, "errors": preview.errors}
        return _Answer(HTTPStatus.OK, json.dumps(state), "application/json")
    if path == _SCRIPT:
        return _Answer(HTTPStatus.OK, (PACKAGE / "tools" / "reload.js").read_text("utf-8"), _TEXTS[".js"])
    name = path[1:] + ("index.html" if path.endswith("/") else "")
    type = (_TEXTS | MEDIA_TYPES).get(posixpath.splitext(name)[1].lower(), "text/plain")
    if name in edition.files:
        with preview.rendering:
            status, content = HTTPStatus.OK, edition.files[name]
    elif edition.moved.get(name, name) in edition.files:
        query = f"?{asked.query}" if asked.query else ""
        return _Answer(HTTPStatus.TEMPORARY_REDIRECT, "", location=f"/{quote(edition.moved[name])}{query}")
    elif type != "text/html":
        return _Answer(HTTPStatus.NOT_FOUND, "Not found", "text/plain")
    elif edition.files:
        status, content = HTTPStatus.NOT_FOUND, _no_such_page(name, edition.files)
    else:
        status, content = HTTPStatus.OK, _NOTICE.format("<h1>Waiting for a build without errors</h1>")
    if type == "text/html":
        content = content.decode() if isinstance(content, bytes) else content
        content = content.replace("</body>", f'<script src="{_SCRIPT}" data-build="{edition.number}"></script></body>')
    return _Answer(status, content, type)


def _no_such_page(name: str, paths: Iterable[str]) -> str:
    pages = [path for path in paths if path.endswith(".html")]
    its_list = posixpath.join(posixpath.dirname(name), "index.html")
    offered = dict.fromkeys(path for path in (*nearest(name, pages), its_list, "index.html") if path in pages)
    links = "".join(f'<li><a href="/{quote(path)}">{escape(path)}</a></li>' for path in offered)
    words = "It may have been renamed or removed. If it comes back, it will be shown here."
    return _NOTICE.format(f"<h1>There is no such page</h1><p>{words}</p><ul>{links}</ul>")


def saves(folders: set[Path]) -> Iterator[None]:
    """Yields at once, and again whenever content in the folders is saved, added or removed. Folders may be added.

    The watch starts afresh each time, because it does not outlive a folder that git removes and makes again.
    """

    def is_content(_: watchfiles.Change, changed: str) -> bool:
        path = Path(changed)
        if path.suffix.lower() in MEDIA_TYPES:  # a picture may be named in any folder
            return True
        if os.path.isfile(path) and path.suffix.lower() not in _WATCHED:
            return False
        inner = (path.relative_to(folder).parts for folder in folders if path.is_relative_to(folder))
        return any(not any(part.startswith(".") or part in _UNWATCHED for part in parts) for parts in inner)

    while True:
        watched = _open_among(folders)
        changes = watchfiles.watch(
            *watched,
            watch_filter=is_content,
            step=_QUIET_MS,
            rust_timeout=_QUIET_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(changes)  # the watch has now begun, so a save during the build is not lost
        yield
        for changed in changes:
            if changed or watched != _open_among(folders):
                break


def _open_among(folders: Iterable[Path]) -> set[Path]:
    return {folder for folder in folders if os.path.isdir(folder) and os.access(folder, os.R_OK | os.X_OK)}
