"""A memo that is kept through many edits, in memory or on disk, gives what working everything out afresh gives."""

from random import Random

import pytest

from brute_force.content import BASE, BREW, TECH_LEVELS
from brute_force.editing import random_edit
from brute_force.generating import random_content
from brute_force.writing import files
from rulewright.base import cache
from rulewright.base.memo import Memo
from rulewright.bundle.builder.groundwork import groundwork
from rulewright.bundle.bundler import Bundler
from rulewright.checks.registry import Needs
from rulewright.compile import check_packs, read_packs, unwatched
from rulewright.emit.diagnostics_data import as_json
from rulewright.model.bundle.as_json import json_text
from rulewright.proofs.prover import Workspace
from rulewright.views.selection import ALL, Filter

STEPS = 8

# What the brute force does not judge, but whose results are kept too. It reads what the edits and patches change.
READERS = """\
gear Copy { like: G0; summary: "As heavy as [[G0]]." }
formula Load { inputs: {n: number}; value: n + G1.weight + count(gear) }
table Strain { dice: d4; gives: number; rows: {1..2: 0; 3..4: 1} }
roll Lift { let: {die: d6}; outcomes: {win: die + G0.weight + O0.cost >= Load(2)} }
example Light { of: Load; given: {n: 1}; expect: 5 }
check Not Heavy { for each: gear; holds: it.weight <= 1; severity: warning }
formula Burden { sheet: Body; value: sum(gear, weight) + O0.cost }
"""


def retyped(random, text):
    """The text with its lines moved, or with one of them lost or spoilt. Places change where meanings do not."""
    lines = text.splitlines(keepends=True) or ["\n"]
    index = random.randrange(len(lines))
    form = random.choice(["gap", "move", "delete", "misspell"])
    if form == "gap":
        lines.insert(index, "\n")
    elif form == "move":
        lines.append(lines.pop(index))
    elif form == "delete":
        del lines[index]
    else:
        lines[index] = lines[index].replace("0", "9", 1)
    return "".join(lines)


def session(random):
    """Yields the files after each edit. Some edits go back to what there was before."""
    history = [random_content(random, always=random.choice([(), ("characters", "creation", "settings", "patches")]))]
    readers = READERS if random.random() < 0.6 else ""
    for _ in range(STEPS):
        content = history[-1]
        texts = {**files(content), f"{BASE}/readers.rules": readers}
        if random.random() < 0.3:
            path = random.choice([path for path in texts if path.endswith(".rules")])
            texts[path] = retyped(random, texts[path])
        yield texts
        history.append(random.choice(history) if random.random() < 0.2 else random_edit(random, content))


def some_views(random, prover):
    settings = [None, *(filter.setting for filter in prover.settings)]
    filters = [ALL, *prover.settings, Filter(random.choice(settings), (random.choice(TECH_LEVELS),))]
    random.shuffle(filters)
    return filters


def results(packs, workspace, seed):
    """By topic, all that a user could see of one run. The seed picks the views, and the order they are made in."""
    random = Random(seed)
    read = read_packs(packs, workspace, {}, unwatched)
    found = {}
    if not read.has_errors:
        for game in read.games:
            for filter in some_views(random, game.prover):
                found[game.world.pack.id, filter] = json_text(Bundler(game.prover).bundle(filter))
                found[game.world.pack.id, filter, "builder"] = groundwork(Bundler(game.prover), filter)
    found["diagnostics"] = as_json(check_packs(read, Needs.LEVELS, unwatched).diagnostics)
    return found


@pytest.mark.parametrize("seed", range(16))
def test_the_memo_changes_nothing(project, seed):
    random = Random(seed)
    kept = Workspace()
    for step, texts in enumerate(session(random)):
        project.write(texts)
        has_brew = f"{BREW}/pack.yaml" in texts
        packs = random.choice([[BASE], [BREW], [BASE, BREW], [BREW, BASE]]) if has_brew else [BASE]
        views_seed = random.random()
        afresh = results(packs, Workspace(memo=Memo(is_on=False)), views_seed)
        assert results(packs, kept, views_seed) == afresh, f"step {step}, with {packs}"
        if random.random() < 0.3:
            kept.memo.forget_unused()
        elif step % 2:
            cache.store("workspace", kept)
            kept = cache.fetch("workspace")
