"""A picture that was read from a pack, or why it could not be."""

from dataclasses import field

from rulewright.base.frozen import frozen

FOLDER = "pictures"
MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}


@frozen()
class PictureFile:
    path: str  # of its copy, from the output's folder; it holds a digest of the data
    data: bytes = field(compare=False, repr=False)


@frozen()
class NoPicture:
    reason: str  # what follows the file's name in a sentence
    help: str
    is_missing: bool = False
