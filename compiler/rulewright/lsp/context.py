"""Works out where the cursor stands from the text before it alone, since the file is rarely whole while it is typed."""

import re

from rulewright.base.frozen import frozen
from rulewright.resolve.kinds import DECLARES_KIND
from rulewright.syntax.tree import STRING

_MARKS = re.compile(rf'{STRING}|#[^\n]*|(?:,|\band|\bor)[^\S\n]*\n|(?P<mark>[{{}}();\n:]|""".*|")', re.DOTALL)
_YAML_KEY = re.compile(r"(?P<margin>[ -]*)(?P<key>[^\s:#{\[][^:#{\[]*):(?:\s|$)")
_YAML_NAME = re.compile(r"(?i)name:\s*[\"']?([^\n,\"'}]+)")
_FLOW_MARKS = re.compile(r'"[^"]*"|[{}\[\],]|:(?=\s|$)')


@frozen()
class Context:
    head: str  # the kind, with the name after it if that is known; blank outside any entry
    keys: tuple[str, ...]  # the fields that the cursor is inside, outermost first
    is_value: bool
    typed: str  # what stands before the cursor in this key or value


def rules_context(text: str) -> Context:
    head, keys = "", list[str]()
    start = depth = brackets = 0
    key: str | None = None
    for found in _MARKS.finditer(text):
        mark, before = found["mark"], re.sub(r"#[^\n]*", "", text[start : found.start()]).strip()
        if mark in ("(", ")"):
            brackets = max(brackets + (1 if mark == "(" else -1), 0)
        elif mark == "{" and (not depth or key is None):
            # A new entry starts here, even if the one before it was never closed.
            head, keys, depth, start = before or head, [], 1, found.end()
        elif mark == "{" and key:
            keys, key, depth, start = [*keys, key], None, depth + 1, found.end()
        elif mark == "}":
            key, depth, brackets, start = keys.pop() if keys else None, max(depth - 1, 0), 0, found.end()
        elif mark == ":" and key is None:
            key, start = before, found.end()
        elif mark in (";", "\n") and not brackets:
            key, start = None, found.end()
    return Context(head if depth else "", (*keys, key) if key else tuple(keys), key is not None, text[start:].lstrip())


def yaml_context(text: str) -> Context:
    *above, line = text.split("\n")
    own = _YAML_KEY.match(line)
    margin = len(line) - len(line.lstrip(" -"))
    is_item = "-" in line[:margin]
    keys: list[str] = []
    for earlier in reversed(above):
        if (found := _YAML_KEY.match(earlier)) and len(found["margin"]) < margin:
            keys.insert(0, found["key"])
            margin = len(found["margin"])
    typed = line[own.end() :] if own else line.lstrip(" -")
    keys += [own["key"]] if own else []
    is_value = bool(own) or (is_item and len(keys) > 1)
    opened: list[str] = []
    start = 0
    for mark in _FLOW_MARKS.finditer(typed) if typed.lstrip()[:1] in ("{", "[") else ():
        if mark[0] in ("}", "]") or (mark[0] == "," and opened[-1:] == ["{"]):
            keys = keys[:-1] if opened[-1:] == ["{"] and is_value else keys
            opened, is_value = (opened, False) if mark[0] == "," else (opened[:-1], True)
        elif mark[0] in ("{", "["):
            opened, is_value = [*opened, mark[0]], mark[0] == "["
        elif mark[0] == ":":
            keys, is_value = [*keys, typed[start : mark.start()].strip()], True
        start = start if mark[0].startswith('"') else mark.end()
    names = _YAML_NAME.findall(text)
    if keys[1:2] == ["fields"] and keys[0].split()[-1] in DECLARES_KIND:
        del keys[1]
    head = f"{keys[0]} {names[-1] if names else ''}".strip() if keys else ""
    return Context(head, tuple(keys[1:]), is_value and len(keys) > 1, typed[start:].lstrip())
