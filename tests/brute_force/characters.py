"""Characters as they are written, which leave their grants to be added."""

from collections import Counter
from dataclasses import dataclass

from brute_force import expressions as e
from brute_force.content import Several
from brute_force.legality import endings, given, is_legal_ending, subsets
from brute_force.moments import Holding, Moment


@dataclass(frozen=True)
class Written:
    """`listed` counts takings by option, and `picks` by giver and option."""

    ratings: dict
    listed: Counter
    picks: Counter


def as_written(game, character):
    """What a character's entry says. An option without `times` that is listed twice is taken once."""
    listed = Counter()
    for item in character.fields.get("options", ()):
        if isinstance(item, Several):
            listed[item.entry.name] += item.count
        elif item.name in game.repeatable or item.name not in listed:
            listed[item.name] += 1
    picks = Counter()
    for giver, options in character.fields.get("picks", {}).items():
        picks.update((giver.name, option.name) for option in options)
    ratings = {level.name: rating for level, rating in character.fields.get("ratings", {}).items()}
    return Written(game.lowest_ratings | ratings, listed, picks)


def picks_of(end):
    return Counter((pick.choice.giver, pick.option) for pick in end.picks)


def as_fields(game, end):
    """The fields of a character's entry that spell out an ending, other than what is granted to it."""
    fields = {}
    ratings = {name: rating for name, rating in end.holding.ratings.items() if rating != game.ratings[0]}
    if ratings:
        fields["ratings"] = {e.Named(name): rating for name, rating in ratings.items()}
    options = []
    for name, count in end.holding.takings.items():
        if name in end.holding.chosen or not end.holding.chosen:
            options.append(Several(count, e.Named(name)) if count > 1 else e.Named(name))
    if options:
        fields["options"] = tuple(options)
    picks = {}
    for giver, option in picks_of(end).elements():
        picks[e.Named(giver)] = (*picks.get(e.Named(giver), ()), e.Named(option))
    if picks:
        fields["picks"] = picks
    return fields


def legal_completions(game, written):
    """Yields each legal way to add a character's grants. With grants that undo each other there is none, or several."""
    picked = Counter(option for _, option in written.picks.elements())
    for outright in subsets({gift.option for gift in game.gifts}):
        takings = dict(written.listed | (picked + Counter(outright)))
        for end in endings(game, written.ratings, takings):
            if end.outright != outright or picks_of(end) != written.picks:
                continue
            if is_founded(game, end, written) and is_legal_ending(game, end):
                yield end


def is_founded(game, end, written):
    """Whether all that was added comes from what was written, and not from grants or picks that give each other."""
    finished = end.holding
    picks = written.picks
    outright = set()
    while True:
        picked = Counter(option for _, option in picks.elements())
        takings = dict(written.listed | (picked + Counter(outright)))
        if takings == finished.takings:
            return True
        so_far = Holding(finished.ratings, takings, finished.chosen)
        further = (given(game, Moment(finished, so_far)) | given(game, Moment(so_far, so_far))) & end.outright
        offered = Counter({pick: count for pick, count in picks_of(end).items() if so_far.has(pick[0])})
        if further <= outright and offered <= picks:
            return False
        outright |= further
        picks = picks | offered
