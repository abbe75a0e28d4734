"""Makes the bundle of a view."""

from collections.abc import Collection, Container, Mapping, Sequence
from itertools import combinations, groupby
from operator import attrgetter
from typing import NamedTuple

from rulewright.base.diagnostics import UsageError
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.bundle import values
from rulewright.bundle.as_before import as_before
from rulewright.bundle.entries import Completed, character_entry, option_entry, other_entry, plain_entry
from rulewright.bundle.schemas import kind_schema
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.subjects import Someone
from rulewright.formulas.values import Keyed
from rulewright.model.builtin import CHARACTER, RATED_FIELDS, ROLL, TABLE
from rulewright.model.bundle.entries import Advice, BundledEntry, Clash
from rulewright.model.bundle.kinds import Bounds, BundledKind
from rulewright.model.bundle.whole import Bundle, BundledPack
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.packs import About
from rulewright.model.relations import EXCLUDES, MAY_NOT_COMBINE, partners, statements
from rulewright.model.takings import times_taken
from rulewright.proofs.prover import Prover
from rulewright.proofs.sheets import derived_values
from rulewright.proofs.written_characters import as_character
from rulewright.views.reasons import Reason
from rulewright.views.redaction import for_players, redacted, unnamed_in
from rulewright.views.secrets import secrets_among
from rulewright.views.selection import ALL, Filter
from rulewright.views.view import View, leave_out

_MOST_LINKS = 6
_WITHHELD = "not in this view"
_BARE = Completed((), (), (), Keyed())


class _Extras(NamedTuple):
    """What goes into a bundled entry besides the entry itself."""

    foes: tuple[str, ...] = ()
    clashes: tuple[Clash, ...] = ()
    completed: Completed = _BARE
    with_odds: bool = False


_NO_EXTRAS = _Extras()


@frozen()
class Bundler:
    """An entry that reads the same in several views is the same object in their bundles, so is handled only once."""

    prover: Prover
    with_odds: Container[str] | None = None  # spares the work of the odds for all rolls but these
    is_for_players: bool = False
    in_full: Container[str] | None = None  # spares the rest their characters' grants and sheets, and tables' chances
    explains: bool = True  # why an option that was lost by proof is out

    @property
    def views(self) -> Prover:
        return self.prover.for_players if self.is_for_players else self.prover

    @property
    def _memo(self) -> Memo:
        """One that makes only a few entries in full serves a single look-up, which has no views to share with."""
        memo = self.prover.workspace.memo
        return memo if self.in_full is None else memo.between_runs

    def bundle(self, filter: Filter, without: Collection[str] = ()) -> Bundle:
        if filter.setting in (self.views.hidden or ()):
            raise UsageError("that setting is secret\nAdd --gm to include what is for the game master.")
        view = self.views.view(filter) if self.explains or filter == ALL else self.views.prove(filter).survivors
        view = leave_out(view, {id: Reason("it has a mistake", view.entries[id].span) for id in without})
        catalogue, memo = view.catalogue, self.prover.workspace.memo
        reasons = {id: view.why_out(id) for id in view.everything if id in view.left_out}
        chains = {id: _chain(id, reasons) for id in reasons}
        left_out = {id: _why_left_out(chain) for id, chain in chains.items()}
        if self.is_for_players:
            catalogue = memo.call(for_players, view, memo)
            left_out = self._fit_to_tell(left_out, view) if self.views is not self.prover else left_out
        shown = [kind for kind in catalogue.kinds.values() if _is_shown(kind, catalogue)]
        return Bundle(
            packs=tuple(_pack(pack.about) for pack in view.world.packs),
            setting=filter.setting,
            levels=tuple(view.levels or ()),
            kinds={kind.name: memo.read(_kind, catalogue, kind, self._memo) for kind in shown},
            entries=dict(zip(view.entries, self._entries(catalogue, view), strict=True)),
            left_out=left_out,
            banned=frozenset(id for id in left_out if filter.setting and _is_banned(id, chains[id], view)),
            plain_reasons={id: _plainly(chains[id]) for id, reason in left_out.items() if reason != _WITHHELD},
        )

    def _fit_to_tell(self, left_out: Mapping[str, str], view: View) -> dict[str, str]:
        """Returns the reasons why public entries are out. One that has to do with anything hidden is withheld."""
        hidden = secrets_among(view.world.entries) | secrets_among(view.everything) | (self.views.hidden or set())
        names = {view.name(id) for id in hidden}
        anyway = self.prover.prove(view.filter).survivors.left_out
        told = {}
        for id, reason in left_out.items():
            if id not in hidden:
                is_plain = id in anyway and not any(cause in hidden for cause, _ in view.chain(id))
                told[id] = reason if is_plain and not any(name in reason for name in names) else _WITHHELD
        return told

    def _entries(self, catalogue: Catalogue, view: View) -> list[BundledEntry]:
        """A file's entries are asked for together, since most files are the same in most views."""
        memo, extras = self._memo, self._extras(catalogue, view)
        found: list[BundledEntry] = []
        for _, together in groupby(catalogue.entries.values(), attrgetter("span.source")):
            entries = tuple(together)
            found += memo.read(_bundled, catalogue, entries, tuple(map(extras.get, entries)), memo)
        return found

    def _extras(self, catalogue: Catalogue, view: View) -> dict[Entry, _Extras]:
        foes = partners(catalogue.statements(EXCLUDES))
        clashing = partners(catalogue.statements(MAY_NOT_COMBINE))
        found = {}
        for id in foes.keys() | clashing.keys():
            clashes = [Clash(other, one.when or None) for other, one in clashing.get(id, {}).items()]
            found[catalogue.entry(id)] = _Extras(tuple(foes.get(id, ())), tuple(clashes))
        for entry in catalogue.each(CHARACTER):
            if _among(entry.id, self.in_full):
                home = self._home_of(view.everything[entry.id], view)
                completed = self.prover.workspace.memo.call(_completed, self.views, entry, home, self.is_for_players)
                found[entry] = _Extras(completed=completed)
        for kind, wanted in ((ROLL, self.with_odds), (TABLE, self.in_full)):
            found |= {entry: _Extras(with_odds=True) for entry in catalogue.each(kind) if _among(entry.id, wanted)}
        return found

    def _home_of(self, character: Entry, view: View) -> Filter:
        """Returns its own setting; or this view's, if patches make it another character here than it is there."""
        at_home, proof = self.views.at_home(self.prover.world.entries[character.id])
        return proof.survivors.filter if at_home.amendments == character.amendments else Filter(view.filter.setting)


