"""rulewright fmt"""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.english import counted
from rulewright.base.source import Source, shown_path
from rulewright.cli import terminal
from rulewright.cli.common import refuse_shipped
from rulewright.load import locate
from rulewright.load.packs import read_file
from rulewright.syntax.files import parse_file
from rulewright.tools.editing import TextEdit, save
from rulewright.tools.formatting import layout_edits


def run(arguments: Namespace) -> int:
    report: list[Diagnostic] = []
    edits: dict[Source, list[TextEdit]] = {}
    files = dict(pair for path in arguments.paths or ["."] for pair in _files(path, report))
    for path, root in files.items():
        faults: list[Diagnostic] = []
        try:
            source = read_file(path, root, faults, {})
            declarations, unreadable = parse_file(source)
            faults += unreadable
            if not faults and (found := layout_edits(source, declarations)):
                edits[source] = found
        except MistakeError as error:
            faults += error.diagnostics
        report += faults
    terminal.show_diagnostics(report, sys.stdout)
    if not arguments.check:
        refuse_shipped(source.path for source in edits)
        save(edits)
    verb = "would be formatted" if arguments.check else "formatted"
    terminal.say(
        *(f"{verb}: {shown_path(source.path)}" for source in edits),
        f"{len(edits)} of {counted(len(files), 'file')} {verb}.",
    )
    return int(any(found.severity == "error" for found in report) or (arguments.check and bool(edits)))


def _files(argument: str, report: list[Diagnostic]) -> Iterator[tuple[Path, Path]]:
    """Each with its pack's folder. A file that is named stands for itself alone."""
    path = Path(os.path.abspath(argument))
    if path.is_file() and path.suffix.lower() == ".rules":
        yield path, locate.enclosing_pack(path) or path.parent
        return
    for root in locate.pack_roots(argument):
        yield from ((file, root) for file in locate.files_below(root, root, (".rules",), report))
