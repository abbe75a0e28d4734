"""The [[links]] in prose."""

import re

LINK = re.compile(r"\[\[(?P<name>[^\[\]|]+)(?:\|(?P<label>[^\[\]]+))?\]\]")
_CODE_OR_LINK = re.compile(rf"\\.|(?P<ticks>`++)(?s:.*?)(?<!`)(?P=ticks)(?!`)|{LINK.pattern}")


def find_links(text: str) -> list[re.Match[str]]:
    """Brackets that are escaped, or stand in code, are just text."""
    return [found for found in _CODE_OR_LINK.finditer(text) if found["name"]] if "[[" in text else []
