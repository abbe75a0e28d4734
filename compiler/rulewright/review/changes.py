"""What differs between the entries of two bundles of one view."""

from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from propcache.api import cached_property

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book
from rulewright.model.bundle.as_json import json_text
from rulewright.model.bundle.entries import AnyValue, BundledEntry, CharacterEntry, OptionEntry, family_of
from rulewright.model.bundle.kinds import is_blank
from rulewright.model.relations import MUTUAL
from rulewright.review.change_words import field_texts, patch_history
from rulewright.review.meaning import Reading
from rulewright.review.records import FieldChange
from rulewright.review.sides import Sides
from rulewright.views.selection import Filter

_IDENTITY = ("kind", "name", "pack", "was", "family")
_MERGED = ("reference_name", "offers")  # into called and grants, as they are written
_DERIVED = {CharacterEntry.KIND: ("granted", "advice", "derived")}  # they only follow other changes


@frozen()
class ViewPair:
    sides: Sides
    filter: Filter

    @cached_property
    def old(self) -> Book:
        return self.sides.old.book(self.sides.earlier(self.filter)) if self.filter.setting else self.sides.old.whole

    @cached_property
    def new(self) -> Book:
        return self.sides.new.book(self.filter) if self.filter.setting else self.sides.new.whole

    @cached_property
    def shared(self) -> dict[str, str]:
        """The old id and the new one of each entry that is in both."""
        return {id: now for id, now in self.sides.ids.items() if id in self.old.entries and now in self.new.entries}

    def changes(self) -> Iterator[FieldChange]:
        for id, now in self.shared.items():
            yield from self._changes_of(id, now)

    def patched(self) -> Iterator[FieldChange]:
        """Yields the changes in the fields that the setting's patches touch, on either side."""
        for id, now in self.shared.items():
            revisions = (*self.old.entry(id).changes, *self.new.entry(now).changes)
            if keys := {revision.field for revision in revisions if revision.setting}:
                keys |= {"pick_requires"} if "requires" in keys else set()
                yield from (change for change in self._changes_of(id, now) if change.field in keys)

    def presence(self) -> Iterator[FieldChange]:
        """Yields each entry that has come into the view or left it, or that is left out for another reason."""
        for id, now in self.sides.ids.items():
            was, reason = self.old.bundle.left_out.get(id), self.new.bundle.left_out.get(now)
            if was != reason:
                name = self.sides.new.entries[now].name
                yield FieldChange(now, name, "left_out", was, reason, was or "no", reason or "no")

    def _changes_of(self, id: str, now: str) -> list[FieldChange]:
        before, after = self.old.entry(id), self.new.entry(now)
        if before.reads_like(after):
            return []
        found = list(self._identity_changes(id, now))
        for was_fields, now_fields in zip(_written_fields(before), _written_fields(after), strict=True):
            for key in {**now_fields, **was_fields}:
                was, value = was_fields.get(key), now_fields.get(key)
                if self._differ(id, now, key, was, value) and not self._is_passed_over(id, now, key):
                    texts = field_texts(key, (id, self.old), (now, self.new))
                    if texts[0] == texts[1]:  # as when only a line break differs
                        texts = [json_text(was), json_text(value)]
                    found.append(FieldChange(now, after.name, key, was, value, *texts))
        found += self._address_changes(id, now)
        return found or list(self._history_changes(id, now))

    def _identity_changes(self, id: str, now: str) -> Iterator[FieldChange]:
        before, after = self.old.entry(id), self.new.entry(now)
        if bool(family_of(before)) != bool(family_of(after)):
            was, family = (one.name if one else None for one in (family_of(before), family_of(after)))
            yield FieldChange(now, after.name, "family", was, family, was or "nothing", family or "nothing")
        # A rename adds to `was`, and is reported as a rename.
        is_renamed = id in self.sides.renamed
        is_explained = is_renamed and (family_of(after) or set(before.was) <= set(after.was))
        if before.was != after.was and not is_explained and not self._is_passed_over(id, now, "was"):
            old_text, new_text = (", ".join(entry.was) or "nothing" for entry in (before, after))
            yield FieldChange(now, after.name, "was", before.was, after.was, old_text, new_text)

    def _address_changes(self, id: str, now: str) -> Iterator[FieldChange]:
        """Yields each picture, and each link by a file's name, that is written as before but stands for another."""
        before, after = self.old.entry(id), self.new.entry(now)
        old, new = (_behind_addresses(before, self.sides.ids), _behind_addresses(after, {}))
        prose = [json_text([entry.common_fields(), entry.kind_fields()]) for entry in (before, after)]
        for written in {**old, **new}:
            was, value, address = old.get(written), new.get(written), written.strip("()")
            if was != value and all(json_text(address)[1:-1] in unquote(text) for text in prose):
                texts = (f"{address}: {one or 'nothing'}" for one in (was, value))
                is_picture = written in before.links.pictures or written in after.links.pictures
                yield FieldChange(now, after.name, "pictures" if is_picture else "links", was, value, *texts)

    def _history_changes(self, id: str, now: str) -> Iterator[FieldChange]:
        """Readers are shown what a field held before it was patched, so that counts even if the result is the same."""
        before, after = self.old.entry(id), self.new.entry(now)
        has_errors = self.sides.old.errors or self.sides.new.errors
        if not has_errors and self._differ(id, now, "", before.changes, after.changes):
            old_text, new_text = patch_history(id, self.old), patch_history(now, self.new)
            yield FieldChange(now, after.name, "patches", before.changes, after.changes, old_text, new_text)

    def _differ(self, id: str, now: str, key: str, was: object, value: object) -> bool:
        before, after = self.old.entry(id), self.new.entry(now)
        is_declared = key in before.declared or key in after.declared
        renamed = self.sides.renamed
        if was == value and type(was) is type(value) and before.links == after.links and not renamed:
            return False
        old = Reading(renamed, before.links, is_declared, self.sides.has_other_measures, self.sides.renamed_families)
        new = Reading(self._renamed_now, after.links, is_declared, self.sides.has_other_measures)
        return old.meaning(key, was) != new.meaning(key, value)

    @cached_property
    def _renamed_now(self) -> dict[str, str]:
        return {now: now for now in self.sides.renamed.values()}

    def _is_passed_over(self, id: str, now: str, key: str) -> bool:
        old, new = self.sides.old, self.sides.new
        if old.is_in_doubt(id, key, self.sides.earlier(self.filter)) or new.is_in_doubt(now, key, self.filter):
            return True
        before, after = self.old.entry(id), self.new.entry(now)
        if key == "aliases" and family_of(after) and _alias_stems(before) == _alias_stems(after):
            return True
        if key in MUTUAL and self._has_partner_in_doubt(key, before, after):
            return True
        if (key in before.declared) == (key in after.declared):
            return False
        # A field that came or went is reported with its kind, and not again for each entry that says nothing in it.
        book, entry = (self.new, after) if key in after.declared else (self.old, before)
        return is_blank(entry.declared[key]) or entry.declared[key] == book.fields(entry.kind)[key].default

    def _has_partner_in_doubt(self, key: str, before: BundledEntry, after: BundledEntry) -> bool:
        """Such a relation may be stated by the other option, and be lost to a mistake there."""
        named = json_text([before.get(key), after.get(key)])
        return any(json_text(id) in named for id in self._in_doubt)

    @cached_property
    def _in_doubt(self) -> list[str]:
        entries = [*self.sides.old.entries.values(), *self.sides.new.entries.values()]
        return [entry.id for entry in entries if entry.is_broken or entry.has_mistake_in(*MUTUAL)]


def _behind_addresses(entry: BundledEntry, new_ids: Mapping[str, str]) -> dict[str, str]:
    chapters = {written: new_ids.get(id, id) for written, id in entry.links.items() if written.startswith("(")}
    return chapters | {written: file.path for written, file in entry.links.pictures.items()}


def _alias_stems(entry: BundledEntry) -> list[str]:
    """A member's aliases end in its subject's name, so they follow when that is renamed."""
    ending = (entry.reference_name or entry.name).removeprefix(family.name) if (family := family_of(entry)) else ""
    return [alias.removesuffix(ending) for alias in entry.aliases]


def _written_fields(entry: BundledEntry) -> list[Mapping[str, AnyValue]]:
    """Returns the fields that any entry has, and those of its kind, apart since their keys may be the same."""
    derived = _DERIVED.get(entry.kind, ())
    passed_over = (*_IDENTITY, *_MERGED, *derived)
    common = {key: value for key, value in entry.common_fields().items() if key not in passed_over}
    if entry.reference_name:
        common["called"] = entry.name
    if isinstance(entry, OptionEntry):
        common["grants"] = (*entry.grants, *entry.offers)
    return [
        common,
        {key: value for key, value in entry.kind_fields().items() if key not in derived},
    ]