def _bundled(
    catalogue: Catalogue, entries: tuple[Entry, ...], extras: tuple[_Extras | None, ...], memo: Memo
) -> list[BundledEntry]:
    return [
        as_before(entry.id, _entry(catalogue, entry, own or _NO_EXTRAS, memo), memo)
        for entry, own in zip(entries, extras, strict=True)
    ]


def _entry(catalogue: Catalogue, entry: Entry, extras: _Extras, memo: Memo) -> BundledEntry:
    kind = catalogue.kind(entry.kind)
    if kind.role == "plain":
        return memo.read(plain_entry, catalogue, entry, kind)
    if kind.role == "option" or (
        kind.role == "rated" and (extras.foes or extras.clashes or not RATED_FIELDS.keys().isdisjoint(entry.fields))
    ):
        return memo.read(option_entry, catalogue, entry, kind, extras.foes, extras.clashes)
    if entry.kind == CHARACTER:
        return memo.read(character_entry, catalogue, entry, kind, extras.completed)
    return memo.read(other_entry, catalogue, entry, kind, extras.with_odds)


def _among(id: str, wanted: Container[str] | None) -> bool:
    return wanted is None or id in wanted


def _completed(prover: Prover, entry: Entry, home: Filter, is_for_players: bool) -> Completed:
    """Returns what a character is granted there, and the pairs that it owns but may not use at once."""
    proved, memo = prover.prove(home).last, prover.workspace.memo
    character = as_character(entry, proved.theory, proved.effort)
    had = times_taken(character.options)
    held = Catalogue({id: proved.view.entries[id] for id in had if id in proved.view.entries}, {})
    if is_for_players:
        held = redacted(held, memo.call(unnamed_in, proved.view, memo), memo)
    clashes = partners(statements(list(held.entries.values()), MAY_NOT_COMBINE))
    pairs = [(first, second) for first, second in combinations(had, 2) if second in clashes.get(first, ())]
    derived, _ = memo.between_runs.read(derived_values, proved.view.catalogue, Someone(character))
    return Completed(
        granted=tuple(times_taken(character.granted)),
        advice=tuple(Advice((one, other), clashes[one][other].when) for one, other in pairs),
        takings=tuple((id, count) for id, count in had.items() if count > 1 and id not in proved.theory.ratings),
        derived=Keyed(derived.items()),
    )


def _chain(id: str, reasons: Mapping[str, Reason]) -> list[Reason]:
    """Returns the first steps of why an entry is out: one more than are told."""
    steps = {id: reasons[id]}
    cause = reasons[id].cause
    while cause and cause in reasons and cause not in steps and len(steps) <= _MOST_LINKS:
        steps[cause] = reasons[cause]
        cause = reasons[cause].cause
    return list(steps.values())


def _is_banned(id: str, chain: Sequence[Reason], view: View) -> bool:
    return any(why.ban for _, why in view.chain(id)) if chain[-1].cause else bool(chain[-1].ban)


def _why_left_out(chain: Sequence[Reason]) -> str:
    first = chain[0]
    if first.cause is None:
        return first.brief or first.text
    return _in_a_row([reason.text for reason in chain])


def _plainly(chain: Sequence[Reason]) -> str:
    first = chain[0]
    if first.cause is None:
        return first.plain or first.brief or first.text
    return _in_a_row([reason.plain or reason.text for reason in chain])


def _in_a_row(steps: Sequence[str]) -> str:
    return "; ".join(steps if len(steps) <= _MOST_LINKS else [*steps[:-1], "and so on"])


def _is_shown(kind: Kind, catalogue: Catalogue) -> bool:
    """The builder asks for the fields that characters are given, even if the pack has no character."""
    is_asked_for = kind.name == CHARACTER and bool(kind.fields)
    return kind.role != "built-in" or is_asked_for or bool(catalogue.of_kind(kind.name))


def _kind(catalogue: Catalogue, kind: Kind, memo: Memo) -> BundledKind:
    bundled = BundledKind(
        pack=kind.pack or None,
        role=kind.role,
        rating=Bounds(*kind.rating) if kind.role == "rated" else None,
        fields={key: values.declared_field(field, catalogue) for key, field in kind.fields.items()},
        schema=kind_schema(kind, catalogue.kinds),
        reads=kind.reads,
    )
    return as_before(kind.name, bundled, memo)


def _pack(about: About) -> BundledPack:
    return BundledPack(
        about.id, about.version, about.title, about.notice or None, about.accent or None, about.stylesheet or None
    )
