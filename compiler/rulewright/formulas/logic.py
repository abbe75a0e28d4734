"""What is left of an expression when all is known but the character.

Conditions count as 0 or 1, so they can be added up. The constructors fold constants away.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rulewright.base import limits
from rulewright.base.source import Span


@dataclass(frozen=True, slots=True)
class Has:
    option: str
    named_at: Span | None = field(default=None, compare=False)  # None when a count over a kind brought it in


@dataclass(frozen=True, slots=True)
class Rating:
    entry: str
    lowest: int
    highest: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How many of these options the character has."""

    options: tuple[str, ...]
    members: frozenset[str] = field(compare=False)


@dataclass(frozen=True, slots=True)
class Not:
    part: "Logic"


@dataclass(frozen=True, slots=True)
class Granted:
    """Whether the finished character has this option by a grant."""

    option: str


@dataclass(frozen=True, slots=True)
class Unsure:
    """Hangs on a mistake that is reported already, so it is whatever suits: it must cause no further error."""


@dataclass(frozen=True, slots=True)
class Least:
    """The minimum, which for conditions is "and"."""

    parts: tuple["Logic", ...]


@dataclass(frozen=True, slots=True)
class Most:
    """The maximum, which for conditions is "or"."""

    parts: tuple["Logic", ...]


@dataclass(frozen=True, slots=True)
class Sum:
    offset: int
    terms: tuple[tuple[int, "Logic"], ...]


@dataclass(frozen=True, slots=True)
class Quotient:
    """Rounded down; the divisor is positive."""

    part: "Logic"
    divisor: int


@dataclass(frozen=True, slots=True)
class Choice:
    condition: "Logic"
    then: "Logic"
    otherwise: "Logic"


@dataclass(frozen=True, slots=True)
class AtLeast:
    part: "Logic"
    bound: int


Open = Has | Rating | Tally | Not | Granted | Unsure | Least | Most | Sum | Quotient | Choice | AtLeast
Logic = int | Open


def tally(options: Iterable[str]) -> Logic:
    ordered = tuple(options)
    return Tally(ordered, frozenset(ordered)) if ordered else 0


def negation(part: Logic) -> Logic:
    if isinstance(part, int):
        return not part
    return part.part if isinstance(part, Not) else Not(part)


def all_of(parts: Iterable[Logic]) -> Logic:
    return _junction(Least, parts, deciding=False)


def any_of(parts: Iterable[Logic]) -> Logic:
    return _junction(Most, parts, deciding=True)


def _junction(form: type[Least | Most], parts: Iterable[Logic], deciding: bool) -> Logic:
    kept: list[Logic] = []
    for part in parts:
        if not isinstance(part, int):
            kept += part.parts if isinstance(part, form) else (part,)
        elif bool(part) == deciding:
            return deciding
    return form(tuple(kept)) if len(kept) > 1 else kept[0] if kept else not deciding


def extreme(form: type[Least | Most], parts: list[Logic]) -> Logic:
    known = [part for part in parts if isinstance(part, int)]
    return (min if form is Least else max)(known) if len(known) == len(parts) else form(tuple(parts))


def total(terms: Iterable[tuple[int, Logic]]) -> Logic:
    offset = 0
    kept: list[tuple[int, Logic]] = []
    for weight, part in terms:
        if isinstance(part, int):
            offset += weight * part
        elif isinstance(part, Sum) and weight:
            offset += weight * part.offset
            kept += [(weight * inner_weight, inner) for inner_weight, inner in part.terms]
        elif weight:
            kept.append((weight, part))
    return Sum(offset, tuple(kept)) if kept else offset


def choice(condition: Logic, then: Logic, otherwise: Logic) -> Logic:
    if isinstance(condition, int):
        return then if condition else otherwise
    return then if then == otherwise else Choice(condition, then, otherwise)


def quotient(part: Logic, divisor: int) -> Logic:
    return part // divisor if isinstance(part, int) else Quotient(part, divisor)


def at_least(part: Logic, bound: int) -> Logic:
    if isinstance(part, Sum) and len(part.terms) == 1 and part.terms[0][0] == 1:
        bound, part = bound - part.offset, part.terms[0][1]
    lowest, highest = extent(part)
    return lowest >= bound if lowest >= bound or highest < bound else AtLeast(part, bound)


def compare(sign: str, left: Logic, right: Logic) -> Logic:
    """`=` is read as `>=` and `<=`, and `!=` as `<` or `>`."""
    difference = total([(1, left), (-1, right)])
    if sign not in ("=", "!="):
        reaches = at_least(difference, 0 if sign in (">=", "<") else 1)
        return reaches if sign in (">=", ">") else negation(reaches)
    reaches, exceeds = at_least(difference, 0), at_least(difference, 1)
    return all_of([reaches, negation(exceeds)]) if sign == "=" else any_of([negation(reaches), exceeds])


