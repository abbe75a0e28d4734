"""Reads the warnings and checks that `allow` and `lint` name."""

from rulewright.base.codes import WARNINGS
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import did_you_mean
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.load.manifest import Manifest
from rulewright.model.builtin import CHECK
from rulewright.model.terms import Items, Term, Word
from rulewright.resolve.names import Names
from rulewright.resolve.scope import Noted, Scope


def read_allowed(allowed: Term | None, scope: Scope) -> None:
    for word in allowed.items if isinstance(allowed, Items) else ():
        if isinstance(word, Word) and not _silenced(word.value, word.span, scope):
            scope.note(_unknown(word.value, word.span))


def note_allowed(allowed: Term, scope: Scope) -> None:
    """For a patch, where a name that stands for nothing is no error."""
    for word in allowed.items if isinstance(allowed, Items) else ():
        if isinstance(word, Word):
            _silenced(word.value, word.span, scope)


def read_lint(names: Names, manifest: Manifest) -> Noted[dict[str, str]]:
    """Returns the levels, by a warning's code or a check's id."""
    scope = Scope(names)
    levels: dict[str, str] = {}
    for name, (level, span) in manifest.lint.items():
        silenced = _silenced(name, span, scope)
        if not silenced:
            scope.note(_unknown(name, span))
        levels |= dict.fromkeys(silenced, level)
    return scope.noted(levels)


def _silenced(name: str, span: Span, scope: Scope) -> list[str]:
    """Returns the code and the ids of the checks that a name stands for. If that is one check, it notes the use."""
    path, kinds = (name,), (CHECK,)
    checks = scope.names.candidates(path, kinds)
    if fold(name) in WARNINGS:
        return [fold(name), *(check.id for check in checks)]
    checks = checks or scope.names.former_candidates(path, kinds)
    if len(checks) == 1:
        scope.find(path, span, kinds)
    return [check.id for check in checks]


def _unknown(name: str, span: Span) -> Diagnostic:
    help = did_you_mean(name, WARNINGS, "rulewright explain lists the codes; only warnings can be silenced")
    return Diagnostic("unknown-warning", f'there is no warning or check called "{name}"', span, help)
