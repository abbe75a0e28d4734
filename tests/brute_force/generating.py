"""Random content. Each pack draws some of the features, so that those it has are dense enough to meet."""

from dataclasses import replace

from brute_force import expressions as e
from brute_force.content import (
    BASE,
    BREW,
    COLOURS,
    RATINGS,
    SINGLE_REFERENCES,
    TECH_LEVELS,
    Content,
    Entry,
    Grant,
    IllFormed,
    Patch,
    family_name,
)
from brute_force.grounding import Scope
from brute_force.patching import patched_entries, subject_of, unpatched_entries
from brute_force.random_expressions import Vocabulary
from brute_force.verdicts import Verdict

# The chance that a pack draws each.
FEATURES = {
    "settings": 0.85,
    "tls": 0.6,
    "patches": 0.6,
    "families": 0.45,
    "fallbacks": 0.7,
    "references": 0.6,
    "field reads": 0.5,
    "amounts": 0.4,
    "extremes": 0.35,
    "maps": 0.25,
    "columns": 0.2,
    "formulas": 0.3,
    "own count": 0.2,
    "characters": 0.4,
    "checks": 0.2,
    "combining": 0.2,
    "second pack": 0.3,
}
MOST_OPTIONS = 8

# By kind, each field that may be left out: the feature that it belongs to, and the chance that it is given.
OPTIONAL_FIELDS = {
    "level": {"tl": ("tls", 0.25), "fallback": ("fallbacks", 0.5), "optional": ("settings", 0.05)},
    "gear": {
        "weight": (None, 0.85),
        "rare": ("field reads", 0.7),
        "caps": ("maps", 0.9),
        "part": ("references", 0.15),
        "tl": ("tls", 0.45),
        "fallback": ("fallbacks", 0.6),
        "settings": ("settings", 0.1),
        "optional": ("settings", 0.1),
    },
    "thing": {
        "cost": (None, 0.85),
        "requires": (None, 0.7),
        "excludes": (None, 0.2),
        "grants": (None, 0.22),
        "may not combine with": ("combining", 0.35),
        "base": ("references", 0.3),
        "tool": ("references", 0.3),
        "skill": ("references", 0.1),
        "kit": ("references", 0.2),
        "tl": ("tls", 0.3),
        "fallback": ("fallbacks", 0.5),
        "settings": ("settings", 0.08),
        "optional": ("settings", 0.08),
    },
    "setting": {
        "extends": (None, 0.6),
        "tl": ("tls", 0.5),
        "include": (None, 0.4),
        "exclude": (None, 0.7),
        "allow": ("checks", 0.3),
    },
    "rule": {"settings": ("settings", 0.6), "optional": ("settings", 0.1), "tl": ("tls", 0.2)},
    "character": {"setting": ("settings", 0.7), "ratings": (None, 0.7), "options": (None, 0.95)},
    "check": {"applies to": ("settings", 0.8)},
}
COMPULSORY_FIELDS = {"thing": "colour", "rule": "holds", "check": "holds", "formula": "value", "table": "rows"}

# By kind, each field that is patched, and in what ways.
PATCHES = {
    "level": {"tl": ["set"]},
    "gear": {"weight": ["set"] * 4, "rare": ["set"], "caps": ["set"], "part": ["set"], "tl": ["set", "add", "remove"]},
    "thing": {
        "requires": ["set", "set", "add", "add", "add", "remove", "remove"],
        "cost": ["set"] * 3,
        "colour": ["set"],
        "base": ["set"] * 2,
        "tool": ["set"],
        "kit": ["add", "remove"],
        "tl": ["set", "add", "remove"],
        "fallback": ["set"],
        "excludes": ["add"],
        "grants": ["add"],
    },
}


