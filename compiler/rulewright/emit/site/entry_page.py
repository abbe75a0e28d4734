"""What an entry's page says of the entry itself."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from jinja2.environment import TemplateModule

from rulewright.emit.facts import Describer, label
from rulewright.emit.grids import grids
from rulewright.emit.marks import GM_TEXT
from rulewright.emit.referrers import uses
from rulewright.emit.sheets import sheet
from rulewright.emit.site.fact_rows import fact_list
from rulewright.emit.site.library import Library
from rulewright.emit.site.templating import escaped
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import BundledEntry, CharacterEntry, FormulaEntry
from rulewright.model.bundle.kinds import FieldType, ReferenceField, Value
from rulewright.model.bundle.links import Links
from rulewright.model.phrases import Manner

_TL = "How advanced a world's technology is, from low to high. This is found in worlds of the levels given."


@dataclass(frozen=True)
class _SheetDescriber(Describer):
    """Marks an explanation that the sheet has given already, so that paper can do without it."""

    explained: set[str] = field(default_factory=set)

    def value(self, value: Value, type: FieldType, links: Links, manner: Manner = "plain") -> str:
        html = super().value(value, type, links, manner)
        if manner != "explained" or not isinstance(type, ReferenceField) or not isinstance(value, str):
            return html
        if value not in self.explained:
            self.explained.add(value)
            return html
        link = self.link(value)
        return f'{link}<span class="told"><span>{html.removeprefix(link)}</span></span>'


@dataclass(frozen=True, eq=False)
class EntryPages:
    library: Library
    macros: TemplateModule

    def part(self, macro: str, *arguments: object) -> str:
        """Returns the HTML that a macro of entry.html makes."""
        return str(getattr(self.macros, macro)(*arguments))

    def _sheet(self, id: str, character: CharacterEntry) -> str:
        """A character's things read as they do in its own setting, whichever view is chosen."""
        books = (book for book in self.library.books if book.setting == character.setting and id in book.entries)
        book = next(books, self.library.book)
        own = book.entry(id)
        assert isinstance(own, CharacterEntry)
        return self.part("sheet", sheet(id, own, _SheetDescriber(book, self.library.html.markup)), id)

    def _has_stand_in(self, id: str, version: BundledEntry) -> bool:
        entries = self.library.book.entries
        return version is not entries[id] and bool(
            Counter(uses(entries, version)) - Counter(uses(entries, entries[id]))
        )

    def _meanings(self, kind: str, keys: tuple[str, ...]) -> str:
        book = self.library.book
        fields, shelf = book.fields(kind), book.shown_shelves.get(kind)
        lines = [
            (label(key, fields), fields[key].help) for key in dict.fromkeys(keys) if key in fields and fields[key].help
        ]
        lines += [("Tech Level (TL)", _TL)] if "tl" in keys else []
        has_more = shelf and shelf.listing and book.entry(shelf.listing).text
        return self.part("meanings", lines, shelf if has_more else None) if lines else ""

    def body(self, id: str, has_overview: bool) -> str:
        """Returns the parts of an entry's page that can differ between views, each shown in the views that have it."""

        def lead(version: BundledEntry, describer: Describer) -> str:
            return f'<p class="lead">{describer.summary(id)}</p>' if version.summary else ""

        def facts(version: BundledEntry, describer: Describer) -> str:
            if isinstance(version, CharacterEntry):
                return self._sheet(id, version)
            if isinstance(version, FormulaEntry) and not version.changes and not self._has_stand_in(id, version):
                # A view's formula drops what it leaves out. The names, struck through, say more.
                describer = self.library.describer
            rows = {} if treatment(version.kind).is_prose else describer.facts(id)
            if has_overview:
                rows = {key: row for key, row in rows.items() if key not in ("include", "exclude")}
            is_stat_block = bool(describer.book.kind(version.kind).reads)
            block = fact_list(rows, describer.changes(id), is_stat_block, treatment(version.kind).is_technical)
            if not block:
                return ""
            return block + self.library.memo.call(self._meanings, version.kind, tuple(" ".join(rows).split()))

        def prose(version: BundledEntry, _: Describer) -> str:
            if not version.text:
                return ""
            return f'<div class="prose">{self.library.html.blocks(version.text, version.links)}</div>'

        def image(version: BundledEntry, _: Describer) -> str:
            shown = self.library.html.image(version)
            return f'<p class="portrait">{shown}</p>' if shown else ""

        def gm_text(version: BundledEntry, _: Describer) -> str:
            if not version.gm_text:
                return ""
            said = self.library.html.blocks(version.gm_text, version.links, has_anchors=False)
            return f'<aside class="prose gm-text"><p><strong>{GM_TEXT}</strong></p>{said}</aside>'

        def tables(_: BundledEntry, describer: Describer) -> str:
            found = list(grids(id, describer))
            return self.part("grids", found) if found else ""

        order = [lead, facts, prose, tables]
        if treatment(self.library.book.entry(id).kind).leads_with_grids:
            order = [lead, prose, tables, facts]
        library = self.library
        parts = [_absence(reason, library.shown_in(mask)) for reason, mask in library.absences(id).items()]
        for render in (image, *order, gm_text):
            for html, mask in library.variants(id, render):
                parts.append(f'<div class="part"{library.shown_in(mask)}>{html}</div>\n')
        return "".join(parts)


@lru_cache(maxsize=1 << 12)
def _absence(reason: str, attributes: str) -> str:
    heading = "<strong>Left out of <span data-view-title>this setting or TL</span>:</strong>"
    return f'<p class="absent" role="note"{attributes}>{heading} {escaped(reason)}.</p>\n'
