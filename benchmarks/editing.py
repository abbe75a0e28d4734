"""Times the language server from an edit to its diagnostics."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path


def edit_times(command: str, pack: Path, runs: int) -> Iterator[tuple[float, float]]:
    """For each edit, which adds an Ability that nobody can take: the time to its error, and to the end of all views."""
    server = subprocess.Popen([command, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    path = pack / "abilities" / "dodge.rules"
    uri, text = path.as_uri(), path.read_text("utf-8")

    def send(method: str, params: object, **id: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}).encode()
        server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        server.stdin.flush()

    def diagnostics() -> list[dict[str, str]]:
        while True:
            headers = dict(line.decode().lower().split(":") for line in iter(server.stdout.readline, b"\r\n"))
            params = json.loads(server.stdout.read(int(headers["content-length"]))).get("params") or {}
            if params.get("uri") == uri:
                return params["diagnostics"]

    try:
        send("initialize", {"capabilities": {}, "rootUri": pack.as_uri()}, id=1)
        send("initialized", {})
        send(
            "textDocument/didOpen",
            {"textDocument": {"uri": uri, "languageId": "rulewright", "version": 0, "text": text}},
        )
        assert diagnostics() == diagnostics() == []
        for version in range(1, runs + 1):
            # Alternately a misspelt name, and a contradiction that takes a proof in every setting to confirm.
            requires = "Reflexs" if version % 2 else "Elf and Orc"
            edited = f"{text}\nability Try {version} {{ skill: Dodge; requires: {requires} }}\n"
            started = time.perf_counter()
            send(
                "textDocument/didChange",
                {"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": edited}]},
            )
            assert len(diagnostics()) == 1
            first = time.perf_counter() - started
            assert len(diagnostics()) == 1
            yield first, time.perf_counter() - started
    finally:
        server.kill()
