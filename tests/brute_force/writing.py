"""Content as the text of `.rules` and YAML files."""

import json
from dataclasses import dataclass
from fractions import Fraction

from brute_force import expressions as e
from brute_force.content import (
    BASE,
    BREW,
    DEFAULTS,
    HIGHEST_RATING,
    TECH_LEVELS,
    UNITS,
    Grant,
    Kinds,
    Offer,
    Several,
    Worked,
)

MANIFESTS = {
    BASE: f"format: 1\nid: {BASE}\ntl: {TECH_LEVELS[0]}..{TECH_LEVELS[-1]}\n",
    BREW: f"format: 1\nid: {BREW}\nneeds: [../{BASE}]\n",
}


@dataclass(frozen=True)
class Block:
    """An entry or a patch, with its values as text."""

    kind: str
    name: str
    fields: dict


def written(value):
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | str():
            return str(value)
        case Fraction():
            return str(float(value)) if value.denominator == 2 or value < 0 else str(value)
        case Several(count, entry):
            return f"{count} x {written(entry)}"
        case Worked(expression):
            return written(expression)
        case Offer(count, among, None):
            return f"{count} of ({written(among)})"
        case Offer(count, among, condition):
            return f"{count} of ({written(among)}) if {written(condition)}"
        case tuple():
            return ", ".join(written(item) for item in value)
        case dict():
            return "{" + "; ".join(f"{written(key)}: {written(item)}" for key, item in value.items()) + "}"
        case Grant(gift, None):
            return written(gift)
        case Grant(gift, condition):
            return f"{written(gift)} if {written(condition)}"
    return written_expression(value)


def written_expression(expression):
    match expression:
        case e.Named(name):
            return f'"{name}"' if "(" in name else name
        case e.Constant(Fraction() as value):
            return f"({written(value)})"
        case e.Coins(value, unit):
            return f"{written(Fraction(value, UNITS[unit]))} {unit}"
        case e.Arithmetic("*", left, e.Coins() as right):
            return f"({written(left)} * ({written(right)}))"
        case e.Average(dice, faces, bonus):
            return f"average({dice}d{faces} + {bonus})"
        case e.Rounded(way, decimal):
            return f"{way}({written(decimal)})"
        case e.Variable(inner) | e.Constant(inner) | e.Truth(inner) | e.Rating(inner) | e.Has(inner):
            return written(inner)
        case e.Member(family):
            return f"{family.name} (it)"
        case e.Read(e.THIS, field):
            return field
        case e.Read(owner, field):
            return f"{written(owner)}.{field}"
        case e.Cap(gear, level):
            return f"{written(gear)}.caps[{written(level)}]"
        case e.Column(table, level, column):
            return f"{table.name}({written(level)}).{column}"
        case e.Call(formula, argument):
            return f"{formula.name}({written(argument)})"
        case e.CountOf(options):
            return f"count({written(options)})"
        case e.Group(kind, None):
            return kind
        case e.Group(kind, where):
            return f"{kind} where {written(where)}"
        case e.Tally(function, group, amount, only):
            arguments = written((group, amount) if amount else group)
            return f"{function}({only} {arguments})" if only else f"{function}({arguments})"
        case e.Arithmetic("min" | "max" as function, left, right):
            return f"{function}({written(left)}, {written(right)})"
        case e.Join("if", left, right):
            return f"(if {written(left)} then {written(right)})"
        case e.Arithmetic(word, left, right) | e.Compare(word, left, right) | e.Join(word, left, right):
            return f"({written(left)} {word} {written(right)})"
        case e.Coloured(colour):
            return f"(colour = {colour})"
        case e.Same(left, right):
            return f"({written(left)} = {written(right)})"
        case e.Not(condition):
            return f"(not {written(condition)})"
    raise TypeError(expression)


def head_of(patch):
    if isinstance(patch.targets[0], e.Group):
        return f"every {written(patch.targets)}"
    # "F0, O0" would be the name of the member F0 (O0).
    return written(tuple(sorted(patch.targets, key=lambda target: target.name, reverse=True)))


def written_kinds(kinds):
    gear = ["weight: number?", "rare: flag?", "caps: map of number to number", "part: gear?"]
    thing = ["colour: one of red, blue", "cost: number?", "base: thing?", "tool: gear?", "skill: level?"]
    thing.append("kit: list of gear")
    step = ["low: number", "top: number?"]
    lines = [f"kind level is rated {kinds.lowest_rating}..{HIGHEST_RATING} {{}}"]
    if kinds.has_values:
        lines.append(f"measure coin {written(UNITS)}")
        gear += ["bulk: decimal?", "price: coin?"]
        for field, sort in {"heft": "number", "resale": "coin", "heavy": "flag"}.items():
            gear.append(f"{field}: {sort} = {written(DEFAULTS[field])}")
        thing += ["load: decimal?", "fee: coin?", f"toll: number = {written(DEFAULTS['toll'])}"]
        step += ["rate: decimal", "wage: coin"]
    if kinds.requires:
        thing.append(f"requires: {written(kinds.requires)}")
    for head, fields in {"kind gear": gear, "kind thing is option": thing, "record step": step}.items():
        lines.append(f"{head} {{ {'; '.join(fields)} }}")
    return "".join(f"{line}\n" for line in lines)


def blocks(content, pack=BASE):
    found = []
    for entry in content.entries:
        if entry.pack == pack:
            fields = {field: written(value) for field, value in entry.fields.items()}
            found.append(Block(entry.kind, entry.name, fields))
    for patch in content.patches:
        if patch.pack == pack:
            fields = {"in": patch.setting.name} if patch.setting else {}
            key = patch.field if patch.verb == "set" else f"{patch.verb} {patch.field}"
            fields[key] = written(patch.value)
            if patch.with_copies is not None:
                fields["with copies"] = written(patch.with_copies)
            found.append(Block("patch", head_of(patch), fields))
    return found


def as_rules(found):
    lines = []
    for block in found:
        fields = "; ".join(f"{field}: {text}" for field, text in block.fields.items())
        lines.append(f"{block.kind} {block.name} {{ {fields} }}\n")
    return "".join(lines)


def as_yaml(found):
    documents = []
    for block in found:
        lines = [f"{block.kind}:\n", f"  - name: {json.dumps(block.name)}\n"]
        for field, text in block.fields.items():
            lines.append(f"    {field}: {json.dumps(text)}\n")
        documents.append("".join(lines))
    return "---\n".join(documents)


def files(content):
    """By path, the text of every file. Each pack is in a folder named after it."""
    found = {f"{BASE}/kinds.rules": written_kinds(content.kinds)}
    for pack in content.packs:
        found[f"{pack}/pack.yaml"] = MANIFESTS[pack]
        found[f"{pack}/main.rules"] = as_rules(blocks(content, pack))
    return found


def listing(content):
    """The entries and patches of each pack, for a reader."""
    texts = [f"# {pack}/main.rules\n{as_rules(blocks(content, pack))}" for pack in content.packs]
    return "".join(texts if content.kinds == Kinds() else [written_kinds(content.kinds), *texts])
