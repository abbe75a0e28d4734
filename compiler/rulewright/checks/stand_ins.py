"""A formula or table that stands in for one that takes or gives something else."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.entries import Entry
from rulewright.model.types import NumberType, Type
from rulewright.model.walking import references_in


@check(Needs.LEVELS, ["wrong-arguments"])
def misfit_stand_ins(evidence: Evidence) -> Iterator[Diagnostic]:
    """Another number of inputs is met where the call is worked out."""
    for view in (proof.survivors for proof in evidence.proofs):
        for gone, id in view.stand_ins.items():
            meant, found = _types(view.everything[gone]), _types(view.everything[id])
            if len(meant) != len(found) or all(map(_fits, meant, found)):
                continue
            requirements = [
                entry.fields["requires"] for entry in view.stock.whole.takeable if "requires" in entry.fields
            ]
            for call in references_in(*requirements):
                if call.id == gone:
                    message = f"{view.name(id)} stands in here{view.where}, but takes or gives something else"
                    help = "a fallback must take and give what the entry that names it does"
                    related = (Label(view.everything[gone].fields["fallback"].span, "named as the fallback here"),)
                    yield Diagnostic("wrong-arguments", message, call.span, help, related=related)


def _types(entry: Entry) -> list[Type]:
    return [*(input.type for input in entry.inputs), entry.signature.gives] if entry.signature else []


def _fits(meant: Type, found: Type) -> bool:
    return meant == found or (isinstance(meant, NumberType) and isinstance(found, NumberType))
