"""Times the language server from an edit to its diagnostics."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

MISTAKES = {
    "unknown-name": "ability Try { skill: Dodge; requires: Reflexs }",
    "unobtainable": "ability Try { skill: Dodge; requires: Elf and Orc }",
    "unavailable-at-tl": "ability Try { skill: Dodge; tl: 1; requires: Bionic Muscle Spindles }",
    "unavailable-in-setting": "ability Try { skill: Dodge; settings: No Coin for Charon; requires: Sidhe }",
    "example-failed": "example Try { of: Skill Test; given: {score: 2; ranks: 1}; expect: {success: 1/7} }",
}
_WAVES = 3


def edit_times(command: str, pack: Path, runs: int) -> Iterator[tuple[str, float, float]]:
    """For each edit, which adds one mistake: its code, the time to its error, and the time until all is rechecked."""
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
        for version, (mistake, line) in enumerate([*MISTAKES.items()] * runs, 1):
            edited = f"{text}\n{line}\n"
            started = time.perf_counter()
            send(
                "textDocument/didChange",
                {"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": edited}]},
            )
            waves = [([one["code"] for one in diagnostics()], time.perf_counter() - started) for _ in range(_WAVES)]
            assert waves[-1][0] == [mistake], waves
            yield mistake, next(seconds for codes, seconds in waves if mistake in codes), waves[-1][1]
    finally:
        server.kill()
