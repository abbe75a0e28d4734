"""A bundle arranged for reading: sections, a shelf for each kind, groups, and who refers to whom."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulewright.base.english import capitalised, plural, ranges
from rulewright.base.names import spaced

Json = Mapping[str, Any]
Row = tuple[str, ...]  # one entry, or the members of a family
Referrers = Mapping[str, Mapping[str, list[str]]]

_SHORT_TYPES = ("number", "flag", "choice", "reference")
_BUILT_IN_SHELVES = {
    "setting": ("Settings", "Settings"),
    "character": ("Ready-made Characters", "Settings"),
    "rule": ("Character Rules", "Mechanics"),
    "roll": ("Rolls", "Mechanics"),
    "table": ("Tables", "Mechanics"),
    "formula": ("Formulas", "Mechanics"),
    "example": ("Worked Examples", "Mechanics"),
    "check": ("Content Checks", "Mechanics"),
}
_FIRST_SECTION, _LAST_SECTION = "Settings", "Mechanics"
_WORTH_GROUPING = 15
_HEADINGS = (
    "Unlocks",
    "Rules out",
    "Granted by",
    "Superseded by",
    "Stands in for",
    "Used by",
    "Examples",
    "Mentioned in",
)


@dataclass(frozen=True)
class Group:
    title: str
    entry: str | None  # the entry that its rows have in common, if it is one
    rows: list[Row]


@dataclass(frozen=True)
class Shelf:
    kind: str
    title: str
    section: str
    listing: str | None
    group_by: str | None
    columns: tuple[str, ...]
    is_tabular: bool


@dataclass(frozen=True)
class Section:
    title: str
    chapters: list[str]
    shelves: list[Shelf]


class Book:
    def __init__(self, bundle: Json) -> None:
        self.bundle = bundle
        self.entries: Mapping[str, Json] = bundle["entries"]
        self.kinds: Mapping[str, Json] = bundle["kinds"]
        self.pack: str = bundle["packs"][-1]["id"]
        self.title: str = bundle["about"][self.pack]["title"]
        self._rows: dict[str, list[Row]] = {}

    def name(self, id: str) -> str:
        return str(self.entries[id]["name"])

    def reading(self, versions: Mapping[str, Json]) -> "Book":
        """The same book with some entries as they are in another view."""
        book = copy(self)
        book.entries = ChainMap({**versions}, self.entries)  # type: ignore[arg-type]
        return book

    def family(self, id: str) -> Row:
        return next(row for row in self.rows(self.entries[id]["kind"]) if id in row)

    @cached_property
    def has_pages(self) -> bool:
        return any(entry["page"] is not None for entry in self.entries.values())

    @property
    def view_title(self) -> str:
        setting, levels = self.bundle["view"]["setting"], self.bundle["view"]["tl"]
        at = f"TL {ranges(levels)}" if levels else ""
        return f"{self.name(setting)}{f' ({at})' if at else ''}" if setting else at

    @property
    def accent(self) -> str | None:
        return next((about["accent"] for about in reversed(self.bundle["about"].values()) if about["accent"]), None)

    @property
    def notices(self) -> list[str]:
        return [about["notice"] for about in reversed(self.bundle["about"].values()) if about["notice"]]

    @cached_property
    def by_kind(self) -> Mapping[str, list[str]]:
        """What a reader is shown. A character with an expectation is a test, and is not."""
        found: dict[str, list[str]] = defaultdict(list)
        for id, entry in self.entries.items():
            if entry["kind"] != "character" or not (entry["fields"]["expect"] or entry["fields"]["breaks"]):
                found[entry["kind"]].append(id)
        return dict(found)

    @cached_property
    def shelves(self) -> Mapping[str, Shelf]:
        listings = {self.entries[id]["fields"]["of"]: id for id in self.by_kind.get("listing", ())}
        declared = (name for name, kind in self.kinds.items() if kind["role"] != "built-in")
        kinds = dict.fromkeys([*listings, *declared, *_BUILT_IN_SHELVES])
        return {
            kind: self._shelf(kind, listings.get(kind))
            for kind in kinds
            if kind in self.by_kind and kind not in ("chapter", "listing")
        }

    @cached_property
    def sections(self) -> list[Section]:
        sections: dict[str, Section] = {}
        for id in sorted(self.by_kind.get("chapter", ()), key=lambda id: self.entries[id]["pack"] != self.pack):
            title = self.entries[id]["fields"]["section"] or "Chapters"
            sections.setdefault(title, Section(title, [], [])).chapters.append(id)
        for shelf in self.shelves.values():
            sections.setdefault(shelf.section, Section(shelf.section, [], [])).shelves.append(shelf)
        return sorted(
            sections.values(), key=lambda section: (section.title == _LAST_SECTION) - (section.title == _FIRST_SECTION)
        )

    def _shelf(self, kind: str, listing: str | None) -> Shelf:
        fields = self.kinds[kind]["fields"]
        said = self.entries[listing]["fields"] if listing else {}
        title, section = _BUILT_IN_SHELVES.get(kind, (capitalised(plural(spaced(kind))), "Reference"))
        section = "Characters" if kind == "character" and "setting" not in self.by_kind else section
        group_by = said.get("group_by") or ("of" if kind == "example" else None)
        if not listing and not group_by and len(self.by_kind[kind]) > _WORTH_GROUPING:
            group_by = next(
                (key for key, field in fields.items() if field["type"] == "reference" and self._divides(kind, key)),
                None,
            )
        short = [
            key
            for key, field in fields.items()
            if field["type"] in _SHORT_TYPES and key != group_by and self._divides(kind, key, 0)
        ]
        is_gear = self.kinds[kind]["role"] == "plain" and any(field["type"] == "number" for field in fields.values())
        columns = said.get("columns") or ([] if listing else short[:5])
        if not said.get("columns") and self.kinds[kind]["role"] == "option":
            columns = (
                ["requires", *columns[:3]]
                if any(self.entries[id]["requires"] for id in self.by_kind[kind])
                else columns
            )
        if not said.get("columns") and any(self.entries[id]["tl"] for id in self.by_kind[kind]):
            columns = [*columns, "tl"]
        is_tabular = bool(said.get("columns")) if listing else is_gear
        return Shelf(
            kind,
            self.name(listing) if listing else title,
            said.get("section") or section,
            listing,
            group_by,
            tuple(key for key in columns if key != "name"),
            is_tabular,
        )

    def _divides(self, kind: str, key: str, more_than: int = 1) -> bool:
        values = {self.entries[id]["fields"][key] for id in self.by_kind[kind]}
        return (
            values != {None}
            and len(values) > more_than
            and (not more_than or len(values) * 2 <= len(self.by_kind[kind]))
        )

    def rows(self, kind: str) -> list[Row]:
        if kind not in self._rows:
            rows: dict[object, list[str]] = {}
            for id in self.by_kind.get(kind, ()):
                family = self.entries[id].get("family")
                rows.setdefault((family["name"],) if family else id, []).append(id)
            self._rows[kind] = [tuple(row) for row in rows.values()]
        return self._rows[kind]

    def fields(self, kind: str) -> Json:
        fields: Json = self.kinds[kind]["fields"]
        return fields

    def row_name(self, row: Row) -> str:
        return str(self.entries[row[0]]["family"]["name"]) if len(row) > 1 else self.name(row[0])

    def groups(self, shelf: Shelf) -> list[Group]:
        rows = self.rows(shelf.kind)
        if not (key := shelf.group_by):
            return [Group("", None, rows)]
        groups: dict[str, Group] = {}
        by_text: dict[str, Group] = {}
        for row in rows:
            value = field_value(self.entries[row[0]], key)
            if row[1:] and any(field_value(self.entries[id], key) != value for id in row):
                value = ...
            if (group := by_text.get(text := repr(value))) is None:
                id = value if isinstance(value, str) and value in self.entries else None
                title = self.name(id) if id else self._group_title(key, value)
                group = by_text[text] = groups.setdefault(id or title, Group(title, id, []))
            group.rows.append(row)
        return sorted(groups.values(), key=lambda group: not group.title.startswith("Any ") or group.entry is not None)

    def _group_title(self, key: str, value: Any) -> str:
        if value is ...:
            return f"Any {spaced(key)}"
        if value is None or value == []:
            return "Other"
        if isinstance(value, bool):
            return capitalised(f"{'' if value else 'not '}{spaced(key)}")
        if isinstance(value, list):
            return (
                f"TL {ranges(value)}"
                if key == "tl"
                else ", ".join(self.name(item) if item in self.entries else str(item) for item in map(str, value))
            )
        return capitalised(value) if isinstance(value, str) else f"{capitalised(spaced(key))} {value}"

    @cached_property
    def referrers(self) -> Referrers:
        """For each entry, those that refer to it, under a heading for each way of doing so."""
        return self._referrers(self._uses)

    @cached_property
    def option_referrers(self) -> Referrers:
        """Only by `requires`, `grants` and `supersedes`."""
        return self._referrers(_relations)

    def _referrers(self, ways_of: Callable[[Json], list[tuple[str, str]]]) -> Referrers:
        found: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
        for id in (id for kind, ids in self.by_kind.items() if kind not in ("listing", "setting") for id in ids):
            for other, heading in ways_of(self.entries[id]):
                if other != id:
                    found[other][heading][id] = None
        return {
            id: {heading: list(ways[heading]) for heading in _HEADINGS if heading in ways} for id, ways in found.items()
        }

    def _uses(self, entry: Json) -> list[tuple[str, str]]:
        ways = _relations(entry) + ([(entry["fallback"], "Stands in for")] if entry["fallback"] else [])
        named = {other for other, _ in ways}
        used = [entry["fields"]["of"]] if entry["kind"] == "example" else self.ids_in(entry["fields"])
        heading = "Examples" if entry["kind"] == "example" else "Used by"
        ways += [(other, heading) for other in used if other not in named]
        return ways + [(other, "Mentioned in") for other in entry["links"].values() if other not in named]

    def ids_in(self, value: Any) -> Iterator[str]:
        if isinstance(value, str):
            if value in self.entries:
                yield value
        elif isinstance(value, list | dict):
            for item in [*value, *value.values()] if isinstance(value, dict) else value:
                yield from self.ids_in(item)

    @cached_property
    def errata(self) -> list[tuple[str, str]]:
        """What the notes say is wrong in the source, in page order; a family's only once."""
        firsts = [row[0] for kind in self.by_kind for row in self.rows(kind)]
        found = [
            (id, note.partition("Erratum:")[2].partition("Inferred:")[0].replace("Erratum:", "Also,").strip())
            for id in firsts
            if "Erratum:" in (note := self.entries[id]["note"] or "")
        ]
        return sorted(found, key=lambda pair: page if isinstance(page := self.entries[pair[0]]["page"], int) else 0)


def _relations(entry: Json) -> list[tuple[str, str]]:
    if "requires" not in entry:
        return []
    ways = [(other, "Unlocks" if helps else "Rules out") for other, helps in required(entry["requires"])]
    ways += [(grant["id"], "Granted by") for grant in entry["grants"]]
    return ways + [(other, "Superseded by") for other in entry["supersedes"]]


def field_value(entry: Json, key: str) -> Any:
    return entry["fields"][key] if key in entry["fields"] else entry.get(key)


def required(tree: Any, helps: bool = True) -> Iterator[tuple[str, bool]]:
    """The entries that a condition names, and whether it asks for each or for its absence."""
    if not isinstance(tree, dict):
        return
    ((op, content),) = tree.items()
    if op in ("has", "rating") and isinstance(content, str):
        yield content, helps
    elif op == "not":
        yield from required(content, not helps)
    elif op == "compare":
        is_upper = content["op"] in ("<", "<=") or (content["op"] == "=" and content["right"] == 0)
        yield from required(content["left"], helps != is_upper)
        yield from (pair for pair in required(content["right"], helps == is_upper) if pair[1])
    elif isinstance(content, list):
        for part in content[op == "if" :]:
            yield from required(part, helps)
