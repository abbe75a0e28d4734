"""The edits that diagnostics suggest, and the proof that the certain ones change nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rulewright.base.codes import WARNINGS
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.resources import MANIFESTS
from rulewright.base.source import Span
from rulewright.game import Game
from rulewright.model.builtin import SETTING
from rulewright.model.relations import MAY_NOT_COMBINE, statements
from rulewright.model.types import ANY_OPTION, ANY_RATED
from rulewright.tools.adding import add_item
from rulewright.tools.editing import Edits, TextEdit, by_file, declarations_of
from rulewright.tools.meaning import Intent, first_change
from rulewright.tools.spelling import fitted
from rulewright.tools.trial import Trial


@frozen()
class Answer:
    """One option comes to say what another says of it already."""

    speaker: str
    other: str


@frozen()
class Suggestion:
    diagnostic: Diagnostic
    title: str
    edits: Sequence[TextEdit]
    is_certain: bool  # to be what the author meant
    answer: Answer | None = None

    @property
    def mends_error(self) -> bool:
        """Whatever `lint` makes of a warning, what it is about could be read."""
        return self.diagnostic.code not in WARNINGS


@frozen()
class Round:
    """The fixes that can be made at once, and the certain ones that would change more than they are meant to."""

    proved: Sequence[Suggestion]
    refused: Sequence[Suggestion]

    @property
    def edits(self) -> Edits:
        return _edits_of(self.proved)


def offered(diagnostics: Iterable[Diagnostic], games: Sequence[Game], unsaved: Mapping[Path, str]) -> list[Suggestion]:
    """Returns the fixes for an author to choose from: the guesses, and the certain ones that keep the meaning."""
    trial = Trial.on(games, unsaved)
    suggested = filter(None, (_suggestion(found, games, trial.workspace.memo) for found in diagnostics))
    return [one for one in suggested if not one.is_certain or _keeps_meaning([one], trial)]


def _suggestion(found: Diagnostic, games: Sequence[Game], memo: Memo) -> Suggestion | None:
    if fix := found.fix:
        return Suggestion(found, fix.title, [fitted(fix.span, fix.text, memo)], fix.certain)
    game = next((game for game in games if found.entry in game.world.pack.entries), None)
    if found.code != "one-sided" or not game or not found.entry:
        return None
    entry, declared_at = game.world.entries[found.entry], found.related[0].span
    # An item with a `when` is not among those listed, and only its author can word it from the other side.
    partners = [game.world.entries[item.id] for item in entry.listed(MAY_NOT_COMBINE) if item.span == found.span]
    partner = next((partner for partner in partners if partner.span == declared_at), None)
    if partner is None or entry.membership or partner.membership:
        return None
    is_rated = game.names.kinds[entry.kind].role == "rated"
    name = game.names.spelling(game.names.symbol(entry.id), (ANY_OPTION, ANY_RATED) if is_rated else (ANY_OPTION,))
    edits = add_item(declared_at, MAY_NOT_COMBINE, name, memo)
    return (
        Suggestion(found, f"Say so on {partner.name} too", edits, True, Answer(partner.id, entry.id)) if edits else None
    )


def next_round(diagnostics: Iterable[Diagnostic], games: Sequence[Game]) -> Round:
    """Errors are mended in a round of their own, since that alone may add to what the packs mean."""
    trial = Trial.on(games, {})
    suggested = filter(None, (_suggestion(found, games, trial.workspace.memo) for found in diagnostics))
    certain = [one for one in suggested if one.is_certain and _may_be_edited(one.edits[0].span, trial)]
    for_errors = _sorted_out([one for one in certain if one.mends_error], [], trial)
    if for_errors.proved:
        return for_errors
    for_warnings = _sorted_out([one for one in certain if not one.mends_error], [], trial)
    return Round(for_warnings.proved, [*for_errors.refused, *for_warnings.refused])


def _keeps_meaning(fixes: Sequence[Suggestion], trial: Trial) -> bool:
    """Whether these fixes, made together, do what they are meant to and nothing else."""
    before, after = trial.before.games, trial.after(_edits_of(fixes)).games
    answers = [one.answer for one in fixes if one.answer]
    errors = [one.diagnostic for one in fixes if one.mends_error]
    intent = Intent(
        growing={(answer.speaker, MAY_NOT_COMBINE) for answer in answers},
        mends_errors=bool(errors),
        mended={found.entry for found in errors if found.entry},
    )
    if first_change(before, after, intent):
        return False
    if not answers:
        return True
    return all(_is_stated(answer, after) for answer in answers) and _pairs(before) == _pairs(after)


def _may_be_edited(span: Span, trial: Trial) -> bool:
    source = span.source
    if not any(map(source.path.is_relative_to, trial.roots)):
        return False
    return source.path.name.lower() in MANIFESTS or trial.workspace.memo.call(declarations_of, source) is not None


def _edits_of(fixes: Iterable[Suggestion]) -> Edits:
    return by_file(edit for one in fixes for edit in one.edits)


def _sorted_out(fixes: Sequence[Suggestion], proved: Sequence[Suggestion], trial: Trial) -> Round:
    """Tries the fixes on top of those proved so far: all at once, or failing that, a half at a time."""
    together = _one_for_each_place([*proved, *fixes])
    if len(together) == len(proved) or _keeps_meaning(together, trial):
        return Round(together, [])
    if len(fixes) == 1:
        return Round(proved, fixes)
    half = len(fixes) // 2
    first = _sorted_out(fixes[:half], proved, trial)
    second = _sorted_out(fixes[half:], first.proved, trial)
    return Round(second.proved, [*first.refused, *second.refused])


def _one_for_each_place(fixes: Sequence[Suggestion]) -> list[Suggestion]:
    """Two insertions at one place could not be told how to join, so the next round makes the other."""
    taken: set[Span] = set()
    kept = []
    for one in fixes:
        places = {edit.span for edit in one.edits}
        if taken.isdisjoint(places):
            taken |= places
            kept.append(one)
    return kept


def _is_stated(answer: Answer, games: Sequence[Game]) -> bool:
    """A patch that sets the list would hide what was added to it."""
    owners = (game.world for game in games if answer.speaker in game.world.pack.entries)
    return all(answer.other in world.entries[answer.speaker].ids(MAY_NOT_COMBINE) for world in owners)


def _pairs(games: Sequence[Game]) -> set[tuple[str, str | None, frozenset[str]]]:
    """Returns what may not be combined in each pack and setting, after patches, whichever side says so."""
    pairs = set()
    for world in (game.world for game in games):
        for setting in (None, *world.catalogue.of_kind(SETTING)):
            entries = world.stock_of(setting).value.whole.entries
            for stated in statements(list(entries.values()), MAY_NOT_COMBINE):
                pairs.add((world.pack.id, setting, frozenset((stated.owner, stated.other))))
    return pairs
