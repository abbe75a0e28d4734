"""Options that no character can have anywhere, and views that have no character at all."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.base.english import listed
from rulewright.formulas.logic import Has, leaves
from rulewright.graph.failure import Failure
from rulewright.model.entries import Entry
from rulewright.model.terms import Op, is_unknown
from rulewright.proofs.prover import Proof, explain
from rulewright.views.view import View

_WORDS = {
    "cycle": ("requirement-cycle", 'remove one link, or give one of them another way in with "or"'),
    "excluded": ("requires-excluded", "drop the requirement, or the exclusion"),
    "negated": ("requires-negated", 'drop the requirement, or the "not"'),
    "clash": ("unobtainable", "these cannot all hold: loosen one of them"),
}
_NOT_ITSELF = "an option cannot be its own requirement: remove it, or name the entry that you meant"


def located(
    code: str, message: str, links: Sequence[Label], entry: Entry, help: str, view: View, blocks: Collection[str] = ()
) -> Diagnostic:
    """Points at the first link that the author of the pack at hand can change."""
    root = view.world.pack.root
    first = next(
        (link for link in links if link.span.source.path.is_relative_to(root)),
        links[0] if links else Label(entry.span, ""),
    )
    others = sorted(view.name(id) for id in blocks if id != entry.id)
    notes = (f"also blocks: {listed(others, most=8)}",) if others and code != "no-legal-character" else ()
    related = tuple(link for link in links if link is not first)
    return Diagnostic(
        code, message, first.span, help, first.text, related, notes, entry=entry.id, blocks=tuple(sorted(blocks))
    )


def no_legal_character(everything: Proof, settings: Sequence[Proof], nowhere: Collection[str]) -> Iterator[Diagnostic]:
    reported: set[frozenset[object]] = set()
    for proof in (everything, *settings):
        view = proof.theory.view
        if proof.deadlock is None or (faults := frozenset(link.span for link in proof.deadlock)) in reported:
            continue
        reported.add(faults)
        rules = [
            view.entries[rule.owner] for rule in proof.theory.rules.facts if rule.term and rule.term.span in faults
        ]
        names = listed(dict.fromkeys(rule.name for rule in rules))
        links, help = list(proof.deadlock), "these cannot all hold: loosen one of them"
        if setting := view.filter.setting:
            if everything.deadlock is not None or is_unsound(view):
                continue
            links.insert(0, Label(view.entries[setting].span, ""))
            help = "include what the rules ask for, or exclude or patch a rule for this setting"
        message = f"no character is legal{f' in {view.title}' if setting else ''}, because of {names}"
        yield located(
            "no-legal-character",
            message,
            links,
            view.entries[setting] if setting else rules[0],
            help,
            view,
            () if setting else nowhere,
        )


def is_unsound(view: View) -> bool:
    """A setting with a mistake in it does not hold what its author meant it to."""
    lineage = [view.everything[id] for id in view.world.lineage(view.filter.setting)]
    return any(
        entry.is_broken
        or any(is_unknown(entry.fields[key]) for key in ("extends", "include", "tl") if key in entry.fields)
        for entry in lineage
    )


def unobtainable(everything: Proof, nowhere: Collection[str]) -> Iterator[Diagnostic]:
    if everything.deadlock is not None:
        return
    theory, view = everything.theory, everything.theory.view
    failures = explain(nowhere, theory, everything.effort) if nowhere else {}
    roots: dict[str, frozenset[str]] = {}
    blocks: dict[str, list[str]] = defaultdict(list)
    for option, failure in failures.items():
        roots[option] = frozenset().union(*(roots.get(cause, ()) for cause in failure.causes)) or frozenset([option])
        for root in roots[option]:
            blocks[root].append(option)
    grants_are_whole = not any(
        entry.is_broken or ("grants" in entry.fields and is_unknown(entry.fields["grants"]))
        for entry in view.entries.values()
    )
    for option, facts in theory.requires.items():
        entry = view.entries[option]
        own = (
            [
                leaf.named_at
                for fact in facts
                for leaf, _ in leaves(fact.logic)
                if leaf == Has(option) and isinstance(leaf, Has)
            ]
            if option in entry.required
            else []
        )
        if own and own[0] and not (entry.membership and option not in blocks):
            yield located(
                "names-itself",
                f"{entry.name} names itself in its requires",
                [Label(own[0], "")],
                entry,
                _NOT_ITSELF,
                view,
                blocks.get(option, ()),
            )
        elif option in blocks and (grants_are_whole or not _is_only_granted(entry)):
            yield _diagnostic(entry, failures[option], blocks[option], view)


def _is_only_granted(entry: Entry) -> bool:
    return "requires" in entry.fields and entry.fields["requires"].op is Op.CONSTANT


def _diagnostic(entry: Entry, failure: Failure, blocks: list[str], view: View) -> Diagnostic:
    code, help = _WORDS.get(failure.form, _WORDS["clash"])
    if failure.form == "clash" and len(failure.links) == 1:
        help = "have an option grant it" if _is_only_granted(entry) else "no character can meet this: loosen it"
    return located(
        code, f"no character can take {entry.name}", failure.links, entry, failure.help or help, view, blocks
    )


def undecided(proofs: Sequence[Proof]) -> Iterator[Diagnostic]:
    for proof in proofs:
        view = proof.theory.view
        if ids := list(proof.verdicts.undecided):
            where = "" if view.title == "all" else f" in {view.title}"
            message = (
                "undecided: I could not work out whether any character can take "
                f"{listed(map(view.name, ids), 'or', most=3)}{where}"
            )
            help = f"the search stops after {proof.effort:,} dead ends; raise that with --effort, or simplify the rules"
            yield Diagnostic("undecided", message, view.entries[ids[0]].span, help, entry=ids[0])
