"""Judges the characters that are written as content."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError
from rulewright.base.english import listed
from rulewright.base.source import Span
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.logic import Logic, without
from rulewright.formulas.working import working
from rulewright.logic import legality
from rulewright.logic.legality import Character
from rulewright.logic.statements import in_words, state
from rulewright.logic.theory import Theory, binding_rules, subjects
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, conjuncts, is_unknown, target


@dataclass(frozen=True)
class Fault:
    about: str  # the option, rating or rule
    message: str
    span: Span
    related: tuple[Label, ...] = ()


@dataclass(frozen=True)
class _Known:
    """A character who is known in full."""

    character: Character
    theory: Theory

    def has(self, id: str, named_at: Span | None) -> Logic:
        if id in self.theory.requires:
            return id in self.character.options
        return self.theory.view.catalogue.kind_of(id).role != "rated" or self.rating(id, named_at) >= 1

    def chose(self, id: str, span: Span) -> Logic:
        return id in self.character.options and id not in self.character.granted

    def rating(self, id: str, span: Span | None) -> int:
        return self.character.ratings.get(id, self.theory.view.catalogue.kind_of(id).rating[0])


def as_character(entry: Entry, theory: Theory) -> Character:
    """With all that it is granted."""
    ratings = {key.value: number.value for key, number in (pair.parts for pair in entry.items("ratings"))}
    listed_options = [id for id in entry.values("options") if id in theory.requires]
    character = Character(ratings, dict.fromkeys(listed_options))
    seen: list[set[str]] = []
    while set(granted := legality.granted_to(character, theory)) not in seen:
        seen.append(set(granted))
        character = Character(ratings, dict.fromkeys([*listed_options, *granted]), dict.fromkeys(granted))
    return character


def advice(character: Character, theory: Theory) -> Iterator[tuple[str, str, str | None]]:
    """The pairs that it owns but may not use at once, each with its condition."""
    entries = theory.view.entries
    for pair in combinations(character.options, 2):
        stated = [
            item
            for one, other in (pair, pair[::-1])
            for item in entries[one].items("may_not_combine_with")
            if target(item).value == other
        ]
        if stated:
            yield *pair, next((item.parts[1].value for item in stated if item.parts), None)


def check_character(entry: Entry, theory: Theory, report: list[Diagnostic]) -> Iterator[Diagnostic]:
    if entry.is_broken or Op.UNKNOWN in entry.ops:
        return
    faults = list(_faults(entry, theory, report))
    if entry.value("expect") != "illegal" and not entry.items("breaks"):
        for fault in faults:
            yield Diagnostic(
                "illegal-character",
                f"{entry.name} {fault.message}",
                fault.span,
                related=fault.related,
                entry=entry.id,
                help="change the character; if it is meant as a test of the rules, write expect: illegal",
            )
    elif any(other.is_broken or Op.UNKNOWN in other.ops for other in theory.view.entries.values()):
        return  # the mistake that is reported already may be just what lets it through
    elif not faults:
        span = (entry.fields.get("expect") or entry.fields["breaks"]).span
        help = "the rule that should stop it is missing or too loose"
        yield Diagnostic(
            "legal-character", f"{entry.name} is expected to be illegal, but is legal", span, help, entry=entry.id
        )
    else:
        for item in (item for item in entry.items("breaks") if item.value not in (fault.about for fault in faults)):
            message = f"{entry.name} is illegal, but not because of {theory.view.name(item.value)}"
            notes = tuple(f"it {fault.message}" for fault in faults)
            yield Diagnostic(
                "legal-character", message, item.span, "mend the character, or the rule", notes=notes, entry=entry.id
            )


def _faults(entry: Entry, theory: Theory, report: list[Diagnostic]) -> Iterator[Fault]:
    view = theory.view
    character = as_character(entry, theory)
    spans = {item.value: item.span for item in entry.items("options")}
    ratings = [pair.parts for pair in entry.items("ratings")]
    for named in (*entry.items("options"), *(key for key, _ in ratings)):
        if named.value in view.left_out:
            chain = tuple(Label(reason.span, reason.text) for _, reason in view.chain(named.value))
            yield Fault(named.value, f"has {view.name(named.value)}, which is not in {view.title}", named.span, chain)
    for key, number in ratings:
        lowest, highest = view.world.catalogue.kind_of(key.value).rating
        if not lowest <= number.value <= highest:
            yield Fault(
                key.value,
                f"has {view.name(key.value)} {number.value}, which runs from {lowest} to {highest}",
                number.span,
            )
            return
    for fact in dict.fromkeys(legality.exclusions(character.options, theory)):
        pair = fact.owner, fact.other or ""
        span = next((spans[id] for id in reversed(spans) if id in pair), entry.span)
        for id in pair:
            yield Fault(
                id,
                f"has both {listed(map(view.name, pair))}, which exclude each other",
                span,
                tuple(state(fact, theory)),
            )
    yield from _unmet_requirements(character, spans, theory)
    yield from _broken_rules(entry, Evaluator(view.catalogue, _Known(character, theory)), theory, report)


def _unmet_requirements(character: Character, spans: dict[str, Span], theory: Theory) -> Iterator[Fault]:
    view = theory.view
    taken = legality.taking_order(character, theory)
    stuck = [option for option in character.options if option not in taken and option in spans]
    unmet = {
        option: [
            fact
            for fact in theory.requires[option]
            if not legality.value(fact.logic, character, set(character.options) - {option})
        ]
        for option in stuck
    }
    for option in stuck:
        facts = [fact for fact in unmet[option] if fact.term]
        if facts:
            needs = listed(in_words(fact.term, view) for fact in facts if fact.term)
            message = f"has {view.name(option)}, which " + (
                "can only be granted" if needs == "no" else f"requires {needs}"
            )
            yield Fault(option, message, spans[option], tuple(label for fact in facts for label in state(fact, theory)))
    if stuck and not any(unmet.values()):
        links = (
            label
            for option in stuck
            for fact in theory.requires[option]
            if not without(fact.logic, stuck)
            for label in state(fact, theory)
        )
        yield Fault(
            stuck[0],
            f"has {listed(map(view.name, stuck))}, which cannot be taken in any order",
            spans[stuck[0]],
            tuple(links),
        )


def _broken_rules(entry: Entry, evaluator: Evaluator, theory: Theory, report: list[Diagnostic]) -> Iterator[Fault]:
    view = theory.view
    for rule in binding_rules(view):
        if is_unknown(rule.fields["holds"]) or (rule.value("at_creation") and entry.value("experienced")):
            continue
        for variables in subjects(rule, view.catalogue, report):
            try:
                for part in conjuncts(rule.fields["holds"]):
                    if not evaluator.evaluate(part, variables):
                        subject = variables.get("it")
                        numbers = working(rule, part, evaluator, variables)
                        message = (
                            f"breaks {rule.name}"
                            + (f" for {view.name(subject)}" if subject else "")
                            + (f": {numbers}" if numbers else "")
                        )
                        yield Fault(rule.id, message, entry.span, (Label(part.span, in_words(part, view, subject)),))
                        break
            except MistakeError as error:
                report += error.diagnostics
