"""How names are matched."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

KEYWORDS = ("and", "or", "not", "if", "then", "else", "when", "where", "has")

_APOSTROPHES = re.compile("['’‘ʼ`´]")
_NOT_ASCII_WORD = re.compile("[^a-z0-9]+")
_LATIN_ACCENTS = re.compile("(?<=[a-zæø])[\u0300-\u036f]+")
_STROKED = str.maketrans("øłđħı", "oldhi")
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
    return key.replace("_", " ").replace("-", " ")


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def is_literal(name: str) -> bool:
    """Whether an expression would read this name as something else."""
    return name.isdigit() or name in ("yes", "no", "true", "false", "null") or name.lower() in ("it", "this")


def as_written(name: str) -> str:
    """A name as it must be typed in the language."""
    is_plain = _PLAIN_NAME.fullmatch(name) and not is_literal(name) and not set(name.split()) & set(KEYWORDS)
    return name if is_plain else quote(name)


def nearest(wanted: str, known: Iterable[str]) -> list[str]:
    """Up to three of the known names that the author may have meant, best first."""
    from rapidfuzz import fuzz, process

    candidates = list(dict.fromkeys(known))
    folded = [fold(name) for name in candidates]
    matches = process.extract(fold(wanted), folded, scorer=fuzz.ratio, limit=3, score_cutoff=68)
    close = [candidates[index] for _, score, index in matches if score >= matches[0][1] - 8]
    begun = fold(wanted)
    holding = (
        name
        for name, key in zip(candidates, folded, strict=True)
        if f"-{begun}-" in f"-{key}-" or (begun and key[:-1] == begun)
    )
    return close or sorted(holding, key=len)[:3]
