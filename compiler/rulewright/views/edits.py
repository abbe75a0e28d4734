"""Makes one edit of one field."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Fix, MistakeError, Outcome
from rulewright.base.names import fold, spaced
from rulewright.formulas.catalogue import Catalogue
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Exact, Value, typed_as, worth
from rulewright.model.builtin import stored_fields
from rulewright.model.entries import Entry, counts
from rulewright.model.measures import printed
from rulewright.model.packs import PatchEdit
from rulewright.model.terms import (
    Blank,
    Flag,
    Items,
    Number,
    Pair,
    Pairs,
    Quantity,
    Several,
    Term,
    Text,
    Unknown,
    Word,
    WorkedOut,
)
from rulewright.model.types import FLAG, NumberType, admits
from rulewright.model.walking import conjoin, conjuncts, is_unknown, target, target_id

_SIGNS = ("+", "-", "−", "–")


class _AsItStands(Evaluator):
    """Sees an entry with the patches that it has had so far, and notes whether a blank field is read."""

    def __init__(self, catalogue: Catalogue, patched: Entry) -> None:
        super().__init__(catalogue)
        self.patched = patched
        self.has_read_a_blank = False

    def field(self, key: str, owner: Value) -> Value:
        had = self.has_read_a_blank  # what a default reads on the way is its own affair
        value = self._field_of(self.patched, key) if owner == self.patched.id else super().field(key, owner)
        self.has_read_a_blank = had or value is None
        return value


def worked_out(term: WorkedOut, key: str, entry: Entry, catalogue: Catalogue) -> Outcome[Term | None]:
    """Returns an expression's value for an entry as it stands, or None if it reads a blank field."""
    evaluator, type = _AsItStands(catalogue, entry), stored_fields(catalogue.kind(entry.kind))[key].type
    try:
        value = evaluator.evaluate(term, {"this": entry.id})
    except MistakeError as error:
        if evaluator.has_read_a_blank:
            return Outcome(None)
        return Outcome(Unknown(term.span), [replace(fault, entry=entry.id) for fault in error.diagnostics])
    size = worth(value)
    if evaluator.has_read_a_blank or size is None:
        return Outcome(None)
    if not admits(type, size):
        message = f"this gives {entry.name} {printed(size)}, which is out of range"
        fault = Diagnostic("out-of-range", message, term.span, f"it must be {type}", entry=entry.id)
        return Outcome(Unknown(term.span), [fault])
    if type == FLAG or isinstance(type, NumberType):
        return Outcome(Flag(term.span, bool(size)) if type == FLAG else Number(term.span, int(size)))
    unit = value.unit if isinstance(value, Exact) else None
    return Outcome(Quantity(term.span, size, typed_as(value) or printed(size), unit))


def identity(item: Term) -> object:
    """Returns what makes two items of a list, or two pairs of a map, the same one."""
    named = item.key if isinstance(item, Pair) else target(item)
    if isinstance(named, Quantity):
        return named.value
    return fold(named.value) if isinstance(named, Text | Word) else named


def _as_removed(item: Term) -> object:
    """A `no` is removed whether or not it is the whole of a `requires`."""
    return replace(item, is_bare_no=False) if isinstance(item, Flag) else identity(item)


def items_of(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Pairs):
        return term.pairs
    return term.items if isinstance(term, Items) else conjuncts(term)


def edited(before: Term | None, edit: PatchEdit, entry: Entry) -> Outcome[Term]:
    value = edit.value
    if edit.action == "set":
        return Outcome(value, list(_signed_faults(before, edit, entry)))
    if (before is None and edit.action == "add") or isinstance(value, Unknown):
        return Outcome(value)
    if isinstance(before, Unknown):
        return Outcome(before)
    old = items_of(before) if before else ()
    faults = []
    counted = [item for item in items_of(value) if isinstance(item, Several)]
    plain = [item for item in items_of(value) if not isinstance(item, Several)]
    if edit.action == "add":
        named = {identity(item): item for item in plain}
        kept = [_added_to(item, named.pop(identity(item), item)) for item in old]
        kept += [*named.values(), *counted]
    else:
        removed = set(map(_as_removed, plain))
        kept = _less([item for item in old if _as_removed(item) not in removed], counted)
        faults = list(_removal_faults(old, bool(kept), edit, entry))
    if isinstance(before, Pairs):
        return Outcome(Pairs(before.span, tuple(pair for pair in kept if isinstance(pair, Pair))), faults)
    if not isinstance(before, Items):
        return Outcome(conjoin(*kept) if kept else Blank(value.span), faults)
    if edit.key == "tl":
        kept.sort(key=lambda level: level.value if isinstance(level, Number) else 0)
    return Outcome(Items(before.span, tuple(kept)), faults)


def _added_to(old: Term, new: Term) -> Term:
    """A name that is there already takes the patch's `when` or `if`, but keeps its number."""
    return old if isinstance(old, Several) else new


def _less(items: Sequence[Term], removed: Sequence[Several]) -> list[Term]:
    """Returns a list with so many of each taken out."""
    due = counts(removed)
    kept = []
    for item in items:
        id, count = target_id(item) or "", item.count if isinstance(item, Several) else 1
        taken = min(due.get(id, 0), count)
        due[id] = due.get(id, 0) - taken
        if taken < count:
            kept.append(Several(item.span, count - taken, target(item)) if taken else item)
    return kept


def _signed_faults(before: Term | None, edit: PatchEdit, entry: Entry) -> Iterator[Diagnostic]:
    """A sign is plain where the old value has one too, and harmless where that is 0 or blank."""
    if not isinstance(before, Number | Quantity) or not before.value or before.span.text.startswith(_SIGNS):
        return
    written, name = edit.value.span.text, spaced(edit.key)
    if isinstance(edit.value, Number | Quantity) and written.startswith(_SIGNS):
        message = (
            f"this sets the {name} of {entry.name} to {written}; it does not change the {before.span.text} by that"
        )
        change = f"{name} {written[0]} {written[1:]}"
        plain = written[1:] if written[0] == "+" else f"({written})"
        help = f"to change it, write {name}: {change}; to set it, write {name}: {plain}"
        fix = Fix(f"Write {change}", edit.value.span, change)
        yield Diagnostic("signed-patch", message, edit.value.span, help, severity="warning", entry=entry.id, fix=fix)


def _removal_faults(old: Sequence[Term], leaves_any: bool, edit: PatchEdit, entry: Entry) -> Iterator[Diagnostic]:
    # A range or a family is several items at one place, and it is enough that one of them is there.
    identities = set(map(_as_removed, old))
    held = {item.span for item in items_of(edit.value) if _as_removed(item) in identities or is_unknown(item)}
    for span in dict.fromkeys(item.span for item in items_of(edit.value) if item.span not in held):
        message = f"{span.text} is not in the {spaced(edit.key)} of {entry.name}"
        yield Diagnostic("nothing-to-remove", message, span, "leave it out", severity="warning", entry=entry.id)
    if old and not leaves_any and edit.key in ("tl", "settings"):
        message = f"this removes the last of the {edit.key} of {entry.name}, which would put it everywhere"
        help = "to take it out of a setting, exclude it there"
        yield Diagnostic("out-of-range", message, edit.value.span, help, entry=entry.id)
