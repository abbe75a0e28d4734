"""Random values for the fields of entries, and random patches."""

from dataclasses import replace

from brute_force import expressions as e
from brute_force.content import (
    COLOURS,
    DEFAULTS,
    HIGHEST_RATING,
    SINGLE_REFERENCES,
    TECH_LEVELS,
    Entry,
    Grant,
    Offer,
    Patch,
    Several,
    Worked,
    family_name,
)
from brute_force.features import COMPULSORY_FIELDS, OPTIONAL_FIELDS, PATCHES
from brute_force.patching import subject_of, unpatched_entries
from brute_force.random_expressions import Vocabulary

# The owner of a value that belongs to no entry in particular.
ANYONE = Entry("rule", "", {})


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
        formulas = () if owner.kind == "formula" else self.names("formula", owner)
        repeatable = [name for name, entry in self.entries.items() if "times" in entry.fields]
        return Vocabulary(
            self.random,
            self.features,
            options=self.references("thing", owner),
            families=tuple(e.Named(family.name) for family in self.families(owner)),
            levels=self.references("level", owner) + (e.IT,) * (owner.kind == "level"),
            has_step=owner.kind == "level",
            gear=self.references("gear", owner),
            tables=self.names("table", owner),
            formulas=tuple(formula for formula in formulas if "gives" not in self.entries[formula.name].fields),
            decimal_formulas=tuple(formula for formula in formulas if "gives" in self.entries[formula.name].fields),
            repeatable=tuple(e.Named(name) for name in repeatable),
            own=(e.Named(owner.name),) if owner.kind == "thing" and owner.name in self.entries else (),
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

    def rival(self, owner, words):
        """What an entry excludes."""
        if "giving levels" in self.features and self.chance(0.3):
            return self.random.choice((*self.names("level", owner) * 4, e.Group("level")))
        return self.options_or_group(words)

    def by_step(self):
        return e.Compare(self.random.choice([">=", ">=", ">=", "=", "<"]), e.Rating(e.IT), e.Constant(2))

    def requires(self, owner, words):
        if owner.kind == "level" and self.chance(0.35):
            return e.Join("if", self.by_step(), words.condition(1))
        if owner.kind == "thing" and "picks" in self.features and self.chance(0.15):
            return e.Truth(False) if self.chance(0.85) else e.Join("and", e.Truth(False), words.condition(0))
        return e.Truth(False) if self.chance(0.02) else words.condition(1 if owner.kind == "level" else 2)

    def grant(self, owner, words):
        condition = None
        if owner.kind == "level" and self.chance(0.4):
            condition = self.by_step()
        elif self.chance(0.4):
            condition = replace(words, own=()).condition(1)
        if "picks" not in self.features or self.chance(0.35):
            return Grant(self.options_or_group(words), condition)
        among = (words.things(),) if self.chance(0.3) else self.some(words.options + words.families, 3)
        return Offer(self.random.choice([1, 1, 2]), among, condition)

    def several(self, names):
        """The items of a character's list, some of them more than once."""
        items = []
        for name in names:
            is_repeatable = "times" in self.entries[name.name].fields or self.entries[name.name].kind == "gear"
            if self.chance(0.5 if is_repeatable else 0.05 * ("times" in self.features)):
                items += self.random.choice([[name, name], [Several(2, name)]])
            else:
                items.append(name)
        return tuple(items)

    def picks(self, words):
        givers = [
            e.Named(name)
            for name, entry in self.entries.items()
            if any(isinstance(grant, Offer) for grant in entry.fields.get("grants", ()))
        ]
        return {giver: self.some(words.options) for giver in self.some(givers) or ()} or None

    def row(self, words):
        row = {"low": self.random.randint(0, 2)}
        if self.content.kinds.has_values:
            row |= {"rate": words.fraction(), "wage": words.coins()}
        if self.chance(0.6):
            row["top"] = self.random.randint(0, 3)
        return row

    def value(self, owner, field):
        """A random value for a field, or None if nothing fits."""
        if field in SINGLE_REFERENCES:
            return self.one(self.references(SINGLE_REFERENCES[field], owner))
        words = self.vocabulary(owner)
        ratings = self.content.kinds.ratings
        # A rating that is left out is 0, whatever the lowest is.
        keys = range(min(ratings[0], 0), HIGHEST_RATING + 1)
        match field:
            case "like":
                return self.one([name for name in self.names(owner.kind, owner) if self.can_copy(owner, name.name)])
            case "times":
                return self.random.choice([1, 2, 2, 3])
            case "called":
                return "Other"
            case "bulk" | "load":
                return words.fraction()
            case "price" | "fee":
                return words.coins()
            case "picks":
                return self.picks(words)
            case "gear":
                return self.several(self.some(words.gear) or ()) or None
            case "colour":
                return self.random.choice(COLOURS)
            case "cost" if e.IT in words.gear and self.chance(0.5):
                return e.Read(e.IT, "weight")
            case "rare":
                return self.chance(0.7)
            case "cost" | "weight" | "heft" | "toll":
                return self.random.choice([-1, 0, 1, 1, 2, 2, 3])
            case "caps":
                return {rating: self.random.randint(-1, 3) for rating in sorted(self.some(keys, 3))}
            case "rows":
                return {rating: self.row(words) for rating in keys}
            case "tl":
                return tuple(sorted(self.some(TECH_LEVELS)))
            case "optional" | "experienced":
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
                return {level: self.random.choice(ratings[1:]) for level in self.some(words.levels)}
            case "options":
                return self.several(self.some(words.options, 3))
            case "excludes":
                return (self.rival(owner, words),)
            case "may not combine with":
                needed = [part.entry for part in e.walk(owner.fields.get("requires")) if isinstance(part, e.Has)]
                named = words.options + self.names("level", owner) * ("giving levels" in self.features)
                return self.some([name for name in named if name in needed] or named, 1)
            case "grants":
                return tuple(dict.fromkeys(self.grant(owner, words) for _ in range(self.random.choice([1, 1, 2]))))
            case "requires":
                return self.requires(owner, words)
            case "holds" if "at creation" in owner.fields:
                return words.budget()
            case "holds":
                return words.claim() if owner.kind == "check" else words.condition()
            case "value":
                return e.Arithmetic(self.random.choice(["+", "-", "max"]), words.number(1), e.INPUT)
        raise ValueError(field)

    def can_copy(self, owner, name):
        return name < owner.name and not subject_of(name) and not owner.is_family

    def kind_requires(self):
        """A `requires` for every thing, in which `it` is the thing."""
        if self.chance(0.3):
            return e.Truth(False)
        dear = e.Compare(">=", e.Read(e.IT, "cost"), e.Constant(self.random.randint(1, 2)))
        rating = e.Rating(self.one(self.names("level", ANYONE)))
        return e.Join(
            "if", dear, e.Compare(self.random.choice([">=", "<"]), rating, e.Constant(self.random.randint(1, 2)))
        )

    def filled(self, entry):
        fields = [COMPULSORY_FIELDS[entry.kind]] if entry.kind in COMPULSORY_FIELDS else []
        for field, (feature, share) in OPTIONAL_FIELDS.get(entry.kind, {}).items():
            if (feature is None or feature in self.features) and self.chance(share):
                fields.append(field)
        if entry.kind == "thing" and "picks" in self.features and "grants" not in fields and self.chance(0.2):
            fields.append("grants")
        for field in fields:
            if "like" in entry.fields and self.chance(0.6):
                continue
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
        if verb == "set" and field not in ("colour", *DEFAULTS) and field in target.fields and self.chance(0.15):
            value = None
        setting = self.one(self.names("setting", target)) if self.chance(0.65) else None
        patch = Patch((e.Named(target.name),), verb, field, value, setting, self.pack)
        if field == "called":
            return None if target.is_family else patch
        if "wide patches" in self.features and verb != "remove" and not speaks_of_it(value):
            return self.widened(patch, target)
        return patch

    def widened(self, patch, target):
        """The patch, perhaps for more entries, with its copies, or with an expression."""
        words = self.vocabulary(ANYONE)
        if self.chance(0.3):
            groups = {"thing": words.things(), "gear": self.random.choice([words.heavy_gear(), e.Group("gear")])}
            patch = replace(patch, targets=(groups.get(target.kind, e.Group("level")),))
        elif self.chance(0.3):
            others = self.names(target.kind, ANYONE) + words.families * (target.kind == "thing")
            patch = replace(patch, targets=tuple(dict.fromkeys(patch.targets + self.some(others))))
        if "likes" in self.features and target.kind != "level":
            patch = replace(patch, with_copies=self.random.choice([True, True, True, False, None]))
        change = words.change(patch.field)
        if change and self.chance(0.65):
            patch = replace(patch, value=Worked(change))
        return patch


def speaks_of_it(value):
    return any(part == e.IT or isinstance(part, e.Member) for part in e.walk(value))
