"""What an expression says among some entries: names and fields are worked out, and only the character is left open."""

from dataclasses import dataclass, replace
from fractions import Fraction

from brute_force import expressions as e
from brute_force.content import DEFAULTS, HIGHEST_RATING, SINGLE_REFERENCES, family_name, member_name
from brute_force.moments import NOBODY, ByRating, Taken, Total, tally


def joined(word, conditions):
    result = e.Truth(word == "and")
    for index, condition in enumerate(conditions):
        result = e.Join(word, result, condition) if index else condition
    return result


def plain(value):
    return value.value if isinstance(value, e.Coins) else value


@dataclass(frozen=True)
class Scope:
    entries: dict  # By name, every entry as patched, whether in or out.
    stand_ins: dict  # By name of each entry that is out, the one that stands in for it, or None.
    lowest_rating: int = 0
    in_requires: bool = False
    in_check: bool = False
    it: str | None = None
    this: str | None = None
    argument: e.Expression | None = None
    step: int | None = None  # What `it` is in a level's `requires`.
    carried: tuple[str, ...] = ()

    def is_in(self, name):
        return name is not None and name not in self.stand_ins

    def standing_for(self, name):
        """The entry itself if it is in; else its stand-in, or None."""
        return self.stand_ins.get(name, name)

    def field(self, name, field):
        """A field of an entry or of its stand-in, with a single reference as a name. None is a blank."""
        name = self.standing_for(name)
        if name is None:
            return None
        value = self.entries[name].fields.get(field)
        if field in SINGLE_REFERENCES and value is not None:
            return self.standing_for(value.name)
        if field in DEFAULTS and value is None:
            return Scope(self.entries, self.stand_ins, this=name).value(DEFAULTS[field])
        if field == "kit":
            return tuple(item.name for item in value or () if self.is_in(item.name))
        return plain(value)

    def value(self, expression):
        """A flag or a number that does not depend on a character."""
        if isinstance(expression, e.Compare | e.Not):
            return NOBODY.holds(self.condition(expression))
        return NOBODY.number(self.number(expression), True)

    def name(self, reference):
        """The name that a reference spells, whether that is in or out. None is a blank."""
        match reference:
            case e.Named(name):
                return name
            case e.IT:
                return self.it
            case e.THIS:
                return self.this
            case e.Member(family):
                return member_name(family.name, self.it)
            case e.Read(owner, field):
                return self.field(self.name(owner), field)
        raise TypeError(reference)

    def names(self, item):
        """The names that a group, a family or a reference stands for."""
        if isinstance(item, e.Group):
            return [name for name in self.entries if self.is_in(name) and self.belongs(name, item)]
        name = self.name(item)
        if name is None:
            return []
        return [each for each in self.entries if name in (each, family_name(each))]

    def belongs(self, name, group):
        if self.entries[name].kind != group.kind:
            return False
        return group.where is None or NOBODY.holds(replace(self, this=name).condition(group.where))

    def present(self, *references):
        """The entries of the view that bare names mean here, each once."""
        found = []
        for reference in references:
            for name in self.names(reference):
                meant = self.standing_for(name) if self.in_requires else name
                if self.is_in(meant) and meant not in found:
                    found.append(meant)
        return found

    def by_rating(self, level, value_at):
        if level == e.IT and self.step is not None:
            return e.Constant(value_at(self.step))
        for name in self.present(level):
            ratings = range(self.lowest_rating, HIGHEST_RATING + 1)
            return ByRating(name, self.lowest_rating, tuple(value_at(rating) for rating in ratings))
        return e.Constant(value_at(0))

    def number(self, expression):
        match expression:
            case e.Constant():
                return expression
            case e.Coins(value):
                return e.Constant(value)
            case e.Average(dice, faces, bonus):
                return e.Constant(dice * Fraction(sum(range(1, faces + 1)), faces) + bonus)
            case e.Rounded(way, decimal):
                return e.Rounded(way, self.number(decimal))
            case e.INPUT:
                return self.argument
            case e.Read(owner, field):
                return e.Constant(self.field(self.name(owner), field))
            case e.Rating(level):
                return self.by_rating(level, int)
            case e.Cap(gear, level):
                caps = self.field(self.name(gear), "caps") or {}
                return self.by_rating(level, caps.get)
            case e.Column(table, level, column):
                rows = self.field(table.name, "rows")
                return self.by_rating(level, lambda rating: plain(rows[rating].get(column)))
            case e.Call(formula, argument):
                inside = Scope(self.entries, self.stand_ins, self.lowest_rating, argument=self.number(argument))
                return inside.number(self.field(formula.name, "value"))
            case e.CountOf(options):
                return Total("sum", tuple((name, 1) for name in self.present(*options)))
            case e.Tally():
                return self.tally(expression)
            case e.Arithmetic(operator, left, right):
                return e.Arithmetic(operator, self.number(left), self.number(right))
        raise TypeError(expression)

    def amounts(self, over, name):
        """What one item gives to a tally."""
        if over.function == "count":
            return [1]
        if over.function != "distinct":
            return [replace(self, this=name).value(over.amount)]
        value = self.field(name, over.amount.field)
        if isinstance(value, tuple):
            return value
        return [] if value is None else [value]

    def tally(self, over):
        names = self.names(over.group)
        if over.group.kind == "level":
            value_at = int if over.function == "sum" else lambda rating: int(rating >= 1)
            result = e.Constant(0)
            for name in names:
                result = e.Arithmetic("+", result, self.by_rating(e.Named(name), value_at))
            return result
        if over.only == "carried":
            names = [name for name in self.carried if name in names]
        amounts = tuple((name, amount) for name in names for amount in self.amounts(over, name))
        function = "sum" if over.function == "count" else over.function
        if over.group.kind == "thing" and not self.in_check:
            return Total(function, amounts, over.only == "chosen")
        return e.Constant(tally(function, [amount for _, amount in amounts]))

    def has(self, name):
        if self.in_check:
            return e.Truth(True)
        if self.entries[name].kind == "level":
            return e.Compare(">=", self.by_rating(e.Named(name), int), e.Constant(1))
        return Taken(name)

    def condition(self, expression):
        match expression:
            case e.Truth():
                return expression
            case e.Has(entry):
                return joined("or", [self.has(name) for name in self.present(entry)])
            case e.Read(owner, field):
                return e.Truth(bool(self.field(self.name(owner), field)))
            case e.Coloured(colour):
                return e.Truth(self.field(self.this, "colour") == colour)
            case e.Same(left, right):
                first = self.present(left)
                return e.Truth(bool(first) and first == self.present(right))
            case e.Compare(sign, left, right):
                return e.Compare(sign, self.number(left), self.number(right))
            case e.Not(inner):
                return e.Not(self.condition(inner))
            case e.Join(word, left, right):
                return e.Join(word, self.condition(left), self.condition(right))
        raise TypeError(expression)
