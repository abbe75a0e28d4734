"""Characters are sketched for several options at once, and a solver is asked only where a sketch fails."""

from random import Random

import pytest

from brute_force.generating import crowded_content, random_content
from brute_force.writing import files
from harness import run
from rulewright.proofs import batches, search


@pytest.mark.parametrize("draw", [random_content, crowded_content])
def test_batches_change_no_message(project, monkeypatch, draw):
    packs = []
    for seed in range(100, 125):
        content = draw(Random(seed))
        project.write({f"{seed}/{path}": text for path, text in files(content).items()})
        packs.append(f"{seed}/{content.packs[-1]}")
    together = [run("check", pack, "--format", "json", "--no-cache").json for pack in packs]
    monkeypatch.setattr(batches, "_MOST_TOGETHER", 1)
    assert [run("check", pack, "--format", "json", "--no-cache").json for pack in packs] == together


def test_an_impossible_option_takes_none_of_its_batch_with_it(project):
    rules = """
        ancestry Elf {}; ancestry Orc { excludes: Elf }
        advantage Brave {}; advantage Halfblood { requires: Elf and Orc }; advantage Keen { requires: Elf }
    """
    assert project.pack(rules).only("requires-excluded")["entry"] == "t.advantage.halfblood"


def test_a_batch_whose_needs_may_not_be_combined_is_blamed_for_nothing(project):
    rules = """
        ability Rage { may not combine with: Calm }; ability Calm { may not combine with: Rage }
        ability Frenzy { requires: Rage }; ability Trance { requires: Calm }; ability Storm { requires: Rage and Calm }
    """
    assert project.pack(rules).only("requires-uncombinable")["entry"] == "t.ability.storm"


@pytest.mark.parametrize(
    "rules",
    [
        """
        attribute Wits {}; advantage Simple { requires: Wits <= 1 }
        rule Sound Mind { holds: Wits >= 2 or Simple }
        """,
        """
        attribute Wits {}; advantage Wary { requires: no }
        ancestry Ghoul { grants: Wary if Wits <= 2 }; ability Lore { requires: Ghoul }
        rule Learning { holds: if Lore then Wits >= 3 }
        """,
    ],
    ids=["an option for the weak", "a grant that lapses"],
)
def test_it_takes_no_solver(project, monkeypatch, rules):
    monkeypatch.setattr(search.SolverPool, "solver_for", lambda pool, option: pytest.fail(f"asked for {option}"))
    assert project.pack(rules).check("--no-cache") == []
