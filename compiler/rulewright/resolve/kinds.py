"""Gathers the kinds that a pack sees: those of the packs it needs, its own, and its patches to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, mistake
from rulewright.base.english import did_you_mean
from rulewright.base.names import fold, spaced
from rulewright.model.builtin import BUILT_IN_KINDS, OPTION_FIELDS, RESERVED_KINDS, built_in_fields
from rulewright.model.entries import Pack
from rulewright.model.kinds import Field, Kind, Role, reference
from rulewright.model.terms import Op, Term, conjoin
from rulewright.resolve.scope import Scope
from rulewright.resolve.types import read_field
from rulewright.resolve.values import read_value
from rulewright.syntax import literals
from rulewright.syntax.heads import Rated, parse_role
from rulewright.syntax.tree import Declaration, Node

DECLARES_KIND = ("kind", "record")
PATCHES_KIND = ("patch-kind", "patch-record")


@dataclass(frozen=True)
class Unread:
    """A default, or a kind's `requires`, that waits until names are known."""

    kind: str
    key: str
    value: Node


def gather_kinds(
    pack: str, declarations: Iterable[Declaration], needs: Iterable[Pack], report: list[Diagnostic]
) -> tuple[dict[str, Kind], list[Unread]]:
    kinds = dict(BUILT_IN_KINDS)
    for needed in needs:
        _inherit(kinds, needed.kinds, report)
    bodies: list[tuple[str, Declaration]] = []
    patches: list[Declaration] = []
    for declaration in declarations:
        if fold(declaration.kind.text) in PATCHES_KIND:
            patches.append(declaration)
        elif fold(declaration.kind.text) in DECLARES_KIND and (kind := _declare(pack, declaration, kinds, report)):
            kinds[kind.name] = kind
            bodies.append((kind.name, declaration))
    for declaration in patches:
        if (name := fold(declaration.name.text)) in kinds:
            bodies.append((name, declaration))
        else:
            message = f'there is no kind called "{declaration.name.text}"'
            report.append(Diagnostic("unknown-kind", message, declaration.name.span, did_you_mean(name, kinds)))
    roles = {name: kind.role for name, kind in kinds.items()}
    unread: list[Unread] = []
    for name, declaration in bodies:
        if (like := declaration.body.get("like")) and kinds[name].role != "record":
            kinds[name] = _like(kinds[name], like, kinds, unread, report)
        kinds[name] = _with_fields(kinds[name], declaration, pack, roles, unread, report)
    return kinds, unread


def read_defaults(kinds: dict[str, Kind], unread: list[Unread], scope: Scope) -> None:
    for waiting in unread:
        kind = kinds[waiting.kind]
        if waiting.key == "requires" and kind.role == "option":
            term = read_value(waiting.value, OPTION_FIELDS["requires"].type, scope.binding("it", reference(kind.name)))
            if term.op is not Op.NOTHING:
                kinds[kind.name] = replace(kind, requires=conjoin(*filter(None, [kind.requires, term])))
        else:
            field = kind.fields[waiting.key]
            term = read_value(waiting.value, field.type, scope)
            default: Term | None = None if term.op is Op.NOTHING else term
            kinds[kind.name] = replace(kind, fields={**kind.fields, field.key: replace(field, default=default)})


def _inherit(kinds: dict[str, Kind], inherited: Mapping[str, Kind], report: list[Diagnostic]) -> None:
    for name, kind in inherited.items():
        known = kinds.setdefault(name, kind)
        if known is kind:
            continue
        if known.pack != kind.pack:
            report.append(_declared_twice(kind, known))
        for key in known.fields.keys() & kind.fields.keys():
            if known.fields[key] != kind.fields[key] and known.pack == kind.pack:
                report.append(_field_twice(kind, kind.fields[key], known.fields[key]))
        requires = [term for term in (known.requires, kind.requires) if term]
        kinds[name] = replace(
            known,
            fields={**kind.fields, **known.fields} if known.pack != kind.pack else {**known.fields, **kind.fields},
            requires=conjoin(*requires) if requires else None,
            is_broken=known.is_broken or known.pack != kind.pack,
        )


