"""What one declaration is read against, and what is noted while it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar, TypeVarTuple

from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.model.builtin import GIVING_WAY, all_fields
from rulewright.model.kinds import Field, Kind, Role
from rulewright.model.pictures import NoPicture, PictureFile
from rulewright.model.terms import Term, Unknown
from rulewright.model.types import ANY_ENTRY, ANY_OPTION, ANY_PLAIN, ANY_RATED, TEXT, RecordType, ReferenceType, Type
from rulewright.resolve.names import Names, Symbol, Use
from rulewright.syntax import literals, tree

Value = TypeVar("Value", covariant=True)
Read = TypeVar("Read")
Arguments = TypeVarTuple("Arguments")


class Sought(NamedTuple):
    """A picture that was looked for on disk, from some folder."""

    folder: Path
    written: str
    found: PictureFile | NoPicture


@frozen(eq=False)
class Noted(Generic[Value]):
    """What a declaration was read as, with its mistakes, and the names and pictures that it uses."""

    value: Value
    faults: Sequence[Diagnostic] = ()
    uses: Sequence[Use] = ()
    pictures: Sequence[Sought] = ()


@frozen()
class Scope:
    """Whoever makes one reads a single declaration with it, and returns `noted(…)`."""

    names: Names
    kind: Kind | None = None  # of the entry being read
    variables: Mapping[str, Type] = field(default_factory=dict)
    items: tuple[str, ...] = ()  # the variable of each enclosing `where`, innermost last
    has_character: bool = True
    has_dice: bool = False
    suggests: bool = True  # near names for an unknown one, which is slow
    _faults: list[Diagnostic] = field(default_factory=list)
    _uses: list[Use] = field(default_factory=list)
    _pictures: list[Sought] = field(default_factory=list)

    @property
    def roles(self) -> Mapping[str, Role]:
        """By the name of each kind."""
        return self.names.roles

    def note(self, *faults: Diagnostic) -> None:
        self._faults.extend(faults)

    def noted(self, value: Read, entry: str | None = None) -> Noted[Read]:
        faults = [replace(fault, entry=fault.entry or entry) for fault in self._faults]
        return Noted(value, faults, self._uses, self._pictures)

    def take_over(self, read: Noted[object]) -> None:
        self._faults.extend(read.faults)
        self._uses.extend(read.uses)
        self._pictures.extend(read.pictures)

    def on_trial(self) -> "Scope":
        """Returns a scope whose mistakes and names are thrown away."""
        return replace(self, _faults=[], _uses=[])

    def fails(self, read: Callable[[*Arguments, "Scope"], object], *arguments: *Arguments) -> bool:
        """Tries a reading, of which nothing is noted."""
        try:
            read(*arguments, replace(self.on_trial(), suggests=False))
        except MistakeError:
            return True
        return False

    def binding(self, name: str, type: Type) -> "Scope":
        return replace(self, variables={**self.variables, name: type})

    def find(self, path: tuple[str, ...], span: Span, kinds: tuple[str, ...]) -> Symbol:
        if not (self.suggests or self.names.knows(path[-1])):
            raise MistakeError(None)
        symbol, faults = self.names.find(path, span, kinds)
        if symbol is None:
            raise MistakeError(next(iter(faults), None))
        self.note(*faults)
        self._uses.append(Use(span, path, kinds, symbol))
        return symbol

    def picture(self, written: str, span: Span) -> PictureFile | NoPicture:
        folder = span.source.path.parent
        found = self.names.picture(folder, written)
        self._pictures.append(Sought(folder, written, found))
        return found

    def kind_names(self, type: Type) -> Sequence[str]:
        if isinstance(type, RecordType):
            return [type.kind]
        if not isinstance(type, ReferenceType):
            return []
        if {ANY_ENTRY, ANY_OPTION, ANY_PLAIN, ANY_RATED}.isdisjoint(type.kinds):
            return type.kinds
        return self.names.kinds_among(type.kinds)

    def kinds_of(self, type: Type) -> list[Kind]:
        return list(map(self.names.kind, self.kind_names(type)))

    def roles_in(self, type: Type) -> set[Role]:
        return {self.roles[name] for name in self.kind_names(type)}

    def fields_of(self, type: Type) -> dict[str, Field]:
        found = {"name": Field("name", TEXT)} if isinstance(type, ReferenceType) else {}
        for kind in self.kinds_of(type):
            for key, one in all_fields(kind).items():
                if key not in found or not (one.gives_way or one.key in GIVING_WAY):
                    found[key] = one
        return found

    def distinct(self, fields: tuple[tree.Field, ...]) -> dict[str, tree.Field]:
        """Returns the first field with each key, and notes the others."""
        found, faults = literals.distinct(fields)
        self.note(*faults)
        return found

    def attempt(self, span: Span, read: Callable[[*Arguments], Term], *arguments: *Arguments) -> Term:
        """Returns what is read. If that fails, it notes why and returns a term that raises no further errors."""
        try:
            return read(*arguments)
        except MistakeError as error:
            self.note(*error.diagnostics)
            return Unknown(span)
