"""The sorts of phrase: conditions and calculations as they are written, before any name has a meaning."""

from typing import Literal, NamedTuple

from rulewright.base.source import Span

Relation = Literal["=", "!=", "<", "<=", ">", ">="]


class Name(NamedTuple):
    """A run of words. Numbers, flags and dice such as 2d8 are names, since an entry may be called that."""

    span: Span
    text: str


class Quoted(NamedTuple):
    """A string, or a YAML scalar that is a name as a whole."""

    span: Span
    text: str


class RangedDie(NamedTuple):
    """`d0..7`, which cannot be a name."""

    span: Span
    text: str


class Group(NamedTuple):
    """`(INNER)`"""

    span: Span
    inner: "Phrase"


class Conditional(NamedTuple):
    span: Span
    condition: "Phrase"
    then: "Phrase"
    otherwise: "Phrase | None" = None


class Either(NamedTuple):
    span: Span
    parts: tuple["Phrase", ...]


class Both(NamedTuple):
    span: Span
    parts: tuple["Phrase", ...]


class Not(NamedTuple):
    span: Span
    operand: "Phrase"


class Comparison(NamedTuple):
    span: Span
    left: "Phrase"
    sign: Relation
    right: "Phrase"


class Contains(NamedTuple):
    """`COLLECTION has ITEM`"""

    span: Span
    collection: "Phrase"
    item: "Phrase"


class Signed(NamedTuple):
    """`-OPERAND` or `+OPERAND`"""

    span: Span
    is_negative: bool
    operand: "Phrase"


class Sum(NamedTuple):
    span: Span
    first: "Phrase"
    rest: tuple[Signed, ...]


class Product(NamedTuple):
    span: Span
    left: "Phrase"
    right: "Phrase"


class Division(NamedTuple):
    span: Span
    dividend: "Phrase"
    divisor: "Phrase"


class Dot(NamedTuple):
    """`OWNER.NAME`: a field, or a qualified reference."""

    span: Span
    owner: "Phrase"
    name: Name | Quoted


class Index(NamedTuple):
    """`COLLECTION[KEY]`"""

    span: Span
    collection: "Phrase"
    key: "Phrase"


class Call(NamedTuple):
    span: Span
    callee: "Phrase"
    arguments: tuple["Phrase", ...]


class Where(NamedTuple):
    """`SOURCE where CONDITION`, as an argument."""

    span: Span
    source: "Phrase"
    condition: "Phrase"


Word = Name | Quoted | RangedDie
Condition = Either | Both | Not | Comparison | Contains
Calculation = Signed | Sum | Product | Division
Phrase = Word | Condition | Calculation | Group | Conditional | Dot | Index | Call | Where


def path_of(phrase: Phrase) -> list[Name | Quoted]:
    """Returns the names in a.b.c, or none if this is anything else."""
    if isinstance(phrase, Dot):
        before = path_of(phrase.owner)
        return [*before, phrase.name] if before else []
    return [phrase] if isinstance(phrase, Name | Quoted) else []


def text_of(phrase: Phrase) -> str:
    """Returns a word's text, or "" for any other phrase."""
    return phrase.text if isinstance(phrase, Word) else ""
