"""Which characters are legal, found by trying every rating, number of takings, deal of picks and order."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product

from brute_force import expressions as e
from brute_force.moments import ByRating, Holding, Moment, Total, at_the_end


@dataclass(frozen=True)
class Gift:
    """An outright grant."""

    giver: str
    option: str
    condition: e.Expression


@dataclass(frozen=True)
class Choice:
    """An `N of`. A candidate that a proof has since removed is still one, though nobody can take it."""

    giver: str
    count: int
    candidates: tuple[str, ...]
    condition: e.Expression


@dataclass(frozen=True)
class Option:
    name: str
    requires: e.Expression
    requires_of_pick: e.Expression
    times: int


@dataclass(frozen=True)
class Level:
    """`steps` says what each rating from 1 up requires. It is empty for a level that is there from the start."""

    name: str
    steps: tuple[e.Expression, ...]


@dataclass(frozen=True)
class Game:
    """All that a view says of characters, with no name left to look up."""

    ratings: range
    levels: tuple[Level, ...]
    options: tuple[Option, ...]
    exclusions: frozenset[frozenset[str]]
    gifts: tuple[Gift, ...]
    choices: tuple[Choice, ...]
    rules: tuple[e.Expression, ...]

    @cached_property
    def by_name(self):
        return {each.name: each for each in self.options + self.levels}

    @cached_property
    def grants_count_chosen(self):
        return any(isinstance(part, Total) and part.chosen for part in e.walk(self.gifts + self.choices))

    @cached_property
    def repeatable(self):
        return {option.name for option in self.options if option.times > 1}

    @cached_property
    def provable(self):
        """The names that are reported or left out when nobody can have them."""
        return {option.name for option in self.options} | {level.name for level in self.levels if level.steps}

    @property
    def lowest_ratings(self):
        return {level.name: self.ratings[0] for level in self.levels}


@dataclass(frozen=True)
class Step:
    level: str
    rating: int


@dataclass(frozen=True)
class Chosen:
    option: str
    number: int


@dataclass(frozen=True)
class Granted:
    option: str


@dataclass(frozen=True)
class Picked:
    """A pick that the giver's taking of that number gives."""

    option: str
    choice: Choice
    giver_number: int


@dataclass(frozen=True)
class Ending:
    """A finished character, with the reason for each taking that was not chosen."""

    holding: Holding
    outright: frozenset
    picks: tuple[Picked, ...]

    @property
    def granted(self):
        return self.outright | {pick.option for pick in self.picks}


def subsets(items):
    for size in range(len(items) + 1):
        for subset in combinations(sorted(items), size):
            yield frozenset(subset)


def counts_up_to(most):
    """Yields each way to give the names a count up to their own, leaving out those at 0."""
    for counts in product(*(range(limit + 1) for limit in most.values())):
        yield {name: count for name, count in zip(most, counts, strict=True) if count}


def given(game, moment):
    """What is granted outright by what was taken so far."""
    return {gift.option for gift in game.gifts if moment.earlier.has(gift.giver) and moment.holds(gift.condition)}


def deals(game, holding, outright):
    """Yields each way to make the picks that are due, out of the options that the character has."""
    end = at_the_end(holding)
    hands = []
    for choice in game.choices:
        if not holding.has(choice.giver) or not end.holds(choice.condition):
            continue
        candidates = [name for name in choice.candidates if name not in outright or name in game.repeatable]
        held = [name for name in candidates if name in holding.takings]
        for number in range(1, holding.takings.get(choice.giver, 1) + 1):
            picks = [Picked(name, choice, number) for name in held]
            hands.append(list(combinations(picks, min(choice.count, len(candidates)))))
    for deal in product(*hands):
        yield tuple(pick for hand in deal for pick in hand)


def holding_with(ratings, takings, granted):
    chosen = {name: count - granted.get(name, 0) for name, count in takings.items() if count > granted.get(name, 0)}
    return Holding(ratings, takings, chosen)


def endings(game, ratings, takings):
    """Yields each way to split some takings into granted and chosen.

    Where a grant's `if` counts what is chosen, each split is guessed first and must then bear itself out.
    """
    guesses = counts_up_to(takings) if game.grants_count_chosen else [{}]
    for guess in guesses:
        guessed = holding_with(ratings, takings, guess)
        outright = frozenset(given(game, at_the_end(guessed)))
        if not outright <= takings.keys():
            continue
        for picks in deals(game, guessed, outright):
            granted = dict.fromkeys(outright, 1)
            for pick in picks:
                granted = with_one_more(granted, pick.option)
            if game.grants_count_chosen and granted != guess:
                continue
            if all(count <= takings[name] for name, count in granted.items()):
                yield Ending(holding_with(ratings, takings, granted), outright, picks)


