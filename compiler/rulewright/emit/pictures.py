"""The pictures that go beside an output."""

from collections.abc import Iterable

from rulewright.model.bundle.whole import Bundle


def picture_files(bundles: Iterable[Bundle]) -> dict[str, bytes]:
    """Returns them by their paths from the output's folder."""
    entries = (entry for bundle in bundles for entry in bundle.entries.values())
    return {file.path: file.data for entry in entries for file in entry.links.pictures.values()}
