"""Writes a bundle's values and expressions in the language again."""

from collections import Counter
from typing import Any

from rulewright.base.english import ranges
from rulewright.base.names import as_written, fold, quote, spaced
from rulewright.emit.book import Book, Json

_BINDING = {"if": 0, "any": 1, "all": 2, "not": 3, "compare": 4, "contains": 4, "add": 5, "multiply": 6, "negate": 7}
_ROUNDING = {"down": "round down", "up": "round up", "nearest": "round"}


class Language:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._names = Counter(
            name
            for id, entry in book.entries.items()
            for name in {fold(entry["name"]), id.rpartition(".")[2], *map(fold, entry["aliases"])}
        )
        self._ids = Counter(id.partition(".")[2] for id in book.entries)

    def name(self, id: str) -> str:
        name, within_pack = self.book.name(id), id.partition(".")[2]
        return as_written(name) if self._names[fold(name)] == 1 else within_pack if self._ids[within_pack] == 1 else id

    def field(self, entry: Json, key: str) -> str:
        """A built-in field that is not prose."""
        value = entry[key]
        match key:
            case "requires":
                return self.expression(value)
            case "tl":
                return ranges(value, "..")
            case "grants":
                return ", ".join(
                    self.name(item["id"]) + ("" if item["if"] is None else f" if {self.expression(item['if'])}")
                    for item in value
                )
            case "may_not_combine_with":
                return ", ".join(
                    self.name(item["id"]) + (f" when {quote(item['when'])}" if item["when"] else "") for item in value
                )
        type = {"type": "reference" if key in ("excludes", "supersedes", "settings", "fallback") else "word"}
        return self.value(value, {"type": "list", "item": type} if isinstance(value, list) else type)

    def value(self, value: Any, type: Json) -> str:
        match type["type"]:
            case "reference":
                return self.name(value)
            case "list":
                return ", ".join(self.value(item, type["item"]) for item in value)
            case "map":
                return (
                    "{"
                    + "; ".join(
                        f"{self.value(key, type['key'])}: {self.value(item, type['item'])}"
                        for key, item in value.items()
                    )
                    + "}"
                )
            case "record":
                fields = self.book.kinds[type["kinds"][0]]["fields"]
                return (
                    "{"
                    + "; ".join(
                        f"{spaced(key)}: {self.value(item, fields[key])}"
                        for key, item in value.items()
                        if item not in (None, [], {})
                    )
                    + "}"
                )
        if isinstance(value, str):
            return (
                f'"""{quote(value)[1:-1]}"""'
                if "\n" in value
                else value
                if type["type"] in ("number", "flag")
                else as_written(value)
            )
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    def expression(self, tree: Any, tighter_than: int = -1) -> str:
        if not isinstance(tree, dict):
            return self.value(tree or 0 if tree is None else tree, {"type": "number"})
        ((op, content),) = tree.items()
        binding = _BINDING.get(op, 8)
        text = self._node(op, content, binding)
        return f"({text})" if binding <= tighter_than else text

    def _node(self, op: str, content: Any, binding: int) -> str:
        def inner(tree: Any) -> str:
            return self.expression(tree, binding if binding < 8 else -1)

        match op:
            case "entry" | "has" | "rating":
                return self.name(content) if isinstance(content, str) else inner(content)
            case "text":
                return quote(content)
            case "variable" | "kind":
                return "this" if content.startswith("this") else content if op == "kind" else spaced(content)
            case "all" | "any" | "multiply" | "contains":
                return {"all": " and ", "any": " or ", "multiply": " * ", "contains": " has "}[op].join(
                    map(inner, content)
                )
            case "add":
                return inner(content[0]) + "".join(
                    f" - {inner(part['negate'])}"
                    if isinstance(part, dict) and "negate" in part
                    else f" + {inner(part)}"
                    for part in content[1:]
                )
            case "not" | "negate":
                return ("not " if op == "not" else "-") + inner(content)
            case "if":
                return " ".join(
                    f"{word} {inner(part)}" for word, part in zip(("if", "then", "else"), content, strict=False)
                )
            case "compare":
                return f"{inner(content['left'])} {content['op']} {inner(content['right'])}"
            case "divide":
                return (
                    f"{_ROUNDING[content['round']]}"
                    f"({' / '.join(self.expression(part, _BINDING['multiply']) for part in content['of'])})"
                )
            case "field":
                return ("" if (owner := inner(content["of"])) == "this" else f"{owner}.") + spaced(content["name"])
            case "index":
                return f"{inner(content[0])}[{inner(content[1])}]"
            case "call":
                return f"{self.name(content['of'])}({', '.join(map(inner, content['with']))})"
            case "member":
                return f"{as_written(content['family'])}({inner(content['for'])})"
            case "select":
                where = content["where"]
                tests = [] if where is True else where["all"] if isinstance(where, dict) and "all" in where else [where]
                rest = [
                    self.expression(test, _BINDING["any"] if tests[1:] else 0)
                    for test in tests
                    if not (isinstance(test, dict) and "chosen" in test)
                ]
                return (
                    ("chosen " if len(rest) < len(tests) else "")
                    + inner(content["from"])
                    + (f" where {' and '.join(rest)}" if rest else "")
                )
        return f"{op}({', '.join(map(inner, content))})"
