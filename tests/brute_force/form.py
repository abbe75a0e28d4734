"""The mistakes that the brute force does not judge, which random content is kept free of."""

import math

from brute_force import expressions as e
from brute_force.content import IllFormed, Offer, family_name
from brute_force.grounding import Scope
from brute_force.patching import patched_entries, subject_of, unpatched_entries

# How many sets of takings a search may have to go through.
MOST_SETS = 128


def named_outright(entry):
    """The references of an entry that may not be to itself."""
    found = [part.entry for part in e.walk(entry.fields.get("requires")) if isinstance(part, e.Has)]
    for field in ("excludes", "may not combine with"):
        found += entry.fields.get(field, ())
    for grant in entry.fields.get("grants", ()):
        found += grant.among if isinstance(grant, Offer) else [grant.gift]
    found += [entry.fields[field] for field in ("fallback", "base", "part") if field in entry.fields]
    return [reference for reference in found if not isinstance(reference, e.Group)]


def check_entries(entries):
    """An option that requires itself is a mistake of its own, even by way of another entry's field."""
    for name, entry in entries.items():
        scope = Scope(entries, {}, it=subject_of(name))
        if any(scope.name(reference) in (name, family_name(name)) for reference in named_outright(entry)):
            raise IllFormed(f"{name} names itself")
    if math.prod(entry.fields.get("times", 1) + 1 for entry in entries.values() if entry.kind == "thing") > MOST_SETS:
        raise IllFormed("too many options")


def check_form(content):
    """Raises IllFormed for a mistake that the brute force does not judge."""
    for pack in content.packs:
        seen = content.seen_by(pack)
        written_names = {entry.name for entry in seen.entries}
        for family in seen.entries:
            if any(
                part.name not in written_names
                for part in named_in((family.fields.get("for each"), family.fields.get("like")))
            ):
                raise IllFormed(f"{family.name} is for, or like, an unknown entry")
        entries = unpatched_entries(seen)
        known = set(entries) | {family_name(name) for name in entries}
        unknown = (written_names | {part.name for part in named_in(seen)}) - known
        if unknown:
            raise IllFormed(f"unknown names, or empty families: {unknown}")
        if any("colour" not in entry.fields for entry in entries.values() if entry.kind == "thing"):
            raise IllFormed("a thing has no colour")
        if len(seen.of_kind("level")) < 1 or len(seen.of_kind("thing")) < 1:
            raise IllFormed("too few entries")
        check_entries(entries)
        for setting in [None, *(entry.name for entry in seen.of_kind("setting"))]:
            check_entries(patched_entries(seen, setting))


def named_in(value):
    return [part for part in e.walk(value) if isinstance(part, e.Named)]


def is_well_formed(content):
    try:
        check_form(content)
    except IllFormed:
        return False
    return True
