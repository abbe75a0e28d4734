"""Turns a pack's accent colour into one that can be read in each theme."""

DEFAULT_ACCENT = "#8a3324"
# The backgrounds of site.css that give an accent the least contrast.
_LIGHT_PANEL, _DARK_PANEL = "#ece5d8", "#33302b"
_CONTRAST = 5.0


def accent_on_paper(accent: str | None) -> str:
    return _readable(accent or DEFAULT_ACCENT, _LIGHT_PANEL, -0.01)


def accent_styles(accent: str | None) -> str:
    light, dark = accent_on_paper(accent), _readable(accent or DEFAULT_ACCENT, _DARK_PANEL, 0.01)
    return f":root {{ --accent-on-light: {light}; --accent-on-dark: {dark}; }}\n"


def _readable(accent: str, background: str, step: float) -> str:
    """Returns the accent, with its lightness moved step by step until it stands out from the background."""
    from coloraide import Color

    colour = Color(accent).convert("hsl")
    while colour.contrast(background) < _CONTRAST:
        colour["lightness"] += step
    return colour.convert("srgb").to_string(hex=True)
