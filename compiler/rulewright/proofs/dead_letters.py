"""Requirements that nobody can ever use, in options that can be had all the same."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic
from rulewright.logic.legality import holds, taking_order
from rulewright.logic.statements import in_words, state
from rulewright.logic.theory import Fact, Theory, ground
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, Term, conjuncts, is_unknown
from rulewright.proofs.prover import Proof
from rulewright.proofs.search import find_character, minimal_clash
from rulewright.proofs.solver import NoCharacter


def dead_letters(proofs: Sequence[Proof], options: Collection[str], nowhere: Collection[str]) -> Iterator[Diagnostic]:
    """`proofs` are those of `all` and of every setting: it is enough for one of them to have a use for it."""
    everything = proofs[0].theory
    usable: set[object] = set()
    findings: dict[object, Diagnostic] = {}
    for option in options:
        entry = everything.view.entries[option]
        if (
            option not in everything.requires
            or "requires" not in entry.fields
            or option in nowhere
            or option in entry.required
        ):
            continue
        written = entry.fields["requires"]
        if (
            written.op is Op.CONSTANT
            or not (Op.ANY in entry.ops or option in everything.granted_by)
            or is_unknown(written)
        ):
            continue
        ways = [(written, written)] if option in everything.granted_by else []
        for branch, narrowed in (*ways, *_branches(written)):
            if branch.span in usable or (
                nowhere and not logic.without(ground(narrowed, entry, everything.evaluator, {}, []) or True, nowhere)
            ):
                continue
            if any(_can_be_chosen(option, branch, proof) for proof in proofs if proof.is_obtainable(option)):
                usable.add(branch.span)
                continue
            findings.setdefault(branch.span, _warning(entry, branch, narrowed, proofs[0]))
            if branch is written:
                break
    return (found for span, found in findings.items() if span not in usable)


def _branches(term: Term) -> Iterator[tuple[Term, Term]]:
    """Each branch of each written `or`, with the whole condition as it is for one who goes that way."""
    for index, part in enumerate(term.parts if term.op in (Op.ALL, Op.ANY) else ()):
        if term.op is Op.ANY and term.value:
            yield part, part
        for branch, narrowed in _branches(part):
            yield (
                branch,
                narrowed
                if term.op is Op.ANY
                else term.with_parts((*term.parts[:index], narrowed, *term.parts[index + 1 :])),
            )


def _narrowed(theory: Theory, option: str, requires: Term) -> tuple[Theory, Logic]:
    entry = theory.view.entries[option]
    parts = ((part, ground(part, entry, theory.evaluator, {}, [])) for part in conjuncts(requires))
    facts = tuple(Fact("requires", option, None, found, part) for part, found in parts if found is not None)
    goal = logic.all_of([Has(option), option not in theory.granted_by or logic.Not(Granted(option))])
    return replace(theory, requires=ChainMap({option: facts}, theory.requires)), goal


def _can_be_chosen(option: str, branch: Term, proof: Proof) -> bool:
    written = proof.theory.view.entries[option].fields.get("requires")
    ways = [(written, written), *_branches(written)] if written else []
    for narrowed in (narrowed for other, narrowed in ways if other.span == branch.span):
        theory, goal = _narrowed(proof.theory, option, narrowed)
        example = proof.verdicts.examples.get(option)
        if example and holds(goal, example) and len(taking_order(example, theory)) == len(example.options):
            return True
        return find_character(goal, theory, proof.effort, example) is not NoCharacter.IMPOSSIBLE
    return False


def _warning(entry: Entry, branch: Term, narrowed: Term, proof: Proof) -> Diagnostic:
    theory, goal = _narrowed(proof.theory, entry.id, narrowed)
    links = [label for fact in minimal_clash(goal, theory, proof.effort) for label in state(fact, theory)]
    related = tuple(Label(*link) for link in links if link.span != branch.span)
    if branch is entry.fields["requires"]:
        code, message = "only-granted", f"{entry.name} can be granted, but nobody can choose it"
        help = "loosen its requirements; if it is meant only to be granted, write requires: no"
    else:
        code, message = "unusable-branch", f"nobody can take {entry.name} by way of {in_words(branch, theory.view)}"
        help = 'remove this side of the "or", or loosen what rules it out'
    return Diagnostic(code, message, branch.span, help, related=related, severity="warning", entry=entry.id)
