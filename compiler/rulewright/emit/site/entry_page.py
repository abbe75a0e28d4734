"""An entry's page. It asks the library nothing but narrow questions, so that it serves the next build too."""

from functools import lru_cache, reduce
from itertools import starmap
from operator import or_
from typing import NamedTuple

from markupsafe import Markup as Safe

from rulewright.base.english import capitalised
from rulewright.base.names import spaced
from rulewright.emit.facts import label
from rulewright.emit.grids import grids
from rulewright.emit.marks import GM_TEXT
from rulewright.emit.site.fact_rows import fact_list
from rulewright.emit.site.following import SiteHtml
from rulewright.emit.site.library import Library
from rulewright.emit.site.templating import entry_part, escaped
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import BundledEntry, CharacterEntry, FormulaEntry

_TL = "How advanced a world's technology is, from low to high. This is found in worlds of the levels given."


class Related(NamedTuple):
    heading: str
    items: tuple[tuple[str, int], ...]  # each entry, with the views that list it
    whole: str  # the path of the page that lists them all, if they are many

    def views(self, start: int = 0) -> int:
        """Returns those that list any, from some place on."""
        return reduce(or_, (mask for _, mask in self.items[start:]), 0)

    def links(self, library: Library, most: int | None) -> Safe:
        return Safe("".join(starmap(library.item, self.items[:most])))


class Surroundings(NamedTuple):
    """The parts of a page that take the whole site to make. All but the first and the last are HTML."""

    section: str
    sheets: tuple[tuple[str | None, str], ...]  # of a character, by each setting that it is said to be of
    overview: str | None  # of a setting
    groups: str  # the lists that are grouped by it
    graph: str
    related: tuple[Related, ...]


def article(library: Library, id: str, around: Surroundings) -> bytes:
    """As bytes, it takes half the room to keep."""
    html, entry = SiteHtml(library), library.entry(id)
    kind, shelf = capitalised(spaced(entry.kind)), library.shelf(entry.kind)
    return entry_part("entry", library, html, id, entry, kind, shelf, _body(html, id, around), around).encode()


def _body(html: SiteHtml, id: str, around: Surroundings) -> str:
    """Returns the parts of an entry's page that can differ between views, each shown in the views that have it."""
    library = html.library
    versions = library.versions(id)
    describers = {version: html.describing({id: version}) for version, _ in versions.each}

    def lead(version: BundledEntry) -> str:
        return f'<p class="lead">{describers[version].summary(id)}</p>' if version.summary else ""

    def facts(version: BundledEntry) -> str:
        if isinstance(version, CharacterEntry):
            return dict(around.sheets)[version.setting]
        describer = describers[version]
        if isinstance(version, FormulaEntry) and not version.changes and not library.has_stand_in(id, version):
            # A view's formula drops what it leaves out. The names, struck through, say more.
            describer = html.describer
        rows = {} if treatment(version.kind).is_prose else describer.facts(id)
        if around.overview is not None:
            rows = {key: row for key, row in rows.items() if key not in ("include", "exclude")}
        is_stat_block = bool(library.kind(version.kind).reads)
        block = fact_list(rows, describer.changes(id), is_stat_block, treatment(version.kind).is_technical)
        if not block:
            return ""
        return block + library.memo.read(_meanings, library, version.kind, tuple(" ".join(rows).split()))

    def prose(version: BundledEntry) -> str:
        return f'<div class="prose">{html.blocks(version.text, version.links)}</div>' if version.text else ""

    def image(version: BundledEntry) -> str:
        shown = html.image(version)
        return f'<p class="portrait">{shown}</p>' if shown else ""

    def gm_text(version: BundledEntry) -> str:
        if not version.gm_text:
            return ""
        said = html.blocks(version.gm_text, version.links, has_anchors=False)
        return f'<aside class="prose gm-text"><p><strong>{GM_TEXT}</strong></p>{said}</aside>'

    def tables(version: BundledEntry) -> str:
        found = list(grids(id, describers[version]))
        return entry_part("grids", found) if found else ""

    order = [lead, facts, prose, tables]
    if treatment(library.entry(id).kind).leads_with_grids:
        order = [lead, prose, tables, facts]
    parts = [_absence(reason, library.shown_in(mask)) for reason, mask in library.absences(id).items()]
    for render in (image, *order, gm_text):
        for part, mask in versions.variants(render):
            parts.append(f'<div class="part"{library.shown_in(mask)}>{part}</div>\n')
    return "".join(parts)


def _meanings(library: Library, kind: str, keys: tuple[str, ...]) -> str:
    fields, shelf = library.fields(kind), library.shelf(kind)
    lines = [
        (label(key, fields), fields[key].help) for key in dict.fromkeys(keys) if key in fields and fields[key].help
    ]
    lines += [("Tech Level (TL)", _TL)] if "tl" in keys else []
    has_more = shelf and shelf.is_shown and shelf.listing and library.entry(shelf.listing).text
    return entry_part("meanings", library, lines, shelf if has_more else None) if lines else ""


@lru_cache(maxsize=1 << 12)
def _absence(reason: str, attributes: str) -> str:
    heading = "<strong>Left out of <span data-view-title>this setting or TL</span>:</strong>"
    return f'<p class="absent" role="note"{attributes}>{heading} {escaped(reason)}.</p>\n'
