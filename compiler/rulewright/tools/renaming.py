"""Renames an entry, and every reference to it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from pathlib import Path

from rulewright.base.codes import WARNINGS
from rulewright.base.diagnostics import UsageError
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import as_written, fold, is_literal
from rulewright.game import Game
from rulewright.model.builtin import CHECK
from rulewright.model.entries import Entry
from rulewright.model.terms import FieldOf, SameText, Word
from rulewright.model.walking import walk
from rulewright.resolve.names import Names, Symbol, Use
from rulewright.tools.adding import add_item
from rulewright.tools.editing import Edits, TextEdit, by_file, is_yaml
from rulewright.tools.meaning import OTHER_NAMES, Intent
from rulewright.tools.measure_names import Measured, written_terms
from rulewright.tools.renaming_measures import rename_measured
from rulewright.tools.spelling import fitted, without_anchor, yaml_scalar
from rulewright.tools.trial import Trial


@frozen()
class _NewName:
    name: str
    slug: str
    aliases: Mapping[str, str] = field(default_factory=dict)  # of a member whose subject is renamed, by the old, folded


_Renames = Mapping[str, _NewName]  # by the old id


def rename(symbol: Symbol | Measured, new_name: str, games: Sequence[Game], unsaved: Mapping[Path, str]) -> Edits:
    """Returns the edits, once it has shown that they change nothing but the name."""
    if isinstance(symbol, Measured):
        return rename_measured(symbol, new_name, games, unsaved)
    owner = _owner(symbol, games)
    entry = owner.world.pack.families.get(symbol.id) or owner.world.pack.entries[symbol.id]
    if entry.membership:
        raise UsageError(
            f"{entry.name} is a member of a family\nRename {entry.membership.family_name}, or the entry that it is for."
        )
    name = " ".join(new_name.split())
    _refuse_unfit(name, symbol, owner.names)
    new = _NewName(name, symbol.slug if "id" in entry.fields else fold(name))
    renames = {symbol.id: new, **_members(symbol, new, games)}
    _refuse_tests_of_names(renames, games)

    trial = Trial.on(games, unsaved)
    memo = trial.workspace.memo
    references = [edit for game in games for edit in _references(game, renames, memo)]
    edits = by_file([*_declaration(entry, new, memo), *references])

    after = trial.after(edits)
    trial.refuse_new_errors(after, "renamed")
    new_ids = {id: f"{id.rpartition('.')[0]}.{renamed.slug}" for id, renamed in renames.items()}
    trial.refuse_other_changes(after, Intent(new_ids, {(symbol.id, key) for key in OTHER_NAMES}), "renamed")
    return edits


def _owner(symbol: Symbol, games: Sequence[Game]) -> Game:
    for game in games:
        if game.world.pack.id == symbol.pack:
            return game
    raise UsageError(
        f"{symbol.name} belongs to the pack {symbol.pack}\nOnly entries of the packs given can be renamed."
    )


def _refuse_unfit(name: str, symbol: Symbol, names: Names) -> None:
    if not fold(name) or not name.isprintable():
        raise UsageError(f'"{name}" cannot be a name: it needs a letter or a digit')
    if symbol.kind == CHECK and fold(name) in WARNINGS:
        raise UsageError(f"that name belongs to the warning {fold(name)} already")
    for other in names.candidates((name,), (symbol.kind,)):
        if other != symbol and fold(name) in (other.slug, fold(other.name)):
            raise UsageError(f"that name belongs to {other.id} already")


def _refuse_tests_of_names(renames: _Renames, games: Sequence[Game]) -> None:
    """`where name = Dodge` holds text, not a reference. It would stay as it is, and come to pick other entries."""
    texts = set()
    for game in games:
        for id, new in renames.items():
            old = game.world.entries.get(id)
            if old and fold(old.name) != fold(new.name):
                texts |= {fold(old.name), fold(new.name)}
    terms = [term for game in games for term in written_terms(game.world.pack)]
    for test in (term for term in walk(*terms) if isinstance(term, SameText)):
        sides = (test.left, test.right)
        is_of_name = any(isinstance(side, FieldOf) and side.key == "name" for side in sides)
        if is_of_name and any(isinstance(side, Word) and fold(side.value) in texts for side in sides):
            raise UsageError(
                f"nothing was renamed, since {test.span.place} goes by the name as text: {test.span.text}\n"
                "Name the entry itself there, or use a tag."
            )


def _members(symbol: Symbol, new: _NewName, games: Sequence[Game]) -> _Renames:
    """Returns the members that are named after the entry, as their family or as their subject."""
    members = {}
    for entries in (game.world.entries for game in games):
        for id, entry in entries.items():
            of = entry.membership
            if of and of.family == symbol.id:
                subject = entries[of.subject]
                members[id] = _NewName(f"{new.name} ({subject.name})", f"{new.slug}-{subject.slug}")
            elif of and of.subject == symbol.id:
                ending = f" ({symbol.name})"
                stems = [alias.removesuffix(ending) for alias in entry.words("aliases")]
                aliases = {fold(stem + ending): f"{stem} ({new.name})" for stem in stems}
                slug = f"{of.family.rpartition('.')[2]}-{new.slug}"
                members[id] = _NewName(f"{of.family_name} ({new.name})", slug, aliases)
    return members


def _declaration(entry: Entry, new: _NewName, memo: Memo) -> list[TextEdit]:
    """Returns the edits that give the entry its name, and record the old one for other packs to go on using."""
    span = entry.span
    if span.source.path.suffix.lower() == ".md":
        raise UsageError("a chapter is named by its first heading: change that")
    naming = TextEdit(without_anchor(span), yaml_scalar(new.name) if is_yaml(span.source) else as_written(new.name))
    key, former = ("was", entry.slug) if new.slug != entry.slug else ("aliases", as_written(entry.name))
    if fold(former) in (new.slug, fold(new.name), *map(fold, entry.words(key))):
        return [naming]
    record = add_item(span, key, former, memo)
    if record is None:
        raise UsageError(f"I cannot add to the {key} of {entry.name}, at {span.place}\nGive it its own first.")
    if record[0].span == span:  # a bare name in a YAML list, which the record writes out anew
        return [TextEdit(span, record[0].text.replace(f" {span.text},", f" {naming.text},", 1))]
    return [naming, *record]


def _references(game: Game, renames: _Renames, memo: Memo) -> Iterator[TextEdit]:
    names = game.names
    kinds_by_new_name = defaultdict(list)
    for id, new in renames.items():
        pack, kind, _ = id.split(".")
        if pack in names.indexes:
            kinds_by_new_name[fold(new.name)].append(names.kinds[kind])
    for use in dict.fromkeys(game.uses):
        symbol = use.symbol
        if symbol.id in renames:
            if written := _respelt(use, renames[symbol.id], names):
                yield fitted(use.span, written, memo)
        elif len(use.path) == 1 and any(kind.is_among(use.kinds) for kind in kinds_by_new_name[fold(use.path[0])]):
            # Another entry has the new name too, and has to be told apart from now on.
            yield fitted(use.span, f"{symbol.kind}.{symbol.slug}", memo)


def _respelt(use: Use, new: _NewName, names: Names) -> str | None:
    """Returns None for an alias, or an id that stays."""
    symbol, said = use.symbol, fold(use.path[-1])
    if said in new.aliases:
        new = _NewName(new.aliases[said], new.slug)
    elif said != fold(symbol.name) and (said != symbol.slug or said == new.slug):
        return None
    if len(use.path) > 1:
        return ".".join([*use.path[:-1], new.slug])
    is_shared = any(other != symbol for other in names.candidates((new.name,), use.kinds))
    return f"{symbol.kind}.{new.slug}" if is_shared or is_literal(new.name) else as_written(new.name)
