"""Reads the pictures that a pack names. A pack may come from a stranger, so nothing outside it is ever read."""

import os
import warnings
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from rulewright.base import limits
from rulewright.base.names import fold
from rulewright.load.locate import refusal
from rulewright.model.pictures import FOLDER, MEDIA_TYPES, NoPicture, PictureFile

_ENDINGS = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "GIF": ".gif", "WEBP": ".webp"}  # MPO is a camera's JPEG
_MISSING = NoPicture("does not exist", "write its path from this file's folder, or from the pack's", is_missing=True)
_OUTSIDE = NoPicture("is outside the pack", "put a copy inside the pack")
_OTHER_SORT = NoPicture("is not a PNG, JPEG, GIF or WebP picture", "save it as one of those, with that ending")
_TOO_LARGE = NoPicture(
    f"is over {limits.FILE_BYTES // 10**6} MB or {limits.PIXELS // 10**6} million pixels", "save a smaller copy"
)


def find_picture(root: Path, folder: Path, written: str) -> PictureFile | NoPicture:
    """Looks from the folder of the file that names it, and then from the pack's. A leading / means the pack's."""
    relative = written.replace("\\", "/").replace("\0", "")
    starts = [root] if relative.startswith("/") else [folder, root]
    found = [_picture_at(Path(os.path.normpath(start / relative.lstrip("/"))), root) for start in starts]
    return next((one for one in found if isinstance(one, PictureFile)), None) or _most_telling(found)


def _most_telling(found: list[PictureFile | NoPicture]) -> PictureFile | NoPicture:
    return found[-1] if found[0] is _MISSING and found[-1] is not _OUTSIDE else found[0]


def _picture_at(path: Path, root: Path) -> PictureFile | NoPicture:
    real, real_root = Path(os.path.realpath(path)), root.resolve()
    if not real.is_relative_to(real_root) or ".git" in map(str.lower, real.relative_to(real_root).parts):
        return _OUTSIDE
    if not (os.path.isfile(real) or refusal(real)):
        return _MISSING
    if path.suffix.lower() not in MEDIA_TYPES:
        return _OTHER_SORT
    try:
        status = real.stat()
        if status.st_size > limits.FILE_BYTES:
            return _TOO_LARGE
        return _read(real, fold(path.stem), (status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    except OSError as error:
        return NoPicture(f"cannot be read: {error.strerror}", "check the file's permissions")


@lru_cache(maxsize=1 << 12)
def _read(path: Path, name: str, version: tuple[int, ...]) -> PictureFile | NoPicture:
    """It is decoded, since a file that was cut short starts just as a sound one does."""
    from PIL import Image, UnidentifiedImageError

    data = path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
            if image.width * image.height > limits.PIXELS:
                return _TOO_LARGE
            image.draft(None, (1, 1))
            image.load()
    except Image.DecompressionBombError:
        return _TOO_LARGE
    except UnidentifiedImageError:
        return _OTHER_SORT
    except (OSError, SyntaxError, ValueError, EOFError):
        return NoPicture("is damaged", "save it again, or get a whole copy")
    stem = f"{name.encode('ascii', 'ignore').decode()[:40]}-{sha256(data).hexdigest()[:12]}".lstrip("-")
    return PictureFile(f"{FOLDER}/{stem}{_ENDINGS[image.format or '']}", data)
