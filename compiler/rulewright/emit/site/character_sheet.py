"""A character's sheet, on its page."""

from dataclasses import field

from rulewright.base.frozen import frozen
from rulewright.emit.facts import Describer
from rulewright.emit.sheets import Sheet, sheet
from rulewright.emit.site.following import SiteHtml
from rulewright.model.bundle.entries import CharacterEntry
from rulewright.model.bundle.kinds import FieldType, ReferenceField, Value
from rulewright.model.bundle.links import Links
from rulewright.model.phrases import Manner


def sheet_at_home(id: str, setting: str | None, html: SiteHtml) -> Sheet:
    """A character's things read as they do in its own setting, whichever view is chosen."""
    books = (book for book in html.library.books if book.setting == setting and id in book.entries)
    book = next(books, html.library)
    own = book.entry(id)
    assert isinstance(own, CharacterEntry)
    return sheet(id, own, _SheetDescriber(book, html.markup))


@frozen()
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
