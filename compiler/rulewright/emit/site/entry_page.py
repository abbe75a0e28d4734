"""What an entry's page says of the entry itself."""

from dataclasses import dataclass

from jinja2.environment import TemplateModule

from rulewright.emit.facts import Describer
from rulewright.emit.grids import grids
from rulewright.emit.marks import GM_TEXT
from rulewright.emit.site.library import Library
from rulewright.emit.treatments import treatment
from rulewright.model.bundle.entries import BundledEntry


@dataclass(frozen=True)
class EntryPages:
    library: Library
    macros: TemplateModule

    def part(self, macro: str, *arguments: object) -> str:
        """Returns the HTML that a macro of entry.html makes."""
        return str(getattr(self.macros, macro)(*arguments))

    def body(self, id: str, has_overview: bool) -> list[tuple[str, int]]:
        """Returns the parts of an entry's page that can differ between views, each with the views that show it."""

        def lead(version: BundledEntry, describer: Describer) -> str:
            return f'<p class="lead">{describer.cell((id,), "summary")}</p>' if version.summary else ""

        def facts(version: BundledEntry, describer: Describer) -> str:
            rows = {} if treatment(version.kind).is_prose else describer.facts(id)
            if has_overview:
                rows = {key: row for key, row in rows.items() if key not in ("include", "exclude")}
            changes = {change.key: change for change in describer.changes(id)}
            return self.part("facts", rows, changes) if rows or changes else ""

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
        return [variant for render in (image, *order, gm_text) for variant in self.library.variants(id, render)]
