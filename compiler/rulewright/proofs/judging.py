"""Says in words what makes a written character illegal. Whether it is, logic/legality.py decides."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from rulewright.base.diagnostics import Label, MistakeError, Outcome
from rulewright.base.english import counted, listed
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.replacing import can_hold_without
from rulewright.formulas.subjects import Character, Someone
from rulewright.formulas.working import working
from rulewright.logic.creation import broken_at_creation
from rulewright.logic.grounding import variables_for
from rulewright.logic.legality import (
    Breach,
    LooseGrants,
    NotOffered,
    OutOfRange,
    Stuck,
    WrongPicks,
    breaches,
    offers_to,
    outright,
    picks_due,
    value,
)
from rulewright.logic.statements import is_bare_no, state
from rulewright.logic.theory import Exclusion, RulePart
from rulewright.model.entries import Entry
from rulewright.model.takings import entry_of, number_of, taking
from rulewright.model.walking import references_in, target_id
from rulewright.proofs.proof import Proof, Round
from rulewright.proofs.written_characters import as_character
from rulewright.views.view import View


@frozen()
class Fault:
    about: tuple[str, ...]  # options, ratings or rules
    message: str
    span: Span
    related: tuple[Label, ...] = ()


def judge(entry: Entry, proof: Proof) -> Outcome[list[Fault]]:
    """If the character has what its view lost by proof, the view as it first stood tells best why that is illegal."""
    try:
        faults, mistakes = _Judge(entry, proof.last, proof).faults()
        named = [anchor.id for key, anchor in entry.anchors if key != "setting"]
        if any(id in proof.first.view.entries and id in proof.survivors.left_out for id in named):
            earlier, _ = _Judge(entry, proof.first, proof).faults()
            is_test = bool(entry.items("breaks"))
            faults = [*earlier, *faults] if is_test else earlier or faults
    except MistakeError as error:
        return Outcome([], error.diagnostics)
    return Outcome(faults, mistakes)


def has_absent(character: Entry, id: str, view: View) -> str:
    """Returns, after the character's name, that it holds something that the view lacks."""
    verb = "gives a rating for" if character.ratings.get(id, 1) < 1 else "has"
    return f"{verb} {view.name(id)}, which is not in {view.title}"


