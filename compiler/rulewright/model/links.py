"""The [[links]] in prose."""

import re
from collections.abc import Mapping

from rulewright.model.entries import Entry
from rulewright.model.terms import Term, Text
from rulewright.model.walking import references_in

LINK = re.compile(r"\[\[(?P<name>[^\[\]|]+)(?:\|(?P<label>[^\[\]]+))?\]\]")
_CODE_OR_LINK = re.compile(rf"\\.|(?P<ticks>`++)(?s:.*?)(?<!`)(?P=ticks)(?!`)|{LINK.pattern}")


def find_links(text: str) -> list[re.Match[str]]:
    """Brackets that are escaped, or stand in code, are just text."""
    return [found for found in _CODE_OR_LINK.finditer(text) if found["name"]] if "[[" in text else []


def plain_prose(prose: Term, entries: Mapping[str, Entry]) -> str:
    """Returns it with each link as its words, or as its entry's name where it is written as an id."""
    if not isinstance(prose, Text):
        return ""
    names = {}
    for link in prose.links:
        for named in references_in(link):
            if "." in link.written and named.id in entries:
                names[link.written] = entries[named.id].name
    return LINK.sub(lambda link: link["label"] or names.get(link["name"], link["name"]), prose.value)
