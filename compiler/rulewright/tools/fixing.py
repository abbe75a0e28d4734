"""The edits that diagnostics suggest."""

from collections.abc import Iterable, Sequence

from rulewright.base.diagnostics import Diagnostic
from rulewright.compile import Game
from rulewright.model.terms import Guarded
from rulewright.model.types import ANY_OPTION
from rulewright.model.walking import target_id
from rulewright.tools.editing import TextEdit, add_item, declarations_of, fitted


def suggestion(found: Diagnostic, games: Sequence[Game]) -> tuple[str, TextEdit, bool] | None:
    """A title, the edit, and whether it is certain to be what the author meant."""
    if found.fix:
        return found.fix.title, fitted(found.fix.span, found.fix.text), found.fix.certain
    game = next((game for game in games if found.entry in game.world.pack.entries), None)
    if found.code != "one-sided" or not game or not found.entry:
        return None
    entry, other = game.world.entries[found.entry], found.related[0].span
    item = next(
        item for item in entry.items("may_not_combine_with") if item.span.start <= found.span.start < item.span.end
    )
    partner = game.world.entries[target_id(item) or entry.id]
    # Whatever is like the partner, or merges it in, would take the new item on too.
    is_copied = "<<" in other.source.text or any(
        copy.reference("like") == partner.id for each in games for copy in each.world.entries.values()
    )
    if entry.membership or partner.membership or isinstance(item, Guarded) or "like" in partner.fields or is_copied:
        return None
    name = game.names.spelling(game.names.symbol(entry.id), (ANY_OPTION,))
    edit = add_item(other, "may not combine with", name)
    return edit and (f"Say so on {partner.name} too", edit, True)


def certain_edits(diagnostics: Iterable[Diagnostic], games: Sequence[Game]) -> list[TextEdit]:
    """At most one insertion for each place: two could not be told how to join, so the next round makes the other."""
    roots = [game.world.pack.root for game in games]
    edits: dict[object, TextEdit] = {}
    for _, edit, is_certain in filter(None, (suggestion(found, games) for found in diagnostics)):
        source = edit.span.source
        if is_certain and any(map(source.path.is_relative_to, roots)) and declarations_of(source) is not None:
            edits.setdefault(edit.span, edit)
    return list(edits.values())
