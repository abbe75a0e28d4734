"""What a random pack holds. Every name is unique, and every mention of one is a `Named`."""

from dataclasses import dataclass, replace

from brute_force.expressions import Expression, Named

BASE = "t"
BREW = "brew"
RATINGS = (0, 1, 2)
TECH_LEVELS = (0, 1, 2)
COLOURS = ("red", "blue")

KINDS = """\
kind level is rated 0..2 {}
kind gear { weight: number?; rare: flag?; caps: map of number to number; part: gear? }
kind thing is option {
  colour: one of red, blue; cost: number?; base: thing?; tool: gear?; skill: level?; kit: list of gear
}
record step { low: number; top: number? }
"""

# By field, the kind that it refers to.
SINGLE_REFERENCES = {"part": "gear", "base": "thing", "tool": "gear", "skill": "level"}


@dataclass(frozen=True)
class Grant:
    gift: Expression
    condition: Expression | None = None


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

    target: Named
    verb: str
    field: str
    value: object
    setting: Named | None = None
    pack: str = BASE


@dataclass(frozen=True)
class Content:
    """A pack, and perhaps a second one that needs it."""

    entries: tuple[Entry, ...]
    patches: tuple[Patch, ...] = ()

    @property
    def packs(self):
        if any(part.pack == BREW for part in self.entries + self.patches):
            return (BASE, BREW)
        return (BASE,)

    def seen_by(self, pack):
        if pack == BREW:
            return self
        entries = tuple(entry for entry in self.entries if entry.pack == BASE)
        return Content(entries, tuple(patch for patch in self.patches if patch.pack == BASE))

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

        return Content(swapped(self.entries), swapped(self.patches))


class IllFormed(Exception):
    """The content has a kind of mistake that the brute force does not judge, such as an unknown name."""


def member_name(family, subject):
    return f"{family} ({subject})"


def family_name(name):
    """The family of a member, or else the name itself."""
    return name.partition(" (")[0]


def id_of(name):
    return name.lower().replace(" (", "-").replace(")", "")
