"""Puts the site's pages together."""

from collections.abc import Container, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from jinja2.environment import TemplateModule
from markupsafe import Markup as Safe
from propcache.api import cached_property

from rulewright.base.memo import Memo
from rulewright.emit.book import Book, Section
from rulewright.emit.colour import accent_styles
from rulewright.emit.on_demand import Makers, OnDemand
from rulewright.emit.pictures import picture_files
from rulewright.emit.referrers import Way
from rulewright.emit.shelves import Shelf
from rulewright.emit.site import lists
from rulewright.emit.site.builder import files as builder_files
from rulewright.emit.site.character_sheet import sheet_at_home
from rulewright.emit.site.connections import connections
from rulewright.emit.site.drawing import LEGEND, draw
from rulewright.emit.site.entry_page import Related, Surroundings, article
from rulewright.emit.site.following import SiteHtml
from rulewright.emit.site.graphs import Graph, Graphs
from rulewright.emit.site.homebrew import homebrew
from rulewright.emit.site.library import Library, shelf_path
from rulewright.emit.site.search import search_script, views_script
from rulewright.emit.site.settings import overview
from rulewright.emit.site.templating import ASSETS, ERRATA, MOST_RELATED, PAGES, entry_part, escaped, templates
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.builder import Builder
from rulewright.model.bundle.entries import CharacterEntry, ListingEntry, SettingEntry, family_of
from rulewright.model.bundle.whole import Bundle

_HERE = Path(__file__).parent
_WIDE, _VERY_WIDE = 400, 960  # pixels, beyond which a graph can be enlarged on a small screen, and on any


def site_files(packs: Mapping[str, Sequence[Bundle]], builders: Mapping[str, Builder | None], memo: Memo) -> OnDemand:
    """Returns the files by path, given each pack's bundles and builder by its folder. Several packs get a site each."""
    makers: Makers = {}
    for folder, bundles in packs.items():
        prefix = f"{folder}/" if len(packs) > 1 else ""
        makers |= {prefix + path: make for path, make in _Site(bundles, builders[folder], memo).files().items()}
    if len(packs) > 1:
        books = {folder: Book(bundles[0]) for folder, bundles in packs.items()}
        makers["index.html"] = partial(templates().get_template("packs.html").render, books=books)
    return OnDemand({**makers, ".nojekyll": lambda: ""})


