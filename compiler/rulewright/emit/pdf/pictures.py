"""Pictures as the handbook holds them."""

from io import BytesIO

from PIL import Image, ImageOps

_MOST_PIXELS_A_SIDE = 1800  # a page's width at about 250 to the inch


def for_print(data: bytes) -> bytes:
    """Returns it written afresh, since typst refuses a whole book for a flaw in one file that others pass over."""
    original = Image.open(BytesIO(data))
    is_photograph = original.format in ("JPEG", "MPO")
    image = ImageOps.exif_transpose(original).convert("RGB" if is_photograph else "RGBA")
    image.thumbnail((_MOST_PIXELS_A_SIDE, _MOST_PIXELS_A_SIDE))
    image.info.clear()
    out = BytesIO()
    image.save(out, "JPEG" if is_photograph else "PNG", quality=88)
    return out.getvalue()
