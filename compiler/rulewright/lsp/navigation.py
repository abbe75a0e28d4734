"""The entry under the cursor, and what there is to say about it."""

from collections.abc import Iterator, Sequence

from rulewright.base.english import article, listed, ranges
from rulewright.base.source import Span
from rulewright.emit.markdown_text import defuse, escape
from rulewright.game import Game
from rulewright.model.links import plain_prose
from rulewright.model.trees import in_words
from rulewright.resolve.names import Symbol
from rulewright.views.view import View


def symbol_at(cursor: Span, games: Sequence[Game]) -> tuple[Symbol, Span, Game] | None:
    for game in games:
        names = game.names
        places = [
            *((use.symbol, use.span) for use in game.uses),
            *((symbol, names.span_of(symbol)) for symbol in names.indexes[names.pack].by_id.values()),
        ]
        for symbol, span in places:
            if span.start <= cursor.start <= span.end and span.source.path == cursor.source.path:
                return symbol, span, game
    return None


def references(symbol: Symbol, games: Sequence[Game]) -> list[Span]:
    return list(dict.fromkeys(use.span for game in games for use in game.uses if use.symbol == symbol))


def description(symbol: Symbol, game: Game, views: Sequence[View]) -> str:
    return "\n\n".join(_paragraphs(symbol, game, views))


def _paragraphs(symbol: Symbol, game: Game, views: Sequence[View]) -> Iterator[str]:
    world = game.world
    yield f"**{escape(symbol.name)}**, {article(symbol.kind)} in {escape(symbol.pack)}"
    ids = list(world.catalogue.members_of(symbol.id).values()) or [symbol.id]
    if (entry := world.entries.get(ids[0])) is None:
        return
    if summary := entry.fields.get("summary"):
        yield defuse(plain_prose(summary, world.entries))
    if "requires" in entry.fields and not symbol.is_family:
        yield f"Requires: {escape(in_words(entry.fields['requires'], world.catalogue))}"
    known = [view for view in views if ids[0] in view.everything]
    holding = [view for view in known if any(id in view.entries for id in ids)]
    if any(view.filter.setting for view in known):
        yield f"Settings: {escape(listed(view.title for view in holding if view.filter.setting)) or 'none'}"
    if any(view.filter.levels for view in known):
        yield (
            "Tech Levels: "
            f"{ranges(view.filter.levels[0] for view in holding if view.filter.levels) or 'only through a setting'}"
        )
