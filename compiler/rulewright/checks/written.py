"""What the pack at hand wrote itself, for the checks that ask whether it can have been meant."""

from typing import NamedTuple

from rulewright.base.memo import Memo
from rulewright.checks.registry import Evidence
from rulewright.model.packs import Pack
from rulewright.model.terms import Blank, Constant, Items, Reference, Term, Text


class WrittenField(NamedTuple):
    entry: str | None  # None for a kind's `requires`, and for a patch of a group
    key: str
    term: Term


def written_fields(evidence: Evidence) -> list[WrittenField]:
    """A family's fields come once, not for each member."""
    return evidence.memo.call(_all_fields, evidence.pack)


def written_expressions(evidence: Evidence) -> list[WrittenField]:
    """Returns those fields that may hold more than plain values and names."""
    return evidence.memo.call(_expressions, evidence.pack, evidence.memo)


def _expressions(pack: Pack, memo: Memo) -> list[WrittenField]:
    return [field for field in memo.call(_all_fields, pack) if not _is_plain(field.term)]


def _is_plain(term: Term) -> bool:
    if isinstance(term, Items):
        return all(map(_is_plain, term.items))
    return isinstance(term, (Constant, Text, Reference, Blank))


def _all_fields(pack: Pack) -> list[WrittenField]:
    found = []
    for entry in (*pack.entries.values(), *pack.families.values()):
        for key, term in () if entry.membership else entry.fields.items():
            if pack.holds(term.span):
                found.append(WrittenField(entry.id, key, term))
    for patch in pack.patches:
        found.append(WrittenField(patch.entry, "for_each", patch.target))
        found += [WrittenField(patch.entry, edit.key, edit.value) for edit in patch.edits]
    return found + [WrittenField(None, "requires", kind.requires) for kind in pack.kinds.values() if kind.requires]
