"""Makes the bundle of a view."""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from rulewright.bundle.mechanics import mechanics_as_json, rows_as_json
from rulewright.bundle.schemas import kind_schema
from rulewright.bundle.values import as_json, field_as_json, fields_as_json
from rulewright.model.builtin import BUILT_IN_FIELDS, COMMON_FIELDS, OPTION_FIELDS, all_fields
from rulewright.model.entries import Change, Entry
from rulewright.model.kinds import Kind
from rulewright.model.terms import Op, target, walk
from rulewright.model.trees import tree
from rulewright.proofs.characters import advice, as_character
from rulewright.proofs.prover import Prover
from rulewright.views.selection import Filter, Reason
from rulewright.views.view import View, leave_out

FORMAT = 1
Bundle = dict[str, Any]
Partners = Mapping[str, Mapping[str, str | None]]

_SHOWN_FIELDS = {key: field for key, field in COMMON_FIELDS.items() if key not in ("id", "like", "allow")}
_WORKED_OUT = ("signature", "rows", "given", "rolled", "expected")
_MOST_LINKS = 6


class Bundler:
    """An entry that reads the same in several views is the same object in their bundles, so is handled only once."""

    def __init__(self, prover: Prover, with_odds: Container[str] | None = None) -> None:
        """`with_odds` spares the work of the odds for all rolls but these."""
        self.prover = prover
        self.with_odds = with_odds
        self._entries: dict[tuple[object, ...], dict[str, Any]] = {}

    def bundle(self, filter: Filter, without: Collection[str] = ()) -> Bundle:
        view = self.prover.prove(filter).view
        view = leave_out(view, {id: Reason("it has a mistake", view.entries[id].span) for id in without})
        packs = view.world.packs
        excluded, uncombinable = _partners(view, "excludes"), _partners(view, "may_not_combine_with")
        return {
            "format": FORMAT,
            "packs": [{"id": pack.id, "version": pack.about.version} for pack in packs],
            "view": {"setting": filter.setting, "tl": list(view.levels) if view.levels else None},
            "about": {
                pack.id: {key: getattr(pack.about, key) or None for key in ("title", "notice", "accent", "stylesheet")}
                for pack in packs
            },
            "kinds": {
                name: _kind(kind, view)
                for name, kind in view.world.pack.kinds.items()
                if kind.role != "built-in" or view.catalogue.of_kind(name)
            },
            "entries": {id: self._cached(entry, view, excluded, uncombinable) for id, entry in view.entries.items()},
            "left_out": {id: why_left_out(id, view) for id in view.everything if id in view.left_out},
        }

    def _cached(self, entry: Entry, view: View, excluded: Partners, uncombinable: Partners) -> dict[str, Any]:
        foes, clashes = excluded.get(entry.id), uncombinable.get(entry.id)
        missing = None if view.entries.keys() >= entry.mentions else frozenset(entry.mentions.difference(view.entries))
        is_computed = Op.CALL in entry.ops and entry.kind in ("roll", "table")
        patched = (
            view.filter.setting
            if is_computed
            and any(found.changes for found in (*view.catalogue.each("formula"), *view.catalogue.each("table")))
            else None
        )
        key = (entry, missing, foes and tuple(foes), clashes and tuple(clashes.items()), patched)
        if key not in self._entries or entry.kind == "character":
            self._entries[key] = self._entry(entry, view, foes or {}, clashes or {})
        return self._entries[key]

    def _entry(
        self, entry: Entry, view: View, foes: Mapping[str, object], clashes: Mapping[str, str | None]
    ) -> dict[str, Any]:
        kind = view.world.pack.kinds[entry.kind]
        made = {
            "kind": entry.kind,
            "name": entry.name,
            "pack": entry.pack,
            **fields_as_json(entry.fields, _SHOWN_FIELDS, view),
        }
        made["optional"] = bool(made["optional"])
        if kind.role == "option":
            requires = tree(entry.fields["requires"], view.entries) if "requires" in entry.fields else True
            of = entry.membership
            made |= {
                "requires": None if requires is True else requires,
                "excludes": list(foes),
                "may_not_combine_with": [{"id": id, "when": when} for id, when in clashes.items()],
                **{
                    key: as_json(entry.fields.get(key), OPTION_FIELDS[key].type, view)
                    for key in ("supersedes", "grants")
                },
                "family": of and {"name": of.family_name, "for": of.subject},
            }
        built_in = {
            key: field
            for key, field in BUILT_IN_FIELDS.get(entry.kind, {}).items()
            if field.type.name not in _WORKED_OUT
        }
        made["fields"] = fields_as_json(entry.fields, {**built_in, **kind.fields}, view)
        if kind.role == "built-in":
            made["fields"] |= (
                self._character(entry, view)
                if entry.kind == "character"
                else mechanics_as_json(entry, view, self.with_odds is None or entry.id in self.with_odds)
            )
        made["links"] = _links(
            [entry, *(view.entries[id] for id, when in clashes.items() if when and "[[" in when)], view
        )
        made["changes"] = [
            {
                "pack": change.pack,
                "setting": change.setting,
                "field": change.key,
                "was": _before(change, entry, kind, view),
            }
            for change in entry.changes
        ]
        return made

    def _character(self, entry: Entry, view: View) -> dict[str, Any]:
        theory = self.prover.prove(Filter(entry.value("setting"))).theory
        character = as_character(entry, theory)
        pairs = ({"ids": [first, second], "when": when} for first, second, when in advice(character, theory))
        return {
            "granted": [id for id in character.granted if id in view.entries],
            "advice": [pair for pair in pairs if all(id in view.entries for id in pair["ids"] or ())],
        }


