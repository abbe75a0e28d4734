"""Reads YAML into the located tree.

It works from the parser's events, not from a loader: every scalar stays text, and deep nesting, duplicate keys and
aliases that multiply without end can all be refused.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.source import Source, Span
from rulewright.syntax.tree import Field, Mapping, Node, Scalar, Sequence, Style, scalar, scalars, too_deep

_QUOTE_IT = 'put the text in "quotes"'
_ESCAPES = "a backslash in double quotes starts an escape"
_DOUBLE_IT = "write \\\\, or use 'single quotes'"
# The YAML parser's errors have no codes, so its wording picks ours.
_PROBLEMS = (
    ("mapping values are not allowed", "I did not expect a colon here", f"{_QUOTE_IT}, or line the field up"),
    ("tab character", "YAML cannot be indented with tabs", "indent with spaces"),
    ("end of stream", "this quote is never closed", "end the text with the same quote that starts it"),
    ("escape", _ESCAPES, _DOUBLE_IT),
    ("hexdecimal", _ESCAPES, _DOUBLE_IT),
    ("expected ':'", "this field has no colon", "write name: value, with a space after the colon"),
    ("',' or ']'", "this list cannot be read", f"close it with ]; if an item holds ? : [ or {{, {_QUOTE_IT}"),
    ("',' or '}'", "these braces cannot be read", f"close them with }}; if a value holds ? : [ or {{, {_QUOTE_IT}"),
    ("unexpected ':'", "I did not expect a colon here", f"put a space after it, or {_QUOTE_IT}"),
    ("cannot start any token", "a value cannot start with this character", _QUOTE_IT),
    (
        "",
        "this does not fit with the lines above",
        f"line it up with its neighbours; after a [ or a quote, {_QUOTE_IT}",
    ),
)
_CURLY = re.compile(r'“[^“”"\\\n]*”')
_CURLY_VALUE = re.compile(r"[:,\[-]\s*“")
_MOST_CURLY_REPAIRS = 200
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass
class _Open:
    """A list or mapping whose end has not come yet."""

    event: Any
    size_before: int
    children: list[Node] = field(default_factory=list)


def parse_documents(source: Source, end: int | None = None) -> list[Node]:
    """Returns one node for each document of the file."""
    from ruamel.yaml.error import YAMLError

    from rulewright.syntax.yaml_events import deserves_second_try, quick_events, tolerant_events

    text = source.text[:end]
    for _ in range(_MOST_CURLY_REPAIRS):
        try:
            try:
                documents = _build(source, quick_events(text))
            except YAMLError as error:
                if not deserves_second_try(error, text):
                    raise
                documents = _build(source, tolerant_events(text))
            spots = [node.span.start for node in scalars(*documents) if _is_cut_short(node)] if "“" in text else []
            if not spots or (straightened := _straighten(text, spots)) == text:
                return documents
        except YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            opening = mark and _CURLY_VALUE.search(text, text.rfind("\n", 0, mark.index) + 1, mark.index + 1)
            if not opening or (straightened := _straighten(text, [opening.end() - 1])) == text:
                raise _unreadable(source, error) from None
        text = straightened
    raise mistake("yaml-syntax", "too many values are in curly quotes", Span(source, 0, 0), "use straight quotes")


def _is_cut_short(value: Scalar) -> bool:
    return value.span.text.startswith("“") and value.style is Style.YAML and "”" not in value.text


def _straighten(text: str, openings: list[int]) -> str:
    """YAML takes curly quotes for letters, and so stops at a comma, a colon or a # inside them. No offset moves."""
    letters = list(text)
    for found in filter(None, (_CURLY.match(text, at) for at in openings)):
        letters[found.start()] = letters[found.end() - 1] = '"'
    return "".join(letters)


