"""The steps of an import: read the sheet, write its rows, and try them in the pack."""

from collections.abc import Sequence
from pathlib import Path

from rulewright.base.cells import unguarded
from rulewright.base.diagnostics import Diagnostic, Outcome, UsageError
from rulewright.base.frozen import frozen
from rulewright.base.source import Source
from rulewright.compile import compile_packs
from rulewright.game import Game
from rulewright.load.sheets.reading import read_sheet
from rulewright.load.sheets.sheet import Sheet
from rulewright.tools.editing import declarations_of
from rulewright.tools.formatting import formatted
from rulewright.tools.importing.faults import Fault, Place, as_diagnostics
from rulewright.tools.importing.headings import Headings, column_faults, read_table
from rulewright.tools.importing.layout import Layout, read_layout
from rulewright.tools.importing.rows import Line, draft_entry, swallowed_rows
from rulewright.tools.importing.values import Context, thousands_marks


@frozen()
class Imported:
    text: str
    count: int
    sheet: Sheet
    layout: Layout


def import_sheet(
    path: Path, tab: str | None, headings: Headings, game: Game, roots: list[Path], out: Path
) -> Outcome[Imported]:
    """Returns the text for `out`, which is tried among the packs at `roots`. It is empty if there is any mistake."""
    sheet, garbled = read_sheet(path, tab, headings.fitness)
    if not headings.fitness(sheet):
        lacks = (
            'objects with a key "name"' if path.suffix.lower() == ".json" else 'row of headings with a column "name"'
        )
        raise UsageError(f'{path.name} has no {lacks}\nAdd one, or say which it is: --column "HEADING=name".')
    table = read_table(sheet, headings)
    layout = read_layout(table)
    own_names = frozenset(unguarded(table.text(row, "name")) for row in layout.entries)
    context = Context(game.names, own_names, thousands_marks(sheet))

    lines: list[Line] = []
    faults = column_faults(table, headings, layout.entries) + swallowed_rows(table)
    for row in layout.entries:
        draft = draft_entry(table, row, context)
        lines += draft.lines
        faults += draft.faults
    source = Source(out, "".join(f"{line.text}\n" for line in lines))
    origins = [line.origin for line in lines for _ in line.text.split("\n")]

    faulty_rows = {fault.place.row for fault in faults}
    trial = compile_packs(roots, unsaved={out: source.text}, checked=False)
    for fault in _traced(trial.diagnostics, out, origins):
        # A field is also missing when its cell or its column was refused, which has been said.
        if fault.code != "missing-field" or faulty_rows.isdisjoint((fault.place.row, table.top)):
            faults.append(fault)
            faulty_rows.add(fault.place.row)
    if faults or garbled:
        diagnostics = as_diagnostics(list(dict.fromkeys(faults)), sheet, table.top, path)
        return Outcome(Imported("", 0, sheet, layout), [*garbled, *diagnostics])
    declarations = declarations_of(source) or []
    return Outcome(Imported(formatted(source, declarations), len(declarations), sheet, layout))


def _traced(diagnostics: Sequence[Diagnostic], out: Path, origins: list[Place]) -> list[Fault]:
    """Returns the errors that the new entries cause, each at the cell that its line came from."""
    faults = []
    for found in diagnostics:
        if found.span.source.path == out and found.severity == "error":
            faults.append(Fault(origins[found.span.line - 1], found.message, found.help, found.code))
        elif found.code == "duplicate-entry":
            message = f"{found.message}, at {found.span.place}"
            for label in found.related:
                if label.span.source.path == out:
                    faults.append(Fault(origins[label.span.line - 1], message, "remove one of the two", found.code))
    return faults
