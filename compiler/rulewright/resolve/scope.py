"""What a value is read against."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.source import Span
from rulewright.model.builtin import all_fields
from rulewright.model.kinds import ANY_ENTRY, ANY_OPTION, ANY_RATED, TEXT, Field, Kind, Signature, Type
from rulewright.model.terms import Op, Term
from rulewright.resolve.names import Names
from rulewright.syntax import literals, tree


@dataclass(frozen=True)
class Scope:
    names: Names
    levels: range
    signatures: Mapping[str, Signature | None]
    kind: Kind | None = None  # of the entry being read
    variables: Mapping[str, Type] = field(default_factory=dict)
    items: tuple[str, ...] = ()  # the variable of each enclosing `where`, innermost last
    has_character: bool = True
    has_dice: bool = False

    @property
    def kinds(self) -> Mapping[str, Kind]:
        return self.names.kinds

    @property
    def report(self) -> list[Diagnostic]:
        return self.names.report

    def binding(self, name: str, type: Type) -> "Scope":
        return replace(self, variables={**self.variables, name: type})

    def kinds_of(self, type: Type) -> list[Kind]:
        if type.name not in ("reference", "record"):
            return []
        if {ANY_ENTRY, ANY_OPTION, ANY_RATED} & set(type.kinds):
            return [kind for kind in self.kinds.values() if kind.is_among(type.kinds) and kind.role != "record"]
        return [self.kinds[name] for name in type.kinds]

    def fields_of(self, type: Type) -> dict[str, Field]:
        found = {"name": Field("name", TEXT)} if type.name == "reference" else {}
        for kind in self.kinds_of(type):
            found |= all_fields(kind)
        return found

    def distinct(self, fields: tuple[tree.Field, ...]) -> dict[str, tree.Field]:
        """Returns the first field with each key, and reports the others."""
        found, faults = literals.distinct(fields)
        self.report.extend(faults)
        return found

    def attempt(self, span: Span, read: Callable[..., Term], *arguments: Any) -> Term:
        """Reads something. If that fails, reports it and leaves a term that raises no further errors."""
        try:
            return read(*arguments)
        except MistakeError as error:
            self.report.extend(error.diagnostics)
            return Term(Op.UNKNOWN, span)
