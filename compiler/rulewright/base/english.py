"""Small pieces of sentences."""

from collections.abc import Iterable
from fractions import Fraction

from rulewright.base.names import nearest, spaced

_UNCOUNTED = {
    "ammo", "ammunition", "armor", "armour", "artillery", "clothing", "equipment", "food", "furniture", "gear",
    "jewelry", "knowledge", "loot", "lore", "magic", "tech", "terrain", "weather",
}  # fmt: skip
_IRREGULAR = {
    "child": "children", "die": "dice", "dwarf": "dwarves", "elf": "elves", "folk": "folk", "hero": "heroes",
    "knife": "knives", "person": "people", "series": "series", "spacecraft": "spacecraft", "species": "species",
    "thief": "thieves", "undead": "undead", "wolf": "wolves",
}  # fmt: skip


def article(noun: str) -> str:
    words = _countable(spaced(noun))
    is_vowel = words[:1] in "aeiou" and not words.startswith(("uni", "use", "uti", "eu", "one"))
    return f"{'an' if is_vowel or words.startswith(('hour', 'honor', 'honour', 'heir')) else 'a'} {words}"


def _countable(noun: str) -> str:
    return f"piece of {noun}" if noun.rpartition(" ")[2] in _UNCOUNTED else noun


def plural(noun: str) -> str:
    last = spaced(noun).rpartition(" ")[2]
    if last in _UNCOUNTED or last in _IRREGULAR:
        return noun.removesuffix(last) + _IRREGULAR.get(last, last)
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def counted(count: int, noun: str) -> str:
    if _countable(noun) != noun:
        return f"{counted(count, 'piece')} of {noun}"
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(words: Iterable[str], last: str = "and", most: int | None = None) -> str:
    items = list(words)
    if most is not None and len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def ranges(numbers: Iterable[int], dash: str = "-") -> str:
    """1, 2, 3, 9 as "1-3, 9"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join([f"{run[0]}{dash}{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs])


def in_quotes(text: str) -> str:
    """Adds none to a text that opens with its own."""
    return text if text.startswith(('"', "“", "”", "„")) else f'"{text}"'


def shortened(text: str, most: int = 60) -> str:
    line = " ".join(text[: most * 4].split())
    return line if len(line) <= most else line[: most - 3] + "..."


def did_you_mean(wanted: str, known: Iterable[str], otherwise: str = "") -> str:
    close = nearest(wanted, known)
    return f"did you mean {listed(close, 'or')}?" if close else otherwise


def percent(chance: Fraction) -> str:
    """To one decimal, and never 0% or 100% for what is only nearly so."""
    tenths = (chance.numerator * 2000 // chance.denominator + 1) // 2
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths // 10}.{tenths % 10}%"
