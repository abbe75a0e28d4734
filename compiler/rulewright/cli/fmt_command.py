"""rulewright fmt"""

import os
import sys
from argparse import Namespace
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome
from rulewright.base.english import counted
from rulewright.base.source import Source, shown_path
from rulewright.cli import progress, terminal
from rulewright.cli.common import refuse_shipped
from rulewright.load import locate
from rulewright.load.packs import read_file
from rulewright.proofs.prover import Workspace
from rulewright.syntax.files import parse_file
from rulewright.tools.editing import TextEdit, save
from rulewright.tools.formatting import layout_edits
from rulewright.tools.trial import Trial


def run(arguments: Namespace) -> int:
    progress.tell("formatting")
    listings = [_files(argument) for argument in arguments.paths or ["."]]
    files = {path: root for listing in listings for path, root in listing.value.items()}
    layouts = [_layout(path, root) for path, root in files.items()]
    edits = {source: found for layout in layouts for source, found in layout.value.items()}
    faults: list[Diagnostic] = [fault for outcome in (*listings, *layouts) for fault in outcome.diagnostics]
    terminal.show_diagnostics(faults, sys.stdout)
    if not arguments.check:
        refuse_shipped(source.path for source in edits)
        packs = [root for root in dict.fromkeys(files.values()) if locate.manifest_in(root)]
        Trial(packs, {}, Workspace()).refuse_new_meaning(edits)
        save(edits)
    verb = "would be formatted" if arguments.check else "formatted"
    terminal.say(
        *(f"{verb}: {shown_path(source.path)}" for source in edits),
        f"{len(edits)} of {counted(len(files), 'file')} {verb}.",
    )
    return int(any(found.severity == "error" for found in faults) or (arguments.check and bool(edits)))


def _layout(path: Path, root: Path) -> Outcome[dict[Source, list[TextEdit]]]:
    """Returns the edits that lay a file out, if it needs any and has no mistakes."""
    source, in_text = read_file(path, root, {})
    if source is None:
        return Outcome({}, in_text)
    declarations, in_syntax = parse_file(source)
    if in_text or in_syntax:
        return Outcome({}, [*in_text, *in_syntax])
    try:
        edits = layout_edits(source, declarations)
    except MistakeError as error:
        return Outcome({}, error.diagnostics)
    return Outcome({source: edits} if edits else {})


def _files(argument: str) -> Outcome[dict[Path, Path]]:
    """Returns each .rules file with its pack's folder. A file that is named stands for itself alone."""
    path = Path(os.path.abspath(argument))
    if path.is_file() and path.suffix.lower() == ".rules":
        return Outcome({path: locate.enclosing_pack(path) or path.parent})
    listings = {root: locate.files_below(root, root, (".rules",)) for root in locate.pack_roots(argument)}
    files = {file: root for root, listing in listings.items() for file in listing.value}
    return Outcome(files, [fault for listing in listings.values() for fault in listing.diagnostics])
