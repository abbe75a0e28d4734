"""Takes out of public entries what is for the game master, and what their links would tell of a secret."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field, Kind
from rulewright.model.links import find_links
from rulewright.model.prose import addressed, key_of
from rulewright.model.terms import Family, Link, Reference, Term, Text
from rulewright.model.walking import rewrite, walk
from rulewright.views.secrets import hidden_at_first, secrets_in
from rulewright.views.view import View

FOR_THE_GAME_MASTER = ("secret", "gm_text")
WITHHELD = "…"


@frozen()
class Unnamed:
    """The entries and families that players must not hear of, each as an id and one of its names, folded."""

    names: frozenset[tuple[str, str]]

    @cached_property
    def _by_id(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for id, name in self.names:
            found.setdefault(id, []).append(name)
        return found

    def names_behind(self, link: Link) -> list[str]:
        """Returns none for a link that players may follow."""
        ids = [one.id for one in link.targets if isinstance(one, Reference | Family)]
        if not link.targets and link.form == "name" and not link.is_within:  # a family that has no members
            ids = [id for id, name in self.names if name == fold(link.written.rpartition(".")[2])]
        return [name for id in ids for name in self._by_id[id]] if self._by_id.keys() >= set(ids) else []


class Mention(NamedTuple):
    """A link to a secret, by its place in a text."""

    link: Link
    start: int
    end: int
    words: str | None  # what players read in its place; None if that would be the secret's name


def unnamed_in(view: View, memo: Memo) -> Unnamed:
    world = view.world
    ids = memo.call(hidden_at_first, world) | memo.call(secrets_in, view.stock.whole)
    families = [family for pack in world.packs for family in pack.families.values() if family.flag("secret")]
    entries = [*families, *(every[id] for every in (world.entries, view.everything) for id in ids if id in every)]
    return Unnamed(frozenset((entry.id, fold(name)) for entry in entries for name in _names(entry)))


def _names(entry: Entry) -> Iterable[str]:
    return filter(None, (entry.name, entry.word("called")))


def mentions(text: Text, unnamed: Unnamed) -> list[Mention]:
    hidden = {link.written: (link, names) for link in text.links if (names := unnamed.names_behind(link))}
    found = []
    for written, start, end, words in _places(text.value) if hidden else ():
        if written in hidden:
            link, names = hidden[written]
            is_telling = words is None or any(f"-{name}-" in f"-{fold(words)}-" for name in names)
            found.append(Mention(link, start, end, None if is_telling else words))
    return sorted(found, key=lambda mention: mention.start)


def _places(prose: str) -> Iterator[tuple[str, int, int, str | None]]:
    for found in find_links(prose):
        yield " ".join(found["name"].split()), *found.span(), found["label"]
    for piece in addressed(prose):
        yield key_of(piece.address), piece.start, piece.end, piece.words


def for_players(view: View, memo: Memo) -> Catalogue:
    """Most games have nothing to take out, and that is found once for all the views that have the same patches."""
    unnamed, whole = memo.call(unnamed_in, view, memo), view.stock.whole
    if not unnamed.names and memo.call(redacted, whole, unnamed, memo) is whole:
        return view.catalogue
    return redacted(view.catalogue, unnamed, memo)


def redacted(catalogue: Catalogue, unnamed: Unnamed, memo: Memo) -> Catalogue:
    changed = {}
    for id, entry in catalogue.entries.items():
        has_own = not entry.fields.keys().isdisjoint(FOR_THE_GAME_MASTER)
        for amendment in entry.amendments:
            has_own = has_own or amendment.key in FOR_THE_GAME_MASTER
        if has_own or (unnamed.names and (entry.amendments or entry.inputs or Link in entry.sorts)):
            changed[id] = memo.call(_entry, entry, unnamed)
    if not changed and not unnamed.names:
        return catalogue
    kinds = {name: memo.call(_kind, kind, unnamed) for name, kind in catalogue.kinds.items()}
    return Catalogue({**catalogue.entries, **changed}, kinds, whole=catalogue.whole)


def _entry(entry: Entry, unnamed: Unnamed) -> Entry:
    fields = {key: _term(term, unnamed) for key, term in entry.fields.items() if key not in FOR_THE_GAME_MASTER}
    public = [one for one in entry.amendments if one.key not in FOR_THE_GAME_MASTER]
    amendments = tuple(replace(one, before=one.before and _term(one.before, unnamed)) for one in public)
    inputs = tuple(_field(input, unnamed) for input in entry.inputs)
    signature = entry.signature and replace(entry.signature, inputs=inputs)
    return replace(entry, fields=fields, amendments=amendments, signature=signature)


def _kind(kind: Kind, unnamed: Unnamed) -> Kind:
    return replace(kind, fields={key: _field(field, unnamed) for key, field in kind.fields.items()})


def _field(field: Field, unnamed: Unnamed) -> Field:
    return replace(field, default=field.default and _term(field.default, unnamed))


def _term(term: Term, unnamed: Unnamed) -> Term:
    if not any(isinstance(part, Link) for part in walk(term)):
        return term
    return rewrite(term, lambda part: _text(part, unnamed) if isinstance(part, Text) else part)


def _text(text: Text, unnamed: Unnamed) -> Text:
    """A link's words may hold another link, so it goes round until none is left."""
    while found := mentions(text, unnamed):
        pieces, position = [], 0
        for _, start, end, words in found:
            if start >= position:
                pieces += [text.value[position:start], WITHHELD if words is None else words]
                position = end
        text = replace(text, value="".join([*pieces, text.value[position:]]).strip())
    return replace(text, links=tuple(link for link in text.links if not unnamed.names_behind(link)))