class _Judge:
    def __init__(self, entry: Entry, proved: Round, proof: Proof) -> None:
        self.entry = entry
        self.view, self.theory, self.proof = proved.view, proved.theory, proof
        self.character: Character = as_character(entry, proved.theory, proved.effort)
        self.evaluator = Evaluator(self.view.catalogue, Someone(self.character))
        self.places: Mapping[str | None, Span] = {
            **{named.id: named.span for pair in entry.pairs("picks") for named in references_in(pair)},
            **{target_id(item): item.span for item in (*entry.items("options"), *entry.items("gear"))},
            **{target_id(pair.key): pair.key.span for pair in entry.pairs("ratings")},
        }

    def faults(self) -> Outcome[list[Fault]]:
        found = list(breaches(self.character, self.theory))
        found += [NotOffered(id) for id in self.character.gear if id not in self.view.entries]
        others = [breach for breach in found if not isinstance(breach, RulePart)]
        broken = {breach for breach in found if isinstance(breach, RulePart)}
        is_spared = self.entry.flag("experienced") or any(isinstance(breach, OutOfRange) for breach in found)
        at_creation, mistakes = Outcome([], []) if is_spared else self._broken_at_creation()
        first_parts: dict[tuple[str, str | None], RulePart] = {}
        for part in (*filter(broken.__contains__, self.theory.rules.parts), *at_creation):
            first_parts.setdefault((part.owner, part.subject), part)
        written = list(self.view.entries) if len(first_parts) > 1 else []
        rules = sorted(first_parts.values(), key=lambda part: written.index(part.owner) if written else 0)
        described = [fault for breach in (*others, *rules) for fault in self._described(breach)]
        return Outcome(list(dict.fromkeys(described)), mistakes)

    def _broken_at_creation(self) -> Outcome[list[RulePart]]:
        memo, view = self.theory.memo.between_runs, self.view
        return memo.read(broken_at_creation, view.catalogue, bool(view.lineage), Someone(self.character))

    def _described(self, breach: Breach) -> Iterator[Fault]:
        view, name = self.view, self.view.name
        match breach:
            case NotOffered(one) if entry_of(one) in self.theory.requires:
                yield self._too_often(entry_of(one))
            case NotOffered(one):
                id = entry_of(one)
                chain = tuple(Label(reason.span, reason.text) for _, reason in self.proof.view.chain(id))
                yield Fault((id,), has_absent(self.entry, id, view), self.places[id], chain)
            case OutOfRange(id):
                lowest, highest = self.theory.ratings[id]
                span = next(pair.value.span for pair in self.entry.pairs("ratings") if target_id(pair.key) == id)
                yield Fault(
                    (id,), f"has {name(id)} {self.character.ratings[id]}, which runs from {lowest} to {highest}", span
                )
            case Exclusion(owner, other):
                spans = [span for id, span in self.places.items() if id in (owner, other)]
                message = f"has both {name(owner)} and {name(other)}, which exclude each other"
                yield Fault((owner, other), message, spans[-1] if spans else self.entry.span, state([breach], view))
            case LooseGrants(options):
                links = state([grant for id in options for grant in self.theory.granted_by.get(id, ())], view)
                message = f"is granted {listed(map(name, options))} only so long as that is not so"
                yield Fault(tuple(options), message, self.entry.span, links)
            case Stuck(options):
                yield from self._unmet([one for one in options if entry_of(one) in self.places] or options)
            case WrongPicks((one, _)):
                yield self._wrong_picks(entry_of(one))
            case RulePart():
                yield from self._broken(breach)
            case _:
                assert_never(breach)

    def _too_often(self, id: str) -> Fault:
        most = len(self.theory.takings_of(id))
        limit = "once" if most == 1 else f"{most} times"
        why = (
            ", counting what it is granted and what it picks" if taking(id, most + 1) in self.character.granted else ""
        )
        message = f"has {self.view.name(id)} more than {limit}{why}"
        return Fault((id,), message, self.places.get(id, self.entry.span))

    def _wrong_picks(self, giver: str) -> Fault:
        view = self.view
        offers = [offer for offer in offers_to(self.character, self.theory) if entry_of(offer.owner) == giver]
        picked = [entry_of(one) for one, (owner, _) in self.character.picks.items() if entry_of(owner) == giver][::-1]
        due = sum(picks_due(offer, outright(self.character), self.theory) for offer in offers)
        strays = [id for id in picked if not any(id in offer.candidates for offer in offers)]
        names, source = listed(map(view.name, picked)), view.name(giver)
        if not offers:
            message = f"picks {names} for {source}, which gives it no picks"
        elif strays:
            message = f"picks {listed(map(view.name, strays))} for {source}, which does not offer that"
        elif len(picked) != due:
            example = "" if picked else f"; write them as picks: {{{source}: …}}"
            message = f"has {counted(len(picked), 'pick')} for {source}, which gives {due}{example}"
        else:
            message = f"picks {names} for {source}, which cannot be dealt out among what that offers"
        written = [pair.key.span for pair in self.entry.pairs("picks") if target_id(pair.key) == giver]
        span = written[0] if written else self.places.get(giver, self.entry.span)
        return Fault((giver, *picked), message, span, state(offers, view))

    def _unmet(self, stuck: list[str]) -> Iterator[Fault]:
        view, requires = self.view, self.theory.requires
        explained: set[str] = set()
        for one in stuck:
            id = entry_of(one)
            others = {
                other for other in self.character.options if entry_of(other) != id or number_of(other) < number_of(one)
            }
            binding = [part for part in requires[one] if part.binds_picks or one not in self.character.picks]
            unmet = [part for part in binding if not value(part.logic, self.character, others)]
            terms = [part.term for part in unmet if part.term]
            if terms and id not in explained:
                needs = f"requires {listed(view.as_told(term, id) for term in terms)}"
                if any(map(is_bare_no, terms)) and id not in self.theory.ratings:
                    needs = "can only be granted" + (" or picked" if id in self.theory.offered_by else "")
                span = self.places.get(id, self.entry.span)
                yield Fault((id,), f"has {self._named(one)}, which {needs}", span, state(unmet, view))
                explained.add(id)
        if not explained:
            ids = list(dict.fromkeys(map(entry_of, stuck)))
            waiting = [part for one in stuck for part in requires[one] if not can_hold_without(part.logic, ids)]
            message = f"has {listed(map(view.name, ids))}, which cannot be taken in any order"
            yield Fault(tuple(ids), message, self.places.get(ids[0], self.entry.span), state(waiting, view))

    def _named(self, one: str) -> str:
        id, number = entry_of(one), number_of(one)
        if id in self.theory.ratings:
            return f"{self.view.name(id)} {number}"
        return self.view.name(id) + (f" {number} times" if number > 1 else "")

    def _broken(self, part: RulePart) -> Iterator[Fault]:
        if part.term:
            rule = self.view.entries[part.owner]
            numbers = working(rule, part.term, self.evaluator, variables_for(part.subject))
            message = f"breaks {rule.name}" + (f" for {self.view.name(part.subject)}" if part.subject else "")
            related = (Label(part.term.span, self.view.in_words(part.term, part.subject)),)
            yield Fault((rule.id,), message + (f": {numbers}" if numbers else ""), self.entry.span, related)
