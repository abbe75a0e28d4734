"""The entries of some content, with families made into members and patches applied."""

from dataclasses import replace

from brute_force import expressions as e
from brute_force.content import BREW, SINGLE_REFERENCES, IllFormed, family_name, member_name
from brute_force.grounding import Scope, joined


def lineage(content, setting):
    """The names of a setting and of those that it extends, nearest first. Empty for None."""
    names = []
    while setting is not None:
        names.append(setting)
        parent = content.entry(setting).fields.get("extends")
        setting = parent.name if parent else None
    return names


def subject_of(name):
    """What a family's member is for, or None."""
    return name.partition(" (")[2].removesuffix(")") or None


def with_field(entry, field, value):
    """The entry with one field set. A single reference that speaks of `it` becomes a name."""
    if value is None:
        return entry.without(field)
    if field in SINGLE_REFERENCES:
        value = e.Named(Scope({}, {}, it=subject_of(entry.name)).name(value))
    return entry.having(field, value)


def unpatched_entries(content):
    """By name, with each family's members in its place."""
    plain = Scope({entry.name: entry for entry in content.entries if not entry.is_family}, {})
    entries = {}
    for entry in content.entries:
        if not entry.is_family:
            entries[entry.name] = entry
            continue
        for item in entry.fields["for each"]:
            for subject in plain.names(item):
                member = replace(entry, name=member_name(entry.name, subject), fields={})
                for field, value in entry.without("for each").fields.items():
                    member = with_field(member, field, value)
                entries[member.name] = member
    return entries


def patched(entry, patch):
    if patch.verb == "set":
        return with_field(entry, patch.field, patch.value)
    old = entry.fields.get(patch.field)
    if patch.field == "requires":
        parts = e.conjuncts(old) if old else ()
        if patch.verb == "add":
            return entry.having("requires", joined("and", [*parts, patch.value]))
        kept = [part for part in parts if part not in e.conjuncts(patch.value)]
        return with_field(entry, "requires", joined("and", kept) if kept else None)
    if patch.field == "grants" and old:
        raise IllFormed("the docs do not say what it means to add a second grant of one option")
    items = old or ()
    if patch.verb == "add":
        return entry.having(patch.field, items + tuple(item for item in patch.value if item not in items))
    kept = tuple(item for item in items if item not in patch.value)
    if patch.field == "tl" and not kept:
        raise IllFormed(f"{entry.name} is left with no TL")
    return entry.having(patch.field, kept)


def settled(entry, whole):
    """The entry with a cost that it takes from its subject worked out."""
    cost = entry.fields.get("cost")
    if not isinstance(cost, e.Read):
        return entry
    return with_field(entry, "cost", whole.field(subject_of(entry.name), cost.field))


def patched_entries(content, setting=None):
    """By name, as a setting has them before any is left out."""
    layers = [None, *(e.Named(name) for name in reversed(lineage(content, setting)))]

    def rank(patch):
        return layers.index(patch.setting), patch.pack == BREW, subject_of(patch.target.name) is not None

    entries = unpatched_entries(content)
    for patch in sorted((patch for patch in content.patches if patch.setting in layers), key=rank):
        for name, entry in entries.items():
            if patch.target.name in (name, family_name(name)):
                entries[name] = patched(entry, patch)
    whole = Scope(entries, {})
    return {name: settled(entry, whole) for name, entry in entries.items()}
