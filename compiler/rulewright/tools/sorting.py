"""Orders the entries of one kind by a field."""

from collections.abc import Sequence
from fractions import Fraction

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import article, did_you_mean, listed
from rulewright.base.names import field_key, spaced
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Value, worth
from rulewright.formulas.working import shown
from rulewright.model.entries import Entry
from rulewright.model.terms import EntriesOf, FieldOf, Reference, Select, Throw


def in_order(entries: Sequence[Entry], selection: Select, field: str, evaluator: Evaluator) -> list[tuple[Entry, str]]:
    """Returns each entry with its value as it is printed."""
    assert isinstance(selection.source, EntriesOf)
    kind = evaluator.catalogue.kind(selection.source.kind)
    keys = {"name": "name", **{key: declared.key for key, declared in kind.fields.items()}}
    if field_key(field) not in keys:
        help = did_you_mean(field, map(spaced, keys), f"There are {listed(map(spaced, keys))}.")
        raise UsageError(f'{article(kind.name)} has no field "{field}" to sort by\n{help}')
    values, texts = {}, {}
    for entry in entries:
        value = evaluator.evaluate(FieldOf(entry.span, Reference(entry.span, entry.id), keys[field_key(field)]))
        values[entry], texts[entry] = value, "" if value is None else " ".join(shown(value, evaluator).split())
    return [(entry, texts[entry]) for entry in sorted(entries, key=lambda one: _place(values[one], texts[one]))]


def _place(value: Value, text: str) -> tuple[bool, Fraction, str]:
    """Amounts go by their worth, dice by their average, and all else by its text. Blanks come last."""
    amount = value.average if isinstance(value, Throw) else worth(value)
    return (value is None, Fraction(), text.casefold()) if amount is None else (False, amount, "")