def extent(logic: Logic) -> tuple[int, int]:
    """Bounds that hold for every character."""
    match logic:
        case int():
            return logic, logic
        case Rating():
            return logic.lowest, logic.highest
        case Tally():
            return 0, len(logic.options)
        case Sum():
            ends = [sorted(weight * end for end in extent(part)) for weight, part in logic.terms]
            return logic.offset + sum(end[0] for end in ends), logic.offset + sum(end[1] for end in ends)
        case Least() | Most():
            pick = min if isinstance(logic, Least) else max
            lows, highs = zip(*map(extent, logic.parts), strict=True)
            return pick(lows), pick(highs)
        case Quotient():
            lowest, highest = extent(logic.part)
            return lowest // logic.divisor, highest // logic.divisor
        case Choice():
            both = extent(logic.then) + extent(logic.otherwise)
            return min(both), max(both)
    return 0, 1


def leaves(logic: Logic, helps: bool = True) -> Iterator[tuple[Has | Rating | Tally | Granted, bool]]:
    """Each leaf, and whether more of it helps the whole to hold. One that can do either comes twice."""
    pending = [(logic, helps)]
    while pending:
        node, helps = pending.pop()
        match node:
            case Has() | Rating() | Tally() | Granted():
                yield node, helps
            case Least() | Most():
                pending += [(part, helps) for part in reversed(node.parts)]
            case Not():
                pending.append((node.part, not helps))
            case AtLeast() | Quotient():
                pending.append((node.part, helps))
            case Sum():
                pending += [(part, helps == (weight > 0)) for weight, part in reversed(node.terms)]
            case Choice():
                pending += [
                    (node.otherwise, helps),
                    (node.then, helps),
                    (node.condition, False),
                    (node.condition, True),
                ]


def options_in(logic: Logic, helping: bool | None = None) -> list[str]:
    """The options that a condition looks at: all of them, or only those that help it, or only those that hinder it."""
    found: list[str] = []
    for leaf, helps in leaves(logic):
        if helping in (None, helps) and isinstance(leaf, Has | Tally):
            found += (leaf.option,) if isinstance(leaf, Has) else leaf.options
    return found


def replace_leaves(
    logic: Logic, change: Callable[[Has | Tally, bool | None], Logic], helps: bool | None = True
) -> Logic:
    """`change` is told whether the leaf helps the whole to hold, or None if it can do either."""
    opposite = None if helps is None else not helps
    match logic:
        case Has() | Tally():
            return change(logic, helps)
        case Not():
            return negation(replace_leaves(logic.part, change, opposite))
        case Least() | Most():
            parts = [replace_leaves(part, change, helps) for part in logic.parts]
            if any(extent(part)[0] < 0 or extent(part)[1] > 1 for part in parts if not isinstance(part, Has | Not)):
                return extreme(type(logic), parts)
            return all_of(parts) if isinstance(logic, Least) else any_of(parts)
        case Sum():
            terms = (
                (weight, replace_leaves(part, change, helps if weight > 0 else opposite))
                for weight, part in logic.terms
            )
            return total([(1, logic.offset), *terms])
        case Quotient():
            return quotient(replace_leaves(logic.part, change, helps), logic.divisor)
        case Choice():
            then, otherwise = (replace_leaves(part, change, helps) for part in (logic.then, logic.otherwise))
            return choice(replace_leaves(logic.condition, change, None), then, otherwise)
        case AtLeast():
            return at_least(replace_leaves(logic.part, change, helps), logic.bound)
    return logic


def without(logic: Logic, gone: Container[str]) -> Logic:
    """What is left of a condition if nobody can have these options."""

    def change(leaf: Has | Tally, helps: bool | None) -> Logic:
        if isinstance(leaf, Has):
            return False if leaf.option in gone else leaf
        return tally(option for option in leaf.options if option not in gone)

    return replace_leaves(logic, change)


def possible_values(logic: Logic) -> Sequence[int]:
    """Every value that a number can take, and perhaps more, in rising order."""
    parts = (
        (logic.then, logic.otherwise)
        if isinstance(logic, Choice)
        else logic.parts
        if isinstance(logic, Least | Most)
        else ()
    )
    lowest, highest = extent(logic)
    if not parts or highest - lowest < 2:
        return range(lowest, highest + 1)
    each = [possible_values(part) for part in parts]
    if any(len(values) > limits.SOLVER_VALUES for values in each):
        return range(lowest, highest + 1)
    return sorted({value for values in each for value in values if lowest <= value <= highest})


def parts_of(logic: Logic) -> Sequence[Logic]:
    match logic:
        case Least() | Most():
            return logic.parts
        case Not() | AtLeast() | Quotient():
            return (logic.part,)
        case Sum():
            return [part for _, part in logic.terms]
        case Choice():
            return logic.condition, logic.then, logic.otherwise
    return ()
