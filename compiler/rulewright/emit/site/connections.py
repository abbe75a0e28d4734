"""Who refers to whom, in every view at once."""

from collections import defaultdict
from collections.abc import Mapping

from rulewright.emit.referrers import Way, mentions
from rulewright.emit.site.library import Library

Masked = Mapping[str, int]  # entries, each with the views that list it


def connections(library: Library) -> Mapping[str, Mapping[Way, Masked]]:
    """Returns, for each id, those that refer to it in each way. Where it is left out, the default view's stand."""
    masks = library.masks
    found: dict[str, dict[Way, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for id, usual in library.referring.items():
        for version, mask in library.held[id].items():
            for other, way in library.memo.between_runs.call(mentions, version):
                if other != id and other in masks:
                    views = mask | masks[id] & ~masks[other] if version is usual else mask
                    found[other][way][id] = found[other][way].get(id, 0) | views
    return {id: {way: ways[way] for way in Way if way in ways} for id, ways in found.items()}
