"""What a character lists in vain: an option twice, or something that its setting lacks."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.names import spaced
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import CHARACTER
from rulewright.model.entries import Entry
from rulewright.model.terms import Link, Reference
from rulewright.model.walking import references_in, walk
from rulewright.proofs.proof import Proof


@check(Needs.SETTINGS, ["listed-twice", "not-in-setting"])
def character_slips(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry, proof in map(evidence.prover.at_home, evidence.whole.catalogue.each(CHARACTER)):
        if entry.pack == evidence.pack.id:
            yield from _listed_twice(entry, proof)
            yield from () if proof.is_deadlocked else _not_in_setting(entry, proof)


def _listed_twice(entry: Entry, proof: Proof) -> Iterator[Diagnostic]:
    firsts: dict[str, Reference] = {}
    for named in entry.listed("options"):
        first = firsts.setdefault(named.id, named)
        if first is not named and proof.survivors.everything[named.id].times == 1:
            message = f"{entry.name} lists {proof.survivors.name(named.id)} twice, but it is taken once"
            help = "remove one; an option that can be taken again says so, as in times: 2"
            related = (Label(first.span, "first listed here"),)
            yield Diagnostic(
                "listed-twice", message, named.span, help, related=related, severity="warning", entry=entry.id
            )


def _not_in_setting(entry: Entry, proof: Proof) -> Iterator[Diagnostic]:
    view = proof.survivors
    for field in view.catalogue.kind(entry.kind).fields.values():
        written = entry.fields.get(field.key)
        if written is None or written is field.default:
            continue
        linked = references_in(*(term for term in walk(written) if isinstance(term, Link)))
        for named in references_in(written):
            if named.id in view.left_out and not any(named is one for one in linked):
                name = view.name(named.id)
                message = f"{name} is not in {view.title}, so it drops out of the {spaced(field.key)} of {entry.name}"
                help = f"remove it, or have {view.title} include it"
                related = tuple(proof.links(named.id))
                yield Diagnostic(
                    "not-in-setting", message, named.span, help, related=related, severity="warning", entry=entry.id
                )
