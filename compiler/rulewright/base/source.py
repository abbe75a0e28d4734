"""Source text and places in it."""

from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from propcache.api import cached_property

from rulewright.base.frozen import frozen


@frozen(eq=False)
class Source:
    path: Path
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, both from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1


class Span(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    @property
    def place(self) -> str:
        """Short enough to stand inside a sentence."""
        return f"{self.source.path.name}:{self.line}"

    def is_inside(self, outer: "Span") -> bool:
        return self.source is outer.source and outer.start <= self.start and self.end <= outer.end

    def to(self, last: "Span") -> "Span":
        return Span(self.source, self.start, last.end)


NOWHERE = Span(Source(Path("built-in"), ""), 0, 0)


def shown_path(path: Path) -> str:
    """A path as the user would type it from the current folder."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
