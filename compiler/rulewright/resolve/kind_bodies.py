"""Reads what one declaration adds to a kind: fields, their help, and how it reads."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, Outcome, mistake
from rulewright.base.english import article, did_you_mean
from rulewright.base.names import fold, spaced
from rulewright.model.builtin import built_in_fields, gives_way, stored_key
from rulewright.model.kinds import Field, Kind, Role
from rulewright.model.measures import Measure
from rulewright.model.phrases import slots
from rulewright.model.prose import as_plain_words
from rulewright.resolve.phrases import is_phrasing, merged, read_lines, without_field
from rulewright.resolve.types import Roles, read_field
from rulewright.syntax import literals, tree
from rulewright.syntax.tree import Declaration, Node, Scalar


class Unread(NamedTuple):
    """A default, or a kind's `requires`, that waits until names are known."""

    key: str
    value: Node


class Draft(NamedTuple):
    kind: Kind
    unread: tuple[Unread, ...] = ()


class Surroundings(NamedTuple):
    """What a kind's body needs to know of the pack that it stands in."""

    pack: str
    roles: tuple[tuple[str, Role | Measure], ...]
    displaceable: tuple[Field, ...]  # the needed packs' fields that give way


def read_body(
    declaration: Declaration, draft: Draft, base: Draft | None, around: Surroundings, is_giving_way: bool
) -> Outcome[Draft]:
    """`base` is the kind that the declaration says it is like, as far as that has been read."""
    body = _Body(draft.kind, list(draft.unread), around)
    written, faults = literals.distinct(declaration.body.fields)
    if "like" in written and body.kind.role != "record":
        body.take_from(base, written.pop("like").value)
    if "requires" in written and body.kind.role == "option":
        body.unread.append(Unread("requires", written.pop("requires").value))
    help = written.pop("help").value if "help" in written and not isinstance(written["help"].value, Scalar) else None
    reads = written.pop("reads").value if "reads" in written and is_phrasing(written["reads"].value) else None
    body.add_fields(written.values(), is_giving_way)
    if help:
        body.add_help(help)
    if declaration.is_broken:
        body.kind = replace(body.kind, is_broken=True)
    if reads:
        body.add_lines(reads)
    return Outcome(Draft(body.kind, tuple(body.unread)), [*faults, *body.faults])


@dataclass
class _Body:
    kind: Kind
    unread: list[Unread]
    around: Surroundings
    faults: list[Diagnostic] = field(default_factory=list)

    def take_from(self, base: Draft | None, like: Node) -> None:
        kind, written = self.kind, like.span.text
        if base is None or not base.kind.fields or kind.fields:
            others = {name for name, role in self.around.roles if not isinstance(role, Measure)} - {fold(written)}
            help = did_you_mean(written, sorted(others), "name a kind or record that is declared before this one")
            self.faults.append(
                Diagnostic("unknown-kind", f"there are no fields to take from {written}", like.span, help)
            )
            self.kind = replace(kind, is_broken=True)
            return
        taken = {key: one for key, one in base.kind.fields.items() if not _is_built_in(key, kind) and key != "name"}
        self.unread += [one for one in base.unread if one.key in taken]
        lines = tuple(
            line for line in base.kind.reads if line.label and all(one.field in taken for one in slots(line.phrase))
        )
        self.kind = replace(kind, fields=taken, reads=lines, is_broken=kind.is_broken or base.kind.is_broken)

    def add_fields(self, written: Iterable[tree.Field], is_giving_way: bool) -> None:
        fields, roles = dict(self.kind.fields), dict(self.around.roles)
        for one in written:
            if new := self._field(one, roles):
                if one.key in fields:
                    displaced = (*self.kind.displaced, fields.pop(one.key))
                    self.kind = replace(without_field(self.kind, one.key), displaced=displaced)
                fields[one.key] = replace(new, key=stored_key(one.key, is_giving_way), gives_way=is_giving_way)
        self.kind = replace(self.kind, fields=fields)

    def add_help(self, help: Node) -> None:
        try:
            self.kind = replace(self.kind, fields={**self.kind.fields, **_with_help(self.kind, help)})
        except MistakeError as error:
            self.faults += error.diagnostics

    def add_lines(self, reads: Node) -> None:
        try:
            lines, faults = read_lines(reads, self.kind)
        except MistakeError as error:
            lines, faults = [], list(error.diagnostics)
        self.faults += faults
        self.kind = replace(self.kind, reads=merged(self.kind.reads, tuple(lines)))

    def _field(self, written: tree.Field, roles: Roles) -> Field | None:
        kind, key, name = self.kind, written.key, written.name
        is_reserved = _is_built_in(key, kind) or key in ("name", "in") or key.startswith(("add_", "remove_"))
        if not key or (is_reserved and kind.role != "record"):
            help = "every entry has it already, or patches use it: leave it out, or pick another name"
            self.faults.append(Diagnostic("bad-name", f'a kind cannot declare a field "{name.text}"', name.span, help))
            return None
        (new, default), faults = read_field(written, roles)
        self.faults += faults
        if key in kind.fields and kind.fields[key] not in self.around.displaceable:
            self.faults.append(field_twice(kind, new, kind.fields[key]))
            return None
        if default:
            self.unread.append(Unread(key, default))
        if new.is_required and kind.pack != self.around.pack:
            message = f"the {kind.name} entries of other packs do not give this field"
            help = "add a ? after the type, or = and a default"
            self.faults.append(Diagnostic("bad-type", message, written.value.span, help))
            return replace(new, is_optional=True)
        return new


def _is_built_in(key: str, kind: Kind) -> bool:
    return key in built_in_fields(kind) and not gives_way(key, kind)


def _with_help(kind: Kind, help: Node) -> dict[str, Field]:
    fields, found = kind.fields, {}
    for line in literals.group(help, '{price: "New, in a city."}').fields:
        if line.key not in fields:
            close = did_you_mean(line.key, map(spaced, fields), "help is for the fields that the kind declares")
            raise mistake(
                "unknown-field", f'{article(kind.name)} has no field "{line.name.text}"', line.name.span, close
            )
        said = as_plain_words(literals.single(line.value, "text").text)
        found[line.key] = replace(fields[line.key], help=" ".join(said.split()))
    return found


def field_twice(kind: Kind, second: Field, first: Field) -> Diagnostic:
    message, related = f'{kind.name} has a field "{spaced(second.key)}" already', (Label(first.span, "declared here"),)
    return Diagnostic("duplicate-field", message, second.span, "give this one another name", related=related)
