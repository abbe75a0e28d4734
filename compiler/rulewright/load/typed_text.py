"""Between places in a source, whose text is tidied, and places in that text as it was typed."""

from rulewright.base.source import Source
from rulewright.load.text import LINE_END, exact_column, tidy


class TypedText:
    def __init__(self, text: str) -> None:
        self.text = text
        breaks = list(LINE_END.finditer(text))
        self._starts = [0, *(found.end() for found in breaks)]
        self._ends = [*(found.start() for found in breaks), len(text)]
        self.line_end = next((found[0] for found in breaks if found[0][0] in "\r\n"), "\n")

    def typed_offset(self, source: Source, offset: int) -> int:
        """A place that the text no longer has is moved to the end of its line, or of the text."""
        line, column = source.position(offset)
        if line > len(self._starts):
            return len(self.text)
        start, end = self._starts[line - 1], self._ends[line - 1]
        return min(start + exact_column(self.text[start:end], column - 1), end)

    def tidy_offset(self, offset: int) -> int:
        return len(tidy(self.text[:offset]))
