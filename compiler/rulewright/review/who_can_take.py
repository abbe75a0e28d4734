"""For each kind of which a character has just one, such as an ancestry: which of them gain or lose an option."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from rulewright.formulas import logic
from rulewright.formulas.logic import Has
from rulewright.logic.theory import RulePart, Theory
from rulewright.proofs.proof import Proof
from rulewright.proofs.questions import NoCharacter
from rulewright.proofs.search import decide, find_character
from rulewright.proofs.witnesses import Witnesses

_MOST_IDENTITIES = 60
_MOST_DEPENDANTS = 300


class Flip(NamedTuple):
    option: str
    is_lost: bool


def flips(old: Proof, new: Proof, former_ids: Mapping[str, str], touched: Collection[str]) -> dict[Flip, list[str]]:
    """Returns each option that is lost or gained, with the identities for which it is."""
    entries = new.view.everything
    options = _obtainable_in_both(old, new, former_ids)
    near = [option for option in _with_dependants(touched, new.last.theory) if option in options]
    found: dict[Flip, list[str]] = defaultdict(list)
    for identity in _identities(new) if near else ():
        if identity not in options:
            continue
        candidates = options if identity in touched else near
        asked = [option for option in candidates if entries[option].kind != entries[identity].kind]
        barred_now = _barred(identity, asked, new)
        barred_before = _barred(options[identity], [options[option] for option in asked], old)
        for option in asked:
            if (option in barred_now) != (options[option] in barred_before):
                found[Flip(option, is_lost=option in barred_now)].append(identity)
    return found


def _obtainable_in_both(old: Proof, new: Proof, former_ids: Mapping[str, str]) -> dict[str, str]:
    """Returns their ids now, each with the one that it had."""
    options = {}
    for id in new.last.theory.wanted:
        is_judged_elsewhere = new.view.filter.setting is None and new.view.everything[id].items("settings")
        if id in former_ids and new.is_obtainable(id) and old.is_obtainable(former_ids[id]) and not is_judged_elsewhere:
            options[id] = former_ids[id]
    return options


def _with_dependants(touched: Collection[str], theory: Theory) -> list[str]:
    dependants: dict[str, list[str]] = defaultdict(list)
    for option in theory.requires if touched else ():
        for other in logic.options_in(theory.way_in(option)):
            dependants[other].append(option)
    found = dict.fromkeys(touched)
    pending = list(found)
    for option in pending:
        for other in dependants[option]:
            if other not in found and len(found) < len(touched) + _MOST_DEPENDANTS:
                found[other] = None
                pending.append(other)
    return pending


def _identities(proof: Proof) -> Iterator[str]:
    catalogue, theory = proof.last.view.catalogue, proof.last.theory
    for name in (name for name, kind in catalogue.kinds.items() if kind.role == "option"):
        ids = catalogue.of_kind(name)
        is_ruled = 2 <= len(ids) <= _MOST_IDENTITIES and all(
            id in theory.rules.watching or id in theory.excludes for id in ids
        )
        if (
            is_ruled
            and find_character(logic.at_least(logic.tally(ids), 2), theory, proof.last.effort) is NoCharacter.IMPOSSIBLE
        ):
            yield from ids


def _barred(identity: str, options: list[str], proof: Proof) -> Collection[str]:
    theory = proof.last.theory.with_rules([RulePart(identity, None, Has(identity))])
    return decide(options, theory, proof.last.effort, Witnesses()).impossible
