"""An entry's mechanics in words, for any output that says how to write text, links and prose."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulewright.base.english import capitalised, listed, ranges
from rulewright.base.names import spaced
from rulewright.emit.book import Book, Json, Row, field_value
from rulewright.model.links import find_links
from rulewright.model.wording import Wording

Fact = tuple[str, str]  # a label as plain text, and a value in the output's markup
_LABELS = {
    "tl": "TL",
    "settings": "Only in",
    "aliases": "Also called",
    "fallback": "If absent, use",
    "holds": "Must hold",
    "unique": "Must differ in",
    "of": "An example of",
    "value": "Result",
}
_OPTION_KEYS = ("requires", "grants", "excludes", "may_not_combine_with", "supersedes")
_CLOSING_KEYS = ("tl", "settings", "fallback", "aliases", "tags")
_BUILT_IN_KEYS = {
    "setting": ("extends", "include", "exclude"),
    "rule": ("for_each", "holds", "at_creation"),
    "check": ("for_each", "holds", "unique", "applies_to", "severity"),
    "table": ("dice",),
    "character": ("setting", "ratings", "options", "granted", "advice"),
    "example": ("of", "given", "rolled", "expect"),
    "formula": ("inputs", "let", "value"),
    "roll": ("inputs", "let", "outcomes"),
}
_LONG_MAP = 5
_FEW_VALUES = 2


@dataclass(frozen=True)
class Markup:
    text: Callable[[str], str]
    link: Callable[[str, str], str]  # an entry's id, and the plain words to show
    inline: Callable[[str, Mapping[str, str]], str]  # Markdown, and where its [[links]] lead


class Change(NamedTuple):
    """What patches did to a field: by which setting or pack, and from what value, in the output's markup."""

    key: str
    label: str
    by: str
    before: str


def label(key: str, declared: Json | None = None) -> str:
    """A declared field is labelled as its kind writes it, as in "height (cm)"."""
    return capitalised(declared[key]["label"] if declared and key in declared else _LABELS.get(key) or spaced(key))


def link_words(written: str, shown: str | None, links: Mapping[str, str], book: Book) -> tuple[str | None, str]:
    """Where a [[link]] leads, if that is in the view, and the words to show for it."""
    id = links.get(" ".join(written.split()))
    qualifier, _, rest = written.rpartition(".")
    is_qualified = qualifier.rpartition(".")[2] in book.kinds and " " not in qualifier
    is_id = bool(id and "-" in written and id.endswith(f".{written}") and book.name(id).lower() != written)
    if shown or not (is_qualified or is_id):
        return id, shown or written.strip().strip('"')
    return id, book.name(id) if id else spaced(rest).title()


def with_links(
    text: str,
    links: Mapping[str, str],
    book: Book,
    link: Callable[[str | None, str], str],
    between: Callable[[str], str] = str,
) -> str:
    pieces, position = [], 0
    for found in find_links(text):
        pieces += [
            between(text[position : found.start()]),
            link(*link_words(found["name"], found["label"], links, book)),
        ]
        position = found.end()
    return "".join([*pieces, between(text[position:])])


def plain_markup(book: Book) -> Markup:
    return Markup(
        str,
        lambda _, words: words,
        lambda text, links: " ".join(with_links(text, links, book, lambda _, words: words).split()),
    )


