"""Finds the places where measures and their units are named."""

from collections.abc import Iterator
from contextlib import suppress

from rulewright.base.diagnostics import MistakeError
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.base.source import Span
from rulewright.game import Game
from rulewright.model.builtin import traits_of
from rulewright.model.measures import Measure, Unit
from rulewright.model.packs import Pack
from rulewright.model.terms import Quantity, Term
from rulewright.model.walking import walk
from rulewright.resolve.kinds import DECLARES_KIND, PATCHES_KIND
from rulewright.syntax import field_types, tree
from rulewright.syntax.files import parse_file
from rulewright.syntax.quantities import parse_amount
from rulewright.syntax.tree import Declaration, Scalar, Style


@frozen()
class Measured:
    """A measure, or one of its units."""

    measure: Measure
    unit: Unit | None = None

    @property
    def name(self) -> str:
        return (self.unit or self.measure).name


def written_terms(pack: Pack) -> Iterator[Term]:
    for entry in (*pack.entries.values(), *pack.families.values()):
        yield from entry.fields.values()
        yield from (input.default for input in entry.inputs if input.default)
    yield from (edit.value for patch in pack.patches for edit in patch.edits)
    yield from (patch.target for patch in pack.patches)
    yield from (field.default for kind in pack.kinds.values() for field in kind.fields.values() if field.default)
    yield from (kind.requires for kind in pack.kinds.values() if kind.requires)


def declared_at(named: Measured, memo: Memo) -> Span:
    measure = named.measure
    for declaration in memo.call(parse_file, measure.span.source).value:
        if named.unit and declaration.name.span == measure.span:
            nested = declaration.body.get("units")
            for field in (nested if isinstance(nested, tree.Mapping) else declaration.body).fields:
                if field.name.words == named.unit.name:
                    return field.name.span
    return measure.span


def mentions(game: Game, memo: Memo) -> dict[Span, Measured]:
    """Returns those in the game's own pack, declarations too."""
    pack = game.world.pack
    if not pack.measures:
        return {}
    found = {**dict(_in_types(pack, memo)), **dict(_in_amounts(pack))}
    for measure in pack.measures.values():
        for unit in (None, *measure.units):
            found[declared_at(Measured(measure, unit), memo)] = Measured(measure, unit)
    return {span: named for span, named in found.items() if pack.holds(span)}


def _in_amounts(pack: Pack) -> Iterator[tuple[Span, Measured]]:
    for term in walk(*written_terms(pack)):
        if isinstance(term, Quantity) and term.unit and (owner := pack.measures.get(term.unit.measure)):
            for portion in parse_amount(Scalar(term.text, term.span, Style.YAML)):
                yield portion.unit_span, Measured(owner, owner.unit(portion.unit))


def _in_types(pack: Pack, memo: Memo) -> Iterator[tuple[Span, Measured]]:
    spans = [field.span for kind in pack.kinds.values() for field in kind.fields.values()]
    spans += [entry.span for entry in pack.entries.values() if entry.signature]
    for source in dict.fromkeys(span.source for span in spans if pack.holds(span)):
        for declaration in memo.call(parse_file, source).value:
            for written in _types_in(declaration):
                for name in _names_in(written):
                    if fold(name.text) in pack.measures and fold(name.text) not in pack.kinds:
                        yield name.span, Measured(pack.measures[fold(name.text)])


def _types_in(declaration: Declaration) -> Iterator[field_types.WrittenType]:
    word, body = fold(declaration.kind.text), declaration.body
    values: list[tree.Node | None] = []
    if word in (*DECLARES_KIND, *PATCHES_KIND):
        values = [field.value for field in body.fields if field.key != "requires"]
    elif traits_of(word).has_signature:
        values = [body.get("gives")]
        if isinstance(inputs := body.get("inputs"), tree.Mapping):
            values += [field.value for field in inputs.fields]
    for value in values:
        if isinstance(value, Scalar):
            with suppress(MistakeError):
                yield field_types.parse_field_type(value).type


def _names_in(type: field_types.WrittenType) -> tuple[Scalar, ...]:
    match type:
        case field_types.NamedType():
            return type.names
        case field_types.ListType():
            return _names_in(type.item)
        case field_types.MapType():
            return (*_names_in(type.key), *_names_in(type.item))
    return ()