class Author:
    """Makes up values for one pack, out of the names that it can see."""

    def __init__(self, random, features, content, pack):
        self.random = random
        self.features = features
        self.pack = pack
        self.content = content.seen_by(pack)
        self.entries = unpatched_entries(self.content)

    def chance(self, share):
        return self.random.random() < share

    def some(self, items, most=2):
        """From one to `most` different items, or None if there are none."""
        different = list(dict.fromkeys(items))
        count = min(len(different), self.random.randint(1, most))
        return tuple(self.random.sample(different, count)) or None

    def one(self, items):
        return self.random.choice(items) if items else None

    def names(self, kind, owner):
        """The entries of a kind, other than the owner and the rest of its family."""
        found = [name for name, entry in self.entries.items() if entry.kind == kind]
        return tuple(e.Named(name) for name in found if family_name(name) != family_name(owner.name))

    def families(self, owner):
        return [entry for entry in self.content.entries if entry.is_family and entry.name != family_name(owner.name)]

    def about_it(self, kind, owner):
        """The references to an entry of a kind that go through the owner's `it`."""
        if "for each" not in owner.fields:
            return ()
        subjects = owner.fields["for each"]
        subject_kind = subjects[0].kind if isinstance(subjects[0], e.Group) else "thing"
        found = [e.IT] if kind == subject_kind else []
        if kind == "thing":
            for family in self.families(owner):
                if family.fields["for each"] == subjects:
                    found.append(e.Member(e.Named(family.name)))
        return tuple(found)

    def references(self, kind, owner):
        return self.names(kind, owner) + self.about_it(kind, owner) * 6

    def vocabulary(self, owner):
        return Vocabulary(
            self.random,
            self.features,
            options=self.references("thing", owner),
            families=tuple(e.Named(family.name) for family in self.families(owner)),
            levels=self.references("level", owner),
            gear=self.references("gear", owner),
            tables=self.names("table", owner),
            formulas=() if owner.kind == "formula" else self.names("formula", owner),
            own=(e.Named(owner.name),) if owner.kind == "thing" and not owner.is_family else (),
        )

    def options_or_group(self, words):
        if "amounts" in self.features and self.chance(0.2):
            return e.Group("thing", words.where())
        return self.random.choice(words.options + words.families)

    def selection(self, owner):
        """What a setting includes or excludes."""
        words = self.vocabulary(owner)
        names = words.options + words.families * 2 + words.gear * 2 + words.levels + self.names("rule", owner)
        items = self.some(names)
        if self.chance(0.3):
            group = words.heavy_gear() if self.chance(0.3) else e.Group("thing", words.where())
            return (*items[1:], group)
        return items

    def row(self):
        row = {"low": self.random.randint(0, 2)}
        if self.chance(0.6):
            row["top"] = self.random.randint(0, 3)
        return row

    def value(self, owner, field):
        """A random value for a field, or None if nothing fits."""
        if field in SINGLE_REFERENCES:
            return self.one(self.references(SINGLE_REFERENCES[field], owner))
        words = self.vocabulary(owner)
        match field:
            case "colour":
                return self.random.choice(COLOURS)
            case "cost" if e.IT in words.gear and self.chance(0.5):
                return e.Read(e.IT, "weight")
            case "rare":
                return self.chance(0.7)
            case "cost" | "weight":
                return self.random.choice([-1, 0, 1, 1, 2, 2, 3])
            case "caps":
                return {rating: self.random.randint(-1, 3) for rating in sorted(self.some(RATINGS, 3))}
            case "rows":
                return {rating: self.row() for rating in RATINGS}
            case "tl":
                return tuple(sorted(self.some(TECH_LEVELS)))
            case "optional":
                return True
            case "applies to":
                return "each setting"
            case "fallback":
                return self.one(self.names(owner.kind, owner))
            case "kit":
                return self.some(self.names("gear", owner))
            case "settings":
                return self.some(self.names("setting", owner), 1)
            case "setting":
                return self.one(self.names("setting", owner))
            case "extends":
                return self.one([other for other in self.names("setting", owner) if other.name < owner.name])
            case "include" | "exclude":
                return self.selection(owner)
            case "allow":
                return self.some(self.names("check", owner))
            case "ratings":
                return {level: self.random.randint(1, 2) for level in self.some(words.levels)}
            case "options":
                return self.some(words.options, 3)
            case "excludes":
                return (self.options_or_group(words),)
            case "may not combine with":
                needed = [part.entry for part in e.walk(owner.fields.get("requires")) if isinstance(part, e.Has)]
                return self.some([option for option in words.options if option in needed] or words.options, 1)
            case "grants":
                condition = replace(words, own=()).condition(1) if self.chance(0.5) else None
                return (Grant(self.options_or_group(words), condition),)
            case "requires":
                return e.Truth(False) if self.chance(0.02) else words.condition()
            case "holds":
                return words.claim() if owner.kind == "check" else words.condition()
            case "value":
                return e.Arithmetic(self.random.choice(["+", "-", "max"]), words.number(1), e.INPUT)
        raise ValueError(field)

    def filled(self, entry):
        fields = [COMPULSORY_FIELDS[entry.kind]] if entry.kind in COMPULSORY_FIELDS else []
        for field, (feature, share) in OPTIONAL_FIELDS.get(entry.kind, {}).items():
            if (feature is None or feature in self.features) and self.chance(share):
                fields.append(field)
        for field in fields:
            value = self.value(entry, field)
            if value is not None:
                entry = entry.having(field, value)
        return entry

    def part_of(self, target, field):
        """Something that a patch could remove from a field, or None."""
        old = target.fields.get(field)
        if not old:
            return None
        if field == "requires":
            parts = e.conjuncts(old)
            if subject_of(target.name):
                parts = [part for part in parts if not speaks_of_it(part)]
            return self.one(parts)
        return self.some(old, 1)

    def patch(self):
        """A random patch, or None if the one that was drawn makes no sense."""
        targets = [entry for entry in self.entries.values() if entry.kind in PATCHES]
        target = self.random.choice(targets + [entry for entry in self.content.entries if entry.is_family] * 2)
        edits = []
        for field, verbs in PATCHES[target.kind].items():
            feature, _ = OPTIONAL_FIELDS[target.kind].get(field, (None, 1))
            if feature is None or feature in self.features:
                edits.extend((verb, field) for verb in verbs)
        if not edits:
            return None
        verb, field = self.random.choice(edits)
        value = self.part_of(target, field) if verb == "remove" else self.value(target, field)
        if value is None:
            return None
        if verb == "set" and field != "colour" and field in target.fields and self.chance(0.15):
            value = None
        setting = self.one(self.names("setting", target)) if self.chance(0.65) else None
        return Patch(e.Named(target.name), verb, field, value, setting, self.pack)


