"""Puts the site's pages together."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup as Safe

from rulewright.base.english import capitalised, ranges
from rulewright.base.names import spaced
from rulewright.base.parallel import run_all
from rulewright.emit.book import Book, Json, Section, Shelf
from rulewright.emit.colour import accent_styles
from rulewright.emit.facts import Describer, label
from rulewright.emit.grids import grids
from rulewright.emit.prose import Html
from rulewright.emit.site import graphs, lists
from rulewright.emit.site.drawing import LEGEND, draw
from rulewright.emit.site.library import Library, shelf_path
from rulewright.emit.site.search import search_script, views_script
from rulewright.emit.site.settings import overview

# No id holds an underscore, so these cannot collide with a kind's folder.
ASSETS, ERRATA = "site_assets", "site_pages/errata.html"
_HERE = Path(__file__).parent
_MOST_RELATED = 48


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "label": label,
        "shelf_path": shelf_path,
        "ranges": ranges,
        "ASSETS": ASSETS,
        "ERRATA": ERRATA,
        "LEGEND": LEGEND,
        "MOST": _MOST_RELATED,
    }
    return environment


def site_files(packs: Mapping[str, Sequence[Json]], cores: int = 1) -> dict[str, str]:
    """`packs` has each pack's bundles, by its folder. Several packs get a site each, and a page that leads to them."""
    if len(packs) == 1:
        return {**_Site(*packs.values()).files(cores), ".nojekyll": ""}
    files = {
        f"{folder}/{path}": text
        for folder, bundles in packs.items()
        for path, text in _Site(bundles).files(cores).items()
    }
    books = {folder: Book(bundles[0]) for folder, bundles in packs.items()}
    return {**files, "index.html": _templates().get_template("packs.html").render(books=books), ".nojekyll": ""}


