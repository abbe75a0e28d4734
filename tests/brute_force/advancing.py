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


def chosen_anew(written, now, end):
    """The takings that are neither granted nor picked, beyond those that it lists. A grant may be one of the listed."""
    unchosen = Counter(end.outright) + Counter(pick.option for pick in end.picks)
    picked = Counter(option for _, option in written.picks.elements())
    spare = written.listed - picked - Counter(now.outright & end.outright)
    return Counter(end.holding.takings) - unchosen - spare


def ways_to_write(game, written, now, end):
    """Yields what it may choose anew to reach an ending. That may take in grants, lest they only give each other."""
    chosen = chosen_anew(written, now, end)
    listed = written.listed | Counter({name: end.holding.takings[name] for name in end.holding.chosen})
    for starters in subsets(end.outright):
        if is_founded(game, end, replace(written, listed=listed | Counter(starters), picks=picks_of(end))):
            yield chosen + Counter(starters)


def later_endings(game, written, ratings, name):
    """The legal endings with these ratings that have the option or level, and keep all that is written."""
    for takings in takings_from(game, written.listed):
        if name in takings or ratings.get(name, 0) >= 1:
            yield from (end for end in legal_endings(game, ratings, takings) if picks_of(end) >= written.picks)


def fewest_additions(game, written, now, name):
    """Points of ratings, picks and choices; or None if it can never have the option or level."""
    every_rating = [{}]
    for level, rating in now.holding.ratings.items():
        every_rating = [each | {level: higher} for each in every_rating for higher in range(rating, game.ratings.stop)]
    costs = []
    for ratings in every_rating:
        points = sum(ratings.values()) - sum(now.holding.ratings.values())
        for end in later_endings(game, written, ratings, name):
            picks = (picks_of(end) - written.picks).total()
            costs += [points + picks + chosen.total() for chosen in ways_to_write(game, written, now, end)]
    return min(costs, default=None)


def leads_there(game, written, now, name, ratings, chosen, picks, new):
    """Whether just these choices, picks and new takings make a legal character who has the option or level."""
    picked = Counter(option for _, option in written.picks.elements())
    for end in later_endings(game, written, ratings, name):
        kept = written.listed | (picked + Counter((now.outright & end.outright) - chosen.keys()))
        also_kept = written.listed | (picked + Counter(now.outright & end.outright))
        is_as_told = picks_of(end) == written.picks + picks and end.holding.takings in (kept + new, also_kept + new)
        if is_as_told and chosen in ways_to_write(game, written, now, end):
            return True
    return False
