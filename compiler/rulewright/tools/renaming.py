"""Renames an entry, and every reference to it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rulewright.base.diagnostics import UsageError
from rulewright.base.names import as_written, fold, is_literal
from rulewright.base.source import Source
from rulewright.compile import Game, compile_packs
from rulewright.model.entries import Entry
from rulewright.resolve.names import Names, Symbol, Use
from rulewright.tools.editing import TextEdit, add_item, by_file, edited, fitted, is_yaml, yaml_scalar

Renames = Mapping[str, tuple[str, str]]  # by id: the new name, and the new id within its kind


def rename(
    symbol: Symbol, new_name: str, games: Sequence[Game], unsaved: Mapping[Path, str]
) -> dict[Source, list[TextEdit]]:
    """The edits, tried out before they are returned."""
    new_name = " ".join(new_name.split())
    owner = next((game for game in games if game.world.pack.id == symbol.pack), None)
    if owner is None:
        raise UsageError(
            f"{symbol.name} belongs to the pack {symbol.pack}\nOnly entries of the packs given can be renamed."
        )
    pack = owner.world.pack
    entry = pack.families.get(symbol.id) or pack.entries[symbol.id]
    if entry.membership:
        raise UsageError(
            f"{entry.name} is a member of a family\nRename {entry.membership.family_name}, or the entry that it is for."
        )
    if not fold(new_name) or not new_name.isprintable():
        raise UsageError(f'"{new_name}" cannot be a name: it needs a letter or a digit')
    for other in owner.names.candidates((new_name,), (symbol.kind,)):
        if other != symbol and fold(new_name) in (other.slug, fold(other.name)):
            raise UsageError(f"that name belongs to {other.id} already")
    slug = symbol.slug if "id" in entry.fields else fold(new_name)
    renames = {symbol.id: (new_name, slug), **dict(_members(symbol, new_name, slug, games))}
    edits = [*_declaration(entry, symbol, new_name, slug)]
    for game in games:
        for use in dict.fromkeys(game.uses):
            if written := _respelt(use, renames, game.names):
                edits.append(fitted(use.span, written))
    result = by_file(edits)
    overlay = {**unsaved, **{source.path: edited(source, found) for source, found in result.items()}}
    roots = [game.world.pack.root for game in games]
    before, trial = (compile_packs(roots, unsaved=texts, checked=False) for texts in (unsaved, overlay))
    known = {(found.code, found.span.source.path) for found in before.diagnostics}
    new = (found for found in trial.diagnostics if (found.code, found.span.source.path) not in known)
    if error := next((found for found in new if found.severity == "error"), None):
        raise UsageError(f"nothing was renamed, since it would break {error.span.place}: {error.message}")
    return result


def _members(symbol: Symbol, name: str, slug: str, games: Sequence[Game]) -> Iterator[tuple[str, tuple[str, str]]]:
    for world in (game.world for game in games):
        for id, entry in world.entries.items():
            of = entry.membership
            if of and of.family == symbol.id:
                yield id, (f"{name} ({world.entries[of.subject].name})", f"{slug}-{of.subject.rpartition('.')[2]}")
            elif of and of.subject == symbol.id:
                yield id, (f"{of.family_name} ({name})", f"{of.family.rpartition('.')[2]}-{slug}")


def _declaration(entry: Entry, symbol: Symbol, name: str, slug: str) -> Iterator[TextEdit]:
    span = symbol.span
    if span.source.path.suffix.lower() == ".md":
        raise UsageError("a chapter is named by its first heading: change that")
    written = yaml_scalar(name) if is_yaml(span.source) else as_written(name)
    # Where the id stays, the old name must go on working for other packs all the same.
    key, former = ("was", symbol.slug) if slug != symbol.slug else ("aliases", as_written(symbol.name))
    if fold(former) not in (slug, fold(name), *map(fold, entry.words(key))):
        record = add_item(span, key, former)
        if record is None:
            raise UsageError(f"I cannot add to the {key} of {entry.name}, at {span.place}\nGive it its own first.")
        if record.span == span:
            yield TextEdit(span, record.text.replace(f" {span.text},", f" {written},", 1))
            return
        yield record
    yield TextEdit(span, written)


def _respelt(use: Use, renames: Renames, names: Names) -> str | None:
    symbol, said = use.symbol, fold(use.path[-1])
    if symbol.id not in renames:
        rivals = (
            id
            for id, (name, _) in renames.items()
            if fold(name) == said and names.kinds[id.split(".")[1]].is_among(use.kinds)
        )
        return (
            f"{symbol.kind}.{symbol.slug}"
            if len(use.path) == 1 and any(id.partition(".")[0] in names.indexes for id in rivals)
            else None
        )
    name, slug = renames[symbol.id]
    if said not in (fold(symbol.name), symbol.slug) or (said == slug != fold(symbol.name)):
        return None  # an alias, or an id that stays
    if len(use.path) > 1:
        return ".".join([*use.path[:-1], slug])
    is_shared = any(other != symbol for other in names.candidates((name,), use.kinds))
    return f"{symbol.kind}.{slug}" if is_shared or is_literal(name) else as_written(name)
