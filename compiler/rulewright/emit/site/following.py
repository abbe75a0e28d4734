"""Writes HTML that follows the view: each view shows what is made of an entry as it is there."""

from collections.abc import Callable, Mapping
from html import escape

from markupsafe import Markup as Safe

from rulewright.base.frozen import frozen
from rulewright.emit.book import with_versions
from rulewright.emit.facts import ONLY_GRANTED, ONLY_OFFERED, Describer
from rulewright.emit.marks import SECRET
from rulewright.emit.prose import Html, Places, heading_id
from rulewright.emit.site.library import Library
from rulewright.model.bundle.entries import BundledEntry


class SiteHtml(Html):
    """`root` is the way from the page to the site's top."""

    def __init__(self, library: Library, root: str = "../") -> None:
        super().__init__(library, lambda id, words: library.link(id, words, root), Places(self._around, root))
        self.library, self._root = library, root
        self.describer = _PageDescriber(library, self.markup, self)

    def _around(self, id: str, anchor: str | None, html: str) -> str:
        path, fragment = self.library.path(id), f"#{heading_id(anchor)}" if anchor else ""
        return f'<a href="{self._root}{path}{fragment}">{html}</a>' if path else html

    def describing(self, versions: Mapping[str, BundledEntry]) -> Describer:
        """Returns a describer that sees these entries in place of the default view's."""
        for id, version in versions.items():
            if version is not self.library.entry(id):
                return _PageDescriber(with_versions(self.library, versions), self.markup, self)
        return self.describer

    def following(self, id: str, render: Callable[[BundledEntry], str], tag: str = "span") -> Safe:
        return self.library.by_view(self.library.versions(id).variants(render), tag)

    def summary(self, id: str) -> Safe:
        return self.following(id, lambda version: self.inline(version.summary or "", version.links))

    def text(self, id: str) -> Safe:
        return self.following(id, lambda version: self.blocks(version.text or "", version.links), "div")

    def source(self, id: str) -> Safe:
        """Returns where an entry comes from. Notes are folded away."""
        versions, form = self.library.versions(id), '<p class="source"{}>{}</p>\n'
        if any(version.note for version, _ in versions.each):
            form = '<details class="source"{}><summary>Notes on the source</summary><p>{}</p></details>\n'
        found = versions.variants(lambda version: self.describing({id: version}).source(id))
        return Safe("".join([form.format(self.library.shown_in(mask), html) for html, mask in found]))

    def secret_mark(self, id: str) -> str:
        mask = sum([mask for version, mask in self.library.versions(id).each if version.secret])
        return Safe(f' <span class="badge secret"{self.library.shown_in(mask)}>{SECRET}</span>') if mask else ""

    def own_values(self, id: str) -> list[tuple[str, str]]:
        """Returns each setting that patches an entry, with the values that it gives."""
        found: dict[str, str] = {}
        for version, _ in self.library.versions(id).each[1:]:
            describer = self.describing({id: version})
            changes = [change for change in describer.changes(id) if change.key != "rows"]
            setting = version.changes[-1].setting if changes else None
            if setting:
                values = (
                    f"{escape(change.label)}: {describer.cell((id,), change.key) or 'nothing'}" for change in changes
                )
                found.setdefault(self.library.name(setting), "; ".join(values))
        return list(found.items())


@frozen()
class _PageDescriber(Describer):
    """What it says of another entry follows the view, since a setting may patch that one alone."""

    html: SiteHtml

    def explanation(self, id: str) -> str:
        html = self.html
        return str(html.following(id, lambda version: Describer.explanation(html.describing({id: version}), id)))

    def never_chosen(self, entry: BundledEntry) -> str:
        library = self.html.library
        offered = library.offered_in(entry)
        ways = [(ONLY_OFFERED, offered), (ONLY_GRANTED, library.everywhere & ~offered)]
        return str(library.by_view(tuple(way for way in ways if way[1])))