class _Site:
    def __init__(self, bundles: Sequence[Json]) -> None:
        self.library = library = Library(bundles)
        self.book = book = library.book
        self.shown_in = cache(lambda mask: Safe(library.shown_in(mask)))
        self.link = cache(lambda id, words=None, root="../": Safe(library.link(id, words or book.name(id), root)))
        self.parts: Any = (
            _templates()
            .get_template("parts.html")
            .make_module({"library": library, "book": book, "shown_in": self.shown_in, "link": self.link})
        )
        self.blocks = {kind: lists.blocks(shelf, library) for kind, shelf in book.shelves.items()}
        self.grouped: dict[str, list[tuple[Shelf, lists.Block]]] = defaultdict(list)
        for kind, blocks in self.blocks.items():
            for block in (block for block in blocks if block.entry and kind not in ("example", "check")):
                self.grouped[block.entry or ""].append((book.shelves[kind], block))
        self.kind_masks = {kind: library.mask_of(ids) for kind, ids in book.by_kind.items()}
        self.sections = {
            key: section
            for section in book.sections
            for key in (*section.chapters, *(shelf.kind for shelf in section.shelves))
        }
        self._frames: dict[tuple[str, str], list[str]] = {}

    def files(self, cores: int) -> dict[str, str]:
        makers = list(self._makers())

        def share(core: int) -> dict[str, str]:
            return {path: make() for path, make in makers[core::cores]}

        shares = run_all([partial(share, core) for core in range(cores)], cores > 1)
        return {path: text for made in shares for path, text in made.items()}

    def _makers(self) -> Iterator[tuple[str, Callable[[], str]]]:
        library, book = self.library, self.book
        for asset in sorted((_HERE / "assets").iterdir()):
            yield f"{ASSETS}/{asset.name}", partial(asset.read_text, "utf-8")
        styles = "\n".join(about["stylesheet"] or "" for about in book.bundle["about"].values())
        yield f"{ASSETS}/pack.css", lambda: accent_styles(book.accent) + styles
        yield f"{ASSETS}/views.js", partial(views_script, library)
        yield f"{ASSETS}/index.js", partial(search_script, library)
        at_top = Describer(book, Html(book, partial(library.link, root="")).markup)
        yield "index.html", lambda: self.page("", "", self.parts.home(at_top, self.kind_masks), root="")
        if book.errata:
            yield ERRATA, lambda: self.page("Errata", "", self.parts.errata())
        for shelf in book.shelves.values():
            yield shelf_path(shelf), partial(self.shelf_page, shelf)
        for id, path in library.paths.items():
            if book.entries[id]["kind"] != "listing":
                yield path, partial(self.entry_page, id)

    def shelf_page(self, shelf: Shelf) -> str:
        return self.page(shelf.title, shelf.kind, self.parts.shelf(shelf, self.blocks[shelf.kind]))

    def entry_page(self, id: str) -> str:
        kind = self.book.entries[id]["kind"]
        return self.page(self.book.name(id), id if kind == "chapter" else kind, self.entry(id))

    def page(self, title: str, current: str, main: str, root: str = "../") -> str:
        """Pages that share a place in the menu share their frame, which is rendered once."""
        if (current, root) not in self._frames:
            frame = (
                _templates()
                .get_template("frame.html")
                .render(
                    library=self.library,
                    book=self.book,
                    shown_in=self.shown_in,
                    root=root,
                    current=current,
                    open=self.sections.get(current),
                    kind_masks=self.kind_masks,
                    slot=Safe("<slot>"),
                )
            )
            self._frames[current, root] = frame.split("<slot>")
        head, middle, tail = self._frames[current, root]
        return f"{head}{Safe.escape(f'{title} · ' if title else '')}{middle}{main}{tail}"

    def entry(self, id: str) -> str:
        library, book, parts = self.library, self.book, self.parts
        entry = book.entries[id]
        kind = entry["kind"]
        section: Section = self.sections[id if kind == "chapter" else kind]
        found = overview(id, library) if kind == "setting" else None

        def facts(version: Json, describer: Describer) -> str:
            rows = {
                key: fact
                for key, fact in describer.facts(id).items()
                if not (found and key in ("include", "exclude")) and kind != "chapter"
            }
            changes = {change.key: change for change in describer.changes(id)}
            return str(parts.facts(rows, changes)) if rows or changes else ""

        body = [
            *library.variants(
                id,
                lambda version, describer: (
                    f'<p class="lead">{describer.cell((id,), "summary")}</p>' if version["summary"] else ""
                ),
            ),
            *library.variants(id, facts),
            *library.variants(
                id,
                lambda version, _: (
                    f'<div class="prose">{library.html.blocks(version["text"], version["links"])}</div>'
                    if version["text"]
                    else ""
                ),
            ),
            *library.variants(
                id, lambda _, describer: str(parts.grids(tables)) if (tables := list(grids(id, describer))) else ""
            ),
        ]
        if kind == "roll":
            body.sort(key=lambda part: part[0].startswith("<dl"))  # the odds matter more at the table than the method
        groups = [
            (shelf, block, self.figure(*graphs.among(block.ids, book), block.ids))
            for shelf, block in self.grouped.get(id, ())
        ]
        graph = "" if any(figure for _, _, figure in groups) else self.figure(*graphs.around(id, book), [id])
        grouped = {other for _, block, _ in groups for other in block.ids}
        related = {
            heading: kept
            for heading, others in book.referrers.get(id, {}).items()
            if (kept := [other for other in others if other not in grouped or heading != "Used by"])
        }
        if family := entry.get("family"):
            related[f"Every {family['name']}"] = list(book.family(id))
        return str(
            parts.entry(
                id,
                entry,
                capitalised(spaced(kind)),
                section,
                book.shelves.get(kind),
                self.absences(id),
                body,
                found,
                groups,
                graph,
                related,
            )
        )

    def absences(self, id: str) -> dict[str, int]:
        reasons: dict[str, int] = {}
        for number, book in enumerate(self.library.books):
            if id not in book.entries and id not in self.library.settings:
                reason = book.bundle["left_out"][id]
                reasons[reason] = reasons.get(reason, 0) | 1 << number
        return reasons

    def figure(self, edges: list[graphs.Edge], is_cut: bool, focus: Sequence[str]) -> str:
        if not edges:
            return ""
        shapes, width, height = draw(edges, focus, self.book.name, lambda id: f"../{self.library.paths[id]}")
        forms = {edge.form for edge in edges}
        return str(self.parts.figure(shapes, width, height, [form for form in LEGEND if form in forms], is_cut))
