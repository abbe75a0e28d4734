"""The fields and kinds that every game has, and all that is special about each of those kinds."""

from collections.abc import Mapping
from dataclasses import field
from functools import lru_cache
from typing import Final

from rulewright.base.frozen import frozen
from rulewright.model.kinds import Field, Kind
from rulewright.model.types import (
    ANY_ENTRY,
    ANY_OPTION,
    ANY_PLAIN,
    ANY_RATED,
    FLAG,
    NUMBER,
    TEXT,
    ChoiceType,
    Dependent,
    Form,
    ListType,
    MapType,
    SelectionType,
    SeveralType,
    Type,
    reference,
)

SETTING: Final = "setting"
RULE: Final = "rule"
CHECK: Final = "check"
CHARACTER: Final = "character"
FORMULA: Final = "formula"
TABLE: Final = "table"
ROLL: Final = "roll"
EXAMPLE: Final = "example"
CHAPTER: Final = "chapter"
LISTING: Final = "listing"

SELECTION = SelectionType(reference(ANY_ENTRY))
_OPTION = reference(ANY_OPTION)


@frozen()
class Traits:
    """How a kind differs from one that a pack declares."""

    fields: Mapping[str, Field] = field(default_factory=dict)
    has_signature: bool = False
    sees_character: bool = True  # otherwise its expressions speak of the view
    yields_its_name: bool = False  # it is often named after the thing that it is about, which a bare name then means
    may_repeat_a_name: bool = False  # one of a needed pack, without a warning
    is_built_on: bool = True  # so removing one may break other packs
    is_rules: bool = True  # so a setting that gains or loses one has changed for its players
    takes_pack_settings: bool = True
    loose_fields: tuple[str, ...] = ("like", "fallback")  # single references that it can do without
    roster: tuple[str, ...] = ()  # if any: it needs all that these fields name, and no stand-in will do


def _fields(*required: str, **types: Type) -> dict[str, Field]:
    return {key: Field(key, type, is_optional=key not in required) for key, type in types.items()}


COMMON_FIELDS = _fields(
    id=Form.WORD,
    aliases=ListType(Form.WORD),
    was=ListType(Form.WORD),
    like=Form.OWN_KIND,
    summary=TEXT,
    text=TEXT,
    tags=ListType(Form.WORD),
    page=Form.PAGE,
    note=TEXT,
    allow=ListType(Form.WORD),
    tl=Form.LEVELS,
    settings=ListType(reference(SETTING)),
    optional=FLAG,
    fallback=Form.OWN_KIND,
    called=Form.WORD,
    secret=FLAG,
    gm_text=TEXT,
    image=Form.PICTURE,
)
OPTION_FIELDS = _fields(
    requires=Form.CONDITION,
    excludes=ListType(SelectionType(_OPTION, takes_rated=True)),
    may_not_combine_with=ListType(SelectionType(_OPTION, "when", takes_rated=True)),
    supersedes=ListType(_OPTION),
    grants=ListType(SelectionType(_OPTION, "if")),
    for_each=ListType(SELECTION),
    times=Form.TIMES,
)
RATED_FIELDS = {key: OPTION_FIELDS[key] for key in ("requires", "excludes", "may_not_combine_with", "grants")}
# A kind may declare a field with one of these names. It then lacks the built-in, which needed packs' entries keep.
GIVING_WAY = frozenset(
    (*RATED_FIELDS, "called", "gear", "gm_text", "image", "picks", "secret", "sheet", "shown", "shown_if", "times")
) | {"headings", "odds_for", "tracker"}
RELATIONS = ("excludes", "may_not_combine_with", "supersedes", "grants")
IDENTITY = ("name", "id", "aliases", "was", "like", "for_each")
NOT_COPIED = (*IDENTITY, "called", "secret")