def speaks_of_it(value):
    return any(part == e.IT or isinstance(part, e.Member) for part in e.walk(value))


def check_own_names(entries):
    """An option that requires itself is a mistake of its own, even by way of another entry's field."""
    for name, entry in entries.items():
        scope = Scope(entries, {}, it=subject_of(name))
        for part in e.walk(entry.fields.get("requires")):
            if isinstance(part, e.Has) and scope.name(part.entry) == name:
                raise IllFormed(f"{name} names itself")


def check_form(content):
    """Raises IllFormed for a mistake that the brute force does not judge."""
    for pack in content.packs:
        seen = content.seen_by(pack)
        written_names = {entry.name for entry in seen.entries}
        for family in seen.entries:
            if any(part.name not in written_names for part in named_in(family.fields.get("for each"))):
                raise IllFormed(f"{family.name} is for an unknown entry")
        entries = unpatched_entries(seen)
        known = set(entries) | {family_name(name) for name in entries}
        unknown = (written_names | {part.name for part in named_in(seen)}) - known
        if unknown:
            raise IllFormed(f"unknown names, or empty families: {unknown}")
        if len(seen.of_kind("level")) < 1 or len(seen.of_kind("thing")) < 1:
            raise IllFormed("too few entries")
        if sum(entry.kind == "thing" for entry in entries.values()) > MOST_OPTIONS:
            raise IllFormed("too many options")
        for setting in [None, *(entry.name for entry in seen.of_kind("setting"))]:
            check_own_names(patched_entries(seen, setting))
    places = {(patch.pack, patch.setting, patch.target, patch.field) for patch in content.patches}
    if len(places) < len(content.patches):
        raise IllFormed("two patches may disagree")


