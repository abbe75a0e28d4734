"""Holds the compiler to the brute force on seeded random packs.

    python benchmarks/random_packs.py --start 0 --count 20000
    python benchmarks/random_packs.py --advice --count 2000
    python benchmarks/random_packs.py --shrink 417

It prints each disagreement with its seed and text, then what the packs were like. It exits with 1 if any disagreed.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from brute_force import expressions as e
from brute_force.comparing import Disagreement, disagreements
from brute_force.comparing_advice import advice_disagreements
from brute_force.content import BREW, SINGLE_REFERENCES, TECH_LEVELS, family_name
from brute_force.deciding import deciding_features
from brute_force.editing import shrunk
from brute_force.features import FEATURES
from brute_force.generating import random_content, sound_content
from brute_force.verdicts import Verdict
from brute_force.views import Filter
from brute_force.writing import listing

NODES = {
    e.Cap: "a map indexed by a rating",
    e.Column: "a table's column",
    e.Call: "a formula",
    e.Member: "Family (it)",
}


@dataclass(frozen=True)
class Trial:
    """What is drawn and what is compared: views and errors, or else the advice given to characters."""

    features: tuple
    is_advice: bool

    def content(self, seed):
        if self.is_advice:
            return sound_content(Random(seed), self.features, always=("characters", "creation"))
        return random_content(Random(seed), self.features)

    def compared(self, content, seed):
        compare = advice_disagreements if self.is_advice else disagreements
        with tempfile.TemporaryDirectory(prefix="random-packs-") as folder:
            try:
                return compare(content, Path(folder), seed)
            except Exception as error:
                return [Disagreement(f"crash with {type(error).__name__}", str(error))]


def written_traits(content):
    """Yields the features that the content uses."""
    if BREW in content.packs:
        yield "a second pack"
    for patch in content.patches:
        yield f"a patch: {patch.verb}"
        yield "a patch in a setting" if patch.setting else "a patch everywhere"
    for entry in content.entries:
        if entry.kind in ("setting", "character", "check"):
            yield f"a {entry.kind}"
        if entry.is_family:
            yield "a family"
        if entry.kind == "rule" and "settings" in entry.fields:
            yield "a setting's rule"
        for field in entry.fields:
            if field in SINGLE_REFERENCES:
                yield "a single reference"
            if field in ("tl", "fallback", "extends", "grants", "may not combine with"):
                yield f"the field {field}"
        for part in e.walk(entry.fields.get("requires")):
            if isinstance(part, e.CountOf) and e.Named(entry.name) in part.options:
                yield "an option in its own count"
    for part in e.walk(content):
        if type(part) in NODES:
            yield NODES[type(part)]
        if isinstance(part, e.Tally) and part.function != "count":
            yield part.function
        if isinstance(part, e.Read) and part.owner != e.THIS:
            yield "it.field" if part.owner == e.IT else "Name.field"


def meant_traits(content):
    """Yields what happens in the content's views."""
    verdict = Verdict(content)
    for feature, is_deciding in deciding_features(content):
        yield f"{feature}: used"
        if is_deciding:
            yield f"{feature}: decides a verdict"
    if not verdict.faults:
        yield "no errors"
    for fault in verdict.faults:
        yield f"the error {fault.code}"
    for character in content.of_kind("character"):
        yield "a legal character" if verdict.completions(character) else "an illegal character"
    read = {part.owner for part in e.walk(content) if isinstance(part, e.Read)}
    for view in verdict.setting_views() + [verdict.view(Filter(tl=(tl,))) for tl in TECH_LEVELS]:
        if view.lost_by_proof:
            yield "a loss by proof"
        if len(view.lost_by_proof) > 1:
            yield "a loss by proof in a later round"
        for name, stand_in in view.scope.stand_ins.items():
            if stand_in and any(name in lost for lost in view.lost_by_proof):
                yield "a stand-in for a loss by proof"
            if stand_in and e.Named(stand_in) != view.scope.entries[name].fields["fallback"]:
                yield "a stand-in's stand-in"
            if e.Named(family_name(name)) in read:
                yield "a field read from a stand-in" if stand_in else "a field read from nothing"


def report(seed, content, found):
    print(f"seed {seed}")
    for disagreement in found:
        print(f"  {disagreement.topic}: {disagreement.detail}")
    print(listing(content), flush=True)


def shrink(seed, trial):
    content = trial.content(seed)
    found = trial.compared(content, seed)
    if not found:
        print(f"seed {seed} agrees")
        return 0

    def still_fails(smaller):
        return any(disagreement.topic == found[0].topic for disagreement in trial.compared(smaller, seed))

    smallest = shrunk(content, still_fails)
    report(seed, smallest, trial.compared(smallest, seed))
    return 1


def sweep(seeds, trial, describe_every):
    traits = Counter()
    seeds_by_topic = {}
    started = time.process_time()
    for seed in seeds:
        content = trial.content(seed)
        if seed % describe_every == 0:
            traits.update({"packs described", *written_traits(content), *meant_traits(content)})
        found = trial.compared(content, seed)
        if found:
            report(seed, content, found)
        for topic in {disagreement.topic for disagreement in found}:
            seeds_by_topic.setdefault(topic, []).append(seed)
    milliseconds = 1000 * (time.process_time() - started) / len(seeds)
    for trait, count in sorted(traits.items()):
        print(f"{count:6}  {trait}")
    for topic, failing in sorted(seeds_by_topic.items()):
        print(f"{topic}: {len(failing)}, first at {failing[:8]}")
    failures = len(set().union(*seeds_by_topic.values()))
    print(f"{failures} of {len(seeds)} packs disagree; {milliseconds:.0f} ms of CPU a pack")
    return int(failures > 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--start", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=200, help="how many packs")
    parser.add_argument("--shrink", type=int, metavar="SEED", help="print a smallest pack that disagrees as this does")
    parser.add_argument("--without", nargs="+", default=[], choices=FEATURES, metavar="FEATURE", help="%(choices)s")
    parser.add_argument("--advice", action="store_true", help="compare sheet, why --character and why --new")
    parser.add_argument("--describe-every", type=int, default=1, metavar="N", help="describe only every Nth pack")
    arguments = parser.parse_args()
    if min(arguments.count, arguments.describe_every) < 1:
        parser.error("--count and --describe-every must be 1 or more")
    os.environ.update(RULEWRIGHT_DEBUG="1", RULEWRIGHT_NO_CACHE="1")
    trial = Trial(tuple(feature for feature in FEATURES if feature not in arguments.without), arguments.advice)
    if arguments.shrink is not None:
        return shrink(arguments.shrink, trial)
    return sweep(range(arguments.start, arguments.start + arguments.count), trial, arguments.describe_every)


if __name__ == "__main__":
    sys.exit(main())
