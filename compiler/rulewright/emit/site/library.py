"""All the views of a site side by side. A set of views is a mask, whose bit 0 is the one shown by default."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape

from rulewright.base.english import ranges
from rulewright.emit.book import Book, Json, Shelf
from rulewright.emit.facts import Describer
from rulewright.emit.file_names import entry_names, safe_name
from rulewright.emit.prose import Html


@dataclass(frozen=True)
class Choice:
    """One line of the menu of views."""

    group: str
    title: str
    query: str
    setting: str | None


class Library:
    def __init__(self, bundles: Sequence[Json]) -> None:
        self.books = [Book(bundle) for bundle in bundles]
        self.book = book = self.books[0]
        self.everywhere = (1 << len(bundles)) - 1
        self._names = entry_names(book.entries, ("index",))
        self.paths = {
            id: f"{safe_name(kind)}/{self._names[id]}.html"
            for kind, ids in book.by_kind.items()
            if kind != "listing"
            for id in ids
        }
        self.paths |= {shelf.listing: shelf_path(shelf) for shelf in book.shelves.values() if shelf.listing}
        self.versions: dict[str, list[tuple[Json, int]]] = {entry: self._versions(entry) for entry in book.entries}
        self.masks = {id: sum(mask for _, mask in versions) for id, versions in self.versions.items()}
        self._availability: dict[int, tuple[str, str]] = {}
        self.html = Html(book, self.link)
        self.describer = Describer(book, self.html.markup)

    def _versions(self, entry: str) -> list[tuple[Json, int]]:
        """Each different way that an entry reads, with the views where it does. Links to what is missing stay links."""
        objects: dict[int, tuple[Json, int]] = {}
        for number, book in enumerate(self.books):
            if (version := book.entries.get(entry)) is not None:
                objects[id(version)] = version, objects.get(id(version), (None, 0))[1] | 1 << number
        links = self.book.entries[entry]["links"]
        distinct: list[tuple[Json, int]] = []
        for version, mask in objects.values():
            version = version if version["links"] == links else {**version, "links": {**links, **version["links"]}}
            at = next((at for at, (other, _) in enumerate(distinct) if other == version), None)
            if at is None:
                distinct.append((version, mask))
            else:
                distinct[at] = distinct[at][0], distinct[at][1] | mask
        return distinct

    def link(self, id: str, words: str, root: str = "../") -> str:
        return f'<a href="{root}{self.paths[id]}">{escape(words)}</a>' if id in self.paths else escape(words)

    def describing(self, id: str, version: Json) -> Describer:
        return (
            self.describer
            if version is self.book.entries[id]
            else Describer(self.book.reading({id: version}), self.html.markup)
        )

    def variants(self, id: str, render: Callable[[Json, Describer], str]) -> list[tuple[str, int]]:
        """A part of an entry's page, once for each way that it reads. Where the entry is left out, the first stands."""
        found: dict[str, int] = {}
        for version, mask in self.versions[id]:
            html = render(version, self.describing(id, version))
            found[html] = found.get(html, 0 if found else self.everywhere & ~self.masks[id]) | mask
        return [(html, mask) for html, mask in found.items() if html]

    def mask_of(self, ids: Iterable[str]) -> int:
        mask = 0
        for id in ids:
            mask |= self.masks[id]
        return mask

    def shown_in(self, mask: int) -> str:
        """The attributes that show an element in those views alone."""
        return "" if mask == self.everywhere else f' data-views="{mask:x}"' + ("" if mask & 1 else " hidden")

    @cached_property
    def choices(self) -> list[Choice]:
        choices = [Choice("", self.book.view_title or "Everything", "", self.book.bundle["view"]["setting"])]
        for view in (book.bundle["view"] for book in self.books[1:]):
            if setting := view["setting"]:
                choices.append(Choice("Setting", self.book.name(setting), f"setting={self._names[setting]}", setting))
            elif len(view["tl"]) == 1:
                choices.append(Choice("Tech Level, exactly", f"TL {view['tl'][0]}", f"tl={view['tl'][0]}", None))
            else:
                choices.append(
                    Choice("Tech Level, up to", f"Up to TL {view['tl'][-1]}", f"tl={ranges(view['tl'])}", None)
                )
        return choices

    @cached_property
    def settings(self) -> list[str]:
        """The pack's own first."""
        return sorted(
            self.book.by_kind.get("setting", ()), key=lambda id: self.book.entries[id]["pack"] != self.book.pack
        )

    @cached_property
    def chapters(self) -> list[str]:
        return [id for section in self.book.sections for id in section.chapters]

    def notes(self, id: str) -> list[tuple[str, int]]:
        return self.variants(id, lambda _, describer: describer.source(id))

    def availability(self, id: str) -> tuple[str, str]:
        """The settings that have an entry, as HTML, and its Tech Levels. Blank where there is no choice."""
        if self.book.entries[id]["kind"] in ("setting", "chapter", "character"):
            return "", ""
        if (mask := self.masks[id]) not in self._availability:
            views = [(book.bundle["view"], mask >> number & 1) for number, book in enumerate(self.books) if number]
            settings = {view["setting"]: is_in for view, is_in in views if view["setting"]}
            levels = {view["tl"][0]: is_in for view, is_in in views if not view["setting"] and len(view["tl"]) == 1}
            links = ", ".join(self.describer.link(setting) for setting, is_in in settings.items() if is_in)
            self._availability[mask] = (
                "" if not settings else "All" if all(settings.values()) and len(settings) > 1 else links or "None",
                ""
                if not levels
                else "All"
                if all(levels.values())
                else ranges(level for level in levels if levels[level]) or "Only through a setting",
            )
        return self._availability[mask]

    def own_values(self, id: str) -> list[tuple[str, str]]:
        """Each setting that patches an entry, with the values that it gives."""
        found: dict[str, str] = {}
        for version, _ in self.versions[id][1:]:
            describer = self.describing(id, version)
            changes = [change for change in describer.changes(id) if change.key != "rows"]
            if changes and (setting := version["changes"][-1]["setting"]):
                values = (
                    f"{escape(change.label)}: {describer.cell((id,), change.key) or 'nothing'}" for change in changes
                )
                found.setdefault(self.book.name(setting), "; ".join(values))
        return list(found.items())

    def origin(self, entry: Json) -> str | None:
        """The title of the pack that added an entry, unless it is the game's own."""
        bundle = self.book.bundle
        return None if entry["pack"] == bundle["packs"][0]["id"] else str(bundle["about"][entry["pack"]]["title"])


def shelf_path(shelf: Shelf) -> str:
    return f"{safe_name(shelf.kind)}/index.html"
