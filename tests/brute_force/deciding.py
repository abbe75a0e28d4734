"""Which features make a difference in a pack. One does if a verdict changes when it is taken out."""

import math
from dataclasses import is_dataclass, replace
from fractions import Fraction

from brute_force import expressions as e
from brute_force.content import DEFAULTS, UNITS, Entry, Offer, Patch, Worked
from brute_force.form import is_well_formed
from brute_force.verdicts import Verdict


def rewritten(value, change):
    """The value with `change` applied to all that is inside it. Items that become None leave their tuples."""
    if isinstance(value, tuple):
        items = (rewritten(item, change) for item in value)
        value = tuple(item for item in items if item is not None)
    elif isinstance(value, dict):
        value = {key: rewritten(item, change) for key, item in value.items()}
    elif is_dataclass(value):
        value = replace(value, **{field: rewritten(getattr(value, field), change) for field in value.__match_args__})
    return change(value)


def without_field(kind, field):
    return lambda part: part.without(field) if isinstance(part, Entry) and part.kind == kind else part


def without_patches(is_unwanted):
    return lambda part: None if isinstance(part, Patch) and is_unwanted(part) else part


def without_picks(part):
    return None if isinstance(part, Offer) else without_field("character", "picks")(part)


def counting_repeats(part):
    is_distinct = isinstance(part, e.Tally) and part.function == "distinct"
    return replace(part, function="count", amount=None) if is_distinct else part


def in_whole_numbers(part):
    return math.floor(part) if isinstance(part, Fraction) else part


def in_one_unit(part):
    return (
        e.Coins(math.floor(Fraction(part.value, UNITS["sp"])), "cp")
        if isinstance(part, e.Coins) and part.unit == "sp"
        else part
    )


def without_defaults(part):
    is_default = isinstance(part, e.Read) and part.field in DEFAULTS
    return replace(part, field="rare" if part.field == "heavy" else "nothing") if is_default else part


REMOVALS = {
    "times": without_field("thing", "times"),
    "a level's requires": without_field("level", "requires"),
    "a level's grants": without_field("level", "grants"),
    "a level's excludes": without_field("level", "excludes"),
    "picks": without_picks,
    "distinct": counting_repeats,
    "decimals": in_whole_numbers,
    "units": in_one_unit,
    "worked-out defaults": without_defaults,
    "a group's patch": without_patches(lambda patch: isinstance(patch.targets[0], e.Group)),
    "a patch of several names": without_patches(lambda patch: len(patch.targets) > 1),
    "a patch's expression": without_patches(lambda patch: isinstance(patch.value, Worked)),
    "with copies": lambda part: replace(part, with_copies=False) if getattr(part, "with_copies", None) else part,
}


def verdicts_of(content):
    """The errors, and what each setting leaves out."""
    verdict = Verdict(content)
    return set(verdict.faults), [set(view.scope.stand_ins) for view in verdict.setting_views()]


def deciding_features(content):
    """Yields each feature that the content uses, and whether it makes a difference."""
    verdicts = verdicts_of(content)
    for feature, removal in REMOVALS.items():
        plainer = rewritten(content, removal)
        if plainer != content and is_well_formed(plainer):
            yield feature, verdicts_of(plainer) != verdicts
