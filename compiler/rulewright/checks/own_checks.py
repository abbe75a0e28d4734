"""Runs the `check` entries that a game lints itself with."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.english import listed
from rulewright.base.memo import Memo
from rulewright.base.names import fold, spaced
from rulewright.checks.registry import EVALUATION_CODES, Evidence, Needs, check
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.working import working
from rulewright.logic.grounding import subjects, variables_for
from rulewright.model.builtin import CHECK, all_fields
from rulewright.model.entries import Entry
from rulewright.model.terms import Flag, Items, Number, Pairs, Quantity, Record, Term, Text, Throw, WorkedOut
from rulewright.model.walking import conjuncts
from rulewright.views.view import View


class _Unmet(NamedTuple):
    subject: str | None
    part: Term
    numbers: str


@check(Needs.SETTINGS, ["check-failed", *EVALUATION_CODES])
def own_checks(evidence: Evidence) -> Iterator[Diagnostic]:
    """A setting that only inherits a failure from the one it extends is not told again."""
    failures = {}
    for proof in evidence.proofs if evidence.pack.is_whole else ():
        if not proof.is_deadlocked and proof.survivors.is_as_meant:
            failures[proof.survivors.filter.setting] = list(_in_view(proof.survivors, evidence.memo.between_runs))
    for setting, found in failures.items():
        parents = evidence.whole.world.lineage(setting)[1:]
        inherited = {(one.check, one.related) for parent in parents for one in failures.get(parent, ()) if one.check}
        yield from (failure for failure in found if (failure.check, failure.related) not in inherited)


def _in_view(view: View, memo: Memo) -> Iterator[Diagnostic]:
    for entry in view.catalogue.each(CHECK):
        is_per_setting = entry.word("applies_to") == "each setting" or entry.is_for_settings
        if is_per_setting != bool(view.lineage) or not entry.is_sound or _is_allowed(entry, view.lineage):
            continue
        each, faults = memo.read(subjects, view.catalogue, entry)
        yield from faults
        each = [subject for subject in each if not (subject and _is_allowed(entry, [view.entries[subject]]))]
        if "holds" in entry.fields:
            for found in memo.read(_unmet, view.catalogue, entry, tuple(each)):
                yield _told(entry, found, view) if isinstance(found, _Unmet) else found
        if entry.words("unique"):
            yield from _repeats(entry, [view.entries[subject] for subject in each if subject], view)


def _is_allowed(check: Entry, entries: Iterable[Entry]) -> bool:
    allowed = {fold(word) for entry in entries for word in entry.words("allow")}
    if not allowed:
        return False
    names = (check.slug, *map(fold, (check.name, *check.words("aliases"), *check.words("was"))))
    return not allowed.isdisjoint(names)


def _failure(check: Entry, blamed: Entry, message: str, related: tuple[Label, ...]) -> Diagnostic:
    help = "" if blamed is check else f"to let it stand, write allow: {check.name} in {blamed.name}"
    notes = tuple(filter(None, [check.word("summary")]))
    found = Diagnostic("check-failed", message, blamed.span, help, "", related, notes, entry=blamed.id, check=check.id)
    return replace(found, severity="warning") if check.word("severity") == "warning" else found


def _unmet(catalogue: Catalogue, check: Entry, each: Sequence[str | None]) -> list[_Unmet | Diagnostic]:
    evaluator, parts = Evaluator(catalogue), conjuncts(check.fields["holds"])
    found: list[_Unmet | Diagnostic] = []
    for subject in each:
        variables = variables_for(subject)
        try:
            if failed := next((part for part in parts if not evaluator.evaluate(part, variables)), None):
                found.append(_Unmet(subject, failed, working(check, failed, evaluator, variables)))
        except MistakeError as error:
            found += error.diagnostics
    return found


def _told(check: Entry, unmet: _Unmet, view: View) -> Diagnostic:
    subject, failed, numbers = unmet
    setting = view.filter.setting
    who = " in ".join(view.name(id) for id in (subject, setting) if id) or "the content"
    message = f"{who} fails the check {check.name}" + (f": {numbers}" if numbers else "")
    related = (Label(failed.span, view.in_words(failed, subject)),)
    return _failure(check, view.entries[setting or subject or check.id], message, related)


def _repeats(check: Entry, entries: Sequence[Entry], view: View) -> Iterator[Diagnostic]:
    keys = check.words("unique")
    first_with: dict[tuple[object, ...], Entry] = {}
    for entry in entries:
        fields = all_fields(view.catalogue.kind(entry.kind))
        stored = [fields[key].key if key in fields else key for key in keys]
        if entry.is_broken or entry.has_mistake_in(*stored):
            continue
        values = tuple(_comparable(entry, key, view) for key in stored)
        first = entry if set(values) == {None} else first_with.setdefault(values, entry)
        if first is not entry:
            shared = listed(map(spaced, keys))
            message = f"{entry.name} fails the check {check.name}: it has the same {shared} as {first.name}"
            related = (Label(first.span, "the same as this"), Label(check.fields["unique"].span, "these must differ"))
            yield _failure(check, entry, message, related)


def _comparable(entry: Entry, key: str, view: View) -> object:
    """Lists are compared whatever their order, texts whatever their case, and numbers by their worth."""
    term = Text(entry.span, entry.name) if key == "name" else entry.fields.get(key)
    match term:
        case Number() | Flag() | Quantity() | WorkedOut():
            with suppress(MistakeError):
                return Evaluator(view.catalogue).field(key, entry.id)
        case Throw():
            return term.pools, term.plus
        case Items(items=parts) | Pairs(pairs=parts) | Record(fields=parts):
            return frozenset(parts)
        case Text():
            return fold(term.value)
    return term
