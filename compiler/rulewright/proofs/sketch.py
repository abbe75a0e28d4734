"""Sketches a likely character by taking whatever is asked for. It never backtracks, and proves nothing when it fails.

Most options yield to this at once, which leaves the solver only the hard ones.
"""

from collections.abc import Container

from rulewright.formulas.logic import (
    AtLeast,
    Choice,
    Extremum,
    Has,
    Least,
    Logic,
    Most,
    Not,
    Quotient,
    Rating,
    Sum,
    Tally,
)
from rulewright.formulas.subjects import Character
from rulewright.logic.legality import broken_rules, granted_to, holds, is_legal, value
from rulewright.logic.theory import Theory

_ROUNDS = 8


def sketch(goal: Logic, theory: Theory, avoid: Container[str] = (), start: Character | None = None) -> Character | None:
    """Returns a legal character who meets the goal. Starting from another's ratings saves working them out again."""
    draft = _Draft(theory, avoid)
    draft.ratings |= start.ratings if start else {}
    draft.agenda.append((goal, None))
    for _ in range(_ROUNDS):
        if not draft.work():
            return None
        draft.agenda += ((rule.logic, None) for rule in reversed(broken_rules(draft.character, theory)))
        if not draft.agenda:
            found = Character(draft.ratings, dict.fromkeys(reversed(draft.options)), draft.granted)
            return found if holds(goal, found) and is_legal(found, theory) else None
    return None


class _Draft:
    def __init__(self, theory: Theory, avoid: Container[str]) -> None:
        self.theory = theory
        self.avoid = avoid
        self.ratings: dict[str, int] = {}
        self.options: dict[str, None] = {}
        self.granted: set[str] = set()
        self.refused: set[str] = set()
        self.agenda: list[tuple[Logic, str | None]] = []
        self.owner: str | None = None
        self.character = Character(self.ratings, self.options, self.granted)

    def work(self) -> bool:
        while self.agenda:
            condition, self.owner = self.agenda.pop()
            # An option cannot meet its own requirements, so it steps aside while they are seen to.
            if self.owner:
                del self.options[self.owner]
            if not self.meet(condition, True):
                return False
            if self.owner:
                self.options[self.owner] = None
            if not self.agenda:
                self.add_grants()
        return True

    def add_grants(self) -> None:
        while new := set(granted_to(self.character, self.theory)) - self.granted:
            self.granted |= new
            self.options |= dict.fromkeys(sorted(new))

    def value(self, node: Logic, low: bool = True) -> int:
        return value(node, self.character, self.options, low)

    def meet(self, condition: Logic, wanted: bool) -> bool:
        if isinstance(condition, Has):
            if not wanted:
                self.refused.add(condition.option)
            return (condition.option in self.options) == wanted or (wanted and self.take(condition.option))
        if isinstance(condition, Not):
            return self.meet(condition.part, not wanted)
        if isinstance(condition, Least | Most) and isinstance(condition, Least) == wanted:
            return all(self.meet(part, wanted) for part in condition.parts)
        if isinstance(condition, Least | Most):
            # Even a way that is open already is gone down, so that what it refuses is remembered.
            open_way = next((part for part in condition.parts if bool(self.value(part, wanted)) == wanted), None)
            return any(self.meet(part, wanted) for part in (condition.parts if open_way is None else [open_way]))
        number = condition.part if isinstance(condition, AtLeast) else condition
        while bool(self.value(condition, wanted)) != wanted:
            if not isinstance(condition, AtLeast | Choice) or not self.nudge(number, wanted):
                return False
        return True

    def nudge(self, number: Logic, up: bool) -> bool:
        """Takes one step that may move a number. Ratings only rise and options only gather, so this always ends."""
        match number:
            case Rating():
                if up and (now := self.value(number)) < number.highest:
                    self.ratings[number.entry] = now + 1
                    return True
                return False
            case Tally():
                return up and any(option not in self.options and self.take(option) for option in number.options)
            case Sum():
                ratings_first = sorted(number.terms, key=lambda term: _counts_options(term[1]))
                return any(self.nudge(part, up == (weight > 0)) for weight, part in ratings_first)
            case Quotient():
                return self.nudge(number.part, up)
            case Choice():
                is_met = bool(self.value(number.condition))
                taken, other = (number.then, number.otherwise) if is_met else (number.otherwise, number.then)
                is_better = self.value(other) > self.value(taken) if up else self.value(other) < self.value(taken)
                return (is_better and self.nudge(number.condition, not is_met)) or self.nudge(taken, up)
            case Extremum():
                now = self.value(number)
                better = [held for held, worth in number.items if (self.value(worth) - now) * (1 if up else -1) > 0]
                can_move = up == (number.form is Most) or not any(self.value(held) for held, _ in number.items)
                return can_move and any(self.nudge(held, True) for held in better)
            case Least() | Most() if not _is_condition(number):
                now = self.value(number)
                stuck = not up and isinstance(number, Most) and any(part == now for part in number.parts)
                return not stuck and any(self.nudge(part, up) for part in number.parts)
        before = self.size()
        return bool(self.value(number)) != up and self.meet(number, up) and self.size() != before

    def size(self) -> int:
        return len(self.options) + sum(self.ratings.values())

    def take(self, option: str) -> bool:
        if option in self.refused or option in self.avoid or option == self.owner:
            return False
        foes = self.theory.excludes.get(option)
        if foes and (self.owner in foes or not foes.keys().isdisjoint(self.options.keys())):
            return False
        if not (way_in := self.theory.way_in(option)):
            return False
        self.options[option] = None
        if way_in is not True:
            self.agenda.append((way_in, option))
        return True


def _counts_options(number: Logic) -> bool:
    first = number.parts[0] if isinstance(number, Least) else number
    return isinstance(first, Has | Tally)


def _is_condition(number: Least | Most) -> bool:
    return all(isinstance(part, Has | Not | AtLeast) for part in number.parts)
