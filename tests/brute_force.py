"""Small random packs, and the meaning of "obtainable" spelt out as a search through every character.

It shares nothing with the compiler: it has its own expressions, and reads them by pushing negations inward.
"""

import operator
from dataclasses import dataclass, field
from itertools import combinations, product

SIGNS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq, "!=": operator.ne}
OPPOSITE = {">=": "<", ">": "<=", "<=": ">", "<": ">=", "=": "!=", "!=": "="}
RATINGS = ("Ra", "Rb")


@dataclass
class Pack:
    colours: dict
    requires: dict = field(default_factory=dict)
    excludes: list = field(default_factory=list)
    grants: list = field(default_factory=list)
    rules: list = field(default_factory=list)


def random_number(random, names):
    form = random.choice(
        ["rating", "rating", "kind", "where", "chosen", "named", "sum", "minus", "times", "extreme", "half"]
    )
    match form:
        case "rating":
            return form, random.choice(RATINGS)
        case "kind" | "where" | "chosen":
            return form, random.choice(["red", "blue"])
        case "named":
            return form, random.sample(names, 3)
        case "times":
            return form, random.choice([("constant", 2), ("rating", "Ra")]), random_number(random, names)
        case "half":
            return form, random_number(random, names)
    return (
        random.choice(["min", "max"]) if form == "extreme" else form,
        random_number(random, names),
        random.choice([("constant", 1), ("rating", "Rb"), ("where", "red")]),
    )


def random_condition(random, names, depth=2):
    form = random.choice(["has"] * 4 + ["compare"] * 3 + (["and", "or", "or", "not", "not", "if"] if depth else []))
    if form == "has":
        return form, random.choice(names)
    if form == "compare":
        right = random.choice([("constant", random.randint(0, 3))] * 3 + [random_number(random, names)])
        return form, random.choice(list(SIGNS)), random_number(random, names), right
    return form, *(random_condition(random, names, depth - 1) for _ in range(1 if form == "not" else 2))


def random_pack(random):
    names = [f"O{number}" for number in range(random.randint(4, 6))]
    pack = Pack({name: random.choice(["red", "blue"]) for name in names})
    for name in names:
        others = [other for other in names if other != name]
        if random.random() < 0.75:
            pack.requires[name] = random_condition(random, others)
        if random.random() < 0.25:
            pack.excludes.append((name, random.choice(others)))
        if random.random() < 0.25:
            pack.grants.append(
                (name, random.choice(others), random_condition(random, others, 1) if random.random() < 0.5 else None)
            )
    pack.rules = [random_condition(random, names) for _ in range(random.choice([0, 1, 1, 2]))]
    return pack


def written(node):
    form, *parts = node
    if form in ("has", "rating", "constant"):
        return str(parts[0])
    if form in ("kind", "where", "chosen", "named"):
        inside = {"kind": "thing", "where": "thing where colour = {}", "chosen": "chosen thing where colour = {}"}
        return f"count({', '.join(parts[0]) if form == 'named' else inside[form].format(parts[0])})"
    if form == "compare":
        return f"({written(parts[1])} {parts[0]} {written(parts[2])})"
    patterns = {
        "not": "(not {})",
        "if": "(if {} then {})",
        "and": "({} and {})",
        "or": "({} or {})",
        "sum": "({} + {})",
        "minus": "({} - {})",
        "times": "({} * {})",
        "min": "min({}, {})",
        "max": "max({}, {})",
        "half": "round down({} / 2)",
    }
    return patterns[form].format(*map(written, parts))


def entries(pack):
    """Each as its kind, its name and its fields."""
    yield from (("level", name, {}) for name in RATINGS)
    for name, colour in pack.colours.items():
        fields = {"colour": colour}
        fields |= {"requires": written(pack.requires[name])} if name in pack.requires else {}
        for other in (other for owner, other in pack.excludes if owner == name):
            fields["excludes"] = other
        for _, other, condition in (grant for grant in pack.grants if grant[0] == name):
            fields["grants"] = other + (f" if {written(condition)}" if condition else "")
        yield "thing", name, fields
    yield from (("rule", f"Rule {number}", {"holds": written(rule)}) for number, rule in enumerate(pack.rules))


KINDS = "kind level is rated 0..2 {}\nkind thing is option { colour: one of red, blue }\n"


def as_rules(found):
    return "".join(
        f"{kind} {name} {{ {'; '.join(f'{key}: {value}' for key, value in fields.items())} }}\n"
        for kind, name, fields in found
    )


def as_yaml(found):
    return "---\n".join(
        f"{kind}:\n  - name: {name}\n" + "".join(f"    {key}: {value}\n" for key, value in fields.items())
        for kind, name, fields in found
    )


@dataclass
class Moment:
    pack: Pack
    ratings: dict
    finished: set
    granted: set
    earlier: set

    def number(self, node, low):
        form, *parts = node
        had = self.earlier if low else self.finished
        match form:
            case "constant":
                return parts[0]
            case "rating":
                return self.ratings[parts[0]]
            case "kind":
                return len(had)
            case "where" | "chosen":
                return sum(
                    self.pack.colours[name] == parts[0] for name in (had - self.granted if form == "chosen" else had)
                )
            case "named":
                return len(had.intersection(parts[0]))
            case "half":
                return self.number(parts[0], low) // 2
        join = {"sum": operator.add, "minus": operator.sub, "times": operator.mul, "min": min, "max": max}[form]
        return join(self.number(parts[0], low), self.number(parts[1], low != (form == "minus")))

    def holds(self, node, wanted=True):
        form, *parts = node
        match form:
            case "has":
                return parts[0] in self.earlier if wanted else parts[0] not in self.finished
            case "not":
                return self.holds(parts[0], not wanted)
            case "if":
                return self.holds(("or", ("not", parts[0]), parts[1]), wanted)
            case "and" | "or":
                return (all if (form == "and") == wanted else any)(self.holds(part, wanted) for part in parts)
        sign, left, right = parts[0] if wanted else OPPOSITE[parts[0]], *parts[1:]
        if sign in ("=", "!="):
            join, signs = (all, (">=", "<=")) if sign == "=" else (any, (">", "<"))
            return join(self.holds(("compare", each, left, right)) for each in signs)
        return SIGNS[sign](self.number(left, ">" in sign), self.number(right, "<" in sign))

    def grants(self):
        return {
            other
            for owner, other, condition in self.pack.grants
            if owner in self.earlier and (not condition or self.holds(condition))
        }


def subsets(items):
    return (set(subset) for size in range(len(items) + 1) for subset in combinations(items, size))


def is_legal(pack, ratings, options):
    if any(first in options and second in options for first, second in pack.excludes):
        return False
    for granted in subsets(sorted(options & {other for _, other, _ in pack.grants})):
        end = Moment(pack, ratings, options, granted, options)
        if end.grants() != granted or not all(map(end.holds, pack.rules)):
            continue
        now = Moment(pack, ratings, options, granted, set())
        while new := {
            name
            for name in options - now.earlier
            if name in now.grants() or name not in pack.requires or now.holds(pack.requires[name])
        }:
            now.earlier |= new
        if now.earlier == options:
            return True
    return False


def obtainable(pack):
    """None if there is no legal character at all."""
    ratings = [dict(zip(RATINGS, values, strict=True)) for values in product(range(3), repeat=2)]
    legal = [
        options for options in subsets(list(pack.colours)) if any(is_legal(pack, each, options) for each in ratings)
    ]
    return set().union(*legal) if legal else None
