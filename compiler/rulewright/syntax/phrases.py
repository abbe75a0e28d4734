"""The sorts of phrase: conditions and calculations as they are written, before any name has a meaning."""

from dataclasses import dataclass
from typing import Literal

from rulewright.base.source import Span

Relation = Literal["=", "!=", "<", "<=", ">", ">="]


@dataclass(frozen=True, slots=True)
class Name:
    """A run of words. Numbers, flags and dice such as 2d8 are names, since an entry may be called that."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Quoted:
    """A string, or a YAML scalar that is a name as a whole."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class RangedDie:
    """`d0..7`, which cannot be a name."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Group:
    """`(INNER)`"""

    span: Span
    inner: "Phrase"


@dataclass(frozen=True, slots=True)
class Conditional:
    span: Span
    condition: "Phrase"
    then: "Phrase"
    otherwise: "Phrase | None" = None


@dataclass(frozen=True, slots=True)
class Either:
    span: Span
    parts: tuple["Phrase", ...]


@dataclass(frozen=True, slots=True)
class Both:
    span: Span
    parts: tuple["Phrase", ...]


@dataclass(frozen=True, slots=True)
class Not:
    span: Span
    operand: "Phrase"


@dataclass(frozen=True, slots=True)
class Comparison:
    span: Span
    left: "Phrase"
    sign: Relation
    right: "Phrase"


@dataclass(frozen=True, slots=True)
class Contains:
    """`COLLECTION has ITEM`"""

    span: Span
    collection: "Phrase"
    item: "Phrase"


@dataclass(frozen=True, slots=True)
class Signed:
    """`-OPERAND` or `+OPERAND`"""

    span: Span
    is_negative: bool
    operand: "Phrase"


@dataclass(frozen=True, slots=True)
class Sum:
    span: Span
    first: "Phrase"
    rest: tuple[Signed, ...]


@dataclass(frozen=True, slots=True)
class Product:
    span: Span
    left: "Phrase"
    right: "Phrase"


@dataclass(frozen=True, slots=True)
class Division:
    span: Span
    dividend: "Phrase"
    divisor: "Phrase"


@dataclass(frozen=True, slots=True)
class Dot:
    """`OWNER.NAME`: a field, or a qualified reference."""

    span: Span
    owner: "Phrase"
    name: Name | Quoted


@dataclass(frozen=True, slots=True)
class Index:
    """`COLLECTION[KEY]`"""

    span: Span
    collection: "Phrase"
    key: "Phrase"


@dataclass(frozen=True, slots=True)
class Call:
    span: Span
    callee: "Phrase"
    arguments: tuple["Phrase", ...]


@dataclass(frozen=True, slots=True)
class Where:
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
