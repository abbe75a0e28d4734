"""What players lose, or would be told, because of a secret."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic, Label
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.model.builtin import CHARACTER, traits_of
from rulewright.model.entries import Entry
from rulewright.model.terms import Link, Text
from rulewright.model.walking import references_in, walk
from rulewright.proofs.judging import judge
from rulewright.proofs.prover import Prover
from rulewright.views.redaction import Unnamed, mentions, unnamed_in
from rulewright.views.secrets import secrets_among
from rulewright.views.view import View


@check(Needs.SETTINGS, ["falls-with-secret", "secret-in-prose"])
def leaking_secrets(evidence: Evidence) -> Iterator[Diagnostic]:
    players = evidence.prover.for_players
    if players is evidence.prover or evidence.everything.is_deadlocked:
        return
    for proof in evidence.proofs:
        whole = proof.survivors
        if whole.filter.setting in (players.hidden or ()):
            continue
        public = players.prove(whole.filter).survivors
        secrets = secrets_among(whole.world.entries) | secrets_among(whole.everything)
        unnamed = unnamed_in(whole, evidence.memo)
        for id, entry in whole.entries.items():
            if id in public.entries:
                yield from _told(entry, unnamed)
            elif id not in secrets and not (entry.membership and entry.membership.subject not in public.entries):
                yield _fallen(entry, whole, public)
    yield from _legal_only_in_secret(evidence, players)


def _legal_only_in_secret(evidence: Evidence, players: Prover) -> Iterator[Diagnostic]:
    """A character may owe its legality to a secret that it does not list, such as one that it is granted."""
    for written in evidence.whole.catalogue.each(CHARACTER):
        if written.pack != evidence.pack.id or not written.is_sound or written.id in (players.hidden or ()):
            continue
        entry, public = players.at_home(written)
        is_published = entry.id in public.survivors.entries and not public.is_deadlocked
        faults = judge(entry, public).value if is_published else []
        if faults and not judge(*evidence.prover.at_home(written)).value:
            message = f"{entry.name} is legal only with a secret: for players, it {faults[0].message}"
            help = "mark it secret: yes too, or make it legal without the secret"
            yield Diagnostic("falls-with-secret", message, entry.span, help, severity="warning", entry=entry.id)


def _fallen(entry: Entry, whole: View, public: View) -> Diagnostic:
    named = references_in(*(term for key, term in entry.fields.items() if key != "like" and not isinstance(term, Text)))
    gone = [one for one in named if one.id in whole.entries and one.id not in public.entries and one.id != entry.id]
    related = tuple(Label(one.span, f"players do not see {whole.name(one.id)}") for one in gone[:3])
    message = f"{entry.name} is not secret, but players do not get it{whole.where}, since it hangs on a secret"
    if traits_of(entry.kind).roster:
        way_out = "take the secret out of it"
    elif any(whole.entries[one.id].fallback for one in gone):
        way_out = "give the secret a fallback that is not left out"
    else:
        way_out = "give the secret a fallback"
    help = f"mark it secret: yes too, or {way_out}"
    return Diagnostic(
        "falls-with-secret", message, entry.span, help, related=related, severity="warning", entry=entry.id
    )


def _told(entry: Entry, unnamed: Unnamed) -> Iterator[Diagnostic]:
    public = [term for key, term in entry.fields.items() if key != "gm_text"] if Link in entry.sorts else []
    for text in (term for term in walk(*public) if isinstance(term, Text)):
        for link in (mention.link for mention in mentions(text, unnamed) if mention.words is None):
            message = "this link would tell players the name of a secret, so they see … in its place"
            better = f"[[{link.written}|other words]]" if link.form == "name" else f"[other words]{link.written}"
            help = f"write {better}, or move the sentence to gm text"
            yield Diagnostic("secret-in-prose", message, link.span, help, severity="warning", entry=entry.id)
