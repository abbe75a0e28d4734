"""Runs the `check` entries that a game lints itself with."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.english import listed
from rulewright.base.names import fold, spaced
from rulewright.formulas.evaluate import Evaluator, Variables
from rulewright.formulas.working import working
from rulewright.logic.statements import in_words
from rulewright.logic.theory import is_for_settings, subjects
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, conjuncts, is_unknown
from rulewright.views.view import View


def content_checks(view: View, report: list[Diagnostic]) -> Iterator[Diagnostic]:
    settings = [view.everything[id] for id in view.world.lineage(view.filter.setting)]
    for check in view.catalogue.each("check"):
        is_per_setting = check.value("applies_to") == "each setting" or is_for_settings(check)
        if (
            is_per_setting != bool(settings)
            or check.is_broken
            or Op.UNKNOWN in check.ops
            or _is_allowed(check, settings)
        ):
            continue
        each = [
            variables
            for variables in subjects(check, view.catalogue, report)
            if "it" not in variables or not _is_allowed(check, [view.entries[variables["it"]]])
        ]
        for found in (*_unmet(check, each, view, report), *_repeats(check, each, view)):
            way_out = (
                f"to let it stand, write allow: {check.name} in {view.name(found.entry)}"
                if found.entry and found.entry != check.id
                else ""
            )
            notes = (check.value("summary"),) if check.value("summary") else ()
            yield replace(found, severity=check.value("severity", "error"), check=check.id, notes=notes, help=way_out)


def incomplete_checks(view: View) -> Iterator[Diagnostic]:
    for check in view.catalogue.each("check"):
        if not check.is_broken and "holds" not in check.fields and "unique" not in check.fields:
            yield Diagnostic(
                "missing-field", f"{check.name} checks nothing", check.span, "add holds: or unique:", entry=check.id
            )


def _is_allowed(check: Entry, entries: list[Entry]) -> bool:
    names = {fold(check.name), check.id.rpartition(".")[2]}
    return any(fold(word or "") in names for entry in entries for word in entry.values("allow"))


def _unmet(check: Entry, each: list[Variables], view: View, report: list[Diagnostic]) -> Iterator[Diagnostic]:
    evaluator = Evaluator(view.catalogue)
    setting = view.filter.setting
    for variables in each if "holds" in check.fields else ():
        subject = variables.get("it")
        try:
            failed = next(
                (part for part in conjuncts(check.fields["holds"]) if not evaluator.evaluate(part, variables)), None
            )
            numbers = working(check, failed, evaluator, variables) if failed else ""
        except MistakeError as error:
            report += error.diagnostics
            continue
        if failed:
            blamed = view.entries[setting or subject or check.id]
            who = " in ".join(view.name(id) for id in (subject, setting) if id) or "the content"
            message = f"{who} fails the check {check.name}" + (f": {numbers}" if numbers else "")
            yield Diagnostic(
                "check-failed",
                message,
                blamed.span,
                related=(Label(failed.span, in_words(failed, view, subject)),),
                entry=blamed.id,
            )


def _repeats(check: Entry, each: list[Variables], view: View) -> Iterator[Diagnostic]:
    keys = check.values("unique")
    first_with: dict[tuple[Any, ...], Entry] = {}
    for entry in (view.entries[variables["it"]] for variables in each if keys):
        values = [Term(Op.TEXT, entry.span, entry.name) if key == "name" else entry.fields.get(key) for key in keys]
        if any(values) and not entry.is_broken and not any(is_unknown(value) for value in values if value):
            first = first_with.setdefault(tuple(map(_comparable, values)), entry)
            if first is not entry:
                message = (
                    f"{entry.name} fails the check {check.name}: "
                    f"it has the same {listed(map(spaced, keys))} as {first.name}"
                )
                related = (
                    Label(first.span, "the same as this"),
                    Label(check.fields["unique"].span, "these must differ"),
                )
                yield Diagnostic("check-failed", message, entry.span, related=related, entry=entry.id)


def _comparable(term: Term | None) -> Any:
    """Lists are compared whatever their order, and texts whatever their case."""
    if term and term.op in (Op.LIST, Op.MAP, Op.RECORD):
        return frozenset(term.parts)
    return fold(term.value) if term and term.op is Op.TEXT else term