@dataclass(frozen=True)
class Describer:
    book: Book
    markup: Markup

    def link(self, id: str) -> str:
        return self.markup.link(id, self.book.name(id))

    def words(self, tree: Any) -> str:
        return Wording(self.link, self.markup.text).words(tree)

    def facts(self, id: str) -> dict[str, Fact]:
        """By field. What is blank, or goes without saying, is left out; so is what is shown as a grid."""
        entry = self.book.entries[id]
        declared = self.book.kinds[entry["kind"]]["fields"]
        keys = [
            *_BUILT_IN_KEYS.get(entry["kind"], ()),
            *(key for key in _OPTION_KEYS[:1] if key in entry),
            *declared,
            *(key for key in _OPTION_KEYS[1:] if key in entry),
            *_CLOSING_KEYS,
        ]
        found: dict[str, Fact] = {}
        for key in keys:
            value = field_value(entry, key)
            if key in ("include", "exclude") and entry["kind"] == "setting" and self.book.bundle["view"]["setting"]:
                continue  # a setting's view has dropped from these lists all that it leaves out
            is_blank = value in (None, [], {}, "") or (
                value is False and key != "requires" and key != "expect" and not declared.get(key, {}).get("default")
            )
            if is_blank or (
                key in declared and (is_grid(value, declared[key]) or (value == 0 and declared[key]["default"] == 0))
            ):
                continue
            if key in ("ratings", "options") and entry["kind"] == "character":
                found |= self._by_kind(key, value)
            elif key in ("let", "outcomes") and key not in declared:
                found |= {
                    f"{key} {step['name']}": (capitalised(spaced(step["name"])), self.words(step["value"]))
                    for step in value
                }
            else:
                found[key] = label(key, declared), self.field(entry, key, value)
        return found

    def _by_kind(self, key: str, held: list[str] | dict[str, int]) -> dict[str, Fact]:
        """A character's ratings or options, a line for each kind."""
        lines: dict[str, list[str]] = {}
        for id in held:
            rating = f" {held[id]}" if isinstance(held, dict) else ""
            lines.setdefault(self.book.entries[id]["kind"], []).append(self.link(id) + rating)
        return {
            f"{key} {kind}": (self.book.shelves[kind].title if line[1:] else label(kind), ", ".join(line))
            for kind, line in lines.items()
        }

    def row_facts(self, row: Row) -> dict[str, Fact]:
        """What a family's members share; where they differ beyond their subject, the first is the example."""
        each = [self.facts(id) for id in row]
        if len(row) == 1:
            return each[0]
        entries = [self.book.entries[id] for id in row]
        subjects = [entry["family"]["for"] for entry in entries]
        found = {"family": ("One for each of", ", ".join(map(self.link, subjects)))}
        for key, (name, value) in each[0].items():
            if all(facts.get(key) == (name, value) for facts in each):
                found[key] = name, value
            elif value != self.link(subjects[0]) and key != "aliases":
                found[key] = f"{name}, for {self.book.name(subjects[0])}", value
        return found

    def cell(self, row: Row, key: str) -> str:
        entries = [self.book.entries[id] for id in row]
        value = field_value(entries[0], key)
        if any(field_value(entry, key) != value for entry in entries):
            return "varies"
        return (
            ""
            if value in (None, [], {}) or (value is False and key != "requires")
            else self.field(entries[0], key, value)
        )

    def field(self, entry: Json, key: str, value: Any) -> str:
        declared = self.book.kinds[entry["kind"]]["fields"]
        links, text = entry["links"], self.markup.text
        if key in declared:
            return self.value(value, declared[key], links)
        match key:
            case "requires":
                return "can only be granted" if value is False else self.words(value)
            case "holds" | "value":
                return self.words(value)
            case "tl":
                return ranges(value)
            case "summary" | "text" | "note":
                return self.markup.inline(value, links)
            case "grants":
                return self._series(
                    [
                        self.link(grant["id"])
                        + (f" if {self.words(grant['if'])}" if grant["if"] not in (None, True) else "")
                        for grant in value
                        if grant["if"] is not False
                    ]
                )
            case "may_not_combine_with":
                return ", ".join(self.link(other["id"]) + self._when(other["when"], links) for other in value)
            case "advice":
                return "; ".join(
                    f"{listed(map(self.link, pair['ids']))} may not be combined{self._when(pair['when'], {})}"
                    for pair in value
                )
            case "include" | "exclude" | "for_each" | "dice":
                return self._series([self.words(item) for item in value])
            case "inputs":
                return ", ".join(text(spaced(input["name"]) + _range(input)) for input in value)
            case "unique":
                return text(listed(map(spaced, value)))
        return self._untyped(value)

    def value(self, value: Any, type: Json, links: Mapping[str, str]) -> str:
        if value is None:
            return ""
        match type["type"]:
            case "text":
                return self.markup.inline(value, links)
            case "list":
                return self._series([self.value(item, type["item"], links) for item in value])
            case "map":
                return self._series(
                    [
                        f"{self.key(key, type['key'], links)}: {self.value(item, type['item'], links)}"
                        for key, item in value.items()
                    ]
                )
            case "record":
                fields = self.book.kinds[type["kinds"][0]]["fields"]
                given = [(key, item) for key, item in value.items() if item not in (None, [], {}) and item is not False]
                if given and given[0][0] == next(iter(fields)) and fields[given[0][0]]["type"] in ("text", "reference"):
                    # A record that starts with what it is about needs no label for that.
                    (key, subject), rest = given[0], self.value(dict(given[1:]), type, links)
                    return self.value(subject, fields[key], links) + (f" ({rest})" if rest else "")
                return self._series(
                    [
                        self.markup.text(spaced(key))
                        + ("" if item is True else f": {self.value(item, fields[key], links)}")
                        for key, item in given
                    ]
                )
        return self._untyped(value) if type["type"] != "choice" else self.markup.text(value)

    def key(self, key: str, type: Json, links: Mapping[str, str]) -> str:
        return self.value(key, type, links) if type["type"] in ("reference", "text") else self.markup.text(key)

    def _untyped(self, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(self._untyped, value))
        if isinstance(value, dict):
            return self._series(
                [
                    f"{self._untyped(key if key in self.book.entries else spaced(key))}: {self._untyped(item)}"
                    for key, item in value.items()
                    if item is not None
                ]
            )
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return f"{value:,}" if abs(value) >= 10_000 else str(value)
        return self.link(value) if value in self.book.entries else self.markup.text(str(value))

    def _when(self, when: str | None, links: Mapping[str, str]) -> str:
        return f" (when {self.markup.inline(when, links)})" if when else ""

    @staticmethod
    def _series(parts: list[str]) -> str:
        return ("; " if any(", " in part for part in parts) else ", ").join(parts)

    def source(self, id: str) -> str:
        """The printed page and the note."""
        page = self.book.entries[id]["page"]
        return f"{'' if page is None else self.markup.text(f'Page {page}.')} {self.cell((id,), 'note')}".strip()

    def changes(self, id: str) -> Iterator[Change]:
        entry = self.book.entries[id]
        firsts: dict[str, Json] = {}
        for change in (change for change in entry["changes"] if change["setting"] or change["pack"] != entry["pack"]):
            firsts[change["field"]] = {**change, "was": firsts.get(change["field"], change)["was"]}
        for key, change in firsts.items():
            was = change["was"]
            before = (
                "nothing"
                if was in (None, [], {})
                else "other rows"
                if key == "rows" and entry["kind"] == "table"
                else self.field(entry, key, was)
            )
            by = (
                self.book.name(change["setting"])
                if change["setting"]
                else self.book.bundle["about"][change["pack"]]["title"]
            )
            yield Change(key, label(key), by, before)


def is_grid(value: Any, type: Json) -> bool:
    if type["type"] not in ("list", "map") or not value:
        return False
    if type["item"]["type"] != "record":
        return type["type"] == "map" and len(value) >= _LONG_MAP
    records = value.values() if isinstance(value, dict) else value
    return sum(bool(item) for record in records for item in record.values()) > _FEW_VALUES


def _range(input: Json) -> str:
    if "min" in input:
        return f" ({input['min']} to {input['max']})" if "max" in input else f" ({input['min']} or more)"
    return (
        " (yes or no)"
        if input["type"] == "flag"
        else f" ({listed(input['choices'], 'or')})"
        if "choices" in input
        else ""
    )