def _build(source: Source, events: Iterable[Any]) -> list[Node]:
    stack = [_Open(None, 0)]
    children = stack[0].children
    anchors: dict[str, tuple[Node, int]] = {}
    size = copied = 0
    for event in events:
        form = type(event).__name__
        span = Span(source, event.start_mark.index, event.end_mark.index)
        node: Node
        if form == "ScalarEvent":
            text, size_before = event.value, size
            if span.start == span.end and len(children) % 2:
                span = _beside_key(span, children[-1].span)
            is_plain = not (event.style or event.tag) and text.isascii()
            node = Scalar(text, span, Style.YAML) if is_plain else _scalar(event, span)
            size += 1 + len(text) // 50
        elif form in ("MappingStartEvent", "SequenceStartEvent"):
            _refuse_tag(event, span)
            if len(stack) > limits.NESTING:
                raise too_deep(span)
            stack.append(_Open(event, size))
            children, size = stack[-1].children, size + 1
            continue
        elif form in ("MappingEndEvent", "SequenceEndEvent"):
            opened = stack.pop()
            event, size_before = opened.event, opened.size_before
            end = span.end if event.flow_style or not children else max([child.span.end for child in children])
            span = Span(source, event.start_mark.index, max(end, event.start_mark.index))
            node = _mapping(children, span) if form == "MappingEndEvent" else Sequence(tuple(children), span)
            children = stack[-1].children
        elif form == "AliasEvent":
            if event.anchor not in anchors:
                help = f"mark a value above with &{event.anchor}; if this is text that starts with *, {_QUOTE_IT}"
                raise mistake("yaml-syntax", f"*{event.anchor} stands for nothing", span, help)
            node, weight = anchors[event.anchor]
            size, copied = size + weight, copied + weight
            if copied > limits.ALIAS_VALUES:
                raise mistake("too-large", f"aliases copy more than {limits.ALIAS_VALUES:,} values in this file", span)
            if len(stack) - 1 + _depth(node) > limits.NESTING:
                raise too_deep(span)
            children.append(node)
            continue
        else:
            continue
        if event.anchor:
            anchors[event.anchor] = node, size - size_before
        children.append(node)
    return children


def _depth(node: Node) -> int:
    """Returns how many lists and mappings deep a node is."""
    if isinstance(node, Scalar):
        return 0
    children = node.items if isinstance(node, Sequence) else [written.value for written in node.fields]
    return 1 + max(map(_depth, children), default=0)


def _refuse_tag(event: Any, span: Span) -> None:
    if (event.tag and not str(event.tag).startswith("tag:yaml.org,2002:")) or "python" in str(event.tag):
        raise mistake("yaml-syntax", "YAML reads a leading ! as an instruction", span, f'write "not", or {_QUOTE_IT}')


def _beside_key(blank: Span, key: Span) -> Span:
    """The parser in Python places a value that is left out at whatever comes next, even on a later line."""
    text = blank.source.text
    is_adrift = text.startswith(":", key.end) and "\n" in text[key.end : blank.start]
    return Span(blank.source, key.end + 1, key.end + 1) if is_adrift else blank


def _scalar(event: Any, span: Span) -> Scalar:
    _refuse_tag(event, span)
    text = event.value
    if event.style == '"' and "\\" in span.text and _CONTROL.search(text):
        raise mistake("yaml-syntax", _ESCAPES, span, _DOUBLE_IT)
    if not event.style and text[:1] in "“”„":
        return scalar(text, span, Style.YAML)
    return Scalar(text.strip() if event.style in ("|", ">") else text, span, Style.YAML)


def _mapping(children: list[Node], span: Span) -> Mapping:
    own: list[Field] = []
    bases: list[Mapping] = []
    for name, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(name, Scalar):
            raise mistake("yaml-syntax", "a field's name must be plain text", name.span, _QUOTE_IT)
        if name.text != "<<" or name.span.text != "<<":
            own.append(Field(name, value))
            continue
        for base in value.items if isinstance(value, Sequence) else (value,):
            if not isinstance(base, Mapping):
                raise mistake("yaml-syntax", "<< can only bring in fields", name.span, "write <<: *anchor")
            bases.append(base)
    merged = {inherited.key: inherited for base in reversed(bases) for inherited in base.fields}
    for written in own if merged else ():
        merged.pop(written.key, None)
    return Mapping((*merged.values(), *own), span)


def _unreadable(source: Source, error: Any) -> MistakeError:
    problem = str(getattr(error, "problem", ""))
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        control = _CONTROL.search(source.text)
        spot = Span(source, *(control.span() if control else (0, 0)))
        return mistake("yaml-syntax", "YAML does not allow this invisible character", spot, "delete it")
    if error.context_mark and any(sign in problem for sign in ("end of stream", "expected ':'", "',' or")):
        mark = error.context_mark
    start = min(mark.index, max(len(source.text.rstrip()) - 1, 0))
    spot = Span(source, start, min(start + 1, len(source.text)))
    problem = "tab character" if spot.text == "\t" else problem
    message, help = next((message, help) for sign, message, help in _PROBLEMS if sign in problem)
    return mistake("yaml-syntax", message, spot, help)
