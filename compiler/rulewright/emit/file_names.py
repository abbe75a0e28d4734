"""File names that work on Windows, macOS and Linux alike."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from hashlib import sha256

_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]")
_LONGEST = 64


def safe_name(slug: str, taken: Container[str] = ()) -> str:
    """Returns the id itself if it will do, or else a name with an underscore, which no id holds."""
    if _will_do(slug) and slug not in taken:
        return slug
    return f"{slug.encode()[:40].decode(errors='ignore')}_{sha256(slug.encode()).hexdigest()[:8]}"


@lru_cache(maxsize=1 << 16)
def _will_do(slug: str) -> bool:
    is_stable = unicodedata.normalize("NFKC", slug.upper().casefold()) == slug
    return is_stable and len(slug.encode()) <= _LONGEST and not _DEVICES.fullmatch(slug)


def entry_names(ids: Iterable[str], taken: Container[str] = ()) -> dict[str, str]:
    """Returns a name for each, unique within its kind. Where packs share an id, later ones bear their pack's name."""
    seen = set()
    names = {}
    for id in ids:
        pack, _, rest = id.partition(".")
        slug = rest.partition(".")[2]
        names[id] = safe_name(f"{pack}--{slug}" if rest in seen else slug, taken)
        seen.add(rest)
    return names
