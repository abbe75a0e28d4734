"""Links to a chapter's file or to a heading that lead nowhere."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import did_you_mean, shortened
from rulewright.base.names import fold
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written_prose import written_prose
from rulewright.model.packs import Pack
from rulewright.model.prose import anchor_in, headings
from rulewright.model.terms import Family, Link, Reference, Text


@check(Needs.ALL, ["broken-link", "unknown-name"])
def broken_links(evidence: Evidence) -> Iterator[Diagnostic]:
    for owner, text in written_prose(evidence.pack, evidence.memo):
        for link in text.links:
            if link.form == "lost address":
                message = f"{shortened(link.written[1:-1].partition('#')[0])} is not a chapter's file"
                help = "write the path of a file under chapters in pack.yaml, or a whole address with https://"
                yield Diagnostic("broken-link", message, link.span, help, severity="warning", entry=owner)
            elif link.heading:
                yield from _missing_heading(link, owner, evidence.pack)


def _missing_heading(link: Link, owner: str | None, pack: Pack) -> Iterator[Diagnostic]:
    named = (one.id for one in link.targets if isinstance(one, Reference | Family))
    id = owner if link.is_within else next(named, None)
    packs = (*pack.sees, pack)
    entry = next((found for one in packs if (found := one.entries.get(id or "") or one.families.get(id or ""))), None)
    if entry is None or not entry.is_sound or fold(link.heading) == fold(entry.name):
        return
    ids = {None, id, entry.membership and entry.membership.family}
    edits = (edit for one in packs for patch in one.patches if patch.entry in ids for edit in patch.edits)
    patched = [edit.value.value for edit in edits if edit.key == "text" and isinstance(edit.value, Text)]
    texts = [entry.word("text") or "", *patched]
    if any(anchor_in(text, link.heading) for text in texts):
        return
    message = f'{entry.name} has no heading "{shortened(link.heading)}"'
    known = [heading.words if link.form == "name" else heading.anchor for text in texts for heading in headings(text)]
    help = did_you_mean(link.heading, known, "name a heading of its text, or leave out the # and what follows")
    if link.form == "name":
        yield Diagnostic("unknown-name", message, link.span, help, entry=owner)
    else:
        yield Diagnostic("broken-link", message, link.span, help, severity="warning", entry=owner)
