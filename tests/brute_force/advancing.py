"""What a legal character can take next, and the fewest additions that get it an option."""

from collections import Counter
from dataclasses import replace

from brute_force.characters import is_founded, picks_of
from brute_force.legality import all_takings, legal_endings, subsets


def takings_from(game, least):
    return [takings for takings in all_takings(game) if Counter(takings) >= Counter(least)]


def with_one_more_taking(game, written, now, option):
    """Yields each legal ending that further picks allow, and the character with that taking but not those picks."""
    longer = replace(written, listed=written.listed | Counter({option: now.holding.takings.get(option, 0) + 1}))
    for takings in takings_from(game, longer.listed):
        for end in legal_endings(game, written.ratings, takings):
            if picks_of(end) >= written.picks and is_founded(game, end, replace(longer, picks=picks_of(end))):
                yield end, longer


def next_options(game, written, now):
    """What must be offered, and what may be: the rest is legal only with a pick that itself brings about its giver."""
    must, may = set(), set()
    for option in game.options:
        for end, longer in with_one_more_taking(game, written, now, option.name):
            may.add(option.name)
            if is_founded(game, end, longer):
                must.add(option.name)
                break
    return must, may


def kept_takings(written, now, outright):
    """What it still has when these are its outright grants. What it had by a grant alone goes with that grant."""
    picked = Counter(option for _, option in written.picks.elements())
    return written.listed | (picked + Counter(outright & now.outright))


def starters(game, written, end):
    """How many of its outright grants it has to write down as well, lest they only give each other."""
    unchosen = Counter(end.outright) + Counter(pick.option for pick in end.picks)
    chosen = Counter(end.holding.takings) - unchosen
    listed = written.listed | Counter({name: end.holding.takings[name] for name in chosen})
    for some in subsets(end.outright):
        longer = replace(written, listed=listed | Counter(some), picks=picks_of(end))
        if is_founded(game, end, longer):
            return len(some)
    return len(end.outright)


def additions(game, written, now, end):
    """How many points of ratings, and takings that are chosen or picked, lead from one ending to the other."""
    points = sum(end.holding.ratings.values()) - sum(now.holding.ratings.values())
    kept = kept_takings(written, now, end.outright)
    added = Counter(end.holding.takings) - kept - Counter(end.outright - now.outright)
    return points + added.total() + starters(game, written, end)


def later_endings(game, now, ratings, takings):
    """The legal endings with these ratings and takings that keep the picks already made."""
    return [end for end in legal_endings(game, ratings, takings) if picks_of(end) >= picks_of(now)]


def fewest_additions(game, written, now, name):
    """For a character that gives up nothing that it chose; or None if it can never have the option or level."""
    every_rating = [{}]
    for level, rating in now.holding.ratings.items():
        every_rating = [each | {level: higher} for each in every_rating for higher in range(rating, game.ratings.stop)]
    costs = []
    for takings in takings_from(game, kept_takings(written, now, frozenset())):
        for ratings in every_rating:
            if name in takings or ratings.get(name, 0) >= 1:
                costs += [additions(game, written, now, end) for end in later_endings(game, now, ratings, takings)]
    return min(costs, default=None)
