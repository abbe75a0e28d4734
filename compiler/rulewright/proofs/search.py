"""Decides which options some legal character has."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from rulewright.formulas import logic
from rulewright.formulas.logic import Has, Logic
from rulewright.logic.legality import Character, legal
from rulewright.logic.theory import Fact, Theory
from rulewright.proofs.sketch import sketch
from rulewright.proofs.solver import Answer, NoCharacter, Solver

Witnesses = dict[str, tuple[Character, ...]]
_WITNESSES_KEPT = 3
_MOST_TO_SHRINK = 300


@dataclass(frozen=True)
class Verdicts:
    impossible: dict[str, None] = field(default_factory=dict)
    undecided: dict[str, None] = field(default_factory=dict)
    examples: dict[str, Character] = field(default_factory=dict)  # a legal character with each obtainable option


def find_character(goal: Logic, theory: Theory, effort: int, start: Character | None = None) -> Answer:
    if not goal:
        return NoCharacter.IMPOSSIBLE
    return sketch(goal, theory, start=start) or Solver([goal], theory, effort).find(0)


def decide(
    options: Iterable[str], theory: Theory, effort: int, witnesses: Witnesses, anyone: Character | None = None
) -> Verdicts:
    """`witnesses` holds characters from other views. Most are legal here too, and it gains the new ones."""
    wanted = list(options)
    obtainable: dict[str, Character] = {}

    def admit(character: Character) -> None:
        for option in character.options:
            obtainable[option] = character
            witnesses[option] = (*witnesses.get(option, ())[: _WITNESSES_KEPT - 1], character)

    tried: set[int] = set()
    for option in wanted:
        for old in () if option in obtainable else witnesses.get(option, ()):
            if option not in obtainable and id(old) not in tried:
                tried.add(id(old))
                if verified := legal(old, theory):
                    obtainable |= dict.fromkeys(old.options, verified)
    impossible = _Impossible([option for option in wanted if option not in obtainable], theory)
    hard = set(impossible.options)
    # A character for the end of a chain covers all of it, so ends go first. The rest are scattered: in written order,
    # a long chain with an impossible end would be walked again from each link.
    untried = (option for option in wanted if option not in obtainable)
    for option in sorted(untried, key=lambda id: (id in impossible.dependants, crc32(id.encode()))):
        if option not in obtainable and option not in hard:
            if found := sketch(Has(option), theory, hard, anyone):
                admit(found)
            else:
                hard.add(option)

    open_questions = [option for option in wanted if option not in obtainable and option not in impossible.options]
    undecided = set()
    if open_questions:
        solver = Solver([Has(option) for option in open_questions], theory, effort)
        for number, option in enumerate(open_questions):
            if option not in obtainable and option not in impossible.options:
                answer = solver.find(number)
                if isinstance(answer, Character):
                    admit(answer)
                elif answer is NoCharacter.IMPOSSIBLE:
                    impossible.add(option)
                else:
                    undecided.add(option)
    undecided -= obtainable.keys() | impossible.options
    return Verdicts(
        {option: None for option in wanted if option in impossible.options},
        {option: None for option in wanted if option in undecided},
        obtainable,
    )


class _Impossible:
    """The options known to be impossible, with all that plainly falls with them."""

    def __init__(self, candidates: Sequence[str], theory: Theory) -> None:
        self.options: set[str] = set()
        self.ways_in = {option: theory.way_in(option) for option in candidates}
        self.dependants: dict[str, list[str]] = defaultdict(list)
        for option, way_in in self.ways_in.items():
            for needed in logic.options_in(way_in, helping=True):
                self.dependants[needed].append(option)
        for option, way_in in self.ways_in.items():
            if not way_in:
                self.add(option)

    def add(self, first: str) -> None:
        self.options.add(first)
        pending = [first]
        for gone in pending:
            for option in self.dependants.pop(gone, ()):
                if option not in self.options and not logic.without(self.ways_in[option], self.options):
                    self.options.add(option)
                    pending.append(option)


def minimal_clash(goal: Logic, theory: Theory, effort: int) -> list[Fact]:
    """Facts that rule a goal out, none of which can be spared.

    They are dropped from the end, in ever larger runs while that works. The answer is that of dropping them one by one,
    whatever the solver's version.
    """
    solver = Solver([goal], theory, effort, guarded=True)
    untried = sorted(solver.guards, key=lambda fact: fact.form == "rule")
    needed: list[Fact] = []
    run = 1
    while untried and len(needed) < _MOST_TO_SHRINK:
        if solver.rules_out([*untried[:-run], *needed]):
            untried, run = untried[:-run], run * 2
        elif run > 1:
            run = max(min(run, len(untried)) // 2, 1)
        else:
            needed.append(untried.pop())
    return [*untried, *reversed(needed)]
