"""What an expression says among some entries: names and fields are worked out, and only the character is left open."""

from dataclasses import dataclass, replace

from brute_force import expressions as e
from brute_force.content import RATINGS, SINGLE_REFERENCES, family_name, member_name
from brute_force.legality import ByRating, Moment, Taken, Total

NOBODY = Moment({}, frozenset(), frozenset(), frozenset())


def joined(word, conditions):
    result = e.Truth(word == "and")
    for index, condition in enumerate(conditions):
        result = e.Join(word, result, condition) if index else condition
    return result


@dataclass(frozen=True)
class Scope:
    entries: dict  # By name, every entry as patched, whether in or out.
    stand_ins: dict  # By name of each entry that is out, the one that stands in for it, or None.
    in_requires: bool = False
    in_check: bool = False
    it: str | None = None
    this: str | None = None
    argument: e.Expression | None = None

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
        return value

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

    def by_rating(self, level, values):
        for name in self.present(level):
            return ByRating(name, tuple(values))
        return e.Constant(values[0])

    def number(self, expression):
        match expression:
            case e.Constant():
                return expression
            case e.INPUT:
                return self.argument
            case e.Read(owner, field):
                return e.Constant(self.field(self.name(owner), field))
            case e.Rating(level):
                return self.by_rating(level, RATINGS)
            case e.Cap(gear, level):
                caps = self.field(self.name(gear), "caps") or {}
                return self.by_rating(level, [caps.get(rating) for rating in RATINGS])
            case e.Column(table, level, column):
                rows = self.field(table.name, "rows")
                return self.by_rating(level, [rows[rating].get(column) for rating in RATINGS])
            case e.Call(formula, argument):
                inside = Scope(self.entries, self.stand_ins, argument=self.number(argument))
                return inside.number(self.field(formula.name, "value"))
            case e.CountOf(options):
                return Total("sum", tuple((name, 1) for name in self.present(*options)))
            case e.Tally():
                return self.tally(expression)
            case e.Arithmetic(operator, left, right):
                return e.Arithmetic(operator, self.number(left), self.number(right))
        raise TypeError(expression)

    def tally(self, tally):
        names = self.names(tally.group)
        if tally.group.kind == "level":
            values = RATINGS if tally.function == "sum" else tuple(min(rating, 1) for rating in RATINGS)
            result = e.Constant(0)
            for name in names:
                result = e.Arithmetic("+", result, ByRating(name, values))
            return result
        amounts = []
        for name in names:
            amount = replace(self, this=name).number(tally.amount or e.Constant(1))
            amounts.append((name, NOBODY.number(amount, True) or 0))
        total = Total("sum" if tally.function == "count" else tally.function, tuple(amounts), tally.chosen)
        if tally.group.kind == "thing" and not self.in_check:
            return total
        everything = frozenset(names)
        return e.Constant(Moment({}, everything, frozenset(), everything).number(total, True))

    def has(self, name):
        if self.in_check:
            return e.Truth(True)
        if self.entries[name].kind == "level":
            return e.Compare(">=", ByRating(name, RATINGS), e.Constant(1))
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
