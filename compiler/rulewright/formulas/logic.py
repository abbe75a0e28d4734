"""What is left of an expression when all is known but the character.

Conditions count as 0 or 1, so they can be added up. The constructors fold constants away.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import field
from typing import NamedTuple, assert_never, cast, final, get_args

from rulewright.base import limits
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.model.terms import Sign

OfferKey = tuple[str, int]  # the taking that gives it, and its place among the grants
_FEW_SIDES = 8


@final
@frozen(slots=True)
class Has:
    option: str
    named_at: Span | None = field(default=None, compare=False)  # None when a count over a kind brought it in
    is_step: bool = field(default=False, compare=False)  # it stands for a bound on a chain


@final
@frozen(slots=True)
class Rating:
    entry: str
    lowest: int
    highest: int
    named_at: Span | None = field(default=None, compare=False)


@final
@frozen(slots=True)
class Tally:
    """How many of these options the character has."""

    options: tuple[str, ...]
    members: frozenset[str] = field(compare=False)
    is_chain: bool = False  # the takings or steps of one entry, each of which comes after the one before
    named_at: Span | None = field(default=None, compare=False)

    def __hash__(self) -> int:
        return hash(self.members)  # which a set works out only once


@final
@frozen(slots=True)
class Granted:
    """Whether the finished character has this option by a grant or a pick."""

    option: str


@final
class Picked(NamedTuple):
    """Whether the finished character has this option as a pick, from the `N of` with this key.

    A game of classes has tens of thousands, and a tuple is hashed far sooner. No expression comes to one.
    """

    option: str
    offer: OfferKey


@final
@frozen(slots=True)
class Guard:
    """Whether the demand with this number is in force. Only a solver ever switches one off."""

    number: int


@final
@frozen(slots=True)
class Unsure:
    """Hangs on a mistake that is reported already, so it is whatever suits: it must cause no further error."""


@final
@frozen(slots=True)
class Not:
    part: Logic


@final
@frozen(slots=True)
class Least:
    """The minimum, which for conditions is "and"."""

    parts: tuple[Logic, ...]
    is_condition: bool = field(default=False, compare=False)  # known to be one, so that its first no settles it


@final
@frozen(slots=True)
class Most:
    """The maximum, which for conditions is "or"."""

    parts: tuple[Logic, ...]
    is_condition: bool = field(default=False, compare=False)
    in_bulk: Tally | None = field(default=None, compare=False)  # the parts, if they are many and each is one option

    def __hash__(self) -> int:
        return hash(self.in_bulk or self.parts)


@final
@frozen(slots=True)
class Sum:
    offset: int
    terms: tuple[tuple[int, Logic], ...]  # each with its weight
    in_bulk: Tally | None = field(default=None, compare=False)  # the terms, if they are many and each is one option

    def __hash__(self) -> int:
        return hash((self.offset, self.in_bulk or self.terms))


@final
@frozen(slots=True)
class Quotient:
    """Rounded down; the divisor is positive."""

    part: Logic
    divisor: int


@final
@frozen(slots=True)
class Choice:
    condition: Logic
    then: Logic
    otherwise: Logic


@final
@frozen(slots=True)
class AtLeast:
    part: Logic
    bound: int


@final
@frozen(slots=True)
class Extremum:
    """The least or most worth among the items that are held, or 0 if none is.

    It is the only node that taking one more option can turn against a later one, so with it the order is a real choice.
    """

    form: type[Least | Most]
    items: tuple[tuple[Logic, Logic], ...]  # whether each is held, and its worth


Switch = Granted | Picked | Guard  # these are yes or no, and have no place in the order
Leaf = Has | Rating | Tally | Switch | Unsure
Compound = Not | Least | Most | Sum | Quotient | Choice | AtLeast | Extremum
Open = Leaf | Compound
Logic = int | Open
_COMPOUND = frozenset(get_args(Compound))  # to look a class up here takes a tenth of what isinstance does


def tally(options: Iterable[str]) -> Logic:
    ordered = tuple(options)
    return Tally(ordered, frozenset(ordered)) if ordered else 0


def chain(takings: tuple[str, ...], named_at: Span | None) -> Logic:
    return Tally(takings, frozenset(takings), True, named_at) if takings else 0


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
    if not kept:
        return not deciding
    return kept[0] if len(kept) == 1 else _of_distinct(form, kept, is_condition=True)


def _of_distinct(form: type[Least | Most], parts: Iterable[Logic], is_condition: bool = False) -> Logic:
    distinct = tuple({id(part): part for part in parts}.values())
    if form is Most and len(distinct) > _FEW_SIDES:
        return Most(distinct, is_condition, _as_tally(distinct))
    return form(distinct, is_condition) if len(distinct) > 1 else distinct[0]


def _as_tally(parts: Sequence[Logic]) -> Tally | None:
    """Returns None unless each is another option."""
    options = tuple([part.option for part in parts if isinstance(part, Has)])
    members = frozenset(options)
    return Tally(options, members) if len(members) == len(parts) else None


def extreme(form: type[Least | Most], parts: list[Logic]) -> Logic:
    known = [part for part in parts if isinstance(part, int)]
    if len(known) < len(parts):
        return _of_distinct(form, parts)
    return min(known) if form is Least else max(known)


def extremum(form: type[Least | Most], items: Iterable[tuple[Logic, Logic]]) -> Logic:
    node = Extremum(form, tuple((held, worth) for held, worth in items if held))
    if not node.items:
        return 0
    only_grows = form is Most and all(extent(worth)[0] >= 0 for _, worth in node.items)
    if only_grows:
        return extreme(Most, [choice(held, worth, 0) for held, worth in node.items])
    return node if options_in(node) else spelt_out(node)


def spelt_out(node: Extremum) -> Logic:
    """Returns the same number in plainer nodes. They agree with it only on a finished character."""
    ends = [end for _, worth in node.items for end in extent(worth)]
    absent = max(ends) if node.form is Least else min(ends)
    best = extreme(node.form, [choice(held, worth, absent) for held, worth in node.items])
    return choice(any_of(held for held, _ in node.items), best, 0)


def total(terms: Iterable[tuple[int, Logic]]) -> Logic:
    """A part that comes again is kept once, or formulas that each use the last twice would double at every step."""
    offset = 0
    kept: dict[tuple[int, bool], tuple[int, Logic]] = {}
    for outer, whole in terms:
        if isinstance(whole, int):
            offset += outer * whole
            continue
        offset += outer * whole.offset if isinstance(whole, Sum) else 0
        for inner, part in whole.terms if isinstance(whole, Sum) else ((1, whole),):
            # Opposite signs do not cancel: one side sees the earlier options, and the other all of them.
            weight, key = outer * inner, (id(part), outer * inner > 0)
            if weight:
                kept[key] = (kept[key][0] + weight if key in kept else weight, part)
    weighted = tuple(kept.values())
    if len(weighted) > _FEW_SIDES and all(weight == 1 for weight, _ in weighted):
        return Sum(offset, weighted, _as_tally([part for _, part in weighted]))
    return Sum(offset, weighted) if weighted else offset


def tallied(terms: Iterable[tuple[int, Logic]]) -> Logic:
    """Returns their total as one tally for each weight, so that judging a character reads only its own options."""
    alike: dict[int, dict[str, None]] = {}
    others: list[tuple[int, Logic]] = []
    for weight, part in terms:
        if isinstance(part, Has) and part.named_at is None and part.option not in alike.setdefault(weight, {}):
            alike[weight][part.option] = None
        else:
            others.append((weight, part))
    return total([(weight, tally(options)) for weight, options in alike.items()] + others)


def choice(condition: Logic, then: Logic, otherwise: Logic) -> Logic:
    if isinstance(condition, int):
        return then if condition else otherwise
    return then if then == otherwise else Choice(condition, then, otherwise)


def quotient(part: Logic, divisor: int) -> Logic:
    return part // divisor if isinstance(part, int) else Quotient(part, divisor)


def at_least(part: Logic, bound: int) -> Logic:
    if isinstance(part, Sum) and len(part.terms) == 1:
        ((weight, inner),) = part.terms
        if weight == 1:
            bound, part = bound - part.offset, inner
    lowest, highest = extent(part)
    if lowest >= bound or highest < bound:
        return lowest >= bound
    if isinstance(part, Tally) and part.is_chain:
        return Has(part.options[bound - 1], part.named_at, is_step=True)
    return AtLeast(part, bound)


def between(part: Logic, lowest: int | None, highest: int | None) -> Logic:
    reaches = True if lowest is None else at_least(part, lowest)
    exceeds = False if highest is None else at_least(part, highest + 1)
    return all_of([reaches, negation(exceeds)])


def compare(sign: Sign, left: Logic, right: Logic) -> Logic:
    """`=` is read as `>=` and `<=`, and `!=` as `<` or `>`."""
    if isinstance(left, Sum) and left.in_bulk and isinstance(right, int):  # many may hold the one count to a number
        difference: Logic = Sum(left.offset - right, left.terms, left.in_bulk)
    else:
        difference = total([(1, left), (-1, right)])
    match sign:
        case ">=":
            return at_least(difference, 0)
        case ">":
            return at_least(difference, 1)
        case "<=":
            return negation(at_least(difference, 1))
        case "<":
            return negation(at_least(difference, 0))
        case "=":
            return between(difference, 0, 0)
        case "!=":
            return any_of([negation(at_least(difference, 0)), at_least(difference, 1)])
        case _:
            assert_never(sign)


def extent(logic: Logic) -> tuple[int, int]:
    """Returns bounds that hold for every character."""
    match logic:
        case Picked() | Has():
            return 0, 1
        case int():
            return logic, logic
        case Rating():
            return logic.lowest, logic.highest
        case Tally():
            return 0, len(logic.options)
        case Sum() if logic.in_bulk:
            return logic.offset, logic.offset + len(logic.terms)
        case Sum():
            lowest = highest = logic.offset
            for weight, part in logic.terms:
                low, high = extent(part)
                lowest += weight * (low if weight > 0 else high)
                highest += weight * (high if weight > 0 else low)
            return lowest, highest
        case Not() | AtLeast() | Granted() | Guard() | Unsure():
            return 0, 1
        case Least() | Most() if logic.is_condition:
            return 0, 1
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
        case Extremum():
            ends = [0, *(end for _, worth in logic.items for end in extent(worth))]
            return min(ends), max(ends)
        case _:
            assert_never(logic)


def possible_values(logic: Logic) -> Sequence[int]:
    """Returns every value that a number can take, and perhaps more, in rising order."""
    lowest, highest = extent(logic)
    if highest - lowest < 2 or not isinstance(logic, Choice | Least | Most | Extremum):
        return range(lowest, highest + 1)
    if isinstance(logic, Extremum):
        return possible_values(spelt_out(logic))
    parts = (logic.then, logic.otherwise) if isinstance(logic, Choice) else logic.parts
    each = [possible_values(part) for part in parts]
    if any(len(values) > limits.SOLVER_VALUES for values in each):
        return range(lowest, highest + 1)
    return sorted({value for values in each for value in values if lowest <= value <= highest})


def nodes(logic: Logic, in_bulk: bool = False) -> Iterator[tuple[Logic, bool | None]]:
    """Yields each node, and whether more of it helps the whole to hold: None if it can do either.

    With `in_bulk`, a tally stands for the parts of a long `or`, or sum, of options.
    """
    pending: list[tuple[Logic, bool | None]] = [(logic, True)]
    while pending:
        node, helps = pending.pop()
        yield node, helps
        if in_bulk and (type(node) is Most or type(node) is Sum) and node.in_bulk:
            yield node.in_bulk, helps
        elif type(node) in _COMPOUND:
            pending += _parts_from_the_last(cast("Compound", node), helps)


def size(logic: Logic, known: dict[int, tuple[Logic, int]]) -> int:
    """Returns how many nodes it has. `known` has those counted so far by their ids, and holds each to keep its id."""
    if isinstance(logic, (Leaf, int)):
        return 1
    if id(logic) not in known:
        known[id(logic)] = logic, 1 + sum([size(part, known) for part, _ in _parts_from_the_last(logic, None)])
    return known[id(logic)][1]


def _parts_from_the_last(node: Compound, helps: bool | None) -> list[tuple[Logic, bool | None]]:
    match node:
        case Least() | Most():
            return [(part, helps) for part in reversed(node.parts)]
        case Not():
            return [(node.part, opposite(helps))]
        case AtLeast() | Quotient():
            return [(node.part, helps)]
        case Sum():
            return [(part, helps if weight > 0 else opposite(helps)) for weight, part in reversed(node.terms)]
        case Choice():
            return [(node.otherwise, helps), (node.then, helps), (node.condition, None)]
        case Extremum():
            return [(part, None) for item in reversed(node.items) for part in item]
        case _:
            assert_never(node)


def opposite(helps: bool | None) -> bool | None:
    return None if helps is None else not helps


def options_in(logic: Logic, only_helping: bool = False) -> list[str]:
    found: list[str] = []
    for node, helps in nodes(logic, in_bulk=True):
        if isinstance(node, (Has, Tally)) and not (only_helping and helps is False):
            found += (node.option,) if isinstance(node, Has) else node.options
    return found


def helpers_among(logic: Logic, options: Collection[str]) -> set[str]:
    """Returns those of these options that may help it to hold. A tally far longer than they are is not gone over."""
    found: set[str] = set()
    for node, helps in nodes(logic, in_bulk=True):
        if helps is not False and isinstance(node, Tally) and len(options) < len(node.options):
            found |= node.members.intersection(options)
        elif helps is not False and isinstance(node, (Has, Tally)):
            found.update(filter(options.__contains__, (node.option,) if isinstance(node, Has) else node.options))
    return found


def names_something(logic: Logic) -> bool:
    return any(isinstance(node, Has | Tally | Rating) and node.named_at for node, _ in nodes(logic))


def hangs_on_order(logic: Logic) -> bool:
    return any(isinstance(node, Extremum) for node, _ in nodes(logic))
