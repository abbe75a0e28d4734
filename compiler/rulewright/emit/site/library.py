"""All the views of a site side by side. A set of views is a mask, whose bit 0 is the one that holds everything."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape

from markupsafe import Markup as Safe
from propcache.api import cached_property

from rulewright.base.english import ranges
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo, OfOneRun
from rulewright.emit.book import Book
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.referrers import mentions
from rulewright.emit.shelves import Shelf
from rulewright.emit.site.facets import Facets
from rulewright.emit.site.versions import Variants, Versions, distinct_versions
from rulewright.emit.treatments import treatment
from rulewright.model.builtin import LISTING
from rulewright.model.bundle.entries import BundledEntry, SettingEntry
from rulewright.model.bundle.whole import Bundle


@frozen()
class ViewChoice:
    """One line of the menu of views."""

    group: str
    title: str
    query: str
    setting: str | None


class Library(Book, OfOneRun):
    """The book of the default view, which knows the other views too. Its questions are as narrow as a book's."""

    def __init__(self, bundles: Sequence[Bundle], memo: Memo) -> None:
        super().__init__(bundles[0])
        self.memo = memo
        self.books = [self, *map(Book, bundles[1:])]
        self.everywhere = (1 << len(bundles)) - 1
        self._slugs = entry_names(self.entries, ("index",))
        self.paths = {
            id: f"{safe_name(kind)}/{self._slugs[id]}.html"
            for kind, ids in self.by_kind.items()
            if kind != LISTING
            for id in ids
        }
        self.paths |= {shelf.listing: shelf_path(shelf) for shelf in self.shown_shelves.values() if shelf.listing}
        held: dict[str, dict[BundledEntry, int]] = defaultdict(dict)
        for number, bundle in enumerate(bundles):
            for id, version in bundle.entries.items():
                masks = held[id]
                masks[version] = masks.get(version, 0) | 1 << number
        self.held = held  # each object that some view has for an entry, even where two read alike
        self.masks = {id: sum(held[id].values()) for id in self.entries}
        self._versions = {
            id: Versions(distinct_versions(held[id], memo), self.everywhere & ~mask) for id, mask in self.masks.items()
        }
        self.view_of = {book.setting: number for number, book in enumerate(self.books) if book.setting}
        is_homebrew = len(self.bundle.packs) > 1
        self.own_settings = [id for id in self.settings if is_homebrew and self.entry(id).pack == self.pack]
        self.opening = next((self.view_of[id] for id in self.own_settings if id in self.view_of), 0)
        # Every page asks these many times over.
        self.names, self.shown_name, self.link = cache(self._names), cache(self._shown_name), cache(self._link)
        self.item, self.absences, self.facets = cache(self._item), cache(self._absences), cache(self._facets)
        self.shown_in, self._available = cache(self._shown_in), cache(self._find_available)

    def path(self, id: str) -> str | None:
        return self.paths.get(id)

    def slug(self, id: str | None) -> str:
        return self._slugs[id] if id else ""

    def versions(self, id: str) -> Versions:
        return self._versions[id]

    def versions_of_kind(self, kind: str) -> list[BundledEntry]:
        return [version for id in self.by_kind[kind] for version, _ in self._versions[id].each]

    @cached_property
    def patched(self) -> list[str]:
        """The entries that a patch changes in any view."""
        return [id for id, versions in self._versions.items() if any(version.changes for version, _ in versions.each)]

    def at_opening(self, id: str) -> BundledEntry:
        """Returns an entry as it is in the view that the site opens in, or else in the default one."""
        return self.books[self.opening].entries.get(id) or self.entries[id]

    def has_stand_in(self, id: str, version: BundledEntry) -> bool:
        """Whether it names anything that the default view's version does not."""
        usual = self.entries[id]
        return version is not usual and bool(Counter(mentions(version)) - Counter(mentions(usual)))

    def alike_in(self, ids: Iterable[str]) -> list[tuple[Book, int]]:
        """Returns the sets of views that have the very same versions of these entries, each with its first book."""
        sets = [self.everywhere]
        for mask in {mask for id in ids for mask in self.held[id].values()}:
            sets = [part for views in sets for part in (views & mask, views & ~mask) if part]
        by_first = {(views & -views).bit_length() - 1: views for views in sets}
        return [(self.books[first], by_first[first]) for first in sorted(by_first)]

    def _facets(self, kind: str) -> Facets:
        return self.memo.between_runs.read(Facets, self, kind, tuple(self.versions_of_kind(kind)))

    def facet_values(self, kind: str, row: tuple[BundledEntry, ...]) -> Mapping[str, list[str | float]]:
        return self.facets(kind).values(row)

    def _names(self, id: str) -> dict[str, int]:
        """Returns what an entry is called, with the views that call it so."""
        found: dict[str, int] = {}
        for version, mask in self._versions[id].each:
            found[version.name] = found.get(version.name, 0) | mask
        return found

    def _absences(self, id: str) -> dict[str, int]:
        """Returns each reason why an entry is left out, with the views where that is why."""
        reasons: dict[str, int] = {}
        missing = 0 if id in self.settings else self._versions[id].absent
        for number, book in enumerate(self.books if missing else ()):
            if missing >> number & 1:
                reason = book.bundle.plain_reasons.get(id, "it is not found there")
                reasons[reason] = reasons.get(reason, 0) | 1 << number
        return reasons

    def _link(self, id: str, words: str, root: str = "../") -> str:
        shown = self.shown_name(id) if id in self.entries and words == self.name(id) else escape(words)
        return f'<a href="{root}{self.paths[id]}">{shown}</a>' if id in self.paths else shown

    def link_to(self, id: str, root: str = "../") -> Safe:
        return Safe(self.link(id, self.name(id), root))

    def _item(self, id: str, mask: int) -> str:
        """Returns an item of a list of links, which is shown in these views."""
        return f"<li{self.shown_in(mask)}>{self.link_to(id)}</li>"

    def _shown_name(self, id: str) -> Safe:
        """Returns an entry's name as HTML that follows the view, since a setting may call it something else."""
        return self.by_view(self._versions[id].variants(lambda version: escape(version.name)))

    def shelf_title(self, shelf: Shelf) -> str:
        return self.shown_name(shelf.listing) if shelf.listing else shelf.title

    def by_view(self, variants: Variants, tag: str = "span") -> Safe:
        if [mask for _, mask in variants] == [self.everywhere]:
            return Safe(variants[0][0])
        return Safe("".join(f"<{tag}{self.shown_in(mask)}>{html}</{tag}>" for html, mask in variants))

    def _shown_in(self, mask: int) -> Safe:
        """Returns the attributes that show an element in those views alone."""
        if mask == self.everywhere:
            return Safe()
        return Safe(f' data-views="{mask:x}"' + ("" if mask >> self.opening & 1 else " hidden"))

    def offered_in(self, entry: BundledEntry) -> int:
        """Returns the views in which it can be picked. Where it is left out, the default view's answer stands."""
        id = self._ids[entry.kind, entry.reference_name or entry.name]
        answering = (book if book.holds(id) else self for book in self.books)
        return sum(book.is_offered(entry) << number for number, book in enumerate(answering))

    @cached_property
    def _ids(self) -> Mapping[tuple[str, str], str]:
        return {(entry.kind, entry.reference_name or entry.name): id for id, entry in self.entries.items()}

    def mask_of(self, ids: Iterable[str]) -> int:
        mask = 0
        for id in ids:
            mask |= self.masks[id]
        return mask

    @cached_property
    def choices(self) -> list[ViewChoice]:
        choices = [ViewChoice("", self.view_title or "Everything", "view=all" if self.opening else "", self.setting)]
        for book in self.books[1:]:
            setting, levels = book.setting, book.bundle.levels
            if setting:
                choices.append(ViewChoice("Setting", self.name(setting), f"setting={self._slugs[setting]}", setting))
            elif len(levels) == 1:
                choices.append(ViewChoice("Tech Level, exactly", f"TL {levels[0]}", f"tl={levels[0]}", None))
            else:
                choices.append(ViewChoice("Tech Level, up to", f"Up to TL {levels[-1]}", f"tl={ranges(levels)}", None))
        return choices

    @cached_property
    def settings(self) -> list[str]:
        """The pack's own first."""
        return sorted(self.each(SettingEntry), key=lambda id: self.entry(id).pack != self.pack)

    @cached_property
    def chapters(self) -> list[str]:
        return [id for section in self.sections for id in section.chapters]

    def availability(self, id: str) -> tuple[str, str]:
        """Returns the settings that have an entry, as HTML, and its Tech Levels; blank where there is no choice."""
        return self._available(self.masks[id]) if treatment(self.entries[id].kind).is_in_settings else ("", "")

    def _find_available(self, mask: int) -> tuple[str, str]:
        return self._settings_in(mask), self._levels_in(mask)

    def _settings_in(self, mask: int) -> str:
        settings = {book.setting: mask >> at & 1 for at, book in enumerate(self.books) if at and book.setting}
        if not settings:
            return ""
        if all(settings.values()) and len(settings) > 1:
            return "All"
        return ", ".join(self.link_to(setting) for setting, is_in in settings.items() if is_in) or "None"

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

    def origin(self, pack: str) -> str | None:
        """Returns a pack's title, unless it is the game's own."""
        return None if pack == self.bundle.packs[0].id else self.pack_title(pack)


def shelf_path(shelf: Shelf) -> str:
    return f"{safe_name(shelf.kind)}/index.html"
