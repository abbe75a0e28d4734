"""The kind, field, measure or unit under the cursor."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.emit.markdown_text import escape
from rulewright.game import Game
from rulewright.lsp.heads import fields_under
from rulewright.model.kinds import Field, Kind
from rulewright.model.terms import FieldOf
from rulewright.model.types import ListType, MapType, RecordType, Type
from rulewright.model.walking import walk
from rulewright.resolve.names import Names
from rulewright.syntax import tree
from rulewright.syntax.files import parse_file
from rulewright.tools.measure_names import Measured, declared_at, mentions, written_terms
from rulewright.tools.type_words import default_text, type_text, unit_worths

Declared = Kind | Field | Measured


@frozen()
class Found:
    declared: Declared
    span: Span  # of the name under the cursor
    home: Span | None  # what is built in has none


def declared_under(cursor: Span, game: Game, memo: Memo) -> Found | None:
    for span, declared in _places(cursor, game, memo):
        if span.source.path == cursor.source.path and span.start <= cursor.start <= span.end:
            home = declared_at(declared, memo) if isinstance(declared, Measured) else declared.span
            return Found(declared, span, home if home.source.text else None)
    return None


def _places(cursor: Span, game: Game, memo: Memo) -> Iterator[tuple[Span, Declared]]:
    yield from mentions(game, memo).items()
    names = game.names
    for declaration in parse_file(cursor.source).value:
        word = fold(declaration.kind.text)
        if word in names.kinds:
            yield declaration.kind.span, names.kinds[word]
        fields = fields_under(declaration.kind.text, declaration.name.text, names)
        yield from _keys(declaration.body, fields, names)
        if "help" not in fields and isinstance(help := declaration.body.get("help"), tree.Mapping):
            yield from _keys(help, fields, names)
    yield from _fields_read(game)


def _keys(block: tree.Mapping, fields: Mapping[str, Field], names: Names) -> Iterator[tuple[Span, Field]]:
    for written in block.fields:
        field = fields.get(written.key) or fields.get(written.key.removeprefix("add_").removeprefix("remove_"))
        if field:
            yield written.name.span, field
            yield from _keys_within(written.value, field.type, names)


def _keys_within(node: tree.Node, type: Type, names: Names) -> Iterator[tuple[Span, Field]]:
    match node, type:
        case tree.Mapping(), RecordType():
            yield from _keys(node, names.kinds[type.kind].fields, names)
        case tree.Mapping(), MapType():
            for pair in node.fields:
                yield from _keys_within(pair.value, type.item, names)
        case _, ListType():
            for item in node.items if isinstance(node, tree.Sequence) else (node,):
                yield from _keys_within(item, type.item, names)


def _fields_read(game: Game) -> Iterator[tuple[Span, Field]]:
    """A term does not keep its owner's type, so only a field that one kind alone declares can be told."""
    by_key: dict[str, dict[Span, Field]] = {}
    for kind in game.names.kinds.values():
        for field in kind.fields.values():
            by_key.setdefault(field.key, {})[field.span] = field
    for term in walk(*written_terms(game.world.pack)):
        if isinstance(term, FieldOf) and len(by_key.get(term.key, ())) == 1:
            start = term.span.start + term.span.text.rfind(".") + 1
            yield term.span._replace(start=start), next(iter(by_key[term.key].values()))


def description(declared: Declared) -> str:
    match declared:
        case Field():
            return "\n\n".join(filter(None, [_signature(declared), escape(declared.help)]))
        case Kind():
            lines = [f"- {_signature(field)} {escape(field.help)}".rstrip() for field in declared.fields.values()]
            where = f"a kind in {escape(declared.pack)}" if declared.pack else "a built-in kind"
            return "\n".join([f"**{escape(declared.name)}**, {where}", "", *lines]).rstrip()
        case Measured(measure, unit):
            what = f"a unit of {measure.name}" if unit else f"a measure in {measure.pack}"
            lines = [f"- {escape(name)}: {escape(worth)}" for name, worth in unit_worths(measure)]
            return "\n".join([f"**{escape(declared.name)}**, {escape(what)}", "", *lines])
        case _:
            assert_never(declared)


def _signature(field: Field) -> str:
    default = f" = {default_text(field)}" if field.default else ""
    return f"**{escape(spaced(field.key))}**: {escape(type_text(field.type) + default)}"
