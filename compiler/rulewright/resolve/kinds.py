"""Gathers the kinds that a pack sees: those of the packs it needs, its own, and its patches to them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.base import limits
from rulewright.base.circles import circles
from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, mistake
from rulewright.base.english import article, did_you_mean
from rulewright.base.names import fold, spaced
from rulewright.base.source import NOWHERE
from rulewright.model.builtin import BUILT_IN_KINDS, RESERVED_KINDS, built_in_fields, gives_way, stored_key, written_key
from rulewright.model.kinds import Field, Kind, Role
from rulewright.model.measures import Measure
from rulewright.model.phrases import slots
from rulewright.model.prose import as_plain_words
from rulewright.model.terms import Blank, Unknown, WorkedOut
from rulewright.model.types import Form, reference
from rulewright.model.walking import conjoin, own_fields_read
from rulewright.resolve.measures import read_measure
from rulewright.resolve.names import Names
from rulewright.resolve.phrases import is_phrasing, merged, read_lines, without_field
from rulewright.resolve.scope import Noted, Scope
from rulewright.resolve.types import Roles, read_field, roles_of
from rulewright.resolve.values import read_value
from rulewright.resolve.worked_out import read_or_work_out
from rulewright.syntax import literals, tree
from rulewright.syntax.heads import Rated, parse_role
from rulewright.syntax.tree import Declaration, Node, Scalar

DECLARES_KIND = ("kind", "record")
PATCHES_KIND = ("patch-kind", "patch-record")


@dataclass(frozen=True)
class _Unread:
    """A default, or a kind's `requires`, that waits until names are known."""

    kind: str
    key: str
    value: Node


@dataclass(frozen=True, eq=False)
class Gathered:
    kinds: Mapping[str, Kind]
    measures: Mapping[str, Measure]
    unread: Sequence[_Unread]


def is_about_kinds(declaration: Declaration, kinds: Container[str] = ()) -> bool:
    """Where there is a kind called measure, that word starts an entry."""
    word = fold(declaration.kind.text)
    return word in (*DECLARES_KIND, *PATCHES_KIND) or (word == "measure" and word not in kinds)


def gather_kinds(
    pack: str, declarations: Sequence[Declaration], needed: Sequence[Kind | Measure], giving_way: Container[Path] = ()
) -> Noted[Gathered]:
    gatherer = _Gatherer(pack)
    for one in needed:
        if isinstance(one, Kind):
            gatherer.inherit(one)
        else:
            gatherer.add_measure(one)
    new = [found for found in declarations if fold(found.kind.text) in DECLARES_KIND and gatherer.declare(found)]
    for declaration in declarations if "measure" not in gatherer.kinds else ():
        if fold(declaration.kind.text) == "measure":
            gatherer.declare_measure(declaration)
    patches = [found for found in declarations if fold(found.kind.text) in PATCHES_KIND]
    roles = roles_of(gatherer.kinds, gatherer.measures)
    for declaration in (*new, *patches):
        gatherer.read_body(declaration, roles, declaration.name.span.source.path in giving_way)
    return Noted(Gathered(gatherer.kinds, gatherer.measures, gatherer.unread), gatherer.faults)


def with_defaults(names: Names, gathered: Gathered) -> Noted[Mapping[str, Kind]]:
    scope, kinds = Scope(names), dict(gathered.kinds)
    for waiting in gathered.unread:
        kind = kinds[waiting.kind]
        if waiting.key == "requires" and kind.role == "option":
            term = read_value(waiting.value, Form.CONDITION, scope.binding("it", reference(kind.name)))
            if not isinstance(term, Blank):
                kinds[kind.name] = replace(kind, requires=conjoin(*filter(None, [kind.requires, term])))
        else:
            field = kind.fields[waiting.key]
            term = read_or_work_out(waiting.value, field.type, kind, scope)
            if not isinstance(term, Blank):
                kinds[kind.name] = replace(kind, fields={**kind.fields, waiting.key: replace(field, default=term)})
    for name in dict.fromkeys(waiting.kind for waiting in gathered.unread):
        kinds[name] = _without_circles(kinds[name], scope)
    return scope.noted(kinds)


def _without_circles(kind: Kind, scope: Scope) -> Kind:
    links = {}
    for field in kind.fields.values():
        if isinstance(field.default, WorkedOut):
            links[field.key] = {read.key: read.span for read in own_fields_read(field.default)}
    fields = dict(kind.fields)
    for circle in circles(links):
        message, help = "these defaults are each worked out from the next", "give one of them a plain value, or none"
        fault = circle.diagnostic("default-cycle", message, help, spaced, "uses")
        scope.note(replace(fault, entry=None))
        for key in map(written_key, circle.members):
            fields[key] = replace(fields[key], default=Unknown(fault.span))
    return kind if fields == kind.fields else replace(kind, fields=fields)