def why_left_out(id: str, view: View) -> str:
    first = view.left_out[id]
    if first.cause is None:
        return first.brief or first.text
    steps = [reason.text for _, reason in islice(view.chain(id), _MOST_LINKS + 1)]
    return "; ".join(steps if len(steps) <= _MOST_LINKS else [*steps[:-1], "and so on"])


def _partners(view: View, key: str) -> Partners:
    """A relation that holds both ways, whichever side states it, with its condition if either side gives one."""
    stated = [
        (id, target(item).value, item.parts[1].value if item.parts else None)
        for id, entry in view.entries.items()
        if key in entry.fields
        for item in entry.items(key)
        if target(item).value in view.entries
    ]
    partners: dict[str, dict[str, str | None]] = defaultdict(dict)
    for one, other, when in (*stated, *((other, id, when) for id, other, when in stated)):
        partners[one][other] = partners[one].get(other) or when
    return partners


def _links(entries: list[Entry], view: View) -> dict[str, str]:
    links = (
        term for entry in entries if Op.LINK in entry.ops for term in walk(*entry.fields.values()) if term.op is Op.LINK
    )
    return {link.value: named.value for link in links for named in reversed(link.parts) if named.value in view.entries}


def _before(change: Change, entry: Entry, kind: Kind, view: View) -> Any:
    if change.key == "rows" and entry.signature:
        return rows_as_json(
            replace(entry, fields={**entry.fields, "rows": change.before or entry.fields["rows"]}),
            entry.signature,
            view,
        )
    if change.key == "excludes" and kind.role == "option":
        return [
            item.value
            for item in (change.before.parts if change.before else ())
            if item.op is Op.REFERENCE and item.value in view.entries
        ]
    return as_json(change.before, all_fields(kind)[change.key].type, view)


def _kind(kind: Kind, view: View) -> dict[str, Any]:
    fields = {key: field_as_json(field, view) for key, field in kind.fields.items()}
    return {
        "pack": kind.pack or None,
        "role": kind.role,
        "rating": {"min": kind.rating[0], "max": kind.rating[1]} if kind.role == "rated" else None,
        "fields": fields,
        "schema": kind_schema(kind, view.world.pack.kinds),
    }
