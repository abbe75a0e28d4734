"""Registers the name of every entry, before any is read."""

from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Fix, Label, MistakeError, Outcome, mistake
from rulewright.base.english import article, listed, plural, shortened
from rulewright.base.names import as_written, fold, nearest
from rulewright.base.source import Span
from rulewright.model.builtin import traits_of
from rulewright.model.kinds import Kind
from rulewright.resolve.kinds import DECLARES_KIND, is_about_kinds
from rulewright.resolve.names import Index, Names, Symbol
from rulewright.syntax import literals
from rulewright.syntax.tree import Declaration, Scalar


def declare_entries(
    declarations: Iterable[Declaration], names: Names, giving_way: Container[Path]
) -> Outcome[dict[Symbol, Declaration]]:
    index = names.indexes[names.pack]
    declared: dict[Symbol, Declaration] = {}
    faults: list[Diagnostic] = []
    for declaration in declarations:
        word = fold(declaration.kind.text)
        if word == "patch" or is_about_kinds(declaration, names.kinds):
            continue
        kind = names.kinds.get(word)
        if kind is None or kind.role == "record":
            if declaration.kind.text and not (declaration.is_broken and not declaration.name.text):
                faults.append(_unknown_kind(declaration, names.kinds))
            index.unreadable |= _possible_names(declaration)
            continue
        try:
            symbol = _symbol(declaration, kind, names.pack, giving_way)
        except MistakeError as error:
            faults += [] if declaration.is_broken else error.diagnostics
            continue
        aliases, former_ids = _words(declaration, "aliases"), _words(declaration, "was")
        is_new, found = register(symbol, declaration.name.span, names, aliases, former_ids)
        faults += found
        if is_new:
            declared[symbol] = declaration
    return Outcome(declared, [*faults, *_taken_former_ids(index, declared)])


def register(symbol: Symbol, span: Span, names: Names, aliases: list[str], former_ids: list[str]) -> Outcome[bool]:
    """Adds a symbol to its pack's index, and returns whether its id was free."""
    index = names.indexes[names.pack]
    if first := index.by_id.get(symbol.id):
        index.unreadable |= {fold(name) for name in (symbol.name, *aliases)}
        same = f"called {first.name}" if symbol.name == first.name else f"with the id {first.slug}"
        message = f"there is already {article(symbol.kind)} {same}"
        help = "rename one, or give one an id: of its own; to change an entry, write a patch"
        related = (Label(names.span_of(first), "the first one"),)
        return Outcome(False, [Diagnostic("duplicate-entry", message, span, help, related=related, entry=symbol.id)])
    hidden = []
    if len(names.indexes) > 1 and not traits_of(symbol.kind).may_repeat_a_name:
        hidden = [other for other in names.firm_candidates((symbol.name,), (symbol.kind,)) if other.pack != names.pack]
    index.add(symbol, span, aliases, former_ids)
    return Outcome(True, [names.shadowing(symbol, other, span) for other in hidden[:1]])


def _possible_names(declaration: Declaration) -> set[str]:
    """Returns what an entry of no known kind may be referred to as. Its kind may have been two words."""
    name = declaration.name.text
    spellings = [name, name.partition(" ")[2], *_words(declaration, "id"), *_words(declaration, "aliases")]
    return set(filter(None, map(fold, spellings)))


def _words(declaration: Declaration, key: str) -> list[str]:
    node = declaration.body.get(key)
    return [item.text for item in literals.items(node) if isinstance(item, Scalar)] if node else []


def _symbol(declaration: Declaration, kind: Kind, pack: str, giving_way: Container[Path]) -> Symbol:
    name = " ".join(declaration.name.text.split())
    written_id = declaration.body.get("id")
    source = written_id if isinstance(written_id, Scalar) and written_id.text else declaration.name
    slug = fold(source.text)
    if not name:
        raise mistake(
            "bad-name", f"this {kind.name} has no name", declaration.kind.span, "write its name after its kind"
        )
    if not slug:
        message = f'"{shortened(source.text)}" has no letter or digit to make an id from'
        raise mistake("bad-name", message, source.span, "add id: and a word")
    if max(len(name), len(slug)) > limits.NAME_LENGTH:
        raise mistake("bad-name", f"this name is over {limits.NAME_LENGTH} characters long", source.span, "shorten it")
    is_family = kind.role == "option" and bool(_words(declaration, "for_each"))
    return Symbol(pack, kind.name, slug, name, is_family, declaration.name.span.source.path in giving_way)


def _unknown_kind(declaration: Declaration, kinds: Mapping[str, Kind]) -> Diagnostic:
    word, span = declaration.kind.text, declaration.kind.span
    if fold(word) in kinds:
        help = f"write it inside an entry, as a field's value; or declare it with kind {fold(word)}"
        return Diagnostic("unknown-kind", f"{word} is a record, not a kind of entry", span, help)
    message = f'there is no kind called "{shortened(word)}"'
    known = [name for name, kind in kinds.items() if kind.role != "record"]
    singular = [name for name in known if plural(name) == fold(word)]
    if close := singular or nearest(word, [*known, *DECLARES_KIND, "measure", "patch"]):
        fix = Fix(f"Write {close[0]}", span, close[0], certain=bool(singular))
        return Diagnostic("unknown-kind", message, span, f"did you mean {listed(close, 'or')}?", fix=fix)
    help = f"declare it with kind {as_written(fold(word))} {{ … }}, or name the pack that does under needs in pack.yaml"
    return Diagnostic("unknown-kind", message, span, help)


def _taken_former_ids(index: Index, declared: Mapping[Symbol, Declaration]) -> Iterator[Diagnostic]:
    for slug, symbols in index.by_former_id.items():
        for symbol in symbols:
            holder = index.by_id.get(f"{symbol.pack}.{symbol.kind}.{slug}")
            holder = holder or next(other for other in symbols if other.kind == symbol.kind)
            node = declared[symbol].body.get("was")
            if node and holder is not symbol:
                message, related = f"the id {slug} belongs to {holder.name}", (Label(index.spans[holder.id], "here"),)
                help = "remove it from was"
                yield Diagnostic("duplicate-entry", message, node.span, help, related=related, entry=symbol.id)
