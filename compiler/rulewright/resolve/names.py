"""Finds the entry that a name stands for, or says why there is none."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from propcache.api import cached_property

from rulewright.base.diagnostics import Diagnostic, Fix, Label, Outcome
from rulewright.base.english import article, listed, shortened
from rulewright.base.frozen import frozen
from rulewright.base.names import NearNames, as_written, fold, signs_in
from rulewright.base.source import Span
from rulewright.load.pictures import find_picture
from rulewright.model.builtin import CHAPTER, FORMULA, SETTING, traits_of
from rulewright.model.kinds import Kind, Role, Signature
from rulewright.model.measures import Measure
from rulewright.model.pictures import NoPicture, PictureFile
from rulewright.model.types import ANY_ENTRY, ANY_OPTION, ANY_PLAIN, ANY_RATED, Type, reference
from rulewright.resolve.phrases_as_names import repeats_rewritten, rewrite_of

_MEANT_AS_SEVERAL = re.compile(r"(?i)(?P<name>.+) [x×] ?(?P<count>\d+)")
_MEANT_AS_PICKS = re.compile(r"(?i)(?:\d+|any|one|two|three|four) of\b")
_NOTHING = ("none", "nothing", "n-a", "na", "nil", "null", "no-prerequisites", "no-requirements", "")


@frozen()
class Symbol:
    """It does not say where the entry stands, so what only names an entry need not be read again when that moves."""

    pack: str
    kind: str
    slug: str
    name: str
    is_family: bool = False
    gives_way: bool = False  # it is found only where nothing else of its name fits

    @cached_property
    def id(self) -> str:
        """All who name an entry hold the one string, which is then quick to look up and is stored once."""
        return sys.intern(f"{self.pack}.{self.kind}.{self.slug}")


class Use(NamedTuple):
    """A place where a name was resolved."""

    span: Span
    path: tuple[str, ...]
    kinds: tuple[str, ...]
    symbol: Symbol


@dataclass
class Index:
    """The names that one pack defines."""

    by_id: dict[str, Symbol] = field(default_factory=dict)
    spans: dict[str, Span] = field(default_factory=dict)  # of each name; a member has its family's
    by_name: dict[str, list[Symbol]] = field(default_factory=lambda: defaultdict(list))
    by_former_id: dict[str, list[Symbol]] = field(default_factory=lambda: defaultdict(list))
    aliases: dict[str, Sequence[str]] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)

    def add(self, symbol: Symbol, span: Span, aliases: Sequence[str], former_ids: Sequence[str]) -> None:
        self.by_id[symbol.id] = symbol
        self.spans[symbol.id] = span
        self.aliases[symbol.id] = aliases
        for key in {symbol.slug, fold(symbol.name), *map(fold, aliases)}:
            self.by_name[key].append(symbol)
        for key in set(map(fold, former_ids)):
            self.by_former_id[key].append(symbol)


@frozen(eq=False)
class Names:
    """What one pack sees: its own index first, then those of the packs it needs."""

    pack: str
    indexes: Mapping[str, Index]
    kinds: Mapping[str, Kind]
    measures: Mapping[str, Measure]
    levels: range
    signatures: Mapping[str, Signature | None]  # None for one with a mistake in it
    subject_types: Mapping[str, Type] = field(default_factory=dict)  # of `it`, in each entry with a `for each`
    root: Path = Path()  # the pack's folder

    def picture(self, folder: Path, written: str) -> PictureFile | NoPicture:
        """It is asked for here, so that the memo notices when the file changes."""
        return find_picture(self.root, folder, written)

    def chapter_at(self, folder: Path, written: str) -> Symbol | None:
        """Returns the chapter whose file a path leads to, from a folder or else from the pack's."""
        relative = written.replace("\\", "/")
        starts = [self.root] if relative.startswith("/") else [folder, self.root]
        paths = [Path(os.path.normpath(start / relative.lstrip("/"))) for start in starts]
        chapters = {self.span_of(one).source.path: one for one in self.symbols((CHAPTER,))}
        return next((chapters[path] for path in paths if path in chapters and path.suffix.lower() == ".md"), None)

    @property
    def packs(self) -> tuple[str, ...]:
        return tuple(self.indexes)

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        """All that most readings need of the kinds, and it stands when the file that declares one is edited."""
        return {name: kind.role for name, kind in self.kinds.items()}

    def kind(self, name: str) -> Kind:
        return self.kinds[name]

    def is_among(self, kind: str, kinds: tuple[str, ...]) -> bool:
        return self.kinds[kind].is_among(kinds)

    def kinds_among(self, kinds: tuple[str, ...]) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind.is_among(kinds) and kind.role != "record"]

    def symbol(self, id: str) -> Symbol:
        return self.indexes[id.partition(".")[0]].by_id[id]

    def span_of(self, symbol: Symbol) -> Span:
        return self.indexes[symbol.pack].spans[symbol.id]

    def signature(self, id: str) -> Signature | None:
        return self.signatures.get(id)

    def subject_type(self, id: str) -> Type | None:
        return self.subject_types.get(id)

    def is_qualifier(self, parts: tuple[str, ...]) -> bool:
        """Whether these parts are `kind.` or `pack.kind.`."""
        has_pack = len(parts) == 1 or (len(parts) == 2 and fold(parts[0]) in self.indexes)
        return has_pack and fold(parts[-1]) in self.kinds

    def knows(self, name: str) -> bool:
        key = fold(name)
        return any(key in index.by_name or key in index.by_former_id for index in self.indexes.values())

    def claims(self, name: str) -> bool:
        """Whether an entry that does not give way has this name, or had it."""
        return any(self.firm_candidates((name,), (ANY_ENTRY,), former) for former in (False, True))

    def candidates(self, path: tuple[str, ...], kinds: tuple[str, ...], former: bool = False) -> list[Symbol]:
        if firm := self.firm_candidates(path, kinds, former):
            return firm
        giving_way = self._matches(path, kinds, former, gives_way=True)
        return [] if giving_way and self.firm_candidates(path, kinds, former=True) else giving_way

    def firm_candidates(self, path: tuple[str, ...], kinds: tuple[str, ...], former: bool = False) -> list[Symbol]:
        return self._matches(path, kinds, former, gives_way=False)

    def _matches(self, path: tuple[str, ...], kinds: tuple[str, ...], former: bool, gives_way: bool) -> list[Symbol]:
        key = fold(path[-1])
        found = [
            symbol
            for index in self.indexes.values()
            for symbol in (index.by_former_id if former else index.by_name).get(key, ())
            if symbol.gives_way == gives_way and self.kinds[symbol.kind].is_among(kinds)
        ]
        if len(path) > 1:
            pack = fold(path[0]) if len(path) > 2 else None
            found = [symbol for symbol in found if symbol.kind == fold(path[-2]) and pack in (None, symbol.pack)]
            return [symbol for symbol in found if symbol.slug == key] or found
        if len(found) > 1 and ANY_ENTRY in kinds:
            return [symbol for symbol in found if not traits_of(symbol.kind).yields_its_name] or found
        return found

    def former_candidates(self, path: tuple[str, ...], kinds: tuple[str, ...]) -> list[Symbol]:
        return self.candidates(path, kinds, former=True)

    def find(self, path: tuple[str, ...], span: Span, kinds: tuple[str, ...]) -> Outcome[Symbol | None]:
        """Returns no symbol, and no error either, if the name may well be that of something that could not be read."""
        current = self.candidates(path, kinds)
        found = current or self.candidates(path, kinds, former=True)
        if len(found) == 1:
            faults = self._dropped_sign(found[0], path[-1], span) if current else [self._renamed(found[0], span, kinds)]
            return Outcome(found[0], faults)
        own = [symbol for symbol in found if symbol.pack == self.pack]
        if len(own) == 1:
            hidden = [symbol for symbol in found if symbol.kind != own[0].kind]
            return Outcome(own[0], [self.shadowing(own[0], other, span) for other in hidden[:1]])
        if found:
            return Outcome(None, [self._ambiguous(path[-1], own or found, span)])
        if any(fold(path[-1]) in index.unreadable or "" in index.unreadable for index in self.indexes.values()):
            return Outcome(None)
        return Outcome(None, [self._missing(path, span, kinds)])

    def spelling(self, symbol: Symbol, kinds: tuple[str, ...]) -> str:
        """Returns the simplest thing to write that means this entry."""
        if self.candidates((symbol.name,), kinds) == [symbol]:
            return as_written(symbol.name)
        is_enough = self.candidates((symbol.kind, symbol.slug), kinds) == [symbol]
        return f"{symbol.kind}.{symbol.slug}" if is_enough else symbol.id

    def shadowing(self, own: Symbol, hidden: Symbol, span: Span) -> Diagnostic:
        message = f"this pack's {own.name} hides the {hidden.kind} of that name in {hidden.pack}"
        help = f"rename this one; or, to change the other, write patch {as_written(hidden.name)} {{ … }}"
        related = (Label(self.span_of(hidden), "the hidden one"),)
        return Diagnostic("shadowed-name", message, span, help, related=related, severity="warning", entry=own.id)

    def _dropped_sign(self, symbol: Symbol, written: str, span: Span) -> list[Diagnostic]:
        if written in (symbol.name, symbol.slug):
            return []
        spellings = [symbol.name, *self.indexes[symbol.pack].aliases[symbol.id]]
        matching = [name for name in spellings if fold(name) == fold(written)]
        if matching and self._may_be_a_list(written, span) and not any("," in name for name in matching):
            message = f'"{written}" finds the one entry {symbol.name}, since commas are no part of a name'
            help = f"write {as_written(matching[0])} if that is meant; to name several, put them in another order"
            return [Diagnostic("dropped-sign", message, span, help, severity="warning")]
        if not matching or signs_in(written) in map(signs_in, matching):
            return []
        message = f'"{written}" finds {symbol.name}, since signs are no part of a name'
        help = (
            f"write {as_written(matching[0])}; if another entry is meant, give that an id: of its own, and write the id"
        )
        fix = Fix(f"Write {as_written(matching[0])}", span, as_written(matching[0]))
        return [Diagnostic("dropped-sign", message, span, help, severity="warning", fix=fix)]

    def _may_be_a_list(self, written: str, span: Span) -> bool:
        is_unquoted = span.text == written
        return is_unquoted and "," in written and all(map(self.knows, written.split(",")))

    def _renamed(self, symbol: Symbol, span: Span, kinds: tuple[str, ...]) -> Diagnostic:
        now = self.spelling(symbol, kinds)
        fix = Fix(f"Write {now}", span, now, certain=True)
        message = f"{span.text} is now called {symbol.name}"
        return Diagnostic("former-name", message, span, f"write {now}", severity="warning", fix=fix)

    def _ambiguous(self, name: str, found: list[Symbol], span: Span) -> Diagnostic:
        related = tuple(Label(self.span_of(symbol), f"{symbol.id}") for symbol in found[:10])
        spellings = listed((self.spelling(symbol, (ANY_ENTRY,)) for symbol in found[:10]), "or")
        message = f"{name} could mean {listed((symbol.id for symbol in found), 'or', most=5)}"
        return Diagnostic("ambiguous-name", message, span, f"write {spellings}", related=related)

    def _missing(self, path: tuple[str, ...], span: Span, kinds: tuple[str, ...]) -> Diagnostic:
        name = path[-1]
        wanted = kinds
        if len(path) > 1 and not self.candidates(path, (ANY_ENTRY,)):
            wanted = (fold(path[-2]),)
        shown = tuple(kind for kind in wanted if kind != FORMULA) or wanted
        if others := self.candidates((name,), (ANY_ENTRY,)):
            other = next(iter(self.candidates(path, (ANY_ENTRY,))), others[0])
            if not self.kinds[other.kind].is_among(wanted):
                message = f"{other.name} is {article(other.kind)}, not {reference(*shown)}"
                fits = self.kinds[other.kind].is_among(kinds)
                help = f"write {self.spelling(other, kinds)}" if fits else f"name {reference(*shown)} here"
                if shown == (ANY_OPTION,) and self.kinds[other.kind].role == "rated":
                    help += ": a rating cannot be granted or picked, and a character gives it under ratings"
                elif shown == (ANY_RATED,) and self.kinds[other.kind].role == "option":
                    times = f"count({as_written(other.name)})"
                    help += f": {times} is how often an option is taken, and a character lists it under options"
                elif shown == (ANY_OPTION,) and self.kinds[other.kind].is_among((ANY_PLAIN,)):
                    help += f"; a character lists {article(other.kind)} under gear"
                elif shown == (ANY_PLAIN,) and self.kinds[other.kind].role == "option":
                    help += f"; a character lists {article(other.kind)} under options"
                elif ANY_OPTION in shown and other.kind == SETTING:
                    help += f"; to keep an entry to one setting, write settings: {as_written(other.name)}"
                related = (Label(self.span_of(other), "declared here"),)
                return Diagnostic("wrong-kind", message, span, help, related=related)
        symbols, near, own = _searchable(self, wanted)
        close = [symbols[key] for key in near.to(fold(name))]
        noun = shown[0].replace("-", " ") if len(shown) == 1 and shown[0] != ANY_RATED else "entry"
        message = f'there is no {noun} called "{shortened(name)}"'
        if help := rewrite_of(name, lambda part: bool(self.candidates((part,), (ANY_RATED,))), shown == (ANY_OPTION,)):
            return Diagnostic("unknown-name", message, span, help)
        if _MEANT_AS_PICKS.match(name):
            return Diagnostic("unknown-name", message, span, "picks have a number and brackets: 2 of (A, B, C)")
        if (repeated := _MEANT_AS_SEVERAL.fullmatch(name)) and self.candidates((repeated["name"],), kinds):
            help = f"in a character, the number goes first: {repeated['count']} x {repeated['name']}"
            return Diagnostic("unknown-name", message, span, help)
        if help := repeats_rewritten(name, lambda part: bool(self.candidates((part,), kinds)), shown):
            return Diagnostic("unknown-name", message, span, help)
        if fold(name) in _NOTHING:
            return Diagnostic("unknown-name", message, span, "if there is nothing to name, leave the whole line out")
        if not close:
            hint = f"this pack's only {noun} is {own[0]}" if len(own) == 1 and noun != "entry" else "check the spelling"
            return Diagnostic("unknown-name", message, span, _advice(name, hint))
        spellings = [self.spelling(symbol, kinds) for symbol in close]
        fix = Fix(f"Write {spellings[0]}", span, spellings[0])
        return Diagnostic("unknown-name", message, span, f"did you mean {listed(spellings, 'or')}?", fix=fix)

    def symbols(self, kinds: tuple[str, ...]) -> Iterator[Symbol]:
        fitting = {name for name, kind in self.kinds.items() if kind.is_among(kinds)}
        for index in reversed(list(self.indexes.values())):
            yield from (symbol for symbol in index.by_id.values() if symbol.kind in fitting)


@lru_cache(maxsize=16)
def _searchable(names: Names, kinds: tuple[str, ...]) -> tuple[dict[str, Symbol], NearNames, list[str]]:
    """Returns the symbols by folded name, a search over those, and the pack's own names."""
    symbols = {fold(symbol.name): symbol for symbol in names.symbols(kinds)}
    return symbols, NearNames(list(symbols)), [symbol.name for symbol in symbols.values() if symbol.pack == names.pack]


def _advice(name: str, hint: str) -> str:
    words = name.split()
    if {"And", "Or", "Not", "AND", "OR", "NOT"} & set(words):
        return 'write "and", "or" and "not" in lower case'
    if name[-1:].isdigit() and "-" in name:
        return "to subtract, put spaces around the minus"
    if "and" in words or "or" in words:
        return "separate the items of a list with commas"
    return f"{hint}; if it is in another pack, name that pack under needs in pack.yaml"
