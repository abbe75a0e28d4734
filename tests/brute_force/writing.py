"""Content as the text of `.rules` and YAML files."""

import json
from dataclasses import dataclass

from brute_force import expressions as e
from brute_force.content import BASE, BREW, KINDS, TECH_LEVELS, Grant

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
        case e.Tally(function, group, amount, chosen):
            arguments = written((group, amount) if amount else group)
            return f"{function}({'chosen ' if chosen else ''}{arguments})"
        case e.Arithmetic("min" | "max" as function, left, right):
            return f"{function}({written(left)}, {written(right)})"
        case e.Arithmetic("/", left, right):
            return f"round down({written(left)} / {written(right)})"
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
            found.append(Block("patch", patch.target.name, fields))
    return found


def as_rules(found):
    lines = []
    for block in found:
        fields = "; ".join(f"{field}: {text}" for field, text in block.fields.items())
        lines.append(f"{block.kind} {written(e.Named(block.name))} {{ {fields} }}\n")
    return "".join(lines)


def as_yaml(found):
    documents = []
    for block in found:
        lines = [f"{block.kind}:\n", f"  - name: {block.name}\n"]
        for field, text in block.fields.items():
            lines.append(f"    {field}: {json.dumps(text)}\n")
        documents.append("".join(lines))
    return "---\n".join(documents)


def files(content):
    """By path, the text of every file. Each pack is in a folder named after it."""
    found = {f"{BASE}/kinds.rules": KINDS}
    for pack in content.packs:
        found[f"{pack}/pack.yaml"] = MANIFESTS[pack]
        found[f"{pack}/main.rules"] = as_rules(blocks(content, pack))
    return found


def listing(content):
    """The entries and patches of each pack, for a reader."""
    return "".join(f"# {pack}/main.rules\n{as_rules(blocks(content, pack))}" for pack in content.packs)
