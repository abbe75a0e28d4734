"""Random conditions and numbers."""

from dataclasses import dataclass
from random import Random

from brute_force import expressions as e
from brute_force.content import COLOURS
from brute_force.legality import SIGNS


@dataclass(frozen=True)
class Vocabulary:
    """What an expression may speak of in one place."""

    random: Random
    features: frozenset
    options: tuple  # References to single options, other than the one that is being written.
    families: tuple = ()
    levels: tuple = ()
    gear: tuple = ()
    tables: tuple = ()
    formulas: tuple = ()
    own: tuple = ()  # The option that is being written, which only a count may name.

    def pick(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]

    def constant(self, low=0, high=3):
        return e.Constant(self.random.randint(low, high))

    def where(self):
        """A condition on `this` thing."""
        has_references = "references" in self.features
        form = self.pick({"colour": 4, "cost": 2 * ("amounts" in self.features), "tool": 2 * has_references})
        if form == "cost":
            return e.Compare(self.random.choice(list(SIGNS)), e.Read(e.THIS, "cost"), self.constant(0, 2))
        if form == "tool" and self.gear:
            return e.Same(e.Read(e.THIS, "tool"), self.random.choice(self.gear))
        return e.Coloured(self.random.choice(COLOURS))

    def things(self):
        return e.Group("thing", self.where() if self.random.random() < 0.6 else None)

    def heavy_gear(self):
        return e.Group("gear", e.Compare(">=", e.Read(e.THIS, "weight"), self.constant(1, 2)))

    def read(self):
        """A number in a field of some entry."""
        form = self.pick({"cost": 2, "weight": 3, "tool": "references" in self.features})
        if form == "weight" and self.gear:
            return e.Read(self.random.choice(self.gear), "weight")
        option = self.random.choice(self.options)
        if isinstance(option, e.Member):
            return self.constant()
        if form == "tool":
            return e.Read(e.Read(option, "tool"), "weight")
        return e.Read(option, "cost")

    def read_condition(self):
        """A flag, or an option, in a field of some entry."""
        option = self.random.choice(self.options)
        if "references" in self.features and isinstance(option, e.Named) and self.random.random() < 0.5:
            return e.Has(e.Read(option, "base"))
        return e.Read(self.random.choice(self.gear), "rare") if self.gear else e.Has(option)

    def amount(self):
        cost = e.Read(e.THIS, "cost")
        form = self.pick({"cost": 6, "less": 1, "weight": "references" in self.features})
        if form == "less":
            return e.Arithmetic("-", cost, e.Constant(1))
        if form == "weight":
            return e.Read(e.Read(e.THIS, "tool"), "weight")
        return cost

    def count_of(self):
        names = [option for option in self.options + self.families if isinstance(option, e.Named)]
        counted = self.random.sample(names, min(len(names), self.random.randint(2, 3)))
        if "own count" in self.features and self.random.random() < 0.6:
            counted.extend(self.own)
        return e.CountOf(tuple(counted)) if len(counted) > 1 else self.constant()

    def arithmetic(self, depth):
        operator = self.random.choice(["+", "+", "-", "-", "*", "/", "min", "max"])
        inner = self.number(depth - 1)
        if operator == "*":
            factor = self.random.choice([e.Constant(2), e.Rating(self.random.choice(self.levels))])
            return e.Arithmetic("*", factor, inner)
        if operator == "/":
            return e.Arithmetic("/", inner, e.Constant(2))
        return e.Arithmetic(operator, inner, self.random.choice([e.Constant(1), self.number(0)]))

    def number(self, depth=2):
        form = self.pick(
            {
                "rating": 2,
                "count": 2,
                "chosen": 1,
                "count of": 3 if "own count" in self.features else 1,
                "arithmetic": 3 * (depth > 0),
                "read": 5 * ("field reads" in self.features),
                "sum": 2 * ("amounts" in self.features),
                "others": "amounts" in self.features,
                "extreme": 5 * ("extremes" in self.features),
                "cap": 3 * ("maps" in self.features and bool(self.gear)),
                "column": 3 * bool(self.tables),
                "call": 3 * (bool(self.formulas) and depth > 0),
            }
        )
        level = self.random.choice(self.levels)
        match form:
            case "rating":
                return e.Rating(level)
            case "count" | "chosen":
                return e.Tally("count", self.things(), chosen=form == "chosen")
            case "count of":
                return self.count_of()
            case "arithmetic":
                return self.arithmetic(depth)
            case "read":
                return self.read()
            case "sum":
                return e.Tally("sum", self.things(), self.amount())
            case "others":
                return self.random.choice(
                    [
                        e.Tally("sum", e.Group("level"), e.THIS),
                        e.Tally("count", e.Group("level")),
                        e.Tally("sum", e.Group("gear"), e.Read(e.THIS, "weight")),
                        e.Tally("count", self.heavy_gear()),
                    ]
                )
            case "extreme":
                return e.Tally(self.random.choice(["lowest", "highest"]), self.things(), self.amount())
            case "cap":
                return e.Cap(self.random.choice(self.gear), level)
            case "column":
                return e.Column(self.random.choice(self.tables), level, self.random.choice(["low", "top", "top"]))
        return e.Call(self.random.choice(self.formulas), self.number(0))

    def comparison(self):
        left = self.number()
        can_be_negative = isinstance(left, e.Tally) and left.amount is not None
        right = self.constant(-1 if can_be_negative else 0, 2) if self.random.random() < 0.8 else self.number(1)
        return e.Compare(self.random.choice(list(SIGNS)), left, right)

    def condition(self, depth=2):
        joins = 1 if depth else 0
        form = self.pick({"has": 4, "compare": 5, "and": joins, "or": 2 * joins, "not": 2 * joins, "if": joins})
        if form == "compare" and e.IT in self.gear and self.random.random() < 0.4:
            return e.Compare(self.random.choice(list(SIGNS)), e.Read(e.IT, "weight"), self.constant(0, 2))
        if form == "has" and "field reads" in self.features and self.random.random() < 0.2:
            return self.read_condition()
        if form == "has":
            return e.Has(self.random.choice(self.options * 3 + self.families * 3 + self.levels[:1]))
        if form == "compare":
            return self.comparison()
        if form == "not":
            return e.Not(self.condition(depth - 1))
        return e.Join(form, self.condition(depth - 1), self.condition(depth - 1))

    def claim(self):
        """A condition on content, for a check."""
        form = self.pick({"has": 1, "count": 2, "read": 2 * ("field reads" in self.features)})
        if form == "has":
            return e.Has(self.random.choice(self.options + self.gear))
        left = e.Tally("count", self.things()) if form == "count" else self.read()
        return e.Compare(self.random.choice([">=", "<=", "!="]), left, self.constant(1, 4))
