"""All the views of a site side by side. A set of views is a mask, whose bit 0 is the one that holds everything."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from html import escape
from itertools import starmap

from markupsafe import Markup as Safe

from rulewright.base.english import ranges
from rulewright.base.memo import Memo, OfOneRun
from rulewright.emit.book import Book
from rulewright.emit.facts import ONLY_GRANTED, ONLY_OFFERED, Describer
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.marks import SECRET
from rulewright.emit.markup import Markup
from rulewright.emit.prose import Html, Places, heading_id
from rulewright.emit.shelves import Shelf
from rulewright.emit.site.facets import Facets
from rulewright.emit.treatments import treatment
from rulewright.model.builtin import LISTING
from rulewright.model.bundle.entries import BundledEntry, SettingEntry
from rulewright.model.bundle.whole import Bundle


@dataclass(frozen=True)
class ViewChoice:
    """One line of the menu of views."""

    group: str
    title: str
    query: str
    setting: str | None


@dataclass(frozen=True)
class _PageDescriber(Describer):
    """What it says of another entry follows the view, since a setting may patch that one alone."""

    library: "Library"

    def explanation(self, id: str) -> str:
        return str(self.library.following(id, lambda _, describer: Describer.explanation(describer, id)))

    def never_chosen(self, entry: BundledEntry) -> str:
        everywhere, offered = self.library.everywhere, self.library.offered_in(entry)
        ways = [(ONLY_OFFERED, offered), (ONLY_GRANTED, everywhere & ~offered)]
        return str(self.library.by_view([way for way in ways if way[1]]))


class Library(OfOneRun):
    def __init__(self, bundles: Sequence[Bundle], memo: Memo) -> None:
        self.memo = memo
        self.books = [Book(bundle) for bundle in bundles]
        self.book = book = self.books[0]
        self.everywhere = (1 << len(bundles)) - 1
        self._slugs = entry_names(book.entries, ("index",))
        self.paths = {
            id: f"{safe_name(kind)}/{self._slugs[id]}.html"
            for kind, ids in book.by_kind.items()
            if kind != LISTING
            for id in ids
        }
        self.paths |= {shelf.listing: shelf_path(shelf) for shelf in book.shown_shelves.values() if shelf.listing}
        held: dict[str, dict[BundledEntry, int]] = defaultdict(dict)
        for number, bundle in enumerate(bundles):
            for id, version in bundle.entries.items():
                masks = held[id]
                masks[version] = masks.get(version, 0) | 1 << number
        self.versions = {id: _versions(entry, held[id]) for id, entry in book.entries.items()}
        self.held = held  # each object that some view has for an entry, even where two read alike
        self.masks = {id: sum(mask for _, mask in versions) for id, versions in self.versions.items()}
        self.view_of = {book.setting: number for number, book in enumerate(self.books) if book.setting}
        is_homebrew = len(book.bundle.packs) > 1
        self.own_settings = [id for id in self.settings if is_homebrew and book.entry(id).pack == book.pack]
        self.opening = next((self.view_of[id] for id in self.own_settings if id in self.view_of), 0)
        # Every page asks these many times over.
        self.names, self.name, self.link = cache(self._names), cache(self._name), cache(self._link)
        self.item, self.absences = cache(self._item), cache(self._absences)
        self.facets, self._readings = cache(self._facets), cache(self._find_readings)
        self.html = self.html_from("../")
        self.describer = _PageDescriber(book, self.html.markup, self)

    def html_from(self, root: str) -> Html:
        """Returns the writer of prose for the pages that have this way to the site's top."""

        def around(id: str, anchor: str | None, html: str) -> str:
            fragment = f"#{heading_id(anchor)}" if anchor else ""
            return f'<a href="{root}{self.paths[id]}{fragment}">{html}</a>' if id in self.paths else html

        return Html(self.book, partial(self.link, root=root), Places(around, root))

    def versions_of_kind(self, kind: str) -> list[BundledEntry]:
        return [version for id in self.book.by_kind[kind] for version, _ in self.versions[id]]

    def alike_in(self, ids: Iterable[str]) -> list[tuple[Book, int]]:
        """Returns the sets of views that have the very same versions of these entries, each with its first book."""
        sets = [self.everywhere]
        for mask in {mask for id in ids for mask in self.held[id].values()}:
            sets = [part for views in sets for part in (views & mask, views & ~mask) if part]
        by_first = {(views & -views).bit_length() - 1: views for views in sets}
        return [(self.books[first], by_first[first]) for first in sorted(by_first)]

    def _facets(self, kind: str) -> Facets:
        return Facets(kind, self.versions_of_kind(kind), self.book)

    def _names(self, id: str) -> dict[str, int]:
        """Returns what an entry is called, with the views that call it so."""
        found: dict[str, int] = {}
        for version, mask in self.versions[id]:
            found[version.name] = found.get(version.name, 0) | mask
        return found

    def slug(self, id: str | None) -> str:
        return self._slugs[id] if id else ""

    def _absences(self, id: str) -> dict[str, int]:
        """Returns each reason why an entry is left out, with the views where that is why."""
        reasons: dict[str, int] = {}
        missing = 0 if id in self.settings else self.everywhere & ~self.masks[id]
        for number, book in enumerate(self.books if missing else ()):
            if missing >> number & 1:
                reason = book.bundle.plain_reasons.get(id, "it is not found there")
                reasons[reason] = reasons.get(reason, 0) | 1 << number
        return reasons

    def _link(self, id: str, words: str, root: str = "../") -> str:
        shown = self.name(id) if id in self.versions and words == self.book.name(id) else escape(words)
        return f'<a href="{root}{self.paths[id]}">{shown}</a>' if id in self.paths else shown

    def _name(self, id: str) -> Safe:
        """Returns an entry's name as HTML that follows the view, since a setting may call it something else."""
        return self.following(id, lambda version, _: escape(version.name))

    def summary(self, id: str, markup: Markup) -> Safe:
        return self.following(id, lambda version, _: markup.inline(version.summary or "", version.links))

    def text(self, id: str) -> Safe:
        return self.following(id, lambda version, _: self.html.blocks(version.text or "", version.links), "div")

    def following(self, id: str, render: Callable[[BundledEntry, Describer], str], tag: str = "span") -> Safe:
        """Returns HTML that shows, in each view, what is made of the entry as it is there."""
        return self.by_view(self.variants(id, render), tag)

    def by_view(self, ways: Sequence[tuple[str, int]], tag: str = "span") -> Safe:
        if [mask for _, mask in ways] == [self.everywhere]:
            return Safe(ways[0][0])
        return Safe("".join(f"<{tag}{self.shown_in(mask)}>{html}</{tag}>" for html, mask in ways))

    def title(self, shelf: Shelf) -> str:
        return self.name(shelf.listing) if shelf.listing else shelf.title

    def offered_in(self, entry: BundledEntry) -> int:
        """Returns the views in which it can be picked. Where it is left out, the default view's answer stands."""
        id = self._ids[entry.kind, entry.reference_name or entry.name]
        answering = (book if book.holds(id) else self.book for book in self.books)
        return sum(book.is_offered(entry) << number for number, book in enumerate(answering))

    @cached_property
    def _ids(self) -> Mapping[tuple[str, str], str]:
        return {(entry.kind, entry.reference_name or entry.name): id for id, entry in self.book.entries.items()}

    def _item(self, id: str, mask: int) -> str:
        return f"<li{self.shown_in(mask)}>{self.link(id, self.book.name(id))}</li>"

    def items(self, masked: Iterable[tuple[str, int]]) -> Safe:
        """Returns the items of a list of links, each shown in its own views."""
        return Safe("".join(starmap(self.item, masked)))

    def secret_mark(self, id: str) -> str:
        mask = sum(mask for version, mask in self.versions[id] if version.secret)
        return Safe(f' <span class="badge secret"{self.shown_in(mask)}>{SECRET}</span>') if mask else ""

    def describing(self, versions: Mapping[str, BundledEntry]) -> Describer:
        """Returns a describer that sees these entries in place of the default view's."""
        if all(version is self.book.entry(id) for id, version in versions.items()):
            return self.describer
        return _PageDescriber(self.book.with_versions(versions), self.html.markup, self)

    def _find_readings(self, id: str) -> list[tuple[BundledEntry, Describer, int]]:
        return [(version, self.describing({id: version}), mask) for version, mask in self.versions[id]]

    def variants(self, id: str, render: Callable[[BundledEntry, Describer], str]) -> list[tuple[str, int]]:
        """Returns each way that a part of a page reads, with its views. The first stands where the entry is absent."""
        readings = self._readings(id)
        if len(readings) == 1:
            html = render(*readings[0][:2])
            return [(html, self.everywhere)] if html else []
        found: dict[str, int] = {}
        for version, describer, mask in readings:
            html = render(version, describer)
            if not found:
                found[html] = self.everywhere & ~self.masks[id]
            found[html] = found.get(html, 0) | mask
        return [(html, mask) for html, mask in found.items() if html]

    def mask_of(self, ids: Iterable[str]) -> int:
        mask = 0
        for id in ids:
            mask |= self.masks[id]
        return mask

    def shown_in(self, mask: int) -> str:
        """Returns the attributes that show an element in those views alone."""
        if mask == self.everywhere:
            return ""
        return f' data-views="{mask:x}"' + ("" if mask >> self.opening & 1 else " hidden")

    @cached_property
    def choices(self) -> list[ViewChoice]:
        choices = [
            ViewChoice("", self.book.view_title or "Everything", "view=all" if self.opening else "", self.book.setting)
        ]
        for book in self.books[1:]:
            setting, levels = book.setting, book.bundle.levels
            if setting:
                choices.append(
                    ViewChoice("Setting", self.book.name(setting), f"setting={self._slugs[setting]}", setting)
                )
            elif len(levels) == 1:
                choices.append(ViewChoice("Tech Level, exactly", f"TL {levels[0]}", f"tl={levels[0]}", None))
            else:
                choices.append(ViewChoice("Tech Level, up to", f"Up to TL {levels[-1]}", f"tl={ranges(levels)}", None))
        return choices

    @cached_property
    def settings(self) -> list[str]:
        """The pack's own first."""
        return sorted(self.book.each(SettingEntry), key=lambda id: self.book.entry(id).pack != self.book.pack)

    @cached_property
    def chapters(self) -> list[str]:
        return [id for section in self.book.sections for id in section.chapters]

    def source(self, id: str) -> Safe:
        """Returns where an entry comes from. Notes are folded away."""
        form = '<p class="source"{}>{}</p>\n'
        if any(version.note for version, _ in self.versions[id]):
            form = '<details class="source"{}><summary>Notes on the source</summary><p>{}</p></details>\n'
        found = self.variants(id, lambda _, describer: describer.source(id))
        return Safe("".join([form.format(self.shown_in(mask), html) for html, mask in found]))

    def availability(self, id: str) -> tuple[str, str]:
        """Returns the settings that have an entry, as HTML, and its Tech Levels; blank where there is no choice."""
        if not treatment(self.book.entry(id).kind).is_in_settings:
            return "", ""
        return self.memo.call(self._settings_in, self.masks[id]), self.memo.call(self._levels_in, self.masks[id])

    def _settings_in(self, mask: int) -> str:
        settings = {book.setting: mask >> at & 1 for at, book in enumerate(self.books) if at and book.setting}
        if not settings:
            return ""
        if all(settings.values()) and len(settings) > 1:
            return "All"
        return ", ".join(self.describer.link(setting) for setting, is_in in settings.items() if is_in) or "None"

    def _levels_in(self, mask: int) -> str:
        levels = {
            book.bundle.levels[0]: mask >> at & 1
            for at, book in enumerate(self.books)
            if at and not book.setting and len(book.bundle.levels) == 1
        }
        if not levels:
            return ""
        if all(levels.values()):
            return "All"
        return ranges(level for level, is_in in levels.items() if is_in) or "Only through a setting"

    def own_values(self, id: str) -> list[tuple[str, str]]:
        """Returns each setting that patches an entry, with the values that it gives."""
        found: dict[str, str] = {}
        for version, describer, _ in self._readings(id)[1:]:
            changes = [change for change in describer.changes(id) if change.key != "rows"]
            setting = version.changes[-1].setting if changes else None
            if setting:
                values = (
                    f"{escape(change.label)}: {describer.cell((id,), change.key) or 'nothing'}" for change in changes
                )
                found.setdefault(self.book.name(setting), "; ".join(values))
        return list(found.items())

    def origin(self, entry: BundledEntry) -> str | None:
        """Returns the title of the pack that added an entry, unless it is the game's own."""
        return None if entry.pack == self.book.bundle.packs[0].id else self.book.pack_title(entry.pack)


def _versions(usual: BundledEntry, masks: Mapping[BundledEntry, int]) -> list[tuple[BundledEntry, int]]:
    """Returns each way that an entry reads, with the views where it does. Links to what is missing stay links."""
    distinct: dict[BundledEntry, int] = {}
    for version, mask in masks.items():
        is_linked = version is usual or version.links == usual.links
        linked = version if is_linked else replace(version, links=usual.links | version.links)
        first = next(filter(linked.reads_like, distinct), linked)
        distinct[first] = distinct.get(first, 0) | mask
    return list(distinct.items())


def shelf_path(shelf: Shelf) -> str:
    return f"{safe_name(shelf.kind)}/index.html"
