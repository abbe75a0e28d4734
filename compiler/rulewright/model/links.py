"""The [[links]] in prose."""

import re
from collections.abc import Mapping

from rulewright.model.entries import Entry
from rulewright.model.terms import Term

LINK = re.compile(r"\[\[(?P<name>[^\[\]|]+)(?:\|(?P<label>[^\[\]]+))?\]\]")
_CODE_OR_LINK = re.compile(rf"\\.|(?P<ticks>`++)(?s:.*?)(?<!`)(?P=ticks)(?!`)|{LINK.pattern}")


def find_links(text: str) -> list[re.Match[str]]:
    """Brackets that are escaped, or stand in code, are just text."""
    return [found for found in _CODE_OR_LINK.finditer(text) if found["name"]] if "[[" in text else []


def plain_prose(prose: Term, entries: Mapping[str, Entry]) -> str:
    """With each link as its words, or as its entry's name where it is written as an id."""
    names = {
        link.value: entries[named.value].name for link in prose.parts for named in link.parts if named.value in entries
    }

    def words(link: re.Match[str]) -> str:
        return str(link["label"] or (names.get(link["name"], link["name"]) if "." in link["name"] else link["name"]))

    return LINK.sub(words, prose.value or "")
