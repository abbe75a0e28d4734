"""The entries of some content, with `like` followed, families made into members, and patches applied."""

from dataclasses import replace

from brute_force import expressions as e
from brute_force.content import SINGLE_REFERENCES, IllFormed, Worked, member_name
from brute_force.grounding import Scope, joined

# The ranks of patches, in the order that they are applied. Copies rank with groups.
GROUP, FAMILY, NAME = range(3)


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


def with_likeness(content, entry):
    """The entry with the fields that it takes through `like`."""
    if "like" not in entry.fields:
        return entry
    model = with_likeness(content, content.entry(entry.fields["like"].name))
    return replace(entry, fields=model.fields | entry.fields)


def unpatched_entries(content):
    """By name, with each family's members in its place."""
    plain = Scope({entry.name: with_likeness(content, entry) for entry in content.entries if not entry.is_family}, {})
    entries = {}
    for entry in content.entries:
        if not entry.is_family:
            entries[entry.name] = plain.entries[entry.name]
            continue
        for item in entry.fields["for each"]:
            for subject in plain.names(item):
                member = replace(entry, name=member_name(entry.name, subject), fields={})
                for field, value in entry.without("for each").fields.items():
                    member = with_field(member, field, value)
                entries[member.name] = member
    return entries


def without_conjuncts(requires, unwanted):
    parts = []
    for part in e.parts_of(requires):
        kept = [each for each in e.conjuncts(part) if each not in e.conjuncts(unwanted)]
        if kept == [e.Truth(False)] and kept != [part]:
            raise IllFormed("the docs do not say whether a `no` that is left alone is a bare one")
        if kept:
            parts.append(joined("and", kept))
    return e.Parts(tuple(parts)) if parts else None


def worked_out(entry, patch, scope):
    """The entry with a field set by an expression, unless that reads a blank."""
    expression = patch.value.expression
    for part in e.walk(expression):
        if isinstance(part, e.Read) and scope.field(scope.name(part.owner), part.field) is None:
            return entry
    return entry.having(patch.field, scope.value(expression))


def patched(entry, patch):
    if patch.verb == "set":
        return with_field(entry, patch.field, patch.value)
    old = entry.fields.get(patch.field)
    if patch.field == "requires" and patch.verb == "add":
        return entry.having("requires", e.Parts((*e.parts_of(old), patch.value)))
    if patch.field == "requires":
        return with_field(entry, "requires", without_conjuncts(old, patch.value))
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


def all_settled(entries):
    whole = Scope(entries, {})
    return {name: settled(entry, whole) for name, entry in entries.items()}


def copies_of(content, name, field):
    """The entries that take a field from this one through `like`, at any remove."""
    found = []
    for entry in content.entries:
        if entry.fields.get("like") == e.Named(name) and field not in entry.fields:
            found += [entry.name, *copies_of(content, entry.name, field)]
    return found


def rank_of(target, name):
    if isinstance(target, e.Group):
        return GROUP
    return NAME if target.name == name else FAMILY


def reach_of(content, patch, before):
    """By name of each entry that a patch reaches, its rank there. Of several ways, the most particular counts."""
    ranks = {}
    for target in patch.targets:
        for name in before.names(target):
            ranks[name] = max(rank_of(target, name), ranks.get(name, GROUP))
    if patch.with_copies:
        for name in list(ranks):
            for copy in copies_of(content, name, patch.field):
                ranks.setdefault(copy, GROUP)
    return ranks


def with_layer(content, entries, patches):
    """The entries after the patches that one pack has for one setting, or for everywhere."""
    before = Scope(all_settled(entries), {})
    reaches = [(patch, reach_of(content, patch, before)) for patch in patches]
    entries = dict(entries)
    for name in entries:
        for rank in (GROUP, FAMILY, NAME):
            edits = [patch for patch, ranks in reaches if ranks.get(name) == rank]
            if not edits:
                continue
            if len({patch.field for patch in edits}) < len(edits):
                raise IllFormed("two patches may disagree")
            scope = Scope(before.entries | {name: settled(entries[name], before)}, {}, this=name)
            for patch in edits:
                if isinstance(patch.value, Worked):
                    entries[name] = worked_out(entries[name], patch, scope)
                else:
                    entries[name] = patched(entries[name], patch)
    return entries


def patched_entries(content, setting=None):
    """By name, as a setting has them before any is left out."""
    entries = unpatched_entries(content)
    for layer in [None, *(e.Named(name) for name in reversed(lineage(content, setting)))]:
        for pack in content.packs:
            patches = [patch for patch in content.patches if (patch.setting, patch.pack) == (layer, pack)]
            if patches:
                entries = with_layer(content, entries, patches)
    return all_settled(entries)
