"""The fields that may stand under a declaration's head."""

from rulewright.base.names import fold
from rulewright.model.builtin import SETTING, all_fields
from rulewright.model.kinds import Field, Kind
from rulewright.model.types import ANY_ENTRY, FLAG, ListType, reference
from rulewright.resolve.kinds import DECLARES_KIND, PATCHES_KIND
from rulewright.resolve.names import Names

_OF_A_PATCH = {"in": Field("in", ListType(reference(SETTING))), "with_copies": Field("with_copies", FLAG)}


def fields_under(word: str, name: str, names: Names) -> dict[str, Field]:
    """Under a kind's own declaration, they are those that it declares."""
    if fold(word) in (*DECLARES_KIND, *PATCHES_KIND):
        kind = names.kinds.get(fold(name.partition(" ")[0]))
        return dict(kind.fields) if kind else {}
    if fold(word) == "patch":
        kind = _patched(name, names)
        return {**_OF_A_PATCH, **(all_fields(kind) if kind else {})}
    return dict(all_fields(names.kinds[fold(word)])) if fold(word) in names.kinds else {}


def _patched(head: str, names: Names) -> Kind | None:
    """Of several names, the first counts."""
    for name in (head, head.partition(",")[0]):
        if found := names.candidates(tuple(name.strip('"').split(".")), (ANY_ENTRY,)):
            return names.kinds[found[0].kind]
    first, *rest = head.replace(",", " ").split() or [""]
    return names.kinds.get(fold(rest[0])) if first.lower() == "every" and rest else None
