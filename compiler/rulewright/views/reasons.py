"""Why an entry is left out of a view. Hundreds are, and few are ever asked about, so the words are found late."""

from typing import NamedTuple

from rulewright.base.names import spaced
from rulewright.base.source import Span
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.builtin import traits_of
from rulewright.model.entries import Entry
from rulewright.model.terms import Reference, Select


class Reason(NamedTuple):
    """`cause` is the entry, left out too, that it hangs on.

    `brief` is for where the entry's name is known already. `ban` is the name or group that a setting excludes.
    `plain` is for players, where the text speaks of views or fields. It stands for `brief` too, if there is one.
    """

    text: str
    span: Span
    cause: str | None = None
    brief: str = ""
    ban: str = ""
    plain: str = ""


class Misplaced(NamedTuple):
    """The view has no place for some entries."""

    key: str  # the field that places them elsewhere
    brief: str
    plain: str = ""

    def of(self, entry: Entry) -> Reason:
        return because(entry, self.brief, entry.fields[self.key].span, self.plain)


class Banned(NamedTuple):
    """A setting excludes some entries, by a name or as a group."""

    setting: Entry
    item: Select | Reference
    catalogue: Catalogue

    def of(self, entry: Entry) -> Reason:
        from rulewright.model.trees import in_words  # late, since a clean check puts nothing into words

        group = f"all {in_words(self.item, self.catalogue)}" if isinstance(self.item, Select) else ""
        text = f"{self.setting.name} excludes {entry.name}" + (f", among {group}" if group else "")
        return Reason(text, self.item.span, ban=group or entry.name)


class Fallen(NamedTuple):
    """Some entries depend on one that is gone."""

    named: str  # the one that is gone, or one that it stood in for
    gone: Entry
    has_stand_in: bool

    def of(self, entry: Entry) -> Reason:
        gone, is_roster = self.gone, bool(traits_of(entry.kind).roster)
        for key, anchor in entry.anchors if is_roster or not self.has_stand_in else ():
            if anchor.id != self.named:
                continue
            if is_roster and entry.fields[key] is not anchor:
                return Reason(f"{entry.name} has {gone.name}", anchor.span, gone.id)
            text = f"{entry.name} has {gone.name} as its {spaced(key)}"
            return Reason(text, anchor.span, gone.id, plain=f"{entry.name} depends on {gone.name}")
        return Reason(f"{entry.name} goes with {gone.name}", entry.span, gone.id)


Absence = Reason | Misplaced | Banned | Fallen


def because(entry: Entry, brief: str, span: Span, plain: str = "") -> Reason:
    return Reason(f"{entry.name} is {brief}", span, None, brief, plain=plain and f"{entry.name} is {plain}")
