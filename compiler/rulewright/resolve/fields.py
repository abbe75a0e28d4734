"""Matches the fields that are written with those that a kind has."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Fix
from rulewright.base.english import article, listed, plural, shortened
from rulewright.base.names import field_key, fold, nearest, spaced
from rulewright.base.source import Span
from rulewright.model.builtin import OPTION_FIELDS, RATED_FIELDS, stored_key, traits_of
from rulewright.model.kinds import Field, Kind
from rulewright.model.types import ANY_OPTION, ANY_RATED
from rulewright.resolve.scope import Scope
from rulewright.syntax import literals, tree
from rulewright.syntax.phrase_errors import ANOTHER_FIELD
from rulewright.syntax.tree import Node, Scalar

_OTHER_WORDS = {
    "summary": ("description", "desc", "blurb", "overview", "effect", "benefit"),
    "text": ("details", "body", "flavor", "flavour", "flavor_text", "flavour_text", "rules"),
    "requires": ("prerequisite", "prerequisites", "prereq", "prereqs", "requirements", "needs", "depends_on"),
    "excludes": ("conflicts", "conflicts_with", "incompatible", "incompatible_with", "forbids"),
    "grants": ("gives", "provides", "comes_with"),
    "supersedes": ("replaces", "upgrades"),
    "tl": ("tech_level", "tech_levels", "tech"),
    "like": ("extends", "based_on", "copy", "copy_of", "inherits", "parent"),
    "extends": ("based_on", "inherits", "parent"),
    "exclude": ("ban", "bans", "banned", "without"),
    "aliases": ("aka", "also_called", "other_names"),
    "in": ("setting",),
    "holds": ("requires", "condition", "must"),
}
_UNREADABLE = ("bad-type", "unknown-name", "wrong-type")
_RUN_ON = re.compile(r'(?:[^\n{};:"]*\s)?[a-z][a-z_-]*:\s[^\n{}]*')
_AFTER_COMMA = re.compile(r'[^{};:",]*+,(?:[^{};:"]++|\s*+"[^"]*+"):[^{}]*')


def minding_semicolons(fault: Diagnostic) -> Diagnostic:
    """A value that cannot be read may have run on into the next field, as in `cost: 2 requires: Parry`.

    The same goes for a comma between the pairs of a map, as in `{Vigor: 2, Grace: 3}`.
    """
    is_about_value = fault.code in _UNREADABLE and fault.span.source.path.suffix.lower() == ".rules"
    if not is_about_value or not any(slip.fullmatch(fault.span.text) for slip in (_RUN_ON, _AFTER_COMMA)):
        return fault
    return replace(fault, help=f"{ANOTHER_FIELD}; otherwise, {fault.help}" if fault.help else ANOTHER_FIELD, fix=None)


def known_fields(
    written: tuple[tree.Field, ...], fields: Mapping[str, Field], kind: Kind, scope: Scope
) -> tuple[dict[str, Node], set[str]]:
    """Returns the values by their fields' stored keys; and the keys that a mistake may have been meant for."""
    nodes: dict[str, Node] = {}
    excused: set[str] = set()
    for key, field in scope.distinct(written).items():
        if key not in fields:
            close = meant_for(key, [*fields, *(() if kind.role == "record" else ["name"])])
            # A character that lacks what this line was to give it must not fail the game's rules as well.
            is_roster = bool(traits_of(kind.name).roster)
            excused.update(map(stored_key, [*close, key] if is_roster else close))
            if not kind.is_broken:
                scope.note((is_roster and _belongs_in_roster(field, scope)) or unknown_field(field.name, kind, close))
        elif (inner := literals.swallowed_names(field.value)) and (swallowed := _as_fields(inner, fields, scope)):
            excused.update(map(stored_key, [key, *swallowed]))
        else:
            nodes[fields[key].key] = field.value
    return nodes, excused


def meant_for(key: str, keys: Collection[str]) -> list[str]:
    """Returns the fields that an unknown one may stand for, by its sense or else by its spelling."""
    usual = [field for field, words in _OTHER_WORDS.items() if field in keys and key in words]
    return usual or nearest(key, keys)


def _belongs_in_roster(field: tree.Field, scope: Scope) -> Diagnostic | None:
    """Returns the error for a rating, an option or a kind that is written as a field of a character."""
    name, value = field.name.text, shortened(field.value.span.text)
    kinds = [kind for kind in scope.roles if fold(name) in (kind, plural(kind))]
    meant = kinds or [symbol.kind for symbol in scope.names.candidates((name,), (ANY_OPTION, ANY_RATED))]
    roles = [scope.roles[kind] for kind in meant]
    if "rated" in roles:
        help = f"write ratings: {value}" if kinds else f"write ratings: {{{name}: {value}}}, with all the ratings in it"
    elif "option" in roles and not kinds:
        help = f"write options: {name}, with the options of every kind in that one list"
    elif "option" in roles or scope.names.candidates((value.split(",")[0],), (ANY_OPTION,)):
        help = f"write options: {value}, with the options of every kind in that one list"
    else:
        return None
    return Diagnostic("unknown-field", f'a character has no field "{shortened(name)}"', field.name.span, help)


def unknown_field(name: Scalar, kind: Kind, close: list[str]) -> Diagnostic:
    key = field_key(name.text)
    message = f'{article(kind.name)} has no field "{shortened(name.text)}"'
    if key in OPTION_FIELDS and kind.role in ("plain", "rated"):
        who = "options and rated entries" if key in RATED_FIELDS else "options"
        help = f'only {who} have it: write "kind {kind.name} is option"'
        if kind.role == "rated" and key == "times":
            help = "only options have it; a rated entry goes as high as its kind says"
        return Diagnostic("unknown-field", message, name.span, help)
    if key == "name":
        is_yaml = name.span.source.path.suffix.lower() != ".rules"
        help = f"{'a new entry starts with a dash; ' if is_yaml else ''}other names go under aliases"
        return Diagnostic("duplicate-field", "this entry has a name already", name.span, help)
    if not close:
        own = f"its own fields are {listed(map(spaced, kind.fields))}; " if kind.fields else ""
        return Diagnostic("unknown-field", message, name.span, f"{own}patch kind {kind.name} {{ … }} adds one")
    fix = Fix(f"Write {spaced(close[0])}", name.span, spaced(close[0]))
    return Diagnostic("unknown-field", message, name.span, f"did you mean {listed(map(spaced, close), 'or')}?", fix=fix)


def _as_fields(swallowed: list[Scalar], fields: Mapping[str, Field], scope: Scope) -> list[str]:
    """A comma where a ; or nothing was meant makes the next field part of this one's value."""
    found = [name for name in swallowed if field_key(name.text) in fields]
    if found:
        message = f'"{found[0].text}" is read as part of the value before it'
        help = "a field ends at a ; or at the line's end, unless that line ends in a comma, and or or"
        scope.note(Diagnostic("syntax", message, found[0].span, help))
    return [field_key(name.text) for name in found]


def missing_fields(given: Iterable[str], fields: Mapping[str, Field], owner: str, span: Span) -> list[Diagnostic]:
    present = set(given)
    missing = [field for field in fields.values() if field.is_required and field.key not in present]
    if not missing:
        return []
    names = listed((spaced(field.key) for field in missing), "or")
    help = "add " + listed(f"{spaced(field.key)}: ({field.type})" for field in missing)
    return [Diagnostic("missing-field", f"{owner} does not give its {names}", span, help)]