BUILT_INS: Mapping[str, Traits] = {
    SETTING: Traits(
        _fields(extends=reference(SETTING), include=ListType(SELECTION), exclude=ListType(SELECTION)),
        is_rules=False,
        takes_pack_settings=False,
        loose_fields=("like", "fallback", "extends"),
    ),
    RULE: Traits(
        _fields("holds", for_each=ListType(SELECTION), holds=Form.CONDITION, at_creation=FLAG, message=Form.MESSAGE)
    ),
    CHECK: Traits(
        _fields(
            for_each=ListType(SELECTION),
            holds=Form.CONDITION,
            unique=ListType(Dependent.FIELD),
            applies_to=ChoiceType(("all", "each setting")),
            severity=ChoiceType(("error", "warning")),
            message=Form.MESSAGE,
        ),
        sees_character=False,
        yields_its_name=True,
    ),
    FORMULA: Traits(
        _fields(
            "value",
            inputs=Dependent.SIGNATURE,
            gives=Dependent.SIGNATURE,
            let=Dependent.STEPS,
            value=Dependent.RESULT,
            sheet=Form.WORD,
            shown_if=Form.CONDITION,
            tracker=FLAG,
        ),
        has_signature=True,
    ),
    TABLE: Traits(
        _fields(
            "rows",
            keys=Dependent.SIGNATURE,
            gives=Dependent.SIGNATURE,
            dice=ListType(Dependent.DICE),
            rows=Dependent.ROWS,
            headings=ListType(Form.WORD),
        ),
        has_signature=True,
    ),
    ROLL: Traits(
        _fields(
            "outcomes",
            inputs=Dependent.SIGNATURE,
            let=Dependent.STEPS,
            outcomes=Dependent.OUTCOMES,
            odds_for=Dependent.AXES,
        ),
        has_signature=True,
    ),
    EXAMPLE: Traits(
        _fields(
            "of",
            "expect",
            of=reference(FORMULA, TABLE, ROLL),
            given=Dependent.GIVEN,
            rolled=Dependent.ROLLED,
            expect=Dependent.EXPECTED,
        ),
        yields_its_name=True,
        may_repeat_a_name=True,
        is_built_on=False,
        is_rules=False,
    ),
    CHARACTER: Traits(
        _fields(
            setting=reference(SETTING),
            ratings=MapType(reference(ANY_RATED), NUMBER),
            options=ListType(SeveralType(_OPTION)),
            picks=MapType(reference(ANY_OPTION, ANY_RATED), ListType(SeveralType(_OPTION))),
            gear=ListType(SeveralType(reference(ANY_PLAIN))),
            experienced=FLAG,
            expect=ChoiceType(("legal", "illegal")),
            breaks=ListType(reference(RULE, ANY_OPTION)),
        ),
        is_built_on=False,
        roster=("setting", "ratings", "options", "picks", "gear"),
    ),
    CHAPTER: Traits(_fields(section=Form.WORD), yields_its_name=True, may_repeat_a_name=True, is_built_on=False),
    LISTING: Traits(
        _fields(
            "of",
            of=Dependent.KIND,
            section=Form.WORD,
            group_by=Dependent.FIELD,
            columns=ListType(Dependent.FIELD),
            shown=FLAG,
        ),
        yields_its_name=True,
        may_repeat_a_name=True,
        is_built_on=False,
        is_rules=False,
    ),
}
_DECLARED = Traits()
BUILT_IN_KINDS = {name: Kind(name, "built-in", {}) for name in BUILT_INS}
RESERVED_KINDS = {*BUILT_IN_KINDS, "kind", "record", "patch", "text", "number", "flag", "list", "map", "it", "this"}
RESERVED_KINDS |= {ANY_ENTRY, ANY_OPTION, ANY_RATED}


def traits_of(kind: str) -> Traits:
    return BUILT_INS.get(kind, _DECLARED)


def built_in_fields(kind: Kind) -> Mapping[str, Field]:
    if kind.role == "record":
        return {}
    by_role = {"option": OPTION_FIELDS, "rated": RATED_FIELDS}
    return {**COMMON_FIELDS, **by_role.get(kind.role, traits_of(kind.name).fields)}


def gives_way(key: str, kind: Kind) -> bool:
    """Whether an author's own use of a built-in field's name comes first."""
    return key in GIVING_WAY and not (kind.role == "option" and key in RATED_FIELDS)


def stored_key(declared: str, gives_way: bool = False) -> str:
    """Returns the key under which entries store a declared field. One that can displace another never shares it."""
    if gives_way:
        return f"{declared}__"
    return f"{declared}_" if declared in GIVING_WAY else declared


def written_key(stored: str) -> str:
    return stored.rstrip("_")


@lru_cache(maxsize=1024)
def all_fields(kind: Kind) -> Mapping[str, Field]:
    """Returns the fields that can be written, by the keys that they are written with."""
    return {**built_in_fields(kind), **kind.fields}


@lru_cache(maxsize=1024)
def stored_fields(kind: Kind) -> Mapping[str, Field]:
    return {field.key: field for field in (*built_in_fields(kind).values(), *kind.held_fields)}
