"""What is kept from players: the secret entries, and every mention of them in prose."""

from collections.abc import Mapping, Set
from dataclasses import replace

from rulewright.base.memo import Memo
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.builtin import SETTING
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field, Kind
from rulewright.model.links import find_links
from rulewright.model.terms import Link, Term, Text
from rulewright.model.walking import references_in, rewrite, walk
from rulewright.views.world import World

FOR_THE_GAME_MASTER = ("secret", "gm_text")
WITHHELD = "…"


def secrets_among(entries: Mapping[str, Entry]) -> frozenset[str]:
    """A family's member has its subject's name in its own, and so is as secret as that."""
    marked = {id for id, entry in entries.items() if "secret" in entry.fields and entry.flag("secret")}
    if not marked:
        return frozenset()
    return frozenset(
        marked | {id for id, one in entries.items() if one.membership and one.membership.subject in marked}
    )


def hidden_at_first(world: World) -> frozenset[str]:
    """Returns the secrets, with the settings that extend one and the entries that are only in such settings."""
    secrets = secrets_among(world.entries)
    settings = {id for id in world.catalogue.of_kind(SETTING) if not secrets.isdisjoint(world.lineage(id))}
    homes = {id: entry.ids("settings") for id, entry in world.entries.items()} if settings else {}
    return secrets | settings | {id for id, own in homes.items() if own and settings.issuperset(own)}


def links_to(secrets: Set[str], text: Text) -> list[Link]:
    return [link for link in text.links if link.targets and all(one.id in secrets for one in references_in(link))]


def redacted(catalogue: Catalogue, secrets: frozenset[str], memo: Memo) -> Catalogue:
    """Returns the entries without what is for the game master, and with each link to a secret as its words alone."""
    changed = {}
    for id, entry in catalogue.entries.items():
        has_own = "gm_text" in entry.fields or any(one.key in FOR_THE_GAME_MASTER for one in entry.amendments)
        if has_own or (secrets and (entry.amendments or entry.inputs or not secrets.isdisjoint(entry.references))):
            changed[id] = memo.call(_entry, entry, secrets)
    if not changed and not secrets:
        return catalogue
    kinds = {name: memo.call(_kind, kind, secrets) for name, kind in catalogue.kinds.items()}
    return Catalogue({**catalogue.entries, **changed}, kinds)


def _entry(entry: Entry, secrets: Set[str]) -> Entry:
    fields = {key: _term(term, secrets) for key, term in entry.fields.items() if key not in FOR_THE_GAME_MASTER}
    public = [one for one in entry.amendments if one.key not in FOR_THE_GAME_MASTER]
    amendments = tuple(replace(one, before=one.before and _term(one.before, secrets)) for one in public)
    inputs = tuple(_field(input, secrets) for input in entry.inputs)
    signature = entry.signature and replace(entry.signature, inputs=inputs)
    return replace(entry, fields=fields, amendments=amendments, signature=signature)


def _kind(kind: Kind, secrets: Set[str]) -> Kind:
    return replace(kind, fields={key: _field(field, secrets) for key, field in kind.fields.items()})


def _field(field: Field, secrets: Set[str]) -> Field:
    return replace(field, default=field.default and _term(field.default, secrets))


def _term(term: Term, secrets: Set[str]) -> Term:
    if not any(isinstance(part, Link) for part in walk(term)):
        return term
    return rewrite(term, lambda part: _text(part, secrets) if isinstance(part, Text) else part)


def _text(text: Text, secrets: Set[str]) -> Text:
    hidden = {link.written for link in links_to(secrets, text)}
    value = text.value
    for found in reversed(find_links(value)):
        if " ".join(found["name"].split()) in hidden:
            value = value[: found.start()] + (found["label"] or WITHHELD) + value[found.end() :]
    return replace(text, value=value, links=tuple(link for link in text.links if link.written not in hidden))
