"""Random content. Each pack draws some of the features, so that those it has are dense enough to meet."""

from dataclasses import replace

from brute_force import expressions as e
from brute_force.authoring import Author
from brute_force.characters import as_fields
from brute_force.content import BASE, BREW, Content, Entry, Grant, Kinds, family_name
from brute_force.features import FEATURES
from brute_force.form import is_well_formed
from brute_force.legality import all_takings, legal_endings
from brute_force.verdicts import Verdict
from brute_force.views import ALL, Filter, make_view


def outline(random, features):
    """The entries, with only the fields that decide what names there are and how they are used."""
    entries = []

    def add(kind, letter, count, fields=None, pack=BASE):
        for _ in range(count):
            number = sum(entry.name.startswith(letter) for entry in entries)
            entries.append(Entry(kind, f"{letter}{number}", dict(fields or {}), pack))

    def count_if(feature, *counts):
        return random.choice(counts) if feature in features else 0

    add("level", "L", 2)
    add("gear", "G", random.choice([2, 2, 3]) if features else 0)
    repeatable = count_if("times", 1, 1, 2)
    options = random.randint(2, 3) if "families" in features else random.randint(3, 4 if repeatable else 5)
    for is_repeatable in random.sample([True] * repeatable + [False] * (options - repeatable), options):
        add("thing", "O", 1, {"times": random.choice([2, 2, 3])} if is_repeatable else {})
    if "families" in features:
        heavy = e.Group("gear", e.Compare(">=", e.Read(e.THIS, "weight"), e.Constant(1)))
        subjects = [(e.Group("gear"),)] * 2 + [(e.Group("level"),), (heavy,), (e.Named("O0"), e.Named("O1"))]
        times = {"times": 2} if "times" in features and random.random() < 0.2 else {}
        add("thing", "F", random.choice([1, 1, 2]), {"for each": random.choice(subjects)} | times)
    add("table", "T", count_if("columns", 1), {"gives": "step"})
    add("formula", "M", count_if("formulas", 1), {"inputs": {"n": "number"}})
    if "values" in features:
        add("formula", "D", count_if("formulas", 1), {"inputs": {"n": "decimal"}, "gives": "decimal"})
    add("setting", "S", count_if("settings", 1, 1, 2))
    add("rule", "R", count_if("creation", 1, 1, 2), {"at creation": True})
    add("rule", "R", random.choice([0, 1, 1, 2]))
    if "settings" in features and random.random() < 0.2:
        add("rule", "R", 1, {"for each": (e.Group(random.choice(["level", "gear"])),)})
    add("check", "K", count_if("checks", 1))
    add("character", "C", count_if("characters", 1, 2))
    if "second pack" in features:
        add("gear", "G", random.choice([0, 0, 1]), pack=BREW)
        add("thing", "O", 1, pack=BREW)
        add("setting", "S", count_if("settings", 0, 1), pack=BREW)
        add("rule", "R", random.choice([0, 0, 1]), pack=BREW)
        add("character", "C", count_if("characters", 0, 1), pack=BREW)
    return Content(tuple(entries), (), Kinds(count_if("other lowest", 1, 1, -1), has_values="values" in features))


def with_patch(random, features, content):
    """The content with one more patch, or as it was if the one that was drawn does not fit."""
    patch = Author(random, features, content, random.choice(content.packs)).patch()
    if patch is None:
        return content
    longer = replace(content, patches=(*content.patches, patch))
    return longer if is_well_formed(longer) else content


def draft(random, features):
    content = outline(random, features)
    # Gear comes first, since its weights decide what members a family has.
    for kinds in (["gear"], ["level", "thing", "table", "formula", "setting", "rule", "check"], ["character"]):
        authors = {pack: Author(random, features, content, pack) for pack in content.packs}
        for entry in content.entries:
            if entry.kind in kinds:
                content = content.replacing(entry, authors[entry.pack].filled(entry))
    if "kind's requires" in features:
        content = replace(content, kinds=replace(content.kinds, requires=authors[BASE].kind_requires()))
    return content


def random_character(random, content, character, features=frozenset(FEATURES)):
    """A character's entry drawn afresh. Blind draws are seldom legal, so most are legal ones, some of them spoilt."""
    author = Author(random, features, content, character.pack)
    drawn = author.filled(replace(character, fields={}))
    setting = drawn.fields.get("setting")
    game = make_view(content.seen_by(character.pack), Filter(setting.name) if setting else ALL).game
    every = all_takings(game)
    for takings in random.sample(every, min(len(every), 12)):
        ratings = {level.name: random.choice(game.ratings) for level in game.levels}
        for end in legal_endings(game, ratings, takings):
            kept = drawn.without("ratings").without("options").without("picks")
            legal = replace(kept, fields=kept.fields | as_fields(game, end))
            if random.random() < 0.7:
                return legal
            field = random.choice(["ratings", "options", "picks"])
            return legal.having(field, drawn.fields[field]) if field in drawn.fields else legal.without(field)
    return drawn


