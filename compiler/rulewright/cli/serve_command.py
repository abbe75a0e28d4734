"""rulewright serve"""

import re
import sys
from argparse import Namespace
from pathlib import Path
from threading import Thread

from rulewright.base.diagnostics import UsageError
from rulewright.base.resources import shipped
from rulewright.checks.registry import Needs
from rulewright.cli import progress, terminal
from rulewright.cli.common import effort
from rulewright.compile import Compilation, check_packs, read_packs
from rulewright.emit.diagnostics_text import render
from rulewright.load.locate import pack_roots
from rulewright.proofs.prover import Workspace
from rulewright.tools.building import plan_site
from rulewright.tools.serving import Preview, open_server, saves

_SECRET_FIELD = re.compile(r"""(?i)\b(?:secret|gm[ _-]*text)["']?\s*:""")
_SEE_THE_TERMINAL = "The content has errors. The terminal shows them; with --gm, this page does too."


def run(arguments: Namespace) -> int:
    folders = {root.resolve() for path in arguments.paths or ["."] for root in pack_roots(path)}
    preview, workspace = Preview(), Workspace(effort(arguments))
    try:
        server = open_server(preview, arguments.port)
    except (OSError, OverflowError):
        raise UsageError(f"port {arguments.port} cannot be used\nChoose another with --port.") from None
    with server:
        watch = saves(folders)
        next(watch)
        folders |= _rebuild(arguments, workspace, preview)
        Thread(target=server.serve_forever, daemon=True).start()
        terminal.say(f"Serving at http://127.0.0.1:{server.server_port}/ and rebuilding on save. Ctrl-C stops it.")
        try:
            for _ in watch:
                try:
                    folders |= _rebuild(arguments, workspace, preview)
                except UsageError as error:
                    preview.errors = f"error: {error}" if arguments.gm else _SEE_THE_TERMINAL
                    terminal.complain(str(error))
        except KeyboardInterrupt:
            server.shutdown()
    return 0


def _rebuild(arguments: Namespace, workspace: Workspace, preview: Preview) -> set[Path]:
    """Returns the folders of the packs that were read, and of any files that they read from elsewhere."""
    read = read_packs(arguments.paths or ["."], workspace, {}, progress.tell)
    compilation = check_packs(read, Needs.LEVELS, progress.tell)
    terminal.show_diagnostics(compilation.diagnostics, sys.stdout)
    if compilation.has_errors:
        preview.errors = "\n\n".join(render(found) for found in compilation.diagnostics if found.severity == "error")
        if not arguments.gm and _may_have_secrets(compilation):
            preview.errors = _SEE_THE_TERMINAL
        terminal.say(f"{terminal.tally(compilation.diagnostics)}. The last good build stays.")
    else:
        preview.show(plan_site(compilation.games, arguments.setting, arguments.tl, arguments.gm))
        workspace.memo.forget_unused()
        terminal.say("Built.")
    packs = [pack for game in compilation.games for pack in game.world.packs]
    packs = [pack for pack in packs if not pack.root.is_relative_to(shipped("content"))]
    roots = {pack.root.resolve() for pack in packs}
    paths = {entry.span.source.path for pack in packs for entry in pack.entries.values()}
    return roots | {path.parent for path in map(Path.resolve, paths) if roots.isdisjoint(path.parents)}


def _may_have_secrets(compilation: Compilation) -> bool:
    """Errors quote the source. It is searched as text, since the very entry that is secret may be unreadable."""
    packs = [pack for game in compilation.games for pack in game.world.packs]
    spans = [
        *(found.span for found in compilation.diagnostics),
        *(entry.span for pack in packs for entry in pack.entries.values()),
        *(patch.head for pack in packs for patch in pack.patches),
    ]
    return any(_SECRET_FIELD.search(source.text) for source in {span.source for span in spans})
