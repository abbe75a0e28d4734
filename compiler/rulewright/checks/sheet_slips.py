"""Formulas and creation rules that are meant to speak of a character's sheet or gear, and do not."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Fix
from rulewright.base.names import spaced
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import CHARACTER, FORMULA, RULE
from rulewright.model.entries import Entry, counts
from rulewright.model.terms import Aggregate, Carried, Count, EntriesOf, Select
from rulewright.model.walking import walk


@check(Needs.ALL, ["no-sheet", "not-carried"])
def sheet_slips(evidence: Evidence) -> Iterator[Diagnostic]:
    catalogue = evidence.whole.catalogue
    gear = {id for character in catalogue.each(CHARACTER) for id in counts(character.items("gear"))}
    carried_kinds = {catalogue.entry(id).kind for id in gear if catalogue.holds(id)}
    for entry in evidence.pack.entries.values():
        if entry.kind not in (FORMULA, RULE) or not entry.is_sound:
            continue
        if entry.kind == FORMULA:
            yield from _without_heading(entry)
        if entry.word("sheet") if entry.kind == FORMULA else entry.flag("at_creation"):
            yield from _not_carried(entry, carried_kinds)


def _without_heading(formula: Entry) -> Iterator[Diagnostic]:
    heading, help = formula.word("sheet"), "name the heading to print it under, as in sheet: Combat"
    if heading in ("yes", "no", "true", "false"):
        message = f'this prints {formula.name} under the heading "{heading}"'
        span = formula.fields["sheet"].span
        yield Diagnostic("no-sheet", message, span, f"{help}; or leave it out", severity="warning", entry=formula.id)
    for key in () if heading or "like" in formula.fields else ("shown_if", "tracker"):
        if key in formula.fields:
            message = f"{formula.name} is on no sheet, so {spaced(key)} does nothing"
            yield Diagnostic("no-sheet", message, formula.fields[key].span, help, severity="warning", entry=formula.id)


def _not_carried(entry: Entry, carried_kinds: set[str]) -> Iterator[Diagnostic]:
    """The cheapest of a kind, or a total beside one of what is carried, may well be meant."""
    terms = list(walk(*entry.fields.values()))
    suspects = carried_kinds - {term.kind for term in terms if isinstance(term, Carried)}
    totalled = [term.selection for term in terms if isinstance(term, Aggregate) and term.how == "sum"]
    totalled += [part for term in terms if isinstance(term, Count) for part in term.parts if isinstance(part, Select)]
    for source in (selection.source for selection in totalled):
        if isinstance(source, EntriesOf) and source.kind in suspects:
            message = f"this goes over every {spaced(source.kind)} in the setting, not the character's gear"
            meant = f"carried {source.span.text}"
            fix = Fix(f"Write {meant}", source.span, meant)
            yield Diagnostic(
                "not-carried", message, source.span, f"write {meant}", severity="warning", entry=entry.id, fix=fix
            )
