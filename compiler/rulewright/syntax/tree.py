"""The located tree that every syntax yields. Values stay text until a field's type says how to read them."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from string import ascii_letters
from textwrap import dedent

from rulewright.base import limits
from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.frozen import frozen
from rulewright.base.names import field_key
from rulewright.base.source import Span

# The grammar's STRING, for the places that look at text without parsing it. A test keeps the two alike.
STRING = (
    r'(?<!\\)["“”]{3}(?:\\.|[^\\])*?["“”]{3}(?!["“”])|(?!["“”]{3})'
    r'(?:(?<!\\)"(?:\\[^\n]|[^"\\\n])*+"|“(?:[^“”\n]|“[^“”\n]*”)*”|["“”„][^"“”\n]*["“”])'
)
_STRING = re.compile(STRING, re.DOTALL)
_NESTED = re.compile(rf"{STRING}|[()]", re.DOTALL)
_MAY_NEST = re.compile('["“”„()]')  # far quicker to look for
_ESCAPE = re.compile(r'\\(["\\])')
_FARTHEST_SKIP = 200  # characters of indent, quotes and escapes
_BLANKED = str.maketrans(dict.fromkeys(f"{ascii_letters}=", "_"))


class Style(Enum):
    BARE = "written without quotes in a .rules file"
    QUOTED = "one quoted string of the language"
    YAML = "a YAML scalar, which may be a name as a whole or hold the language"


@frozen(slots=True)
class Scalar:
    text: str
    span: Span
    style: Style

    @property
    def words(self) -> str:
        """As text. Without quotes, any run of spaces and line ends is one space."""
        return " ".join(self.text.split()) if self.style is Style.BARE else self.text

    @property
    def masked(self) -> str:
        """With the letters and marks in its strings and brackets blanked out, so that none is taken for a keyword."""
        pieces, position = [], 0
        for start, end in self._open_stretches():
            pieces += [self.text[position:start].translate(_BLANKED), self.text[start:end]]
            position = end
        return "".join(pieces) + self.text[position:].translate(_BLANKED)

    def locate(self, start: int, end: int) -> Span:
        """Returns where a part of the text stands in the file, in spite of quotes, escapes and folded lines."""
        source, origin, limit = self.span
        offsets = _offsets(self.text, self.span)
        if offsets is None:
            return Span(source, origin + start, origin + end)
        if start >= end:
            return Span(source, limit, limit)
        return Span(source, origin + offsets[start], min(origin + offsets[end - 1] + 1, limit))

    def part(self, start: int, end: int | None = None) -> "Scalar":
        """A part as a value of its own: trimmed, and unquoted if it is one string."""
        piece = self.text[start:end]
        start += len(piece) - len(piece.lstrip())
        piece = piece.strip()
        return scalar(piece, self.locate(start, start + len(piece)), self.style)

    def find(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Yields the matches that stand outside quotes and brackets."""
        for start, end in self._open_stretches():
            yield from pattern.finditer(self.text, start, end)

    def split(self, separator: re.Pattern[str]) -> list["Scalar"]:
        """Returns the parts between the separators that stand outside quotes and brackets, blank ones too."""
        if not separator.search(self.text):
            return [self]
        return self.cut([match.span() for match in self.find(separator)])

    def cut(self, gaps: list[tuple[int, int]]) -> list["Scalar"]:
        """Returns the parts before, between and after some stretches of the text."""
        if not gaps:
            return [self]
        edges = [(0, 0), *gaps, (len(self.text), len(self.text))]
        return [self.part(start, end) for (_, start), (end, _) in pairwise(edges)]

    def _open_stretches(self) -> Iterator[tuple[int, int]]:
        """Yields the start and end of each stretch outside quotes and brackets."""
        if self.style is Style.QUOTED:
            return
        depth = start = 0
        for mark in _NESTED.finditer(self.text) if _MAY_NEST.search(self.text) else ():
            if depth == 0:
                yield start, mark.start()
            depth = max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
            start = mark.end()
        if depth == 0:
            yield start, len(self.text)


@frozen(slots=True)
class Sequence:
    items: tuple["Node", ...]
    span: Span


@frozen(slots=True)
class Field:
    name: Scalar
    value: "Node"

    @property
    def key(self) -> str:
        return field_key(self.name.text)


@frozen(slots=True)
class Mapping:
    fields: tuple[Field, ...]
    span: Span

    def get(self, key: str) -> "Node | None":
        for field in self.fields:
            if field_key(field.name.text) == key:
                return field.value
        return None


Node = Scalar | Sequence | Mapping


@frozen(slots=True, eq=False)
class Declaration:
    """`KIND NAME { … }`. A broken one keeps its name, so that those who refer to it raise no further errors."""

    kind: Scalar
    name: Scalar
    body: Mapping
    role: Scalar | None = None
    is_broken: bool = False

    def as_name_only(self) -> "Declaration":
        """With no kind to be declared under, it only keeps references to its name from being reported."""
        return Declaration(Scalar("", self.kind.span, Style.BARE), self.name, Mapping((), self.name.span), None, True)


def scalar(text: str, span: Span, style: Style = Style.BARE) -> Scalar:
    if text[:1] in '"“”„' and (first := _STRING.match(text)) and first.end() == len(text):
        return Scalar(unquote(text), span, Style.QUOTED)
    return Scalar(text, span, style)


def strings_in_a_row(text: str) -> list[str]:
    """Returns the strings, as written, if a text is several of them with only spaces between."""
    strings = _STRING.findall(text) if text[:1] in '"“”„' else []
    return strings if len(strings) > 1 and not _STRING.sub("", text).strip() else []


def unquote(string: str) -> str:
    if len(string) < 6 or string[1] not in '"“”' or string[2] not in '"“”':
        inner = string[1:-1]
    else:
        first, _, rest = string[3:-3].partition("\n")
        inner = f"{first.strip()}\n{dedent(rest)}".strip()
    return _ESCAPE.sub(r"\1", inner) if "\\" in inner else inner


@lru_cache(maxsize=16)  # the parts of one value are located one after another
def _offsets(text: str, span: Span) -> list[int] | None:
    """Returns each character's offset in the span, or None if the text stands there exactly as it is."""
    if span.source.text.startswith(text, span.start):
        return None
    raw = span.text
    return align(text, raw, 1 if raw[:1] in "\"'“”„|>" else 0)


def align(text: str, raw: str, position: int = 0) -> list[int]:
    """For each character of a text, its offset in the raw form that the text was read from."""
    offsets: list[int] = []
    for line in text.splitlines(keepends=True):
        words = line.rstrip()
        start = raw.find(words[:1], position, position + _FARTHEST_SKIP)
        if start >= 0 and words and " ".join(words.split()) == words and raw.startswith(words, start):  # as most do
            position = start + len(words)
            offsets += range(start, position)
            line = line[len(words) :]
        for character in line:
            found = position if character.isspace() else raw.find(character, position, position + _FARTHEST_SKIP)
            offsets.append(found if found >= 0 else min(position, len(raw)))
            if found >= 0 and not character.isspace():
                position = found + 1
    return offsets


def too_deep(span: Span) -> MistakeError:
    return mistake("too-large", f"this is nested more than {limits.NESTING} deep", span, "split it up")


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.span.start >= node.span.end


def scalars(*nodes: Node) -> Iterator[Scalar]:
    for node in nodes:
        if isinstance(node, Scalar):
            yield node
        elif isinstance(node, Sequence):
            yield from scalars(*node.items)
        else:
            yield from scalars(*(part for field in node.fields for part in (field.name, field.value)))