def _declared_twice(kind: Kind, first: Kind) -> Diagnostic:
    help = f"to add fields to it, write patch kind {kind.name} {{ … }}"
    related = (Label(first.span, "first declared here"),)
    return Diagnostic("duplicate-kind", f"the kind {kind.name} is declared twice", kind.span, help, related=related)


def _field_twice(kind: Kind, field: Field, first: Field) -> Diagnostic:
    message, related = f'{kind.name} has a field "{spaced(field.key)}" already', (Label(first.span, "declared here"),)
    return Diagnostic("duplicate-field", message, field.span, "give this one another name", related=related)


def _declare(pack: str, declaration: Declaration, kinds: Mapping[str, Kind], report: list[Diagnostic]) -> Kind | None:
    written, span = declaration.name.text, declaration.name.span
    name = fold(written)
    is_record = fold(declaration.kind.text) == "record"
    kind = Kind(name, "record" if is_record else "plain", {}, pack, span, is_broken=declaration.is_broken)
    if not name or name in RESERVED_KINDS or len(name) > limits.NAME_LENGTH:
        message = (
            f'"{written}" is a word of the language, so it cannot name a kind' if name else "this kind needs a name"
        )
        help = (
            f"to add fields to it, write patch kind {name} {{ … }}" if name in BUILT_IN_KINDS else "pick another name"
        )
        report.append(Diagnostic("bad-name", message, span, help))
        return None
    if name in kinds:
        report.append(_declared_twice(kind, kinds[name]))
        return None
    try:
        if " " in written:
            raise mistake("bad-name", "a kind's name is one word", span, f'write {name}; its role follows "is"')
        return _with_role(kind, declaration)
    except MistakeError as error:
        report += error.diagnostics
        return replace(kind, role="option", is_broken=True)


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


def _like(kind: Kind, like: Node, kinds: Mapping[str, Kind], unread: list[Unread], report: list[Diagnostic]) -> Kind:
    """Starts a kind from the fields of one that is declared before it."""
    base = kinds.get(fold(like.span.text))
    if base is None or not base.fields or kind.fields:
        help = did_you_mean(
            like.span.text,
            kinds.keys() - {fold(like.span.text)},
            "name a kind or record that is declared before this one",
        )
        report.append(Diagnostic("unknown-kind", f"there are no fields to take from {like.span.text}", like.span, help))
        return replace(kind, is_broken=True)
    unread += [
        replace(waiting, kind=kind.name)
        for waiting in unread
        if waiting.kind == base.name and waiting.key in base.fields
    ]
    taken = {key: field for key, field in base.fields.items() if key not in built_in_fields(kind) and key != "name"}
    unread[:] = [waiting for waiting in unread if waiting.kind != kind.name or waiting.key in taken]
    return replace(kind, fields=taken, is_broken=kind.is_broken or base.is_broken)


def _with_fields(
    kind: Kind,
    declaration: Declaration,
    pack: str,
    roles: Mapping[str, Role],
    unread: list[Unread],
    report: list[Diagnostic],
) -> Kind:
    fields = dict(kind.fields)
    distinct, faults = literals.distinct(declaration.body.fields)
    report += faults
    for key, written in distinct.items():
        if key == "like" and kind.role != "record":
            continue
        if key == "requires" and kind.role == "option":
            unread.append(Unread(kind.name, key, written.value))
            continue
        reserved = key in built_in_fields(kind) or key in ("name", "in") or key.startswith(("add_", "remove_"))
        if not key or (reserved and kind.role != "record"):
            help = "every entry has it already, or patches use it: leave it out, or pick another name"
            report.append(
                Diagnostic("bad-name", f'a kind cannot declare a field "{written.name.text}"', written.name.span, help)
            )
            continue
        field, default = read_field(written, roles, report)
        if key in fields:
            report.append(_field_twice(kind, field, fields[key]))
            continue
        if field.is_required and kind.pack != pack:
            message = f"the {kind.name} entries of other packs do not give this field"
            report.append(
                Diagnostic("bad-type", message, written.value.span, "add a ? after the type, or = and a default")
            )
            field = replace(field, is_optional=True)
        fields[key] = field
        if default:
            unread.append(Unread(kind.name, key, default))
    return replace(kind, fields=fields, is_broken=kind.is_broken or declaration.is_broken)