def starting_ratings(game, ratings):
    """Where a level is taken in steps, it starts at 0, or at its lowest rating if that is higher."""
    free = max(game.ratings[0], 0)
    return {level.name: min(ratings[level.name], free) if level.steps else ratings[level.name] for level in game.levels}


def events_of(game, end):
    found = [*end.picks, *(Granted(name) for name in end.outright)]
    for name, count in end.holding.chosen.items():
        found += [Chosen(name, number) for number in range(1, count + 1)]
    for name, start in starting_ratings(game, end.holding.ratings).items():
        found += [Step(name, rating) for rating in range(start + 1, end.holding.ratings[name] + 1)]
    return found


def can_happen(game, event, now):
    so_far = now.earlier
    match event:
        case Chosen(option, number):
            return so_far.chosen.get(option, 0) == number - 1 and now.holds(game.by_name[option].requires)
        case Step(level, rating):
            return so_far.ratings[level] == rating - 1 and now.holds(game.by_name[level].steps[rating - 1])
        case Granted(option):
            return option in given(game, now) or now.holds(game.by_name[option].requires)
        case Picked(option, choice, giver_number):
            is_offered = so_far.has(choice.giver) and so_far.takings.get(choice.giver, 1) >= giver_number
            return is_offered and now.holds(choice.condition) and now.holds(game.by_name[option].requires_of_pick)
    raise TypeError(event)


def with_one_more(counts, name):
    return {**counts, name: counts.get(name, 0) + 1}


def after(holding, event):
    if isinstance(event, Step):
        return Holding(with_one_more(holding.ratings, event.level), holding.takings, holding.chosen)
    chosen = with_one_more(holding.chosen, event.option) if isinstance(event, Chosen) else holding.chosen
    return Holding(holding.ratings, with_one_more(holding.takings, event.option), chosen)


def can_be_ordered(game, end):
    """Whether the takings and steps of a finished character can come one by one. One may spoil another."""
    events = events_of(game, end)
    everything = frozenset(range(len(events)))
    tried = set()

    def can_finish(left, earlier):
        if not left:
            return True
        tried.add(left)
        now = Moment(end.holding, earlier)
        for index in left:
            rest = left - {index}
            if rest in tried or not can_happen(game, events[index], now):
                continue
            if can_finish(rest, after(earlier, events[index])):
                return True
        return False

    return can_finish(everything, Holding(starting_ratings(game, end.holding.ratings), {}, {}))


def clashes(game, holding):
    return any(holding.has(one) and holding.has(other) for one, other in game.exclusions)


def is_legal_ending(game, end):
    holding = end.holding
    if clashes(game, holding) or any(count > game.by_name[name].times for name, count in holding.takings.items()):
        return False
    return all(at_the_end(holding).holds(rule) for rule in game.rules) and can_be_ordered(game, end)


def legal_endings(game, ratings, takings):
    """Yields each way in which a character with exactly these takings is legal."""
    if not clashes(game, Holding(ratings, takings, {})):
        for end in endings(game, ratings, takings):
            if is_legal_ending(game, end):
                yield end


def is_legal(game, ratings, takings):
    return any(legal_endings(game, ratings, takings))


def all_ratings(game):
    """Every way to rate the levels. One that nothing mentions stays at its lowest."""
    mentioned = {part.level for part in e.walk(game) if isinstance(part, ByRating)}
    mentioned |= game.provable.union(*game.exclusions) | {grant.giver for grant in game.gifts + game.choices}
    ranges = {level.name: game.ratings if level.name in mentioned else game.ratings[:1] for level in game.levels}
    return [dict(zip(ranges, values, strict=True)) for values in product(*ranges.values())]


def all_takings(game):
    """Every number of takings of every option, the fewest first."""
    every = counts_up_to({option.name: option.times for option in game.options})
    return sorted(every, key=lambda takings: sum(takings.values()))


@lru_cache(maxsize=512)
def obtainable(game):
    """The options and stepped levels that some legal character has, or None if no character is legal."""
    every_rating = [
        (ratings, {name for name, rating in ratings.items() if rating >= 1} & game.provable)
        for ratings in all_ratings(game)
    ]
    found = None
    for takings in all_takings(game):
        for ratings, levels in every_rating:
            held = takings.keys() | levels
            if (found is None or not held <= found) and is_legal(game, ratings, takings):
                found = frozenset(held).union(found or ())
        if found == game.provable:
            break
    return found
