"""Registers the name of every entry, before any is read."""

from collections.abc import Iterable, Mapping

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Fix, Label
from rulewright.base.english import listed, plural, shortened
from rulewright.base.names import as_written, fold, nearest
from rulewright.model.kinds import Kind
from rulewright.resolve.kinds import DECLARES_KIND, PATCHES_KIND
from rulewright.resolve.names import Index, Names, Symbol, shadowing
from rulewright.syntax import literals
from rulewright.syntax.tree import Declaration, Scalar


def declare_entries(declarations: Iterable[Declaration], names: Names) -> dict[Symbol, Declaration]:
    index = names.indexes[names.pack]
    declared: dict[Symbol, Declaration] = {}
    for declaration in declarations:
        word = fold(declaration.kind.text)
        if word in (*DECLARES_KIND, *PATCHES_KIND, "patch"):
            continue
        kind = names.kinds.get(word)
        if kind is None or kind.role == "record":
            if declaration.kind.text and not (declaration.is_broken and not declaration.name.text):
                names.report.append(_unknown_kind(declaration, names.kinds))
            name_words = declaration.name.text.split()
            index.unreadable |= {key for cut in (0, 1) if (key := fold(" ".join(name_words[cut:])))}
            index.unreadable |= {
                fold(other) for key in ("id", "aliases") for other in _words(declaration, key) if fold(other)
            }
        elif symbol := _symbol(declaration, kind, names):
            aliases, former_ids = _words(declaration, "aliases"), _words(declaration, "was")
            if register(symbol, names, aliases, former_ids):
                declared[symbol] = declaration
    _check_former_ids(index, declared, names.report)
    return declared


def register(symbol: Symbol, names: Names, aliases: list[str], former_ids: list[str]) -> bool:
    index = names.indexes[names.pack]
    if first := index.by_id.get(symbol.id):
        message = f"there is already {_same(symbol, first)}"
        help = "rename one, or give one an id: of its own; to change an entry, write a patch"
        related = (Label(first.span, "the first one"),)
        names.report.append(Diagnostic("duplicate-entry", message, symbol.span, help, related=related, entry=symbol.id))
        for name in (symbol.name, *aliases):
            index.unreadable.add(fold(name))
        return False
    if len(names.indexes) > 1 and symbol.kind not in ("example", "chapter", "listing"):
        hidden = [other for other in names.candidates([symbol.name], (symbol.kind,)) if other.pack != names.pack]
        if hidden:
            names.report.append(shadowing(symbol, hidden[0], symbol.span))
    index.add(symbol, aliases, former_ids)
    return True


def _same(symbol: Symbol, first: Symbol) -> str:
    kind = f"{'an' if symbol.kind[0] in 'aeiou' else 'a'} {symbol.kind}"
    return f"{kind} called {first.name}" if symbol.name == first.name else f"{kind} with the id {first.slug}"


def _words(declaration: Declaration, key: str) -> list[str]:
    node = declaration.body.get(key)
    return [item.text for item in literals.items(node) if isinstance(item, Scalar)] if node else []


def _symbol(declaration: Declaration, kind: Kind, names: Names) -> Symbol | None:
    name = " ".join(declaration.name.text.split())
    written_id = declaration.body.get("id")
    source = written_id if isinstance(written_id, Scalar) and written_id.text else declaration.name
    slug = fold(source.text)
    if not name or not slug or max(len(name), len(slug)) > limits.NAME_LENGTH:
        if not name:
            message, help = f"this {kind.name} has no name", "write its name after its kind"
        elif not slug:
            message, help = (
                f'"{shortened(source.text)}" has no letter or digit to make an id from',
                "add id: and a word",
            )
        else:
            message, help = f"this name is over {limits.NAME_LENGTH} characters long", "shorten it"
        if not declaration.is_broken:
            names.report.append(Diagnostic("bad-name", message, source.span if name else declaration.kind.span, help))
        return None
    is_family = kind.role == "option" and bool(_words(declaration, "for_each"))
    return Symbol(names.pack, kind.name, slug, name, declaration.name.span, is_family)


def _unknown_kind(declaration: Declaration, kinds: Mapping[str, Kind]) -> Diagnostic:
    word, span = declaration.kind.text, declaration.kind.span
    if fold(word) in kinds:
        help = f"write it inside an entry, as a field's value; or declare it with kind {fold(word)}"
        return Diagnostic("unknown-kind", f"{word} is a record, not a kind of entry", span, help)
    message = f'there is no kind called "{shortened(word)}"'
    known = [name for name, kind in kinds.items() if kind.role != "record"]
    singular = [name for name in known if plural(name) == fold(word)]
    if close := singular or nearest(word, [*known, *DECLARES_KIND, "patch"]):
        fix = Fix(f"Write {close[0]}", span, close[0], certain=bool(singular))
        return Diagnostic("unknown-kind", message, span, f"did you mean {listed(close, 'or')}?", fix=fix)
    help = f"declare it with kind {as_written(fold(word))} {{ … }}, or name the pack that does under needs in pack.yaml"
    return Diagnostic("unknown-kind", message, span, help)


def _check_former_ids(index: Index, declared: Mapping[Symbol, Declaration], report: list[Diagnostic]) -> None:
    for slug, symbols in index.by_former_id.items():
        for symbol in symbols:
            holder = index.by_id.get(f"{symbol.pack}.{symbol.kind}.{slug}")
            holder = holder or next(other for other in symbols if other.kind == symbol.kind)
            if holder is not symbol and (node := declared[symbol].body.get("was")):
                message, related = f"the id {slug} belongs to {holder.name}", (Label(holder.span, "here"),)
                report.append(
                    Diagnostic(
                        "duplicate-entry", message, node.span, "remove it from was", related=related, entry=symbol.id
                    )
                )
