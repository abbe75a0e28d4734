"""Renames a measure or a unit, wherever it is written."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rulewright.base.diagnostics import UsageError
from rulewright.base.names import fold
from rulewright.base.source import NOWHERE, Span
from rulewright.game import Game
from rulewright.syntax.quantities import parse_amount
from rulewright.syntax.tree import Scalar, Style
from rulewright.tools.editing import Edits, TextEdit, by_file
from rulewright.tools.meaning import Intent
from rulewright.tools.measure_names import Measured, mentions
from rulewright.tools.spelling import without_anchor
from rulewright.tools.trial import Trial


def rename_measured(named: Measured, new_name: str, games: Sequence[Game], unsaved: Mapping[Path, str]) -> Edits:
    """Returns the edits, once it has shown that every amount keeps its worth."""
    if all(game.world.pack.id != named.measure.pack for game in games):
        raise UsageError(f"{named.name} belongs to the pack {named.measure.pack}\nGive that pack too.")
    name = " ".join(new_name.split())
    _refuse_unfit(name, named)
    trial = Trial.on(games, unsaved)
    places = [place for game in games for place in mentions(game, trial.workspace.memo).items()]
    edits = by_file(TextEdit(_without_quotes(span), name) for span, found in places if found == named)
    after = trial.after(edits)
    trial.refuse_new_errors(after, "renamed")
    trial.refuse_other_changes(after, Intent(renames_measures=True), "renamed")
    return edits


def _refuse_unfit(name: str, named: Measured) -> None:
    if named.unit is None:
        if not fold(name) or not name.replace("-", "").isalnum():
            raise UsageError(f'"{name}" cannot name a measure\nGive it one word, such as coin.')
        return
    units = [portion.unit for portion in parse_amount(Scalar(f"1 {name}", NOWHERE, Style.BARE))]
    if units != [name] or not name.isprintable() or set(name) & set('#;:,{}[]"\\'):
        raise UsageError(f'"{name}" cannot name a unit\nEach of its words starts with a letter, or a sign such as £.')
    if named.measure.unit(name) not in (None, named.unit):
        raise UsageError(f"{named.measure.name} has a unit {name} already")


def _without_quotes(span: Span) -> Span:
    span = without_anchor(span)
    return span._replace(start=span.start + 1, end=span.end - 1) if span.text[0] in "\"'“" else span
