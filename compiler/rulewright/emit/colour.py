"""Turns a pack's accent colour into one that can be read in each theme."""

import colorsys

DEFAULT_ACCENT = "#8a3324"
# The backgrounds of site.css that give an accent the least contrast.
_LIGHT_PANEL, _DARK_PANEL = "#ece5d8", "#33302b"
_CONTRAST = 5.0

Colour = tuple[float, float, float]


def accent_on_paper(accent: str | None) -> str:
    return _readable(_parse(accent or DEFAULT_ACCENT), _parse(_LIGHT_PANEL), -0.01)


def accent_styles(accent: str | None) -> str:
    light, dark = accent_on_paper(accent), _readable(_parse(accent or DEFAULT_ACCENT), _parse(_DARK_PANEL), 0.01)
    return f":root {{ --accent-on-light: {light}; --accent-on-dark: {dark}; }}\n"


def _parse(text: str) -> Colour:
    digits = text[1:] if len(text) == 7 else "".join(digit * 2 for digit in text[1:])
    red, green, blue = (int(digits[at : at + 2], 16) / 255 for at in (0, 2, 4))
    return red, green, blue


def _luminance(colour: Colour) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue) + 0.05


def _readable(colour: Colour, background: Colour, step: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    while (_luminance(colour) / _luminance(background)) ** (1 if step > 0 else -1) < _CONTRAST:
        lightness = min(max(lightness + step, 0), 1)
        colour = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + "".join(f"{round(part * 255):02x}" for part in colour)