def mended(random, features, content, fault):
    """The content after one change that may well remove a fault."""
    if fault.code == "illegal-character":
        character = content.entry(fault.entry)
        if random.random() < 0.5:
            return content.replacing(character, character.having("expect", "illegal"))
        return content.replacing(character, random_character(random, content, character, features))
    if fault.code == "legal-character":
        character = content.entry(fault.entry)
        return content.replacing(character, character.without("expect"))
    if fault.code == "no-legal-character":
        suspects = [(rule, "holds") for rule in content.of_kind("rule") if "at creation" not in rule.fields]
        suspects.extend((level, field) for level in content.of_kind("level") for field in ("grants", "excludes"))
    elif fault.code == "check-failed":
        suspects = [(content.entry(fault.entry), "holds")]
    elif fault.code == "requires-uncombinable":
        suspects = [(entry, "may not combine with") for entry in content.entries]
    elif fault.code == "unavailable-in-setting":
        suspects = [(setting, "include") for setting in content.of_kind("setting")]
        suspects.append((content.entry(family_name(fault.entry)), "settings"))
    elif fault.code == "unavailable-at-tl":
        suspects = [(content.entry(family_name(fault.entry)), "tl")]
    else:
        option = content.entry(family_name(fault.entry))
        suspects = [(option, "requires")] * 8 + [(option, "grants"), (option, "excludes")]
        suspects.extend((rule, "holds") for rule in content.of_kind("rule"))
        if content.kinds.requires and random.random() < 0.15:
            return replace(content, kinds=replace(content.kinds, requires=None))
    suspects = [(entry, field) for entry, field in suspects if field in entry.fields]
    patches = [patch for patch in content.patches if may_reach(patch, fault.entry or "")]
    if patches and (not suspects or random.random() < 0.25):
        return content.replacing(random.choice(patches), None)
    if not suspects:
        return content
    entry, field = random.choice(suspects)
    if field in ("requires", "holds"):
        value = Author(random, features, content, entry.pack).value(entry, field)
        return content.replacing(entry, entry.having(field, value))
    return content.replacing(entry, entry.without(field))


def may_reach(patch, name):
    return any(isinstance(each, e.Group) or family_name(each.name) == family_name(name) for each in patch.targets)


def first_faults(content):
    """The faults of the first pack that has any."""
    for pack in content.packs:
        faults = Verdict(content.seen_by(pack)).faults
        if faults:
            return faults
    return []


def random_content(random, features=tuple(FEATURES), share_mended=0.7, always=()):
    """Content that draws on the features given. That share of it is mended, so that its views can be built."""
    drawn = frozenset(feature for feature in FEATURES if feature in features and random.random() < FEATURES[feature])
    drawn |= frozenset(always)
    content = draft(random, drawn)
    while not is_well_formed(content):
        content = draft(random, drawn)
    for _ in range(random.randint(2, 5) if "patches" in drawn else 0):
        content = with_patch(random, drawn, content)
    for character in content.of_kind("character"):
        content = content.replacing(character, random_character(random, content, character, drawn))
    for _ in range(8 if random.random() < share_mended else random.randint(0, 2)):
        faults = first_faults(content)
        if not faults:
            break
        fault = faults[0] if faults[0].code == "no-legal-character" else random.choice(faults)
        changed = mended(random, drawn, content, fault)
        if is_well_formed(changed):
            content = changed
    return content


def sound_content(random, features=tuple(FEATURES), always=()):
    """Content with no errors, whose views can all be built."""
    while True:
        content = random_content(random, features, 1, always)
        if not first_faults(content):
            return content


def circling_content(random):
    """Sound content whose options grant each other, by `if`s that other options can undo. Blind draws seldom do."""
    options = [e.Named(f"O{number}") for number in range(4)]

    def condition():
        had = e.Has(random.choice(options))
        return random.choice([None, None, None, had, e.Not(had), e.Not(had)])

    def option(own):
        others = [other for other in options if other != own]
        grants = tuple(Grant(other, condition()) for other in random.sample(others, random.choice([1, 1, 2])))
        requires = {"requires": e.Has(random.choice(others))} if random.random() < 0.15 else {}
        return Entry("thing", own.name, {"colour": "red", "grants": grants, **requires})

    while True:
        characters = [Entry("character", f"C{at}", {"options": (one,)}) for at, one in enumerate(options[:2])]
        content = Content((*map(option, options), *characters, Entry("character", "C2", {"experienced": True})))
        for character in characters:
            if not Verdict(content).completions(character):
                content = content.replacing(character, character.having("expect", "illegal"))
        if not first_faults(content):
            return content


def crowded_content(random):
    """Options that count each other. A solver treats counts of over six in another way, and blind draws have fewer."""
    options = [e.Named(f"O{number}") for number in range(random.choice([7, 8]))]

    def count():
        sign = random.choice(["<=", "<=", ">="])
        bound = random.randint(3, 6) if sign == "<=" else random.randint(1, 3)
        return e.Compare(sign, e.Tally("count", e.Group("thing")), e.Constant(bound))

    def option(own):
        first, second, third = map(e.Has, random.sample([other for other in options if other != own], 3))
        either = e.Join("and", e.Join("and", first, e.Join("or", second, third)), count())
        fields = random.choice([{}, {"requires": count()}, {"requires": count()}, {"requires": either}])
        if random.random() < 0.2:
            fields = {"requires": e.Join("and", first, e.Not(second))}
        return Entry("thing", own.name, {"colour": "red", **fields})

    return Content(tuple(map(option, options)))
