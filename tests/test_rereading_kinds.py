"""An edit beside a kind has only what hangs on that kind read again, and the result is that of a first reading."""

from random import Random

import pytest

from harness import stored
from rulewright.base.memo import Memo
from rulewright.compile import compile_packs
from rulewright.emit.diagnostics_text import render
from rulewright.proofs.prover import Workspace
from rulewright.resolve import entries
from rulewright.tools.building import plan_build
from rulewright.tools.measure_names import mentions

# The ways to write each file. The first of each are sound together.
FILES = [
    ["measure coin { bit: 1; gp: 10 }", "measure coin { bit: 1; gp: 20 }", "measure coin { bit: 1 }"],
    ["measure time { bit: 1 }", "measure span { bit: 1 }", "kind time {}"],
    [
        "record edge { size: number = 1 }",
        'record edge { size: number = 2; reads: "{size} wide" }',
        "record edge { size: flag }",
        "kind edge {}",
    ],
    [
        "kind tool { price: coin = 1 gp; edge: edge?; best: gift? }",
        "kind tool { price: coin = 2 bit; edge: edge = {size: 3}; best: gift = Sight }",
        "kind tool { price: coin; edge: edge?; best: gift = Sihgt }",
        "kind tool is option { price: coin?; edge: edge?; best: gift? }",
    ],
    ["kind ware { like: tool }", "kind ware { like: tool; lasts: time = 3 bit }", "kind ware { like: tol }"],
    [
        "kind gift is option { art: flag = no }",
        "kind gift is option { art: flag = no; requires: Might >= 2 }",
        "kind gift is option { art: number?; requires: Might >= 9 }",
    ],
    ["", "patch kind gift { requires: Might >= 1 }", "patch kind gift { requires: Might > 5; art: text? }"],
    ["", "patch kind formula { with: tool = Saw }", "patch kind tool { heavy: flag = price > 5 bit }"],
    ["kind stat is rated 1..5 {}", "kind stat is rated 1..2 {}", "kind stat {}"],
    ["", "kind lore {}", "kind tool {}"],
    ["stat Might {}"],
    ["gift Sight { art: yes }", "gift Sight { requires: Might >= 3 }"],
    ["gift Knack { for each: tool; requires: it.price >= 1 bit }"],
    ["tool Saw { edge: {size: 4} }", "tool Saw { price: 3 gp; best: Sight }"],
    ["ware Pot { price: 4 bit }"],
    ["formula Worth { inputs: {one: tool = Saw}; gives: coin; value: one.price + 2 bit }"],
    ["formula Arts { value: count(gift where art) }"],
]


def write(project, chosen):
    project.write({f"part-{number:02}.rules": text for number, text in enumerate(chosen)})


def outcome(project, workspace):
    """Returns all that shows where things stand, and what is built."""
    compilation = compile_packs([project.folder], workspace=workspace)
    (game,) = compilation.games
    places = [(use.span, use.symbol.id) for use in game.uses]
    places += [(span, (one.measure.name, one.name)) for span, one in mentions(game, workspace.memo).items()]
    parts = {} if compilation.has_errors else plan_build([game], None, None, ("bundle", "markdown")).parts
    return (
        list(map(render, compilation.diagnostics)),
        [(span.source.text, span.start, named) for span, named in places],
        {path: content for files in parts.values() for path, content in files.items()},
    )


@pytest.mark.parametrize("seed", range(6))
def test_kept_kinds_change_nothing(project, seed):
    random, kept = Random(seed), Workspace()
    project.pack("", game="")
    chosen, built = [ways[0] for ways in FILES], 0
    for step in range(40):
        write(project, chosen)
        found = outcome(project, kept)
        assert found == outcome(project, Workspace(memo=Memo(is_on=False))), step
        built += bool(found[2])
        kept = stored(kept)
        astray = [number for number, text in enumerate(chosen) if text.strip() != FILES[number][0]]
        number = random.choice(astray) if len(astray) > 2 else random.randrange(len(FILES))
        way = FILES[number][0] if len(astray) > 2 else random.choice(FILES[number])
        chosen[number] = "\n" * random.randrange(3) + way
    assert built


@pytest.mark.parametrize(
    ("edited", "read_again"),
    [("kind stat", {"stat"}), ("kind ware", {"ware"}), ("kind tool", {"tool", "ware", "gift", "formula"})],
)
def test_what_is_read_again(project, monkeypatch, edited, read_again):
    chosen, kept = [ways[0] for ways in FILES], Workspace()
    write(project.pack("", game=""), chosen)
    outcome(project, kept)
    seen, stored_fields = set(), entries.stored_fields
    monkeypatch.setattr(entries, "stored_fields", lambda kind: seen.add(kind.name) or stored_fields(kind))
    write(project, [text.replace(edited, f"# A remark.\n{edited}") for text in chosen])
    outcome(project, stored(kept))
    assert seen == read_again
