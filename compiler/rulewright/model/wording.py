"""Puts an expression tree into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rulewright.base.english import listed, plural
from rulewright.base.names import spaced
from rulewright.model.trees import Tree

_BOUNDS = {">=": "at least", ">": "more than", "<=": "at most", "<": "fewer than", "=": "exactly", "!=": "other than"}
_SIGNS = {">=": "is at least", ">": "is above", "<=": "is at most", "<": "is below", "=": "is", "!=": "is not"}
_RATINGS = {
    ">=": "{} or more",
    "<=": "{} or less",
    "=": "of exactly {}",
    ">": "above {}",
    "<": "below {}",
    "!=": "other than {}",
}
_ROUNDED = {"down": "rounded down", "up": "rounded up", "nearest": "rounded"}


@dataclass(frozen=True)
class Wording:
    """`name` writes an entry, given its id. `text` makes authors' words safe for the output at hand."""

    name: Callable[[str], str]
    text: Callable[[str], str] = str
    it: str = "it"

    def words(self, tree: Tree) -> str:
        if not isinstance(tree, dict):
            return "yes" if tree is True else "no" if tree is False else "nothing" if tree is None else str(tree)
        ((op, content),) = tree.items()
        match op:
            case "entry" | "has" | "rating":
                return self.name(content) if isinstance(content, str) else self.words(content)
            case "chosen":
                return f"{self.words({'has': content})}, by choice"
            case "text":
                return self.text(content)
            case "variable":
                return (
                    self.it if content == "it" else "it" if content.startswith("this") else self.text(spaced(content))
                )
            case "kind":
                return self.text(plural(spaced(content)))
            case "all" | "any":
                return self._joined(content, "and" if op == "all" else "or")
            case "not" if _is(content, "contains"):
                return self._containing(content["contains"], "is not")
            case "not":
                return f"not {self._within(content, 'all', 'any', 'if', 'compare')}"
            case "if":
                condition, then = (self._within(part, "if") for part in content[:2])
                return f"if {condition}, {then}" + "".join(f"; otherwise {self.words(part)}" for part in content[2:])
            case "compare":
                return self._comparison(content["op"], content["left"], content["right"])
            case "contains":
                return self._containing(content, "is")
            case "member":
                return f"{self.text(content['family'])} ({self.words(content['for'])})"
            case "select":
                return self._selection(content)
            case "field":
                name = self.text(spaced(content["name"]))
                return name if _is_item_field(tree) else f"the {name} of {self.words(content['of'])}"
        return self._calculation(op, content)

    def _calculation(self, op: str, content: Any) -> str:
        match op:
            case "add":
                signed = (
                    f" − {self._operand(part['negate'])}" if _is(part, "negate") else f" + {self._operand(part)}"
                    for part in content[1:]
                )
                return self._within(content[0], "if") + "".join(signed)
            case "negate":
                return f"−{self._operand(content)}"
            case "multiply":
                return " × ".join(map(self._operand, content))
            case "divide":
                return f"{' ÷ '.join(map(self._operand, content['of']))}, {_ROUNDED[content['round']]}"
            case "min" | "max":
                return f"the {'lower' if op == 'min' else 'higher'} of {listed(map(self._operand, content))}"
            case "index":
                return f"{self.words(content[0])} for {self.words(content[1])}"
            case "call":
                given = f" ({', '.join(map(self.words, content['with']))})" if content["with"] else ""
                return self.name(content["of"]) + given
            case "count":
                return f"the number of {self._counted(content, 2)}"
            case "dice":
                return self._dice(content["faces"], content["count"])
            case "sum" | "highest" | "lowest":
                selection, amount = content
                if amount == {"variable": selection["select"]["as"]}:
                    is_roll = (
                        op == "sum"
                        and _is(selection["select"]["from"], "dice")
                        and selection["select"]["where"] is True
                    )
                    return self.words(selection) if is_roll else f"the {op} of {self.words(selection)}"
                return f"the {'total' if op == 'sum' else op}, over {self.words(selection)}, of {self._operand(amount)}"
        return listed(map(self.words, content))

    def _containing(self, parts: list[Tree], verb: str) -> str:
        collection, item = parts
        return f"{self.words(item)} {verb} among {'its ' if _is_item_field(collection) else ''}{self.words(collection)}"

    def _within(self, tree: Tree, *needs_brackets: str) -> str:
        return f"({self.words(tree)})" if _is(tree, *needs_brackets) else self.words(tree)

    def _operand(self, tree: Tree) -> str:
        return self._within(tree, "add", "if", "divide", "min", "max")

    def _joined(self, parts: list[Tree], word: str) -> str:
        said = [self._within(part, "all", "any", "if") for part in parts]
        is_plain = all(_is(part, "has") for part in parts[-2:]) or not _is(parts[-1], "not", "compare")
        return listed(said, word) if is_plain else f"{', '.join(said[:-1])}, {word} {said[-1]}"

    def _comparison(self, sign: str, left: Tree, right: Tree) -> str:
        if _is(left, "count") and isinstance(right, int):
            counted = self._counted(left["count"], right)
            if right == 0 and sign in ("=", "<="):
                return f"none of {counted}" if not _is(left["count"][0], "select") else f"no {counted}"
            return f"{_BOUNDS[sign]} {right} {'' if _is(left['count'][0], 'select') else 'of '}{counted}"
        if _is(left, "rating") and isinstance(right, int):
            return f"{self.words(left)} {_RATINGS[sign].format(right)}"
        return f"{self._within(left, 'if', 'divide')} {_SIGNS[sign]} {self._within(right, 'if')}"

    def _counted(self, parts: list[Tree], number: int) -> str:
        if len(parts) == 1 and _is(parts[0], "select"):
            return self._selection(parts[0]["select"], is_one=number == 1)
        return listed(self._within(part, "all", "any", "if") for part in parts)

    def _selection(self, selection: Any, is_one: bool = False) -> str:
        source, where = selection["from"], selection["where"]
        tests = [] if where is True else where["all"] if _is(where, "all") else [where]
        rest = [test for test in tests if not _is(test, "chosen")]
        noun = self.text(spaced(source["kind"])) if is_one and _is(source, "kind") else self.words(source)
        noun = f"those in {noun}" if _is(source, "variable") and rest else noun
        noun = f"chosen {noun}" if len(rest) < len(tests) else noun
        return f"{noun} where {' and '.join(self._within(test, 'any', 'if') for test in rest)}" if rest else noun

    def _dice(self, faces: list[int], count: Tree) -> str:
        is_d66 = faces[-1] == 66 and len(faces) == 36
        die = f"d{faces[-1]}" if faces[0] == 1 or is_d66 else f"d{len(faces)} (numbered {faces[0]} to {faces[-1]})"
        return die if count == 1 else f"{count}{die}" if isinstance(count, int) else f"({self.words(count)}) × {die}"


def _is_item_field(tree: Tree) -> bool:
    return _is(tree, "field") and bool(tree["field"]["of"].get("variable", "").startswith("this"))


def _is(tree: Tree, *ops: str) -> bool:
    return isinstance(tree, dict) and next(iter(tree)) in ops
