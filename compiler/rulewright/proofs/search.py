"""Decides which options some legal character has."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field
from itertools import chain
from zlib import crc32

from rulewright.base.frozen import frozen
from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Logic, Tally
from rulewright.formulas.replacing import can_hold_without
from rulewright.formulas.subjects import Character
from rulewright.logic.theory import Demand, RulePart, Theory
from rulewright.model.takings import entry_of
from rulewright.proofs.batches import batches
from rulewright.proofs.clashes import minimal_clash
from rulewright.proofs.pool import SolverPool
from rulewright.proofs.questions import Answer, NoCharacter, Question
from rulewright.proofs.sketch import sketch
from rulewright.proofs.solver import Solver
from rulewright.proofs.witnesses import Witnesses


@frozen(eq=False)
class Verdicts:
    impossible: Mapping[str, None] = field(default_factory=dict)
    undecided: Mapping[str, None] = field(default_factory=dict)
    examples: Mapping[str, Character] = field(default_factory=dict)  # a legal character with each obtainable option
    deadlock: Sequence[Demand] | None = None  # what clashes, if there is no legal character at all


def find_character(goal: Logic, theory: Theory, effort: int, start: Character | None = None) -> Answer:
    if not goal:
        return NoCharacter.IMPOSSIBLE
    return sketch(goal, theory, start=start) or Solver(Question([goal], theory), effort).find(0)


def decide(options: Iterable[str], theory: Theory, effort: int, witnesses: Witnesses) -> Verdicts:
    """Most of the `witnesses` are legal here too. They gain the characters that are found."""
    wanted = list(options)
    anyone = find_character(True, theory, effort)
    if anyone is NoCharacter.IMPOSSIBLE:
        clash = sorted(minimal_clash(True, theory, effort), key=lambda demand: not isinstance(demand, RulePart))
        return Verdicts(impossible=dict.fromkeys(wanted), deadlock=clash)
    if anyone is NoCharacter.UNDECIDED:
        return Verdicts(undecided=dict.fromkeys(wanted or [part.owner for part in theory.rules.parts]))

    def admit(character: Character) -> None:
        obtainable.update(dict.fromkeys(character.options, character))
        witnesses.add(character)

    obtainable = witnesses.legal_in(theory, wanted)
    impossible = Impossible([option for option in wanted if option not in obtainable], theory)
    hard = set(impossible.options)
    # A character for the end of a chain covers all of it, so ends go first. The rest are scattered: in written order,
    # a long chain with an impossible end would be walked again from each link.
    untried = [option for option in wanted if option not in obtainable]
    ends = [option for option in untried if option not in hard and option not in impossible.dependants]
    for batch in batches(ends, theory) if theory.memo.is_on else ():
        if found := sketch(logic.all_of(map(Has, batch)), theory, hard, anyone):
            admit(found)
    for option in sorted(untried, key=lambda id: (id in impossible.dependants, crc32(id.encode()))):
        if option not in obtainable and option not in hard:
            found = sketch(Has(option), theory, hard, anyone)
            if not found and anyone.ratings:  # a sketch lowers no rating, and the option may be for the weak
                found = sketch(Has(option), theory, hard)
            if found:
                admit(found)
            else:
                hard.add(option)

    open_questions = [option for option in wanted if option not in obtainable and option not in impossible.options]
    pool = SolverPool(open_questions, theory, effort)
    for option in open_questions:
        if option not in obtainable and option not in impossible.options:
            solver, number = pool.solver_for(option)
            answer = solver.find(number)
            if isinstance(answer, Character):
                admit(answer)
            elif answer is NoCharacter.IMPOSSIBLE:
                impossible.add(option)
    witnesses.settle(theory, obtainable)
    return Verdicts(
        {option: None for option in wanted if option in impossible.options},
        {option: None for option in open_questions if option not in obtainable and option not in impossible.options},
        obtainable,
    )


class Impossible:
    """The options known to be impossible, with all that plainly falls with them."""

    def __init__(self, candidates: Sequence[str], theory: Theory) -> None:
        self.options: set[str] = set()
        self.ways_in = {option: theory.way_in(option) for option in candidates}
        # Those that count the same options are filed together, since a thousand may each count a thousand.
        asking: dict[Collection[str], list[str]] = defaultdict(list)
        for option, way_in in self.ways_in.items():
            for node, helps in logic.nodes(way_in, in_bulk=True):
                if helps is not False and isinstance(node, Has | Tally):
                    asking[(node.option,) if isinstance(node, Has) else node.members].append(option)
        self.dependants: dict[str, list[list[str]]] = defaultdict(list)
        for takings, options in asking.items():
            for taking in takings:
                self.dependants[entry_of(taking)].append(options)
        for option, way_in in self.ways_in.items():
            if not way_in:
                self.add(option)

    def add(self, first: str) -> None:
        self.options.add(first)
        pending = [first]
        for gone in pending:
            for option in chain.from_iterable(self.dependants.pop(gone, ())):
                if option not in self.options and not can_hold_without(self.ways_in[option], self.options):
                    self.options.add(option)
                    pending.append(option)
