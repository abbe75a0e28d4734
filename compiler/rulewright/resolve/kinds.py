"""Gathers the kinds that a pack sees: those of the packs it needs, its own, and its patches to them.

Each kind is made through the memo, so one whose files were not edited stays the object that its entries were read with.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, Outcome, mistake
from rulewright.base.english import did_you_mean
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.base.source import NOWHERE
from rulewright.model.builtin import BUILT_IN_KINDS, RESERVED_KINDS
from rulewright.model.kinds import Field, Kind, Role
from rulewright.model.measures import Measure
from rulewright.model.walking import conjoin
from rulewright.resolve.kind_bodies import Draft, Surroundings, field_twice, read_body
from rulewright.resolve.measures import read_measure
from rulewright.resolve.phrases import merged, without_field
from rulewright.resolve.types import roles_of
from rulewright.syntax.heads import Rated, parse_role
from rulewright.syntax.tree import Declaration

DECLARES_KIND = ("kind", "record")
PATCHES_KIND = ("patch-kind", "patch-record")


@frozen(eq=False)
class Gathered:
    drafts: Mapping[str, Draft]
    measures: Mapping[str, Measure]

    @property
    def kinds(self) -> dict[str, Kind]:
        return {name: draft.kind for name, draft in self.drafts.items()}


def is_about_kinds(declaration: Declaration, kinds: Container[str] = ()) -> bool:
    """Where there is a kind called measure, that word starts an entry."""
    word = fold(declaration.kind.text)
    return word in (*DECLARES_KIND, *PATCHES_KIND) or (word == "measure" and word not in kinds)


def gather_kinds(
    pack: str,
    declarations: Sequence[Declaration],
    needed: Sequence[Kind | Measure],
    giving_way: Container[Path],
    memo: Memo,
) -> Outcome[Gathered]:
    gatherer = _Gatherer(pack, memo)
    for one in needed:
        if isinstance(one, Kind):
            gatherer.inherit(one)
        else:
            gatherer.add_measure(one)
    new = [found for found in declarations if fold(found.kind.text) in DECLARES_KIND and gatherer.declare(found)]
    for declaration in declarations if "measure" not in gatherer.drafts else ():
        if fold(declaration.kind.text) == "measure":
            gatherer.declare_measure(declaration)
    patches = [found for found in declarations if fold(found.kind.text) in PATCHES_KIND]
    roles = roles_of({name: draft.kind.role for name, draft in gatherer.drafts.items()}, gatherer.measures)
    displaceable = [
        field for one in needed if isinstance(one, Kind) for field in one.fields.values() if field.gives_way
    ]
    around = Surroundings(pack, tuple(roles.items()), tuple(displaceable))
    for declaration in (*new, *patches):
        gatherer.add_body(declaration, around, declaration.name.span.source.path in giving_way)
    return Outcome(Gathered(gatherer.drafts, gatherer.measures), gatherer.faults)


class _Gatherer:
    def __init__(self, pack: str, memo: Memo) -> None:
        self.pack = pack
        self.memo = memo
        self.drafts = dict(memo.call(_built_in))
        self.measures: dict[str, Measure] = {}
        self.faults: list[Diagnostic] = []

    def inherit(self, kind: Kind) -> None:
        known = self.drafts.setdefault(kind.name, Draft(kind)).kind
        if known is not kind:
            self._keep(self.memo.call(_joined, known, kind))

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
        elif measure.name in self.drafts and self.drafts[measure.name].kind.pack == self.pack:
            self.faults.append(_name_taken(measure, self.drafts[measure.name].kind))
        else:
            self.add_measure(measure)

    def declare(self, declaration: Declaration) -> bool:
        """Returns whether it makes a new kind."""
        written, span = declaration.name.text, declaration.name.span
        name = fold(written)
        if not name or name in RESERVED_KINDS or len(name) > limits.NAME_LENGTH:
            message = f'"{written}" is a word of the language, so it cannot name a kind'
            help = (
                f"to add fields to it, write patch kind {name} {{ … }}"
                if name in BUILT_IN_KINDS
                else "pick another name"
            )
            self.faults.append(Diagnostic("bad-name", message if name else "this kind needs a name", span, help))
            return False
        new = self.memo.call(_declared, declaration, self.pack)
        if name in self.drafts:
            self.faults.append(_declared_twice(new.value.kind, self.drafts[name].kind))
            return False
        self._keep(new)
        return True

    def add_body(self, declaration: Declaration, around: Surroundings, is_giving_way: bool) -> None:
        name, like = fold(declaration.name.text), declaration.body.get("like")
        if name in self.drafts:
            base = self.drafts.get(fold(like.span.text)) if like else None
            self._keep(self.memo.call(read_body, declaration, self.drafts[name], base, around, is_giving_way))
        else:
            message, help = f'there is no kind called "{declaration.name.text}"', did_you_mean(name, self.drafts)
            self.faults.append(Diagnostic("unknown-kind", message, declaration.name.span, help))

    def _keep(self, made: Outcome[Draft]) -> None:
        self.drafts[made.value.kind.name] = made.value
        self.faults += made.diagnostics


def _built_in() -> dict[str, Draft]:
    """A memo from an earlier process has copies of its own."""
    return {name: Draft(kind) for name, kind in BUILT_IN_KINDS.items()}


def _declared(declaration: Declaration, pack: str) -> Outcome[Draft]:
    name, span = fold(declaration.name.text), declaration.name.span
    role: Role = "record" if fold(declaration.kind.text) == "record" else "plain"
    kind = Kind(name, role, {}, pack, span, is_broken=declaration.is_broken)
    try:
        if " " in declaration.name.text:
            raise mistake("bad-name", "a kind's name is one word", span, f'write {name}; its role follows "is"')
        return Outcome(Draft(_with_role(kind, declaration)))
    except MistakeError as error:
        return Outcome(Draft(replace(kind, role="option", is_broken=True)), error.diagnostics)


def _joined(known: Kind, kind: Kind) -> Outcome[Draft]:
    """Returns one kind for what two needed packs each have under its name."""
    is_rival = known.pack != kind.pack
    faults = [_declared_twice(kind, known)] if is_rival else []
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
                faults.append(field_twice(kind, field, first))
    requires = [term for term in (known.requires, kind.requires) if term]
    joined = replace(
        known,
        fields=fields,
        displaced=tuple(displaced),
        requires=conjoin(*requires) if requires else None,
        is_broken=known.is_broken or is_rival,
        reads=known.reads if is_rival else merged(known.reads, kind.reads),
    )
    return Outcome(Draft(joined), faults)


def _name_taken(measure: Measure, first: Kind | Measure) -> Diagnostic:
    message, related = f"the name {measure.name} is taken", (Label(first.span, "first declared here"),)
    return Diagnostic("duplicate-kind", message, measure.span, "give this measure another name", related=related)


def _declared_twice(kind: Kind, first: Kind) -> Diagnostic:
    help = f"to add fields to it, write patch kind {kind.name} {{ … }}"
    related = (Label(first.span, "first declared here"),)
    return Diagnostic("duplicate-kind", f"the kind {kind.name} is declared twice", kind.span, help, related=related)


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
