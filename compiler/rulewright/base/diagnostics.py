"""The one record that every check produces and every output renders."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from rulewright.base.frozen import frozen
from rulewright.base.source import Span

Severity = Literal["error", "warning"]
Value = TypeVar("Value", covariant=True)


class Label(NamedTuple):
    span: Span
    text: str


class Fix(NamedTuple):
    """Text to put in place of a span. It is certain when it cannot change what the author meant."""

    title: str
    span: Span
    text: str
    certain: bool = False


@frozen()
class Diagnostic:
    code: str
    message: str
    span: Span
    help: str = ""
    label: str = ""
    related: tuple[Label, ...] = ()
    notes: tuple[str, ...] = ()
    severity: Severity = "error"
    entry: str | None = None
    blocks: tuple[str, ...] = ()
    fix: Fix | None = None
    check: str = ""  # the id of the check entry that failed, by which it can be silenced too


class Outcome(NamedTuple, Generic[Value]):
    """What a stage returns: its result, as far as mistakes allow, and those mistakes."""

    value: Value
    diagnostics: Sequence[Diagnostic] = ()


class MistakeError(Exception):
    """Abandons the value at hand. Whoever catches it reports the diagnostic, if there is one, and carries on.

    There is none when the mistake only follows from one that is reported already.
    """

    def __init__(self, diagnostic: Diagnostic | None) -> None:
        super().__init__(diagnostic.message if diagnostic else "")
        self.diagnostics = [diagnostic] if diagnostic else []


def mistake(code: str, message: str, span: Span, help: str = "") -> MistakeError:
    return MistakeError(Diagnostic(code, message, span, help))


class UsageError(Exception):
    """The command was wrong, not the content."""


class NearMissError(UsageError):
    """A name that was given is close to one that exists, or fits several."""
