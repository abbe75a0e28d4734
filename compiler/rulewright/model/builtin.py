"""The fields and kinds that every game has."""

from collections.abc import Mapping

from rulewright.model.kinds import (
    ANY_ENTRY,
    ANY_OPTION,
    ANY_RATED,
    FLAG,
    NUMBER,
    TEXT,
    Field,
    Kind,
    Type,
    list_of,
    reference,
)

WORD = Type("word")  # text that is not Markdown
CONDITION = Type("condition")
SELECTION = Type("selection")
SIGNATURE = Type("signature")  # read before everything else, because other entries' expressions depend on it
OWN_KIND = Type("own kind")
_OPTION = reference(ANY_OPTION)


def _fields(*required: str, **types: Type) -> dict[str, Field]:
    keys = {key.rstrip("_"): type for key, type in types.items()}
    return {key: Field(key, type, is_optional=key not in required) for key, type in keys.items()}


def _choice(*choices: str) -> Type:
    return Type("choice", choices=choices)


COMMON_FIELDS = _fields(
    id=WORD,
    aliases=list_of(WORD),
    was=list_of(WORD),
    like=OWN_KIND,
    summary=TEXT,
    text=TEXT,
    tags=list_of(WORD),
    page=Type("page"),
    note=TEXT,
    allow=list_of(WORD),
    tl=Type("levels"),
    settings=list_of(reference("setting")),
    optional=FLAG,
    fallback=OWN_KIND,
)
OPTION_FIELDS = _fields(
    requires=CONDITION,
    excludes=list_of(Type("selection", item=_OPTION)),
    may_not_combine_with=list_of(Type("when", item=_OPTION)),
    supersedes=list_of(_OPTION),
    grants=list_of(Type("if", item=_OPTION)),
    for_each=list_of(SELECTION),
)
RELATIONS = ("excludes", "may_not_combine_with", "supersedes", "grants")
IDENTITY = ("name", "id", "aliases", "was", "like", "for_each")

BUILT_IN_FIELDS: Mapping[str, Mapping[str, Field]] = {
    "setting": _fields(extends=reference("setting"), include=list_of(SELECTION), exclude=list_of(SELECTION)),
    "rule": _fields("holds", for_each=list_of(SELECTION), holds=CONDITION, at_creation=FLAG, message=Type("message")),
    "check": _fields(
        for_each=list_of(SELECTION),
        holds=CONDITION,
        unique=list_of(Type("field")),
        applies_to=_choice("all", "each setting"),
        severity=_choice("error", "warning"),
        message=Type("message"),
    ),
    "formula": _fields("value", inputs=SIGNATURE, gives=SIGNATURE, let=Type("steps"), value=Type("result")),
    "table": _fields("rows", keys=SIGNATURE, gives=SIGNATURE, dice=list_of(Type("dice")), rows=Type("rows")),
    "roll": _fields("outcomes", inputs=SIGNATURE, let=Type("steps"), outcomes=Type("outcomes")),
    "example": _fields(
        "of",
        "expect",
        of=reference("formula", "table", "roll"),
        given=Type("given"),
        rolled=Type("rolled"),
        expect=Type("expected"),
    ),
    "character": _fields(
        setting=reference("setting"),
        ratings=Type("map", key=reference(ANY_RATED), item=NUMBER),
        options=list_of(_OPTION),
        experienced=FLAG,
        expect=_choice("legal", "illegal"),
        breaks=list_of(reference("rule", ANY_OPTION)),
    ),
    "chapter": _fields(section=WORD),
    "listing": _fields("of", of=Type("kind"), section=WORD, group_by=Type("field"), columns=list_of(Type("field"))),
}
BUILT_IN_KINDS = {name: Kind(name, "built-in", {}) for name in BUILT_IN_FIELDS}
RESERVED_KINDS = {*BUILT_IN_KINDS, "kind", "record", "patch", "text", "number", "flag", "list", "map", "it", "this"}
RESERVED_KINDS |= {ANY_ENTRY, ANY_OPTION, ANY_RATED}


def built_in_fields(kind: Kind) -> Mapping[str, Field]:
    if kind.role == "record":
        return {}
    return {**COMMON_FIELDS, **(OPTION_FIELDS if kind.role == "option" else BUILT_IN_FIELDS.get(kind.name, {}))}


def all_fields(kind: Kind) -> Mapping[str, Field]:
    return {**built_in_fields(kind), **kind.fields}
