"""What a homebrew's home page says: what is new, what is changed and what is banned."""

from rulewright.base.frozen import frozen
from rulewright.emit.markup import Markup
from rulewright.emit.site.library import Library
from rulewright.emit.site.settings import ByShelf, Change, banned, by_shelf, changes
from rulewright.model.bundle.entries import SettingEntry


@frozen()
class Homebrew:
    chapters: list[str]
    new: ByShelf
    changes: list[Change]
    bans: dict[str, ByShelf]  # by each of its settings that has any

    @property
    def counts(self) -> dict[str, int]:
        """Of the parts that hold anything."""
        counts = {
            "new": sum(len(rows) for _, rows in self.new),
            "changed": len({change.entry for change in self.changes}),
            "banned": len({row for shelves in self.bans.values() for _, rows in shelves for row in rows}),
        }
        return {part: count for part, count in counts.items() if count}


def homebrew(library: Library, markup: Markup) -> Homebrew | None:
    if len(library.bundle.packs) == 1:
        return None
    own = {id for id, entry in library.entries.items() if entry.pack == library.pack}
    bans = {setting: banned(setting, _foreign_ancestor(setting, library), library) for setting in library.own_settings}
    return Homebrew(
        chapters=[id for id in library.chapters if id in own],
        new=by_shelf(own, library),
        changes=changes(library, markup, lambda revision: revision.pack == library.pack),
        bans={setting: shelves for setting, shelves in bans.items() if shelves},
    )


def _foreign_ancestor(setting: str | None, library: Library) -> str | None:
    """Returns the nearest setting of another pack that this one extends."""
    while setting and setting in library.own_settings:
        setting = library.each(SettingEntry)[setting].extends
    return setting
