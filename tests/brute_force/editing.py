"""Changes to content: a random edit, and the smaller packs that a failing one is shrunk through."""

from dataclasses import fields, is_dataclass, replace

from brute_force import expressions as e
from brute_force.authoring import Author
from brute_force.content import BASE, BREW, Content, Grant, Offer, Several
from brute_force.features import COMPULSORY_FIELDS, FEATURES, OPTIONAL_FIELDS
from brute_force.form import is_well_formed
from brute_force.generating import with_patch

FIXED_FIELDS = ("for each", "inputs", "gives", "at creation")


def simpler_values(value):
    """Yields values of the same type with one part less."""
    match value:
        case e.Join(_, left, right) | e.Arithmetic("+" | "-" | "min" | "max", left, right):
            yield left
            yield right
        case (
            e.Not(inner)
            | e.Arithmetic("/", inner, _)
            | e.Arithmetic("*", _, inner)
            | Several(_, inner)
            | e.Call(_, inner)
        ):
            yield inner
        case e.Group(kind, where) if where is not None:
            yield e.Group(kind)
        case Grant(gift, condition) if condition is not None:
            yield Grant(gift)
        case Offer(count, among, condition) if condition is not None:
            yield Offer(count, among)
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            if len(value) > 1:
                yield value[:index] + value[index + 1 :]
            for simpler in simpler_values(item):
                yield (*value[:index], simpler, *value[index + 1 :])
    elif is_dataclass(value):
        for field in fields(value):
            for simpler in simpler_values(getattr(value, field.name)):
                yield replace(value, **{field.name: simpler})


def deletions(content):
    """Yields the content without one patch, entry or field. It need not be well formed."""
    for part in reversed(content.entries + content.patches):
        yield content.replacing(part, None)
    for entry in content.entries:
        for field in entry.fields:
            if field not in FIXED_FIELDS and field != COMPULSORY_FIELDS.get(entry.kind):
                yield content.replacing(entry, entry.without(field))


def simplifications(content):
    """Yields content that is simpler by one step, the larger steps first. It need not be well formed."""
    if BREW in content.packs:
        yield content.seen_by(BASE)
        entries = tuple(replace(entry, pack=BASE) for entry in content.entries)
        yield Content(entries, tuple(replace(patch, pack=BASE) for patch in content.patches), content.kinds)
    yield from deletions(content)
    if content.kinds.requires:
        yield replace(content, kinds=replace(content.kinds, requires=None))
    if content.kinds.lowest_rating > 0:
        yield replace(content, kinds=replace(content.kinds, lowest_rating=0))
    for entry in content.entries:
        for field, value in entry.fields.items():
            if field not in FIXED_FIELDS:
                for simpler in simpler_values(value):
                    yield content.replacing(entry, entry.having(field, simpler))
    for patch in content.patches:
        for simpler in simpler_values(patch.value):
            yield content.replacing(patch, replace(patch, value=simpler))
        for simpler in simpler_values(patch.targets):
            yield content.replacing(patch, replace(patch, targets=simpler))
        if patch.with_copies:
            yield content.replacing(patch, replace(patch, with_copies=False))


def shrunk(content, still_fails):
    """Content that still fails, and does not when it is made simpler by any one step."""
    position = 0
    has_shrunk = False
    while True:
        candidates = list(simplifications(content))
        for index in range(position, len(candidates)):
            if is_well_formed(candidates[index]) and still_fails(candidates[index]):
                content = candidates[index]
                position = index
                has_shrunk = True
                break
        else:
            if not has_shrunk:
                return content
            position = 0
            has_shrunk = False


def with_new_value(random, features, content):
    entry = random.choice(content.entries)
    optional = OPTIONAL_FIELDS.get(entry.kind, {})
    choices = [field for field, (feature, _) in optional.items() if feature is None or feature in features]
    if entry.kind in COMPULSORY_FIELDS:
        choices.append(COMPULSORY_FIELDS[entry.kind])
    field = random.choice(choices)
    value = Author(random, features, content, entry.pack).value(entry, field)
    return content if value is None else content.replacing(entry, entry.having(field, value))


def random_edit(random, content):
    """Well-formed content that differs by one field, patch or entry. It may have gained or lost errors."""
    features = frozenset(FEATURES) - (set() if content.kinds.has_values else {"values"})
    while True:
        form = random.choice(["value", "value", "patch", "deletion"])
        if form == "value":
            edited = with_new_value(random, features, content)
        elif form == "patch":
            edited = with_patch(random, features, content)
        else:
            edited = random.choice(list(deletions(content)))
        if edited != content and edited.packs == content.packs and is_well_formed(edited):
            return edited