class _Site:
    def __init__(self, bundles: Sequence[Bundle], builder: Builder | None, memo: Memo) -> None:
        self.library = library = Library(bundles, memo)
        self.html = SiteHtml(library)
        self.builder = builder if builder_files.has_choices(library) else None
        self.names: dict[str, object] = {
            "library": library,
            "link": library.link_to,
            "shown_in": library.shown_in,
            "menu": cache(self.menu),
            "bar": cache(lambda root: Safe(self.part("bar", root))),
            "BUILDER": self.builder and builder_files.PAGE,
        }
        self.referrers = connections(library)
        self.grouping = lists.grouping_shelves(library)
        self.kind_masks = {kind: library.mask_of(ids) for kind, ids in library.by_kind.items()}
        self.sections: dict[str, Section] = {}  # by place in the menu: a chapter's id, or a kind
        for section in library.sections:
            self.sections |= dict.fromkeys([*section.chapters, *(shelf.kind for shelf in section.shelves)], section)

    def menu(self, place: int, root: str, current: str) -> Safe:
        return Safe(self.part("menu_items", self.library.menu[place], root, current, self.kind_masks))

    def part(self, macro: str, *arguments: object, file: str = "parts") -> str:
        """Returns the HTML that a template's macro makes."""
        return str(getattr(self.library.memo.call(self.macros, file), macro)(*arguments))

    def macros(self, file: str) -> TemplateModule:
        return templates().get_template(f"{file}.html").make_module(self.names)

    def files(self) -> Makers:
        library = self.library
        assets = sorted((_HERE / "assets").iterdir())
        files: Makers = {f"{ASSETS}/{asset.name}": partial(asset.read_text, "utf-8") for asset in assets}
        styles = "\n".join(pack.stylesheet or "" for pack in library.bundle.packs)
        files[f"{ASSETS}/pack.css"] = lambda: library.memo.call(accent_styles, library.accent) + styles
        files[f"{ASSETS}/views.js"] = partial(views_script, library)
        files[f"{ASSETS}/index.js"] = partial(search_script, library)
        files["index.html"] = self.home_page
        if self.builder:
            files |= builder_files.BuilderFiles(library, self.builder).makers()
            files[builder_files.PAGE] = self.builder_page
        if library.errata:
            files[ERRATA] = lambda: self.page("Errata", "", self.part("errata", self.html))
        for shelf in library.shown_shelves.values():
            files[shelf_path(shelf)] = partial(self.list_page, shelf)
        for id, path in library.paths.items():
            if not isinstance(library.entry(id), ListingEntry):
                files[path] = partial(self.entry_page, id)
        for id in self.crowded:
            files[self.connections_path(id)] = partial(self.connections_page, id)
        pictures = picture_files(one.bundle for one in library.books)
        return files | {path: partial(bytes, data) for path, data in pictures.items()}

    def home_page(self) -> bytes:
        at_top = SiteHtml(self.library, "")
        brew = homebrew(self.library, at_top.markup)
        return self.page("", "", self.part("home", at_top, self.kind_masks, brew, file="home"), root="")

    def builder_page(self) -> bytes:
        return self.page("Make a character", builder_files.PAGE, self.part("builder", file="builder"))

    def list_page(self, shelf: Shelf) -> bytes:
        blocks = self.blocks(shelf)
        filters, legend = lists.filters(shelf, blocks, self.library), lists.legend(shelf, self.library)
        main = self.part("shelf", self.html, shelf, blocks, filters, legend, file="list")
        return self.page(shelf.title, shelf.kind, main)

    def entry_page(self, id: str) -> bytes:
        entry = self.library.entry(id)
        current = id if treatment(entry.kind).is_prose else entry.kind
        around = self.surroundings(id, self.sections[current])
        return self.framed(entry.name, current, self.library.memo.between_runs.read(article, self.library, id, around))

    @property
    def crowded(self) -> list[str]:
        """The entries with more connections than their page holds. A family's first member stands for it."""
        library = self.library
        named = [id for id, ways in self.referrers.items() if max(map(len, ways.values())) > MOST_RELATED]
        families = [row[0] for kind in library.by_kind for row in library.rows(kind) if row[MOST_RELATED:]]
        return [id for id in (*named, *families) if id in self.library.paths]

    def connections_path(self, id: str) -> str:
        return f"{PAGES}/{self.library.paths[id].replace('/', '.')}"

    def connections_page(self, id: str) -> bytes:
        main = entry_part("connections", self.library, id, self.related(id, ()))
        return self.page(f"Connections of {self.library.name(id)}", "", main)

    def related(self, id: str, shown_above: Container[str]) -> tuple[Related, ...]:
        library, found = self.library, []
        for way, others in self.referrers.get(id, {}).items():
            hidden = shown_above if way is Way.USED_BY else ()
            kept = [(other, mask) for other, mask in others.items() if not library.is_machinery(other)]
            kept = [(other, mask) for other, mask in kept if other not in hidden]
            if kept:
                found.append(Related(way.heading, tuple(kept), self.connections_path(id)))
        if family := family_of(library.entry(id)):
            members = tuple([(member, library.masks[member]) for member in library.family(id)])
            heading = self.html.following(id, lambda one: escaped(f"Every {(family_of(one) or family).name}"))
            found.append(Related(heading, members, self.connections_path(members[0][0])))
        return tuple(found)

    def blocks(self, shelf: Shelf) -> list[lists.Block]:
        return self.library.memo.call(lists.blocks, shelf, self.library)

    def page(self, title: str, current: str, main: str, root: str = "../") -> bytes:
        """Returns a whole page. `current` is its place in the menu."""
        return self.framed(title, current, main.encode(), root)

    def framed(self, title: str, current: str, main: bytes, root: str = "../") -> bytes:
        head, middle, tail = self.library.memo.call(self.frame, current, root)
        return b"".join((head, escaped(f"{title} · " if title else "").encode(), middle, main, tail))

    def frame(self, current: str, root: str) -> list[bytes]:
        """Returns what stands before, between and after a page's title and its content."""
        template = templates().get_template("frame.html")
        frame = template.render(
            self.names,
            root=root,
            current=current,
            open=self.sections.get(current),
            slot=Safe("<slot>"),
        )
        return frame.encode().split(b"<slot>")

    def surroundings(self, id: str, section: Section) -> Surroundings:
        entry = self.library.entry(id)
        found = overview(id, self.library, self.html.markup) if isinstance(entry, SettingEntry) else None
        groups = [
            (shelf, block, self.figures(self.graphs.among(block.ids), block.ids))
            for shelf in self.grouping.get(id, ())
            for block in self.blocks(shelf)
            if block.entry == id
        ]
        return Surroundings(
            section=section.title,
            sheets=self.sheets(id) if isinstance(entry, CharacterEntry) else (),
            overview=self.part("setting", found) if found else None,
            groups=self.part("groups", groups) if groups else "",
            graph="" if any(figure for _, _, figure in groups) else self.figures(self.graphs.around(id), [id]),
            related=self.related(id, {other for _, block, _ in groups for other in block.ids}),
        )

    def sheets(self, id: str) -> tuple[tuple[str | None, str], ...]:
        versions = self.library.versions(id).each
        settings = dict.fromkeys(version.setting for version, _ in versions if isinstance(version, CharacterEntry))
        return tuple(
            (setting, self.part("character_sheet", sheet_at_home(id, setting, self.html), id, file="sheet"))
            for setting in settings
        )

    def figures(self, graphs: Mapping[Graph, int], focus: Sequence[str]) -> str:
        figures = []
        for graph, mask in graphs.items():
            addresses = tuple([(id, f"../{self.library.paths[id]}") for id, _ in graph.names])
            drawing = self.library.memo.between_runs.call(draw, graph, tuple(focus), addresses)
            used = {edge.form for edge in graph.edges}
            forms, sizes = (
                tuple(form for form in LEGEND if form in used),
                (drawing.width > _WIDE, drawing.width > _VERY_WIDE),
            )
            caption = self.library.memo.call(self.part, "caption", forms, graph.is_cut, *sizes)
            figures.append(f'<figure class="graph"{self.library.shown_in(mask)}>\n{drawing.html}\n{caption}</figure>\n')
        return "".join(figures)

    @cached_property
    def graphs(self) -> Graphs:
        return Graphs(self.library)
