"""Works out an expression that is typed after a command."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic, MistakeError, NearMissError, Outcome, UsageError
from rulewright.base.frozen import frozen
from rulewright.base.source import Source, Span
from rulewright.bundle.values import plain
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.subjects import Someone
from rulewright.formulas.working import shown
from rulewright.game import Game
from rulewright.model.builtin import CHARACTER
from rulewright.model.bundle.kinds import Value
from rulewright.model.terms import Family, Reference, Unknown
from rulewright.model.types import FLAG, NUMBER, Form
from rulewright.model.walking import is_unknown, references_in
from rulewright.proofs.written_characters import as_character
from rulewright.resolve.coercion import Typed, coerce
from rulewright.resolve.expressions import infer
from rulewright.resolve.references import read_phrase
from rulewright.resolve.scope import Scope
from rulewright.syntax.tree import Scalar, Style
from rulewright.tools.lookup import find_entries
from rulewright.views.completion import expand
from rulewright.views.selection import Filter
from rulewright.views.view import View


@frozen()
class Answer:
    text: str
    value: Value  # as a bundle would hold it
    notes: tuple[str, ...]  # on each entry that it names and the view lacks


class ExpressionError(NearMissError):
    """The mistake is in what was typed, and has a place there."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics[0].message)
        self.diagnostics = diagnostics


def work_out(text: str, game: Game, filter: Filter, character: str | None) -> Outcome[Answer]:
    """Returns the answer, with any warnings about how the expression is written."""
    if not text.strip():
        raise UsageError('there is no expression\nWrite one in quotes, as in rulewright eval "7 / 2".')
    view, evaluator = _setting_up(game, filter, character)
    source = Source(Path("command line"), text.strip())
    (term, type), warnings = _read(source, Scope(game.names, has_character=character is not None))
    try:
        value = evaluator.evaluate(expand(term, game.world.catalogue))
    except MistakeError as error:
        if any(found.span.source is source or found.code == "no-character" for found in error.diagnostics):
            raise ExpressionError([_with_advice(found) for found in error.diagnostics]) from None
        raise
    absent = dict.fromkeys(named.id for named in references_in(term) if named.id in view.left_out)
    notes = tuple(f"{view.name(id)} is left out of {view.title}: {view.why_out(id).text}" for id in absent)
    return Outcome(Answer(shown(value, evaluator), plain(value, type), notes), warnings)


def _setting_up(game: Game, filter: Filter, character: str | None) -> tuple[View, Evaluator]:
    """A character is in its own setting, unless another is asked for."""
    if character is None:
        view = game.prover.prove(filter).survivors
        return view, Evaluator(view.catalogue)
    id = find_entries(character, game, CHARACTER)[0]
    setting = filter.setting or game.world.entries[id].reference("setting")
    proved = game.prover.prove(Filter(setting, filter.levels)).last
    completed = as_character(proved.view.everything[id], proved.theory, proved.effort)
    return proved.view, Evaluator(proved.view.catalogue, Someone(completed))


def _read(source: Source, scope: Scope) -> Outcome[Typed]:
    written = Scalar(source.text, Span(source, 0, len(source.text)), Style.YAML)
    try:
        typed = _as_asked(infer(read_phrase(written, scope), None, scope), scope)
    except MistakeError as error:
        scope.note(*error.diagnostics)
        typed = Typed(Unknown(written.span), Form.UNKNOWN)
    faults = [_with_advice(found) for found in scope.noted(typed).faults]
    if any(found.severity == "error" for found in faults):
        raise ExpressionError(faults)
    if is_unknown(typed.term):
        raise UsageError(f'"{source.text}" cannot be worked out')
    return Outcome(typed, faults)


def _as_asked(typed: Typed, scope: Scope) -> Typed:
    """Of a character, a name alone asks for its rating, or whether it is had."""
    if not isinstance(typed.term, Reference | Family):
        return typed
    roles = scope.roles_in(typed.type) if scope.has_character else set()
    wanted = typed.type
    if roles == {"rated"}:
        wanted = NUMBER
    elif roles == {"option"}:
        wanted = FLAG
    return Typed(coerce(typed, wanted, scope), wanted)


def _with_advice(found: Diagnostic) -> Diagnostic:
    return replace(found, help="name one, with --character NAME") if found.code == "no-character" else found
