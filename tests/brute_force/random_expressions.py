"""Random conditions and numbers."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from brute_force import expressions as e
from brute_force.content import COLOURS, UNITS, own
from brute_force.moments import ROUNDINGS, SIGNS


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
    decimal_formulas: tuple = ()
    own: tuple = ()  # The option that is being written, which only a count may name.
    repeatable: tuple = ()
    has_step: bool = False  # Whether `it` is a rated entry's own number, and not a subject.

    def pick(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]

    def constant(self, low=0, high=3):
        return e.Constant(self.random.randint(low, high))

    def fraction(self, low=-1):
        return Fraction(self.random.randint(low, 5), self.random.choice([2, 2, 3, 4] if low >= 0 else [2, 2, 4]))

    def coins(self):
        return e.Coins(self.random.randint(0, 6), self.random.choice(list(UNITS)))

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
        is_worked_out = "values" in self.features and self.random.random() < 0.6
        if form == "weight" and self.gear:
            return e.Read(self.random.choice(self.gear), "heft" if is_worked_out else "weight")
        option = self.random.choice(self.options)
        if isinstance(option, e.Member):
            return self.constant()
        if form == "tool":
            return e.Read(e.Read(option, "tool"), "weight")
        return e.Read(option, "toll" if is_worked_out else "cost")

    def read_condition(self):
        """A flag, or an option, in a field of some entry."""
        option = self.random.choice(self.options)
        if "references" in self.features and isinstance(option, e.Named) and self.random.random() < 0.5:
            return e.Has(e.Read(option, "base"))
        flag = self.random.choice(["rare", "heavy"]) if "values" in self.features else "rare"
        return e.Read(self.random.choice(self.gear), flag) if self.gear else e.Has(option)

    def amount(self):
        cost = e.Read(e.THIS, "cost")
        form = self.pick({"cost": 6, "less": 1, "weight": "references" in self.features})
        if "values" in self.features and self.random.random() < 0.4:
            return own("toll")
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
            return e.Rounded("round down", e.Arithmetic("/", inner, e.Constant(2)))
        return e.Arithmetic(operator, inner, self.random.choice([e.Constant(1), self.number(0)]))

    def distinct(self):
        fields = ["colour", "colour", "cost"] + ["tool", "kit", "kit"] * ("references" in self.features)
        if self.random.random() < 0.1:
            return e.Tally("distinct", e.Group("gear"), own("weight"))
        things = e.Group("thing", self.where() if self.random.random() < 0.3 else None)
        only = "chosen" if self.random.random() < 0.2 else None
        return e.Tally("distinct", things, own(self.random.choice(fields)), only)

    def decimal(self, depth=1):
        form = self.pick(
            {
                "sum": 3,
                "extreme": "extremes" in self.features,
                "read": bool(self.gear),
                "share": 2,
                "column": 2 * bool(self.tables),
                "call": 2 * bool(self.decimal_formulas) * depth,
                "times": depth,
                "added": depth,
            }
        )
        match form:
            case "sum":
                return e.Tally("sum", self.things(), own("load"))
            case "extreme":
                return e.Tally(self.random.choice(["lowest", "highest"]), self.things(), own("load"))
            case "read":
                return e.Read(self.random.choice(self.gear), "bulk")
            case "share":
                return e.Arithmetic("/", self.number(0), self.constant(2, 3))
            case "column":
                return e.Column(self.random.choice(self.tables), self.random.choice(self.levels), "rate")
            case "call":
                return e.Call(self.random.choice(self.decimal_formulas), self.decimal(0))
            case "times":
                factor = self.random.choice([e.Constant(self.fraction()), e.Rating(self.random.choice(self.levels))])
                return e.Arithmetic("*", factor, self.decimal(0))
        other = self.random.choice([self.decimal(0), e.Average(1, self.random.choice([2, 4]), 1)])
        return e.Arithmetic(self.random.choice(["+", "-", "-"]), self.decimal(0), other)

    def money(self, depth=1):
        form = self.pick({"sum": 4, "read": 2 * bool(self.gear), "column": 2 * bool(self.tables), "more": 3 * depth})
        if form == "sum":
            return e.Tally("sum", self.things(), own("fee"), self.random.choice([None, None, "chosen"]))
        if form == "read":
            return e.Read(self.random.choice(self.gear), self.random.choice(["price", "resale"]))
        if form == "column":
            return e.Column(self.random.choice(self.tables), self.random.choice(self.levels), "wage")
        return self.random.choice(
            [
                e.Arithmetic(self.random.choice(["+", "-"]), self.money(0), self.money(0)),
                e.Arithmetic("*", e.Rating(self.random.choice(self.levels)), self.coins()),
                e.Arithmetic("/", self.money(0), e.Constant(3)),
            ]
        )

    def number(self, depth=2):
        form = self.pick(
            {
                "rating": 2,
                "count": 2,
                "chosen": 3 if self.features & {"picks", "times"} else 1,
                "takings": 5 * bool(self.repeatable),
                "distinct": 7 * ("distinct" in self.features),
                "rounded": 2 * ("values" in self.features and depth > 0),
                "count of": 3 if "own count" in self.features else 1,
                "arithmetic": 3 * (depth > 0),
                "read": 5 * bool(self.features & {"field reads", "values", "wide patches"}),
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
                return e.Tally("count", self.things(), only="chosen" if form == "chosen" else None)
            case "takings":
                return e.CountOf((self.random.choice(self.repeatable),))
            case "distinct":
                return self.distinct()
            case "rounded":
                return e.Rounded(self.random.choice(list(ROUNDINGS)), self.decimal(0))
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
        sign = self.random.choice(list(SIGNS))
        if e.IT in self.levels and self.random.random() < 0.2:
            return self.of_two_ratings(sign, *self.random.sample([e.IT, self.random.choice(self.levels)], 2))
        if "values" in self.features and self.random.random() < 0.5:
            if self.random.random() < 0.5:
                return e.Compare(sign, self.money(), self.coins())
            return e.Compare(sign, self.decimal(), e.Constant(self.fraction(0)))
        left = self.number()
        can_be_negative = isinstance(left, e.Tally) and left.amount is not None
        right = self.constant(-1 if can_be_negative else 0, 2) if self.random.random() < 0.8 else self.number(1)
        if isinstance(left, e.Rating) and isinstance(right, e.Rating):
            return self.of_two_ratings(sign, left.level, right.level)
        return e.Compare(sign, left, right)

    def of_two_ratings(self, sign, one, other):
        """A subject is a reference, and beside one a rating's name is the entry itself."""
        if sign in ("=", "!=") and e.IT in (one, other) and not self.has_step:
            return e.Same(one, other) if sign == "=" else e.Not(e.Same(one, other))
        return e.Compare(sign, e.Rating(one), e.Rating(other))

    def condition(self, depth=2):
        joins = 1 if depth else 0
        form = self.pick({"has": 4, "compare": 5, "and": joins, "or": 2 * joins, "not": 2 * joins, "if": joins})
        if form == "compare" and e.IT in self.gear and self.random.random() < 0.4:
            return e.Compare(self.random.choice(list(SIGNS)), e.Read(e.IT, "weight"), self.constant(0, 2))
        if form == "has" and "field reads" in self.features and self.random.random() < 0.2:
            return self.read_condition()
        if form == "has":
            levels = tuple(level for level in self.levels if level != e.IT)
            levels = levels * 2 if "steps" in self.features else levels[:1]
            return e.Has(self.random.choice(self.options * 3 + self.families * 3 + levels))
        if form == "compare":
            return self.comparison()
        if form == "not":
            return e.Not(self.condition(depth - 1))
        return e.Join(form, self.condition(depth - 1), self.condition(depth - 1))

    def budget(self):
        """A condition for a creation rule, which may speak of gear."""
        form = self.pick({"any": 4, "count": 3, "ranks": 2, "carried": 2 * bool(self.gear)})
        if form == "any":
            return self.condition(1)
        if form == "count":
            spent = e.Tally("count", self.things(), only=self.random.choice([None, "chosen"]))
        elif form == "ranks":
            spent = e.Tally("sum", e.Group("level"), e.THIS)
        else:
            spent = e.Tally("sum", e.Group("gear"), own("weight"), "carried")
        return e.Compare("<=", spent, self.constant(1, 3))

    def change(self, field):
        """A patch's expression for a field, or None if the field takes none."""
        has_values = "values" in self.features
        match field:
            case "weight" | "heft" | "cost" | "toll":
                pair = ("weight", "heft") if field in ("weight", "heft") else ("cost", "toll")
                read = own(self.random.choice(pair) if has_values else field)
                others = [e.Read(gear, "weight") for gear in self.gear if isinstance(gear, e.Named)]
                if self.random.random() < 0.3:
                    return e.Arithmetic("*", e.Constant(2), read)
                return e.Arithmetic(self.random.choice("+-"), read, self.random.choice([e.Constant(1)] * 3 + others))
            case "bulk" | "load":
                return e.Arithmetic("/", own(field), e.Constant(2))
            case "price" | "fee":
                read = own(self.random.choice(["price", "resale"]) if field == "price" else field)
                return e.Arithmetic("+", read, self.coins())
            case "rare":
                return self.random.choice([e.Not(own("rare")), e.Compare(">=", own("weight"), e.Constant(2))])
        return None

    def claim(self):
        """A condition on content, for a check."""
        form = self.pick({"has": 1, "count": 2, "read": 2 * ("field reads" in self.features)})
        if form == "has":
            return e.Has(self.random.choice(self.options + self.gear))
        left = e.Tally("count", self.things()) if form == "count" else self.read()
        return e.Compare(self.random.choice([">=", "<=", "!="]), left, self.constant(1, 4))