class _Gatherer:
    def __init__(self, pack: str) -> None:
        self.pack = pack
        self.kinds = dict(BUILT_IN_KINDS)
        self.measures: dict[str, Measure] = {}
        self.inherited: list[Field] = []  # of those that give way
        self.unread: list[_Unread] = []
        self.faults: list[Diagnostic] = []

    def inherit(self, kind: Kind) -> None:
        self.inherited += [field for field in kind.fields.values() if field.gives_way]
        known = self.kinds.setdefault(kind.name, kind)
        if known is kind:
            return
        is_rival = known.pack != kind.pack
        if is_rival:
            self.faults.append(_declared_twice(kind, known))
        fields, displaced = dict(known.fields), [*known.displaced, *kind.displaced]
        for key, field in kind.fields.items():
            first = fields.setdefault(key, field)
            if first.gives_way != field.gives_way:
                fields[key], loser = (field, first) if first.gives_way else (first, field)
                displaced.append(loser)
                known, kind = (without_field(known, key), kind) if loser is first else (known, without_field(kind, key))
            elif not is_rival:
                fields[key] = field
                if _essence(field) != _essence(first):
                    self.faults.append(_field_twice(kind, field, first))
        requires = [term for term in (known.requires, kind.requires) if term]
        self.kinds[kind.name] = replace(
            known,
            fields=fields,
            displaced=tuple(displaced),
            requires=conjoin(*requires) if requires else None,
            is_broken=known.is_broken or is_rival,
            reads=known.reads if is_rival else merged(known.reads, kind.reads),
        )

    def add_measure(self, measure: Measure) -> None:
        known = self.measures.setdefault(measure.name, measure)
        if known is not measure:
            self.faults.append(_name_taken(measure, known))

    def declare_measure(self, declaration: Declaration) -> None:
        measure, faults = read_measure(declaration, self.pack)
        self.faults += faults
        if not measure.name or measure.name in RESERVED_KINDS or " " in declaration.name.text:
            help = "give it one word that the language does not use, such as coin"
            self.faults.append(Diagnostic("bad-name", "this cannot name a measure", measure.span, help))
        elif measure.name in self.kinds and self.kinds[measure.name].pack == self.pack:
            self.faults.append(_name_taken(measure, self.kinds[measure.name]))
        else:
            self.add_measure(measure)

    def declare(self, declaration: Declaration) -> bool:
        """Returns whether it makes a new kind."""
        written, span = declaration.name.text, declaration.name.span
        name = fold(written)
        role: Role = "record" if fold(declaration.kind.text) == "record" else "plain"
        kind = Kind(name, role, {}, self.pack, span, is_broken=declaration.is_broken)
        if not name or name in RESERVED_KINDS or len(name) > limits.NAME_LENGTH:
            message = f'"{written}" is a word of the language, so it cannot name a kind'
            help = (
                f"to add fields to it, write patch kind {name} {{ … }}"
                if name in BUILT_IN_KINDS
                else "pick another name"
            )
            self.faults.append(Diagnostic("bad-name", message if name else "this kind needs a name", span, help))
            return False
        if name in self.kinds:
            self.faults.append(_declared_twice(kind, self.kinds[name]))
            return False
        try:
            if " " in written:
                raise mistake("bad-name", "a kind's name is one word", span, f'write {name}; its role follows "is"')
            self.kinds[name] = _with_role(kind, declaration)
        except MistakeError as error:
            self.faults += error.diagnostics
            self.kinds[name] = replace(kind, role="option", is_broken=True)
        return True

    def read_body(self, declaration: Declaration, roles: Roles, is_giving_way: bool) -> None:
        name = fold(declaration.name.text)
        if name not in self.kinds:
            message = f'there is no kind called "{declaration.name.text}"'
            self.faults.append(
                Diagnostic("unknown-kind", message, declaration.name.span, did_you_mean(name, self.kinds))
            )
            return
        kind = self.kinds[name]
        written, faults = literals.distinct(declaration.body.fields)
        self.faults += faults
        if "like" in written and kind.role != "record":
            kind = self._like(kind, written.pop("like").value)
        if "requires" in written and kind.role == "option":
            self.unread.append(_Unread(name, "requires", written.pop("requires").value))
        help = (
            written.pop("help").value if "help" in written and not isinstance(written["help"].value, Scalar) else None
        )
        reads = written.pop("reads").value if "reads" in written and is_phrasing(written["reads"].value) else None
        fields = dict(kind.fields)
        for one in written.values():
            if field := self._field(one, kind, roles):
                if one.key in fields:
                    kind = replace(without_field(kind, one.key), displaced=(*kind.displaced, fields.pop(one.key)))
                fields[one.key] = replace(field, key=stored_key(one.key, is_giving_way), gives_way=is_giving_way)
        try:
            fields |= _with_help(fields, help, kind) if help else {}
        except MistakeError as error:
            self.faults += error.diagnostics
        self.kinds[name] = replace(kind, fields=fields, is_broken=kind.is_broken or declaration.is_broken)
        if reads:
            self._add_lines(self.kinds[name], reads)

    def _add_lines(self, kind: Kind, reads: Node) -> None:
        try:
            lines, faults = read_lines(reads, kind)
        except MistakeError as error:
            lines, faults = [], list(error.diagnostics)
        self.faults += faults
        self.kinds[kind.name] = replace(kind, reads=merged(kind.reads, tuple(lines)))

    def _like(self, kind: Kind, like: Node) -> Kind:
        """Returns the kind with the fields of one that is declared before it."""
        written = like.span.text
        base = self.kinds.get(fold(written))
        if base is None or not base.fields or kind.fields:
            others = self.kinds.keys() - {fold(written)}
            help = did_you_mean(written, sorted(others), "name a kind or record that is declared before this one")
            self.faults.append(
                Diagnostic("unknown-kind", f"there are no fields to take from {written}", like.span, help)
            )
            return replace(kind, is_broken=True)
        taken = {key: field for key, field in base.fields.items() if not _is_built_in(key, kind) and key != "name"}
        self.unread += [
            replace(one, kind=kind.name) for one in self.unread if one.kind == base.name and one.key in taken
        ]
        lines = tuple(
            line for line in base.reads if line.label and all(one.field in taken for one in slots(line.phrase))
        )
        return replace(kind, fields=taken, reads=lines, is_broken=kind.is_broken or base.is_broken)

    def _can_displace(self, field: Field) -> bool:
        return field.gives_way and field in self.inherited

    def _field(self, written: tree.Field, kind: Kind, roles: Roles) -> Field | None:
        key, name = written.key, written.name
        is_reserved = _is_built_in(key, kind) or key in ("name", "in") or key.startswith(("add_", "remove_"))
        if not key or (is_reserved and kind.role != "record"):
            help = "every entry has it already, or patches use it: leave it out, or pick another name"
            self.faults.append(Diagnostic("bad-name", f'a kind cannot declare a field "{name.text}"', name.span, help))
            return None
        (field, default), faults = read_field(written, roles)
        self.faults += faults
        if key in kind.fields and not self._can_displace(kind.fields[key]):
            self.faults.append(_field_twice(kind, field, kind.fields[key]))
            return None
        if default:
            self.unread.append(_Unread(kind.name, key, default))
        if field.is_required and kind.pack != self.pack:
            message = f"the {kind.name} entries of other packs do not give this field"
            help = "add a ? after the type, or = and a default"
            self.faults.append(Diagnostic("bad-type", message, written.value.span, help))
            return replace(field, is_optional=True)
        return field


