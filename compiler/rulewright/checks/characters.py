"""Holds the characters that are written as content to what they are expected to be."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.checks.registry import EVALUATION_CODES, Evidence, Needs, check
from rulewright.formulas.subjects import Someone
from rulewright.model.builtin import CHARACTER
from rulewright.model.entries import Entry
from rulewright.proofs.judging import Fault, judge
from rulewright.proofs.proof import Proof
from rulewright.proofs.sheets import derived_values
from rulewright.proofs.written_characters import as_character

_HELP = "change the character; if it is meant as a test of the rules, write expect: illegal"


@check(Needs.SETTINGS, ["illegal-character", "legal-character", "undecided", *EVALUATION_CODES])
def illegal_characters(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry, proof in map(evidence.prover.at_home, evidence.whole.catalogue.each(CHARACTER)):
        if (
            entry.pack != evidence.pack.id
            or not entry.is_sound
            or proof.is_deadlocked
            or not proof.survivors.is_as_meant
        ):
            continue
        faults, mistakes = judge(entry, proof)
        yield from mistakes
        if entry.word("expect") != "illegal" and not entry.items("breaks"):
            if not faults and not mistakes:
                character = as_character(entry, proof.last.theory, proof.last.effort)
                related = (Label(entry.span, f"on the sheet of {entry.name}"),)
                _, on_sheet = evidence.memo.between_runs.read(
                    derived_values, proof.last.view.catalogue, Someone(character)
                )
                yield from (replace(fault, related=related) for fault in on_sheet)
            for fault in faults:
                message = f"{entry.name} {fault.message}"
                yield Diagnostic("illegal-character", message, fault.span, _HELP, related=fault.related, entry=entry.id)
        elif surprises := list(_not_as_expected(entry, faults, proof)):
            # A mistake that is reported already may be just what lets it through.
            is_sound = all(one.is_sound for one in proof.first.view.entries.values())
            yield from surprises if is_sound and not mistakes and not proof.diagnostics else ()


def _not_as_expected(entry: Entry, faults: list[Fault], proof: Proof) -> Iterator[Diagnostic]:
    if not faults:
        span = (entry.fields.get("expect") or entry.fields["breaks"]).span
        message, help = (
            f"{entry.name} is expected to be illegal, but is legal",
            "the rule that should stop it is missing or too loose",
        )
        yield Diagnostic("legal-character", message, span, help, entry=entry.id)
        return
    for named in entry.listed("breaks"):
        if not any(named.id in fault.about for fault in faults):
            message = f"{entry.name} is illegal, but not because of {proof.survivors.name(named.id)}"
            notes = tuple(f"it {fault.message}" for fault in faults)
            help = "mend the character, or the rule"
            yield Diagnostic("legal-character", message, named.span, help, notes=notes, entry=entry.id)
