"""Options that a character of another pack can no longer take as often, or pick from as it did."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import counted, listed
from rulewright.model.entries import Entry
from rulewright.review.broken_names import Ids
from rulewright.views.world import World


def broken_options(before: World, after: World, ids: Ids) -> Iterator[Diagnostic]:
    for old in before.catalogue.takeable:
        new = after.entries.get(ids.get(old.id, ""))
        if new is None or not (old.is_sound and new.is_sound):
            continue
        if after.pack.id in {old.pack, *(amendment.pack for amendment in (*old.amendments, *new.amendments))}:
            span = new.span if new.pack == after.pack.id else after.pack.span
            for loss, help in _losses(old, new, after, ids):
                yield Diagnostic("changed-field", f"{new.name} {loss}", span, help, entry=new.id)


def _losses(old: Entry, new: Entry, after: World, ids: Ids) -> Iterator[tuple[str, str]]:
    if new.times < old.times:
        yield f"could be taken {counted(old.times, 'time')}, and now only {new.times}", "keep its times"
    was, now = (sum(picks.count for picks in entry.picks) for entry in (old, new))
    offered = {id for picks in new.picks for id in picks.candidates}
    # A candidate that is gone altogether is reported as that.
    candidates = dict.fromkeys(ids[id] for picks in old.picks for id in picks.candidates if id in ids)
    if now < was:
        yield f"gave {counted(was, 'pick')}, and now gives {now}", "keep them, since characters list theirs"
    elif lost := [after.entries[id].name for id in candidates if id not in offered and id in after.entries]:
        yield f"no longer offers {listed(lost, most=5)}", "keep what characters may have picked"
