"""Options that no character can have anywhere."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.checks.blame import located, own_name_in_requires
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.graph.failure import Failure
from rulewright.logic.statements import is_bare_no
from rulewright.model.builtin import RULE
from rulewright.model.entries import Entry
from rulewright.model.terms import Flag, Term
from rulewright.model.walking import conjuncts
from rulewright.views.view import View

_WORDS = {
    "cycle": ("requirement-cycle", 'remove one link, or give one of them another way in with "or"'),
    "excluded": ("requires-excluded", "drop the requirement, or the exclusion"),
    "negated": ("requires-negated", 'drop the requirement, or the "not"'),
    "clash": ("unobtainable", "these cannot all hold: loosen one of them"),
}
_NOT_ITSELF = "an option cannot be its own requirement: remove it, or name the entry that you meant"


@check(Needs.ALL, ["names-itself", *(code for code, _ in _WORDS.values())])
def unobtainable(evidence: Evidence) -> Iterator[Diagnostic]:
    if evidence.everything.is_deadlocked:
        return
    proved, view = evidence.everything.last, evidence.whole
    failures = proved.explain(evidence.nowhere)
    blocks = _by_root(failures)
    grants_are_whole = not any(entry.is_broken or entry.has_mistake_in("grants") for entry in view.entries.values())
    for option in map(view.entries.__getitem__, proved.theory.wanted):
        own_name = own_name_in_requires(option, proved.theory)
        if own_name and (option.id in blocks or not option.membership):
            message = f"{option.name} names itself in its requires"
            found = located("names-itself", message, [Label(own_name, "")], option, _NOT_ITSELF, view)
        elif option.id in blocks and (grants_are_whole or not _is_only_granted(option, view)):
            found = _diagnostic(option, failures[option.id], view)
        else:
            continue
        yield replace(found, blocks=tuple(sorted(blocks.get(option.id, []))))


def _by_root(failures: Mapping[str, Failure]) -> Mapping[str, list[str]]:
    """Returns each option that has a fault of its own, with all that fall through it."""
    roots: dict[str, set[str]] = {}
    blocks: dict[str, list[str]] = defaultdict(list)
    for option, failure in failures.items():
        roots[option] = {root for cause in failure.causes for root in roots.get(cause, ())} or {option}
        for root in roots[option]:
            blocks[root].append(option)
    return blocks


def _is_only_granted(option: Entry, view: View) -> bool:
    return isinstance(option.fields.get("requires"), Flag) and option.id not in view.catalogue.ratings


def _diagnostic(option: Entry, failure: Failure, view: View) -> Diagnostic:
    code, help = _WORDS.get(failure.form, _WORDS["clash"])
    if failure.form == "clash" and len(failure.links) == 1:
        help = "no character can meet this: loosen it"
        if any(is_bare_no(part) and part.span == failure.links[0].span for part in _requirements(option, view)):
            help = "loosen the grant that gives it" if option.id in view.stock.givers else "have an option grant it"
    found = located(code, f"no character can take {option.name}", failure.links, option, failure.help or help, view)
    return replace(found, notes=tuple(_notes_on_levels(failure, view)))


def _requirements(option: Entry, view: View) -> Sequence[Term]:
    is_waivable = "requires" in option.fields and option.id not in view.catalogue.ratings
    return conjuncts(option.fields["requires"]) if is_waivable else ()


def _notes_on_levels(failure: Failure, view: View) -> Iterator[str]:
    """At the other levels the option may well be had, which would make the error look false."""
    places = {link.span for link in failure.links}
    for rule in view.catalogue.each(RULE):
        is_partial = rule.levels and not rule.levels.issuperset(view.world.pack.levels)
        if is_partial and any(term.span in places for term in rule.terms):
            yield f"the rule {rule.name} has a tl, but binds in the whole game too; one with settings does not"
