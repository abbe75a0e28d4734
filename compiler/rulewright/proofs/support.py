"""Options that cannot be used, because every way to meet their requirements takes two that may not be combined.

Each option gets a twin that stands for its being in use. A twin needs its option, and the twins of what that option
requires; twins that may not be combined exclude each other. The question is then one of obtainability again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.graphs import reachable
from rulewright.formulas import logic
from rulewright.formulas.logic import Granted, Has, Logic, Tally
from rulewright.graph.uncombinable import named_requirements, suspects, uncombinable_pairs
from rulewright.logic.statements import IN_USE
from rulewright.logic.theory import Fact, Theory
from rulewright.proofs.prover import Proof, Prover, explain
from rulewright.proofs.search import decide
from rulewright.proofs.unobtainable import located, undecided

_HELP = 'drop a requirement; or say when the two clash, with when "…"; or have the better one supersede the other'


def uncombinable(proofs: Sequence[Proof], prover: Prover) -> Iterator[Diagnostic]:
    """The first proof is that of `all`. Each option is reported for the first view in which it cannot be used."""
    reported: set[str] = set()
    in_all = suspects(proofs[0].theory)
    for proof in proofs:
        view = proof.theory.view
        # Leaving entries out makes no new suspects, but patches and fallbacks may.
        doubtful = in_all if view.is_part else suspects(proof.theory)
        if not reported.issuperset(doubtful.intersection(view.entries)):
            yield from _in_one_view(prover.prove(view.filter), doubtful, reported)


def _in_one_view(proof: Proof, doubtful: set[str], reported: set[str]) -> Iterator[Diagnostic]:
    options = [option for option in proof.theory.requires if option in doubtful and proof.is_obtainable(option)]
    if not options:
        return
    pairs, below = uncombinable_pairs(proof.theory), reachable(options, named_requirements(proof.theory))
    theory = _with_twins(proof.theory, [option for option in proof.theory.requires if option in below], pairs)
    verdicts = decide([IN_USE + option for option in options], theory, proof.effort, {})
    open_questions = {twin.removeprefix(IN_USE): None for twin in verdicts.undecided}
    yield from undecided([replace(proof, verdicts=replace(verdicts, undecided=open_questions))])
    view = theory.view
    for twin, failure in explain(verdicts.impossible, theory, proof.effort).items():
        entry = view.entries[twin.removeprefix(IN_USE)]
        if failure.form != "follows" and entry.id not in reported:
            where = "" if view.title == "all" else f" in {view.title}"
            message = f"{entry.name} cannot be used{where}: it depends on two options that may not be combined"
            yield located("requires-uncombinable", message, failure.links, entry, _HELP, view)
        reported.add(entry.id)


def _with_twins(original: Theory, options: list[str], pairs: list[Fact]) -> Theory:
    def in_use(leaf: Has | Tally, helps: bool | None) -> Logic:
        return Has(IN_USE + leaf.option, leaf.named_at) if helps and isinstance(leaf, Has) and leaf.named_at else leaf

    theory = original.editable()
    for option in options:
        twin = IN_USE + option
        waived = [Granted(option)] if option in theory.granted_by else []
        used = (
            replace(fact, owner=twin, logic=logic.any_of([logic.replace_leaves(fact.logic, in_use), *waived]))
            for fact in theory.requires[option]
        )
        theory.requires[twin] = (*used, Fact("requires", twin, None, Has(option), None))
    for pair in pairs:
        first, second = IN_USE + pair.owner, f"{IN_USE}{pair.other}"
        if first in theory.requires and second in theory.requires:
            fact = replace(pair, owner=first, other=second)
            theory.excludes[first] = {**theory.excludes.get(first, {}), second: fact}
            theory.excludes[second] = {**theory.excludes.get(second, {}), first: fact}
    return theory
