"""Small pieces of sentences."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from rulewright.base.names import nearest, spaced


def article(noun: str) -> str:
    words = spaced(noun)
    return f"{'an' if words[:1] in 'aeiou' else 'a'} {words}"


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def counted(count: int, noun: str) -> str:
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
    runs = [[number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}{dash}{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def shortened(text: str, most: int = 60) -> str:
    line = " ".join(text[: most * 4].split())
    return line if len(line) <= most else line[: most - 3] + "..."


def did_you_mean(wanted: str, known: Iterable[str], otherwise: str = "") -> str:
    close = nearest(wanted, known)
    return f"did you mean {listed(close, 'or')}?" if close else otherwise


def percent(chance: Fraction) -> str:
    """To one decimal, and never 0% or 100% for what is only nearly so."""
    tenths = (chance * 2000 + 1) // 2
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths // 10}.{tenths % 10}%"
