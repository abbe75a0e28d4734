"""The ways that one entry reads across a site's views."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.memo import Memo
from rulewright.model.bundle.entries import BundledEntry

Variants = tuple[tuple[str, int], ...]  # each way that some HTML reads, with its views
_Masked = tuple[tuple[BundledEntry, int], ...]


class Versions(NamedTuple):
    each: _Masked  # with its views; the default view's comes first
    absent: int  # the views that leave the entry out

    def variants(self, render: Callable[[BundledEntry], str]) -> Variants:
        """Returns what is made of them, less what is blank. The first also stands where the entry is absent."""
        if len(self.each) == 1:
            version, mask = self.each[0]
            html = render(version)
            return ((html, mask | self.absent),) if html else ()
        found: dict[str, int] = {}
        for version, mask in self.each:
            html = render(version)
            found[html] = found.get(html, 0 if found else self.absent) | mask
        return tuple([(html, mask) for html, mask in found.items() if html])


def distinct_versions(held: Mapping[BundledEntry, int], memo: Memo) -> _Masked:
    """`held` has each object that some view has for the entry, the default view's first."""
    each = tuple(held.items())
    return memo.between_runs.call(_merged, each) if len(each) > 1 else each


def _merged(each: _Masked) -> _Masked:
    """Those that read alike become one. Links to what is missing stay links."""
    usual = each[0][0]
    distinct: dict[BundledEntry, int] = {}
    for version, mask in each:
        is_linked = version is usual or version.links == usual.links
        linked = version if is_linked else replace(version, links=usual.links | version.links)
        first = next(filter(linked.reads_like, distinct), linked)
        distinct[first] = distinct.get(first, 0) | mask
    return tuple(distinct.items())
