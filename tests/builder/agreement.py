"""Has Node make and judge random characters, then judges the saved files as `rulewright sheet` does."""

import json
import os
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

from brute_force.authoring import ANYONE, Author
from brute_force.features import FEATURES
from brute_force.generating import random_content
from brute_force.verdicts import Verdict
from brute_force.writing import files, listing, written
from harness import Project, outside_tool
from rulewright.compile import compile_packs
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.subjects import Someone
from rulewright.formulas.working import shown
from rulewright.proofs.judging import judge
from rulewright.proofs.sheets import derived_values, make_sheet
from rulewright.proofs.written_characters import as_character
from rulewright.tools.building import plan_site
from rulewright.views.selection import Filter


def wander(pack, count, seed, with_next):
    site = plan_site(compile_packs([str(pack)], checked=False).games, None, None, gm=True)
    if "site_builder/contents.js" not in site:
        return []
    paths = ["site_builder/contents.js", *(path for path in site if path.startswith("site_builder/settings/"))]
    asked = {"scripts": [site[path] for path in paths], "count": count, "seed": seed, "with_next": with_next}
    command = [outside_tool("node"), Path(__file__).with_name("wander.mjs")]
    done = subprocess.run(command, input=json.dumps(asked), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def disagreements(pack, folder, count, seed=0, with_next=None):
    """Returns them, and a tally of what was compared. `next` is slow for legal characters, so may be asked of fewer."""
    said = wander(pack, count, seed, count if with_next is None else with_next)
    folder.mkdir(parents=True)
    needs = json.dumps(Path(os.path.relpath(pack, folder)).as_posix())
    (folder / "pack.yaml").write_text(f"format: 1\nid: party\nneeds: [{needs}]\n")
    (folder / "party.rules").write_text("".join(one["text"] for one in said), "utf-8")
    compilation = compile_packs([str(folder)], checked=False)
    errors = [found.message for found in compilation.diagnostics if found.severity == "error"]
    if errors:
        return [f"the saved files have mistakes: {errors[:5]}"], Counter()
    (game,) = compilation.games
    found, tally = [], Counter()
    for number, page in enumerate(said):
        tally.update([page["standing"]] + ["undecided options"] * len(page["undecided"]))
        entry = game.world.entries[f"party.character.wanderer-{number}"]
        if page["standing"] != "undecided":
            differences = _differences(page, entry, game.prover.prove(Filter(entry.reference("setting"))))
            found += [f"{difference}\n{page['text']}" for difference in differences]
    return found, tally


def on_random_packs(folder, count, seed, draw=random_content):
    """As `disagreements`, with 20 characters on each of as many sound packs as it takes."""
    random, found, tally = Random(seed), [], Counter()
    while tally["legal"] + tally["illegal"] < count and len(found) < 20:
        content = draw(random)
        if not Verdict(content).faults:
            tally["packs"] += 1
            sheet = _random_sheet(random, content) if content.of_kind("level") else ""
            texts = {**files(content), f"{content.packs[-1]}/sheet.rules": sheet}
            own = Project(folder / str(tally["packs"])).write(texts).folder
            more, counted = disagreements(own / content.packs[-1], own / "party", 20, seed)
            found += [f"{difference}\n{listing(content)}{sheet}" for difference in more]
            tally += counted
    return found, tally


def _random_sheet(random, content):
    features = frozenset(FEATURES) - (set() if content.kinds.has_values else {"values"})
    words = Author(random, features, content, content.packs[-1]).vocabulary(ANYONE)
    values = [("number", words.number()), ("flag", words.condition())]
    values += [("decimal", words.decimal(2))] if content.kinds.has_values else []
    return "".join(
        f"formula Shown {gives} {{ gives: {gives}; value: {written(value)}; sheet: Main }}\n" for gives, value in values
    )


def _differences(page, entry, proof):
    proved = proof.last
    if page["next"] is None:
        problems, mistakes = judge(entry, proof)
        derived, faults = derived_values(
            proved.view.catalogue, Someone(as_character(entry, proved.theory, proved.effort))
        )
        mistakes, next = [*mistakes, *faults], None
    else:
        sheet, mistakes = make_sheet(entry, proof)
        problems, derived, next = sheet.problems, sheet.derived, sorted(set(sheet.next) - set(page["undecided"]))
    evaluator = Evaluator(proved.view.catalogue)
    pairs = {
        "legal": (page["standing"] == "legal", not problems),
        "has a to-do list": (page["faults"] > 0, bool(problems)),
        "all is worked out": (page["is_checked"], not mistakes),
        "values": (page["values"], {id: shown(value, evaluator) for id, value in derived.items()}),
        "next": (page["next"] and sorted(page["next"]), next),
    }
    # Of a character who has what was proved impossible, the compiler tells why by the rules of an earlier round.
    if not any(
        anchor.id in proof.first.view.entries and anchor.id in proof.survivors.left_out for _, anchor in entry.anchors
    ):
        pairs["rules at fault"] = _rules_at_fault(page["broken"], problems, proved.view)
    for what, (in_page, in_compiler) in pairs.items():
        if in_page != in_compiler:
            yield f"{what}: the page says {in_page}, and the compiler {in_compiler}"


def _rules_at_fault(broken, problems, view):
    """With its `message`, where a rule has one."""
    in_page = [
        f"breaks {view.name(one['id'])}"
        + (f" for {view.name(one['subject'])}" if one["subject"] else "")
        + (f": {one['message']}" if one["message"] else "")
        for one in broken
    ]
    in_compiler = [
        fault.message if view.entries[fault.about[0]].items("message") else fault.message.partition(": ")[0]
        for fault in problems
        if fault.message.startswith("breaks ")
    ]
    return sorted(in_page), sorted(in_compiler)
