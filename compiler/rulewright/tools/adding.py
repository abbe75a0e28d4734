"""Adds an item to one entry's list, in whichever layout the entry is written."""

import re
from collections.abc import Sequence

from rulewright.base.memo import Memo
from rulewright.base.names import spaced
from rulewright.base.source import Source, Span
from rulewright.syntax import literals, tree
from rulewright.syntax.tree import Declaration, Field, Node, Scalar
from rulewright.tools.editing import TextEdit, declarations_of, edited, is_yaml
from rulewright.tools.spelling import name_in_yaml, without_anchor, yaml_scalar

_SKIPPED = r"(?:\s|#[^\n]*)*+"
_AFTER_KEY = re.compile(rf"\s*:{_SKIPPED}(?:&\S+{_SKIPPED})?(?P<start>\{{|\*[^\s,}}\]]+|)")
_NAME_KEY = re.compile(r"[\"']?name[\"']?\s*:\s*$", re.IGNORECASE)


def add_item(name: Span, key: str, written: str, memo: Memo) -> list[TextEdit] | None:
    """Returns the edits for the entry that is declared at `name`, or None if there are none that would do.

    Entries that merge it in through YAML's << are given the list as it was, so that they do not gain the item.
    """
    declaration = memo.call(_declarations_by_name, name.source).get(name)
    if declaration is None:
        return None
    if not is_yaml(name.source):
        return [_added_in_rules(declaration, key, written)]
    addition = _added_in_yaml(declaration, key, written)
    heirs = _heirs(declaration, key, addition) if addition and "&" in declaration.body.span.text else []
    edits = [addition, *(_with_own_list(heir, key, []) for heir in heirs)]
    return None if None in edits else list(filter(None, edits))


def _declarations_by_name(source: Source) -> dict[Span, Declaration]:
    return {found.name.span: found for found in declarations_of(source) or ()}


def _insert(source: Source, at: int, text: str) -> TextEdit:
    return TextEdit(Span(source, at, at), text)


def _new_line(after: Span, indent: int, text: str) -> TextEdit:
    source = after.source
    line = source.position(after.end)[0] - 1
    return _insert(source, source.line_starts[line] + len(source.lines[line]), f"\n{' ' * indent}{text}")


def _after_comma(span: Span, written: str) -> TextEdit:
    return _insert(span.source, span.end, f" {written}" if span.text.endswith(",") else f", {written}")


def _added_in_rules(declaration: Declaration, key: str, written: str) -> TextEdit:
    body, source = declaration.body, declaration.name.span.source
    if existing := body.get(key):
        is_blank = tree.is_blank(existing)
        return _insert(source, existing.span.end, f" {written}") if is_blank else _after_comma(existing.span, written)
    field = f"{spaced(key)}: {written}"
    if not body.fields:
        return _insert(source, body.span.start + 1, f" {field} ")
    first = body.fields[0].name.span
    indent = source.lines[first.line - 1][: first.column - 1]
    return _insert(source, first.start, f"{field}; " if indent.strip() else f"{field}\n{indent}")


def _added_in_yaml(declaration: Declaration, key: str, written: str) -> TextEdit | None:
    item = name_in_yaml(written)
    own = next((field for field in _own_fields(declaration) if field.key == key), None)
    if own is None:
        return _with_own_list(declaration, key, [item])
    existing, span = own.value, own.value.span
    if span.start < own.name.span.start or span.text.startswith("&"):
        return None  # through an anchor, other entries share the list itself
    if tree.is_blank(existing):
        return _insert(span.source, span.end, f" {item}")
    if not isinstance(existing, tree.Sequence):
        is_bare_list = span.text[0] not in "\"'|>{" and "," in span.text
        return _after_comma(span, written) if is_bare_list else TextEdit(span, f"[{span.text}, {item}]")
    if not span.text.startswith("["):
        return _new_line(span, span.column - 1, f"- {item}")
    return _after_comma(existing.items[-1].span, item) if existing.items else TextEdit(span, f"[{item}]")


def _own_fields(declaration: Declaration) -> list[Field]:
    """Those that it merges in stand earlier in the file."""
    return [field for field in declaration.body.fields if field.name.span.start >= declaration.body.span.start]


def _heirs(base: Declaration, key: str, addition: TextEdit) -> list[Declaration]:
    """Returns the other entries that would have the very list which the addition makes or lengthens."""
    source = addition.span.source
    before = declarations_of(source) or []
    after = declarations_of(Source(source.path, edited(source, [addition]))) or []
    lists = {old.name.span: (old, new.body.get(key)) for old, new in zip(before, after, strict=False)}
    _, changed = lists.pop(base.name.span, (None, None))
    return [old for old, items in lists.values() if items and items is changed]


def _with_own_list(declaration: Declaration, key: str, added: Sequence[str]) -> TextEdit | None:
    """Returns the edit that writes the field out in the entry, with the items that it merged in and then these."""
    merged_in = declaration.body.get(key)
    nodes: Sequence[Node] = literals.items(merged_in) if merged_in else ()
    items = [yaml_scalar(node.text) for node in nodes if isinstance(node, Scalar)]
    if len(items) < len(nodes):
        return None
    return _new_yaml_field(declaration, f"{spaced(key)}: [{', '.join([*items, *added])}]")


def _new_yaml_field(declaration: Declaration, field: str) -> TextEdit | None:
    name, body = declaration.name.span, declaration.body.span
    if body == name:
        return TextEdit(name, f"{{name: {name.text}, {field}}}")
    if body.start == name.start:
        return _field_below_key(declaration, field)
    if without_anchor(body).text.startswith("{"):
        return _insert(name.source, name.end, f", {field}")
    key = _NAME_KEY.search(name.source.lines[name.line - 1][: name.column - 1])
    return _new_line(name, key.start() if key else without_anchor(body).column - 1, field)


def _field_below_key(declaration: Declaration, field: str) -> TextEdit | None:
    """For an entry whose name is a key, with its fields as the value."""
    name = declaration.name.span
    found = _AFTER_KEY.match(name.source.text, name.end)
    if found is None:
        return None
    start = Span(name.source, *found.span("start"))
    if start.text == "{":
        return _insert(name.source, start.end, f"{field}, " if declaration.body.fields else field)
    if start.text:
        return TextEdit(start, f"{{<<: {start.text}, {field}}}")
    return _new_line(name, start.column - 1 if declaration.body.fields else name.column + 1, field)
