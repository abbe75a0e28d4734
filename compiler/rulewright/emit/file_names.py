"""File names that work on Windows, macOS and Linux alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from hashlib import sha256

_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]")
_LONGEST = 64


def safe_name(slug: str, taken: Container[str] = ()) -> str:
    """Returns the id itself if it will do, or else a name with an underscore, which no id holds."""
    is_stable = unicodedata.normalize("NFKC", slug.upper().casefold()) == slug
    if is_stable and len(slug.encode()) <= _LONGEST and not _DEVICES.fullmatch(slug) and slug not in taken:
        return slug
    return f"{slug.encode()[:40].decode(errors='ignore')}_{sha256(slug.encode()).hexdigest()[:8]}"


def entry_names(ids: Iterable[str], taken: Container[str] = ()) -> dict[str, str]:
    """Returns a name for each, unique within its kind. Where packs share an id, later ones bear their pack's name."""
    seen: Counter[str] = Counter()
    names = {}
    for id in ids:
        pack, _, rest = id.partition(".")
        slug = rest.partition(".")[2]
        names[id] = safe_name(f"{pack}--{slug}" if seen[rest] else slug, taken)
        seen[rest] += 1
    return names
