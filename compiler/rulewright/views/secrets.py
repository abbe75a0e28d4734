"""Which entries are kept from players."""

from collections.abc import Mapping

from rulewright.formulas.catalogue import Catalogue
from rulewright.model.builtin import SETTING
from rulewright.model.entries import Entry
from rulewright.views.world import World


def secrets_among(entries: Mapping[str, Entry]) -> frozenset[str]:
    """A family's member has its subject's name in its own, and so is as secret as that."""
    marked = {id for id, entry in entries.items() if "secret" in entry.fields and entry.flag("secret")}
    if not marked:
        return frozenset()
    return frozenset(
        marked | {id for id, one in entries.items() if one.membership and one.membership.subject in marked}
    )


def secrets_in(catalogue: Catalogue) -> frozenset[str]:
    """For the memo, since the views without patches all have one catalogue of everything."""
    return secrets_among(catalogue.entries)


def hidden_at_first(world: World) -> frozenset[str]:
    """Returns the secrets, with the settings that extend one and the entries that are only in such settings."""
    secrets = secrets_among(world.entries)
    settings = {id for id in world.catalogue.of_kind(SETTING) if not secrets.isdisjoint(world.lineage(id))}
    homes = {id: entry.homes for id, entry in world.entries.items()} if settings else {}
    return secrets | settings | {id for id, own in homes.items() if own and settings.issuperset(own)}
