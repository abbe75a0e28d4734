"""What the builder knows before a setting is chosen: the settings, and the ready-made characters."""

from collections.abc import Iterator, Mapping, Sequence

from rulewright.base.english import capitalised
from rulewright.emit.book import Book
from rulewright.emit.site.builder.cards import Cards
from rulewright.emit.site.library import Library
from rulewright.model.builtin import CHARACTER
from rulewright.model.bundle.entries import CharacterEntry
from rulewright.model.bundle.kinds import ChoiceField, DeclaredField, FlagField, NumberField, ReferenceField, TextField


def contents(library: Library, books: Mapping[str, Book], cards: Cards) -> Mapping[str, object]:
    """`books` are the views that a character can be made in, by the name of their file."""
    whole = library.book
    queries = {id(book): choice.query for book, choice in zip(library.books, library.choices, strict=True)}
    settings = [
        {
            "id": book.setting,
            "name": book.name(book.setting) if book.setting else "No setting",
            "summary": cards.summary(book.setting, book, is_linked=False),
            "was": book.entry(book.setting).was if book.setting else (),
            "file": file,
            "query": queries[id(book)],
        }
        for file, book in books.items()
    ]
    fields = whole.fields(CHARACTER) if CHARACTER in whole.kinds else {}
    return {
        "pack": whole.pack,
        "title": whole.title,
        "settings": settings,
        "fields": [_field(field, whole) for field in fields.values()],
        "ready_made": list(_ready_made(whole, [book.setting for book in books.values()], cards)),
    }


def _field(field: DeclaredField, book: Book) -> Mapping[str, object]:
    """One that the pack gives to characters. A player types any but the simplest as an author would."""
    choices: list[tuple[str, str]] = []  # each as it is stored, and as it is shown
    sort = "as typed"
    bounds: list[int | None] = [None, None]
    match field.type:
        case TextField():
            sort = "text"
        case ChoiceField(words):
            sort, choices = "text", [(word, word) for word in words]
        case FlagField():
            choices = [("yes", "yes"), ("no", "no")]
        case NumberField():
            sort, bounds = "number", [field.type.min, field.type.max]
        case ReferenceField(kinds):
            choices = [(id, book.name(id)) for kind in kinds for id in book.by_kind.get(kind, ())]
    return {
        "key": field.label,
        "label": capitalised(field.label),
        "sort": sort,
        "choices": choices,
        "bounds": bounds,
        "is_required": field.required,
    }


def _ready_made(book: Book, settings: Sequence[str | None], cards: Cards) -> Iterator[Mapping[str, object]]:
    """On the site of one setting, all of them open in that setting."""
    for id, one in sorted(book.each(CharacterEntry).items(), key=lambda pair: pair[1].pack != book.pack):
        draft = {
            "version": 1,
            "name": one.name,
            "setting": one.setting if one.setting in settings else settings[-1],
            "experienced": bool(one.experienced),
            "ratings": one.ratings,
            "options": _options(one),
            "picks": [(giver, pick) for giver, picks in (one.picks or {}).items() for pick in picks],
            "gear": one.gear or {},
            "details": dict(_details(one, book)),
        }
        yield {"id": id, "summary": cards.summary(id, book, is_linked=False), "draft": draft}


def _options(character: CharacterEntry) -> Mapping[str, int]:
    return {id: (character.takings or {}).get(id, 1) for id in character.options}


def _details(character: CharacterEntry, book: Book) -> Iterator[tuple[str, str]]:
    for key, field in book.fields(CHARACTER).items():
        value = character.declared[key]
        if isinstance(value, bool):
            yield field.label, "yes" if value else "no"
        elif value is not None and not isinstance(value, tuple | dict):
            yield field.label, str(value)
