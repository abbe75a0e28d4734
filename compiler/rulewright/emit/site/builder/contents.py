"""What the builder knows before a setting is chosen: the settings, and the ready-made characters."""

from collections.abc import Iterator, Mapping, Sequence

from rulewright.emit.book import Book
from rulewright.emit.site.builder.cards import summary, without_links
from rulewright.emit.site.builder.details import Details
from rulewright.emit.site.library import Library
from rulewright.model.bundle.entries import CharacterEntry


def contents(library: Library, books: Mapping[str, Book]) -> Mapping[str, object]:
    """`books` are the views that a character can be made in, by the name of their file."""
    details = Details(library)
    queries = {id(book): choice.query for book, choice in zip(library.books, library.choices, strict=True)}
    settings = [
        {
            "id": book.setting,
            "name": book.name(book.setting) if book.setting else "No setting",
            "summary": summary(book.setting, without_links(book)),
            "was": book.entry(book.setting).was if book.setting else (),
            "file": file,
            "query": queries[id(book)],
        }
        for file, book in books.items()
    ]
    return {
        "pack": library.pack,
        "title": library.title,
        "settings": settings,
        "fields": details.boxes(),
        **details.named_in_types(),
        "ready_made": list(_ready_made(library, [book.setting for book in books.values()])),
    }


def _ready_made(book: Book, settings: Sequence[str | None]) -> Iterator[Mapping[str, object]]:
    """On the site of one setting, all of them open in that setting."""
    details = Details(book)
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
            "details": details.of(one),
        }
        yield {"id": id, "summary": summary(id, without_links(book)), "draft": draft}


def _options(character: CharacterEntry) -> Mapping[str, int]:
    return {id: (character.takings or {}).get(id, 1) for id in character.options}
