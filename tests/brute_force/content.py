"""What a random pack holds. Every name is unique, and every mention of one is a `Named`."""

from dataclasses import dataclass, replace

from brute_force import expressions as e
from brute_force.expressions import Expression, Named

BASE = "t"
BREW = "brew"
HIGHEST_RATING = 2
TECH_LEVELS = (0, 1, 2)
COLOURS = ("red", "blue")
UNITS = {"cp": 1, "sp": 4}

# By field, the kind that it refers to.
SINGLE_REFERENCES = {"part": "gear", "base": "thing", "tool": "gear", "skill": "level"}


def own(field):
    return e.Read(e.THIS, field)


# By field, what an entry that does not state it has. `heft`, `resale` and `heavy` are gear's, and `toll` is a thing's.
DEFAULTS = {
    "heft": e.Arithmetic("+", own("weight"), e.Constant(1)),
    "resale": e.Arithmetic("/", own("price"), e.Constant(2)),
    "heavy": e.Compare(">=", own("heft"), e.Constant(3)),
    "toll": e.Arithmetic("+", own("cost"), e.Read(own("tool"), "heft")),
}


@dataclass(frozen=True)
class Kinds:
    """How a pack's kinds differ from the plainest. `requires` is that of every thing."""

    lowest_rating: int = 0
    requires: Expression | None = None
    has_values: bool = False  # Decimals, coins and worked-out defaults.

    @property
    def ratings(self):
        return range(self.lowest_rating, HIGHEST_RATING + 1)


@dataclass(frozen=True)
class Grant:
    gift: Expression
    condition: Expression | None = None


@dataclass(frozen=True)
class Offer:
    """`N of (…)`"""

    count: int
    among: tuple[Expression, ...]
    condition: Expression | None = None


@dataclass(frozen=True)
class Several:
    """`2 x Name`"""

    count: int
    entry: Named


@dataclass(frozen=True)
class Worked:
    """A patch's value that is worked out from the entry's own."""

    expression: Expression


@dataclass(frozen=True)
class Entry:
    """`fields` is keyed as the language spells them, and is never changed. Lists are tuples, and maps are dicts."""

    kind: str
    name: str
    fields: dict
    pack: str = BASE

    @property
    def is_family(self):
        return self.kind == "thing" and "for each" in self.fields

    def having(self, field, value):
        return replace(self, fields={**self.fields, field: value})

    def without(self, field):
        return replace(self, fields={key: value for key, value in self.fields.items() if key != field})


@dataclass(frozen=True)
class Patch:
    """One edit. `verb` is `set`, `add` or `remove`; setting None clears the field."""

    targets: tuple[Named | e.Group, ...]
    verb: str
    field: str
    value: object
    setting: Named | None = None
    pack: str = BASE
    with_copies: bool | None = None


@dataclass(frozen=True)
class Content:
    """A pack, and perhaps a second one that needs it."""

    entries: tuple[Entry, ...]
    patches: tuple[Patch, ...] = ()
    kinds: Kinds = Kinds()

    @property
    def packs(self):
        if any(part.pack == BREW for part in self.entries + self.patches):
            return (BASE, BREW)
        return (BASE,)

    def seen_by(self, pack):
        if pack == BREW:
            return self
        entries = tuple(entry for entry in self.entries if entry.pack == BASE)
        return Content(entries, tuple(patch for patch in self.patches if patch.pack == BASE), self.kinds)

    def of_kind(self, kind):
        return [entry for entry in self.entries if entry.kind == kind]

    def entry(self, name):
        (found,) = [entry for entry in self.entries if entry.name == name]
        return found

    def replacing(self, old, new):
        """The same content with another entry or patch in the place of one, or with nothing there if `new` is None."""

        def swapped(parts):
            kept = [new if part is old else part for part in parts]
            return tuple(part for part in kept if part is not None)

        return Content(swapped(self.entries), swapped(self.patches), self.kinds)


class IllFormed(Exception):
    """The content has a kind of mistake that the brute force does not judge, such as an unknown name."""


def member_name(family, subject):
    return f"{family} ({subject})"


def family_name(name):
    """The family of a member, or else the name itself."""
    return name.partition(" (")[0]


def id_of(name):
    return name.lower().replace(" (", "-").replace(")", "")
