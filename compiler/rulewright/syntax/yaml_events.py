"""The events of a YAML text. ruamel.yaml parses in C where that is installed; these even out its two parsers."""

import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.parser import Parser
from ruamel.yaml.reader import Reader

_AFTER_INDENTATION = re.compile(r"\S.*")


class _Yaml(YAML):
    def official_plug_ins(self) -> list[str]:
        """None is wanted, and the search for them would be made again for every file."""
        return []


def quick_events(text: str) -> Iterator[Any]:
    return _events(_Yaml(typ="safe"), text)


def deserves_second_try(error: YAMLError, text: str) -> bool:
    """The parser in C refuses [1:30] and [what?], and the one in Python a tab within a line."""
    return "flow" in str(getattr(error, "context", "")) or "unexpected ':'" in str(error) or _spaced(text) != text


def tolerant_events(text: str) -> Iterator[Any]:
    seen = _spaced(text) + "\0"

    class TabsAsSpaces(Reader):
        """The scanner peeks to find its way, and takes values from the text itself, so they keep their tabs."""

        def peek(self, index: int = 0) -> str:
            return seen[self.index + index]

    yaml = _Yaml(typ="safe", pure=True)
    yaml.Reader = TabsAsSpaces
    return _events(yaml, text)


def _spaced(text: str) -> str:
    return _AFTER_INDENTATION.sub(lambda line: line[0].replace("\t", " "), text)


def _events(yaml: YAML, text: str) -> Iterator[Any]:
    """The parser in Python has no errors of its own for an unknown %YAML version, or an escape beyond Unicode."""
    mark = None
    try:
        # For the parser in C, `parse` would put a loader's class together for every file.
        for event in yaml.parse(text) if yaml.Parser is Parser else iter(yaml.Parser(text).get_event, None):
            mark = event.end_mark
            yield event
    except AssertionError:
        raise MarkedYAMLError(problem="version", problem_mark=mark) from None
    except (OverflowError, ValueError):
        raise MarkedYAMLError(problem="escape", problem_mark=mark) from None