def named_in(value):
    return [part for part in e.walk(value) if isinstance(part, e.Named)]


def is_well_formed(content):
    try:
        check_form(content)
    except IllFormed:
        return False
    return True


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
    add("thing", "O", random.randint(3, 4) if "families" in features else random.randint(4, 6))
    if "families" in features:
        heavy = e.Group("gear", e.Compare(">=", e.Read(e.THIS, "weight"), e.Constant(1)))
        subjects = [(e.Group("gear"),)] * 2 + [(e.Group("level"),), (heavy,), (e.Named("O0"), e.Named("O1"))]
        add("thing", "F", random.choice([1, 1, 2]), {"for each": random.choice(subjects)})
    add("table", "T", count_if("columns", 1), {"gives": "step"})
    add("formula", "M", count_if("formulas", 1), {"inputs": {"n": "number"}})
    add("setting", "S", count_if("settings", 1, 2, 2))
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
    return Content(tuple(entries))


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
    for kinds in (["gear"], ["level", "thing", "table", "formula", "setting", "rule", "check", "character"]):
        authors = {pack: Author(random, features, content, pack) for pack in content.packs}
        for entry in content.entries:
            if entry.kind in kinds:
                content = content.replacing(entry, authors[entry.pack].filled(entry))
    return content


def mended(random, features, content, fault):
    """The content after one change that may well remove a fault."""
    if fault.code == "illegal-character":
        character = content.entry(fault.entry)
        if random.random() < 0.3:
            return content.replacing(character, character.having("expect", "illegal"))
        redrawn = Author(random, features, content, character.pack).filled(replace(character, fields={}))
        return content.replacing(character, redrawn)
    if fault.code == "legal-character":
        character = content.entry(fault.entry)
        return content.replacing(character, character.without("expect"))
    if fault.code == "no-legal-character":
        suspects = [(rule, "holds") for rule in content.of_kind("rule")]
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
    suspects = [(entry, field) for entry, field in suspects if field in entry.fields]
    patches = [patch for patch in content.patches if family_name(patch.target.name) == family_name(fault.entry or "")]
    if patches and (not suspects or random.random() < 0.25):
        return content.replacing(random.choice(patches), None)
    if not suspects:
        return content
    entry, field = random.choice(suspects)
    if field in ("requires", "holds"):
        value = Author(random, features, content, entry.pack).value(entry, field)
        return content.replacing(entry, entry.having(field, value))
    return content.replacing(entry, entry.without(field))


def first_faults(content):
    """The faults of the first pack that has any."""
    for pack in content.packs:
        faults = Verdict(content.seen_by(pack)).faults
        if faults:
            return faults
    return []


def random_content(random, features=tuple(FEATURES), share_mended=0.8):
    """Content that draws on the features given. That share of it is mended, so that its views can be built."""
    drawn = frozenset(feature for feature in FEATURES if feature in features and random.random() < FEATURES[feature])
    content = draft(random, drawn)
    while not is_well_formed(content):
        content = draft(random, drawn)
    for _ in range(random.randint(2, 5) if "patches" in drawn else 0):
        content = with_patch(random, drawn, content)
    for _ in range(12 if random.random() < share_mended else random.randint(0, 2)):
        faults = first_faults(content)
        if not faults:
            break
        fault = faults[0] if faults[0].code == "no-legal-character" else random.choice(faults)
        changed = mended(random, drawn, content, fault)
        if is_well_formed(changed):
            content = changed
    return content
