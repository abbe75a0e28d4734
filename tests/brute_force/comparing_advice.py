"""Holds `sheet`, `why --character` and `why --new` to the brute force, on content that has no errors."""

from collections import Counter
from random import Random

from brute_force import expressions as e
from brute_force.advancing import fewest_additions, leads_there, next_options
from brute_force.characters import as_written
from brute_force.comparing import Disagreement, flags, ids, short
from brute_force.content import id_of
from brute_force.legality import is_legal, obtainable, with_one_more
from brute_force.moments import Holding, Moment
from brute_force.verdicts import Verdict
from brute_force.views import ALL
from brute_force.writing import files
from harness import Project, run


def with_example(game, example, ratings, takings):
    """Some ratings and takings, with those of a character or of the additions that `why` gives."""
    names = {id_of(name): name for name in game.by_name}
    stated = {names[short(level)]: rating for level, rating in example["ratings"].items()}
    added = Counter(names[short(step["id"])] for step in example["options"] if "step" not in step)
    return ratings | stated, dict(Counter(takings) + added)


def offered_to_illegal(game, written):
    """What must be offered to an illegal character that is granted nothing, and what may be.

    They differ in whether an upper bound counts the option itself.
    """
    held = Holding(written.ratings, dict(written.listed), dict(written.listed))
    must, may = set(), set()
    for option in game.options:
        more = with_one_more(held.takings, option.name)
        if more[option.name] > option.times:
            continue
        longer = Holding(held.ratings, more, more)
        if any(option.name in pair and all(map(longer.has, pair)) for pair in game.exclusions):
            continue
        readings = [Moment(finished, held).holds(option.requires) for finished in (held, longer)]
        must.update([option.name] * all(readings))
        may.update([option.name] * any(readings))
    return must, may


def compare_sheet(verdict, character, pack):
    sheet = run("sheet", character.name, pack, "--format", "json").json
    completions = verdict.completions(character)
    place = f"sheet {character.name}"
    if (sheet["legal"], not sheet["problems"]) != (bool(completions), bool(completions)):
        yield Disagreement("sheet legal", f"{place} says {sheet['legal']}, with {sheet['problems']}")
        return
    if character.name not in verdict.view_of(character):
        return
    game = verdict.game_of(character)
    written = as_written(game, character)
    found = sorted(map(short, sheet["next"]))
    if completions:
        expected = [[*map(ids, next_options(game, written, now))] for now in completions]
        if not any(set(must) <= set(found) <= set(may) for must, may in expected):
            yield Disagreement("next", f"{place} should offer within one of {expected}, not {found}")
    elif not (game.gifts or game.choices or written.picks):
        must, may = map(ids, offered_to_illegal(game, written))
        if not set(must) <= set(found) <= set(may):
            yield Disagreement("next when illegal", f"{place} should offer from {must} to {may}, not {found}")


def compare_fewest(verdict, character, name, pack):
    (now,) = verdict.completions(character)
    game = verdict.view_of(character).game
    answer = run("why", name, pack, "--character", character.name, "--format", "json").json
    written = as_written(game, character)
    expected = fewest_additions(game, written, now, name)
    place = f"why {name} --character {character.name}"
    found = None
    if answer["additions"]:
        names = {id_of(name): name for name in game.by_name}
        ratings, _ = with_example(game, answer["additions"], now.holding.ratings, {})
        steps = [step for step in answer["additions"]["options"] if "step" not in step]
        chosen = Counter(names[short(step["id"])] for step in steps if not step["granted_by"])
        picked = [step for step in steps if step.get("picked")]
        picks = Counter((names[short(step["granted_by"])], names[short(step["id"])]) for step in picked)
        new = Counter(names[short(step["id"])] for step in steps if not step.get("had"))
        if not leads_there(game, written, now, name, ratings, chosen, picks, new):
            yield Disagreement("additions", f"{place} does not get there by {answer['additions']}")
        found = sum(ratings.values()) - sum(now.holding.ratings.values()) + chosen.total() + picks.total()
    if found != expected:
        yield Disagreement("fewest", f"{place} should need {expected}, not {found}: {answer['additions']}")


def uses_gear(rule):
    return any(isinstance(part, e.Tally) and part.only == "carried" for part in e.walk(rule))


def compare_new(view, name, pack):
    rules = view.rules(at_creation=True)
    game = view.new_game([rule for rule in rules if not uses_gear(rule)])
    answer = run("why", name, pack, "--new", "--format", "json", *flags(view.filter)).json
    place = " ".join(["why", name, "--new", *flags(view.filter)])
    if (answer["verdict"] == "obtainable") != (name in (obtainable(game) or ())):
        yield Disagreement("new", f"{place} says {answer['verdict']}")
    elif answer["character"]:
        ratings, takings = with_example(game, answer["character"], game.lowest_ratings, {})
        if not (Holding(ratings, takings, {}).has(name) and is_legal(game, ratings, takings)):
            yield Disagreement("new character", f"{place} gives {ratings} and {takings}")
    left_out = ids(rule.name for rule in rules if uses_gear(rule))
    if sorted(map(short, answer["rules_left_out"])) != left_out:
        yield Disagreement("rules left out", f"{place} should leave out {left_out}, not {answer['rules_left_out']}")


def advice_disagreements(content, folder, seed=0):
    """Where the compiler's advice differs from the brute force. The seed picks the options that are asked about."""
    if any(Verdict(content.seen_by(pack)).faults for pack in content.packs):
        return []
    random = Random(seed)
    Project(folder).write(files(content))
    verdict = Verdict(content)
    pack = folder / verdict.pack
    found = []
    for character in content.of_kind("character"):
        if character.pack != verdict.pack:
            continue
        found += compare_sheet(verdict, character, pack)
        completions = verdict.completions(character)
        if len(completions) == 1:
            possible = obtainable(verdict.view_of(character).game)
            possible |= {level.name for level in verdict.view_of(character).game.levels if not level.steps}
            wanted = sorted(name for name in possible if not completions[0].holding.has(name))
            for name in random.sample(wanted, min(len(wanted), 2)):
                found += compare_fewest(verdict, character, name, pack)
    view = random.choice([verdict.view(ALL), *verdict.setting_views()])
    possible = sorted(obtainable(view.game))
    if possible:
        found += compare_new(view, random.choice(possible), pack)
    return found
