"""Between the compiler's spans and an editor's positions, which count in its own units and in the text as typed."""

from pathlib import Path

from lsprotocol import types
from pygls import uris
from pygls.workspace import Workspace

from rulewright.base.diagnostics import MistakeError
from rulewright.base.source import Source, Span
from rulewright.load.text import LINE_END, exact_column, read_exactly, tidy


def path_of(uri: str) -> Path:
    return Path(uris.to_fs_path(uri) or uri)


class Positions:
    def __init__(self, workspace: Workspace) -> None:
        self.codec = workspace.position_codec
        self.open = {path_of(document.uri): document for document in workspace.text_documents.values()}
        self._lines: dict[Path, list[str]] = {}

    def uri(self, path: Path) -> str:
        return self.open[path].uri if path in self.open else path.absolute().as_uri()

    def lines(self, path: Path) -> list[str]:
        if path not in self._lines:
            try:
                self._lines[path] = LINE_END.split(
                    self.open[path].source if path in self.open else read_exactly(path).text
                )
            except MistakeError:
                self._lines[path] = []
        return self._lines[path]

    def position(self, source: Source, offset: int) -> types.Position:
        line, column = source.position(offset)
        exact = "".join(self.lines(source.path)[line - 1 : line])
        return types.Position(line - 1, self.codec.client_num_units(exact[: exact_column(exact, column - 1)]))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.source, span.start), self.position(span.source, span.end))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.source.path), self.range(span))

    def source(self, path: Path) -> Source:
        return Source(path, tidy("\n".join(self.lines(path))))

    def cursor(self, uri: str, position: types.Position) -> Span:
        source = self.source(path_of(uri))
        line = min(position.line, len(source.lines) - 1)
        exact = "".join(self.lines(source.path)[line : line + 1])
        size = next(
            (size for size in range(len(exact)) if self.codec.client_num_units(exact[:size]) >= position.character),
            len(exact),
        )
        offset = source.line_starts[line] + len(tidy(exact[:size]))
        return Span(source, offset, offset)
