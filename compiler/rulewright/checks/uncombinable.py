"""Options that cannot be used, because every way to meet their requirements takes two that may not be combined.

Each option gets a twin that stands for its being in use. A twin needs its option, taken after the twins of what that
option requires; twins that may not be combined exclude each other. The question is then one of obtainability again.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from rulewright.base.diagnostics import Diagnostic
from rulewright.checks.blame import located, not_decided
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Least, Logic, Not, Picked, Rating, Tally
from rulewright.formulas.replacing import replace_options
from rulewright.logic.statements import real, stand_in
from rulewright.logic.theory import Exclusion, Requirement, Theory
from rulewright.model.entries import Statement
from rulewright.model.relations import MAY_NOT_COMBINE, partners
from rulewright.model.takings import entry_of
from rulewright.proofs.founded import is_given
from rulewright.proofs.proof import Round
from rulewright.proofs.search import Verdicts, decide
from rulewright.proofs.witnesses import Witnesses

_HELP = 'drop a requirement; or say when the two clash, with when "…"; or have the better one supersede the other'
_twin = partial(stand_in, role="using")
_readiness = partial(stand_in, role="ready for")  # its requirements are met by options in use


@check(Needs.LEVELS, ["requires-uncombinable", "undecided"])
def uncombinable(evidence: Evidence) -> Iterator[Diagnostic]:
    """Each option is reported for the first view in which it cannot be used."""
    reported: set[str] = set()
    for proved in (proof.last for proof in evidence.proofs):
        twins = _twins_in_doubt(proved)
        if twins is None:
            continue
        view = proved.view
        if twins.verdicts.undecided:
            yield not_decided(dict.fromkeys(map(real, twins.verdicts.undecided)), view, proved.effort)
        for twin, failure in twins.explain(twins.verdicts.impossible).items():
            entry = view.entries[real(twin)]
            if failure.form != "follows" and entry.id not in reported:
                message = f"{entry.name} cannot be used{view.where}: it depends on two options that may not be combined"
                yield located("requires-uncombinable", message, failure.links, entry, _HELP, view)
            reported.add(entry.id)


def _twins_in_doubt(proved: Round) -> Round | None:
    """Returns the verdicts on the twins of those options that may depend on both halves of a pair, if any do."""
    catalogue = proved.view.catalogue
    memo = proved.theory.memo
    pairs = memo.call(_pairs, catalogue.statements(MAY_NOT_COMBINE), catalogue.statements("supersedes"))
    suspects = memo.call(_suspects, proved.theory, proved.verdicts, pairs)
    if not suspects:
        return None
    import networkx as nx

    requires = proved.theory.requires
    named = [(option, other) for option, parts in requires.items() for part in parts for other in part.named]
    edges = [(option, other) for option, other in named if other in requires]
    graph: nx.DiGraph[str] = nx.DiGraph(edges)
    above = cache(lambda option: {option, *(nx.ancestors(graph, option) if option in graph else ())})
    doubtful = {option for pair in pairs for option in above(pair.owner) & above(pair.other)}
    doubtful &= suspects
    if not doubtful:
        return None
    below = {option for layer in nx.bfs_layers(graph, sorted(doubtful)) for option in layer}
    theory = _with_twins(proved.theory, [option for option in requires if option in below], pairs)
    asked = [role(option) for option in proved.theory.wanted if option in doubtful for role in (_readiness, _twin)]
    return replace(proved, theory=theory, verdicts=decide(asked, theory, proved.effort, Witnesses()))


def _suspects(theory: Theory, verdicts: Verdicts, pairs: Sequence[Exclusion]) -> set[str]:
    """An option is cleared by a legal character who has it, and no two options that may not be combined."""
    if not pairs:
        return set()
    foes: dict[str, set[str]] = defaultdict(set)
    for pair in pairs:
        foes[pair.owner].add(pair.other)
    suspects = set(theory.wanted).difference(verdicts.impossible)
    owners = set(foes)
    for character in set(verdicts.examples.values()) if theory.memo.is_on else ():
        had = character.options
        if owners.isdisjoint(had) or all(foes[option].isdisjoint(had) for option in owners.intersection(had)):
            suspects.difference_update(had)
    return suspects


def _pairs(stated: Sequence[Statement], superseding: Sequence[Statement]) -> tuple[Exclusion, ...]:
    """A pair is excused if either side makes it conditional, or if one supersedes the other."""
    governing = partners(stated)
    outgrown = {frozenset((one.owner, one.other)) for one in superseding}
    pairs = []
    for one in stated:
        is_outgrown = {one.owner, one.other} in outgrown
        if governing[one.owner][one.other] is one and one.when is None and not is_outgrown:
            pairs.append(Exclusion(one.owner, one.other, one.item, "may not be combined with"))
    return tuple(pairs)


def _with_twins(theory: Theory, options: Sequence[str], pairs: Sequence[Exclusion]) -> Theory:
    def in_use(leaf: Has | Tally | Rating, helps: bool | None) -> Logic:
        if helps is False or not leaf.named_at:
            return leaf
        if isinstance(leaf, Rating):
            unused = logic.extreme(Least, [leaf, 0]) if leaf.lowest < 0 else 0
            is_taken = leaf.entry in theory.requires
            return logic.choice(Has(_twin(leaf.entry), leaf.named_at), leaf, unused) if is_taken else leaf
        twins = [Has(_twin(option), leaf.named_at) for option in logic.options_in(leaf)]
        return twins[0] if len(twins) == 1 else logic.total((1, twin) for twin in twins)

    requires, excludes = dict(theory.requires), dict(theory.excludes)
    for option in options:
        twin, ready, id = _twin(option), _readiness(option), entry_of(option)
        picks = logic.any_of(Picked(option, offer.key) for offer in theory.offered_by.get(id, ()))
        is_outright = is_given(option, theory)
        requires[ready] = ()
        for part in theory.requires[option]:
            waived = [not part.is_never_waived and is_outright, not part.binds_picks and picks]
            requires[ready] += (
                Requirement(ready, logic.any_of([replace_options(part.logic, in_use), *waived]), part.term),
            )
        # If it is readied at all, that comes first: a count must not lean on the option itself, or on what follows it.
        requires[option] += (Requirement(option, logic.any_of([Has(ready), Not(Has(ready))])),)
        requires[twin] = (Requirement(twin, Has(ready)), Requirement(twin, Has(option)))
    for pair in pairs:
        first, second = _twin(pair.owner), _twin(pair.other)
        if first in requires and second in requires:
            exclusion = replace(pair, owner=first, other=second)
            excludes[first] = {**excludes.get(first, {}), second: exclusion}
            excludes[second] = {**excludes.get(second, {}), first: exclusion}
    return replace(theory, requires=requires, excludes=excludes)