def _is_built_in(key: str, kind: Kind) -> bool:
    return key in built_in_fields(kind) and not gives_way(key, kind)


def _with_help(fields: Mapping[str, Field], help: Node, kind: Kind) -> dict[str, Field]:
    found = {}
    for line in literals.group(help, '{price: "New, in a city."}').fields:
        if line.key not in fields:
            close = did_you_mean(line.key, map(spaced, fields), "help is for the fields that the kind declares")
            raise mistake(
                "unknown-field", f'{article(kind.name)} has no field "{line.name.text}"', line.name.span, close
            )
        said = as_plain_words(literals.single(line.value, "text").text)
        found[line.key] = replace(fields[line.key], help=" ".join(said.split()))
    return found


def _name_taken(measure: Measure, first: Kind | Measure) -> Diagnostic:
    message, related = f"the name {measure.name} is taken", (Label(first.span, "first declared here"),)
    return Diagnostic("duplicate-kind", message, measure.span, "give this measure another name", related=related)


def _declared_twice(kind: Kind, first: Kind) -> Diagnostic:
    help = f"to add fields to it, write patch kind {kind.name} {{ … }}"
    related = (Label(first.span, "first declared here"),)
    return Diagnostic("duplicate-kind", f"the kind {kind.name} is declared twice", kind.span, help, related=related)


def _field_twice(kind: Kind, field: Field, first: Field) -> Diagnostic:
    message, related = f'{kind.name} has a field "{spaced(field.key)}" already', (Label(first.span, "declared here"),)
    return Diagnostic("duplicate-field", message, field.span, "give this one another name", related=related)


def _essence(field: Field) -> Field:
    return replace(field, span=NOWHERE, help="")


def _with_role(kind: Kind, declaration: Declaration) -> Kind:
    if declaration.role is None:
        return kind
    role = parse_role(declaration.role)
    if not isinstance(role, Rated):
        return kind if role == "plain" else replace(kind, role=role)
    lowest, highest = role.lowest, role.highest
    if highest - lowest > limits.RATING_STEPS or max(highest, -lowest) > limits.RATING_STEPS**2:
        raise mistake("too-large", f"a rating has at most {limits.RATING_STEPS:,} steps", declaration.role.span)
    return replace(kind, role="rated", rating=(lowest, highest))
