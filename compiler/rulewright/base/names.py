"""How names are matched."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

KEYWORDS = ("and", "or", "not", "if", "then", "else", "when", "where", "has")

_MOST_TRIED = 400
_APOSTROPHES = re.compile("['’‘ʼ`´]")
_NOT_ASCII_WORD = re.compile("[^a-z0-9]+")
_LATIN_ACCENTS = re.compile("(?<=[a-zæø])[\u0300-\u036f]+")
_STROKED = str.maketrans("øłđħı", "oldhi")
_SIGN = re.compile(r"[+#*]|(?<![^\s(])[-−–](?=\d)|(?<=\w)[-−–]$")
_PLAIN_NAME = re.compile(r"[^\W_]+(?:[-'’ ][^\W_]+)*")


@lru_cache(maxsize=1 << 16)
def fold(name: str) -> str:
    """The id that a name stands for. Two names match when they fold alike."""
    text = _APOSTROPHES.sub("", name.lower())
    if text.isascii():
        return _NOT_ASCII_WORD.sub("-", text).strip("-")
    text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", text)).translate(_STROKED)
    kept = (letter if unicodedata.category(letter)[0] in "LNM" else " " for letter in text)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))


@lru_cache(maxsize=1 << 12)
def field_key(name: str) -> str:
    return fold(name).replace("-", "_")


def spaced(key: str) -> str:
    """A field key or kind name as words."""
    return key.rstrip("_").replace("_", " ").replace("-", " ")


def escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')


def quote(text: str) -> str:
    """A string that reads as this text. Three quotes of any shape in a row would open a long one."""
    is_opening_three = text[:1] in ("“", "”") and text[1:2] in ("“", "”", "")
    return f'""" {escaped(text)} """' if is_opening_three else f'"{escaped(text)}"'


def is_literal(name: str) -> bool:
    """Whether an expression would read this name as something else."""
    return name.isdigit() or name in ("yes", "no", "true", "false", "null") or name.lower() in ("it", "this")


def as_written(name: str) -> str:
    """A name as it must be typed in the language."""
    is_plain = _PLAIN_NAME.fullmatch(name) and not is_literal(name) and not set(name.split()) & set(KEYWORDS)
    return name if is_plain else quote(name)


def signs_in(name: str) -> list[str]:
    """Returns the signs that folding drops though they tell names apart, as in Blade +1, Blade -1 and C++."""
    return ["-" if sign in "−–" else sign for sign in _SIGN.findall(name)]


def nearest(wanted: str, known: Iterable[str]) -> list[str]:
    """Up to three of the known names that the author may have meant, best first."""
    by_key = {fold(name): name for name in reversed(list(known))}
    return [by_key[key] for key in NearNames(list(reversed(by_key))).to(fold(wanted))]


class NearNames:
    """Folded names, made ready for many searches. Among a great many, those with a rare trigram are tried."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = keys
        self._holding: dict[str, list[int]] = defaultdict(list)
        for number, key in enumerate(keys) if len(keys) > _MOST_TRIED else ():
            for trigram in _trigrams(key):
                self._holding[trigram].append(number)

    def to(self, wanted: str) -> list[str]:
        from rapidfuzz import fuzz, process

        keys = self._likely(wanted) if self._holding else self._keys
        matches = process.extract(wanted, keys, scorer=fuzz.ratio, limit=3, score_cutoff=68)
        if matches:
            return [key for key, score, _ in matches if score >= matches[0][1] - 8]
        return sorted((key for key in keys if f"-{wanted}-" in f"-{key}-" or (wanted and key[:-1] == wanted)), key=len)[
            :3
        ]

    def _likely(self, wanted: str) -> list[str]:
        found: set[int] = set()
        for holders in sorted((self._holding.get(trigram, []) for trigram in _trigrams(wanted)), key=len):
            found.update(holders[: _MOST_TRIED - len(found)])
        return [self._keys[number] for number in sorted(found)]


def _trigrams(key: str) -> list[str]:
    return list(dict.fromkeys(f"-{key}-"[at : at + 3] for at in range(len(key))))
