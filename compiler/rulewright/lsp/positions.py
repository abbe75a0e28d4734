"""Between the compiler's spans and an editor's positions, which count in its own units and in the text as typed.

The two also disagree on lines. The protocol ends one only at CR, LF or both; the compiler also at U+2028 and its like.
"""

import io
from bisect import bisect_left, bisect_right
from itertools import accumulate
from pathlib import Path

from lsprotocol import types
from pygls import uris
from pygls.workspace import TextDocument, Workspace

from rulewright.base.diagnostics import MistakeError
from rulewright.base.source import Source, Span
from rulewright.load.text import read_exactly, tidy
from rulewright.load.typed_text import TypedText


def _protocol_lines(text: str) -> list[str]:
    """Returns each line with its end."""
    return io.StringIO(text, newline="").readlines()


# pygls uses str.splitlines, so below a U+2028 or a form feed it would make each edit on the wrong line.
TextDocument.lines = property(lambda document: _protocol_lines(document.source))  # type: ignore[assignment,method-assign]


def path_of(uri: str) -> Path:
    return Path(uris.to_fs_path(uri) or uri)


class _Buffer:
    """A file as the editor has it."""

    def __init__(self, text: str) -> None:
        self.typed = TypedText(text)
        self.lines = _protocol_lines(text)
        if not text or text.endswith(("\r", "\n")):
            self.lines.append("")
        self.starts = [0, *accumulate(map(len, self.lines[:-1]))]


class Positions:
    def __init__(self, workspace: Workspace) -> None:
        self.units = workspace.position_codec.client_num_units
        self.open = {path_of(document.uri): document for document in workspace.text_documents.values()}
        self._buffers: dict[Path, _Buffer] = {}

    def uri(self, path: Path) -> str:
        return self.open[path].uri if path in self.open else path.absolute().as_uri()

    def position(self, source: Source, offset: int) -> types.Position:
        buffer = self._buffer(source.path, source.text)
        at = buffer.typed.typed_offset(source, offset)
        line = bisect_right(buffer.starts, at) - 1
        return types.Position(line, self.units(buffer.typed.text[buffer.starts[line] : at]))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.source, span.start), self.position(span.source, span.end))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.source.path), self.range(span))

    def source(self, path: Path) -> Source:
        return Source(path, tidy(self._buffer(path).typed.text))

    def cursor(self, uri: str, position: types.Position) -> Span:
        buffer = self._buffer(path_of(uri))
        line = min(position.line, len(buffer.lines) - 1)
        text = buffer.lines[line].rstrip("\r\n")
        column = bisect_left(range(len(text)), position.character, key=lambda size: self.units(text[:size]))
        offset = buffer.typed.tidy_offset(buffer.starts[line] + column)
        return Span(self.source(path_of(uri)), offset, offset)

    def _buffer(self, path: Path, if_unreadable: str = "") -> _Buffer:
        if path not in self._buffers:
            try:
                text = self.open[path].source if path in self.open else read_exactly(path).text
            except MistakeError:
                text = if_unreadable
            self._buffers[path] = _Buffer(text)
        return self._buffers[path]
