"""Reads prose: drops its comments, and finds what its links and pictures stand for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from urllib.parse import unquote

from rulewright.base.diagnostics import mistake
from rulewright.base.frozen import frozen
from rulewright.base.source import Span
from rulewright.model.links import find_links
from rulewright.model.prose import Piece, addressed, comments, is_local, is_web, key_of
from rulewright.model.terms import Link, Picture, Term, Text
from rulewright.resolve.scope import Scope
from rulewright.resolve.words import refer
from rulewright.syntax import literals
from rulewright.syntax.tree import Node, Scalar, Sequence, Style

ReadName = Callable[[Scalar, Scope], Term]


@frozen()
class _Uncommented:
    """A value's text without its comments, which still knows where its parts were written."""

    value: Scalar
    gaps: list[tuple[int, int]]

    @property
    def text(self) -> str:
        edges = [0, *(edge for gap in self.gaps for edge in gap), len(self.value.text)]
        return "".join(self.value.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    def _as_written(self, position: int) -> int:
        for start, end in self.gaps:
            position += end - start if start <= position else 0
        return position

    def part(self, start: int, end: int) -> Scalar:
        return self.value.part(self._as_written(start), self._as_written(end - 1) + 1)


def read_markdown(node: Node, read_name: ReadName, scope: Scope) -> Term:
    if isinstance(node, Sequence) and node.span.text.startswith("[["):
        raise mistake("wrong-type", "YAML reads a leading [[ as a list", node.span, 'put the whole text in "quotes"')
    value = literals.single(node, "text")
    if "[" not in value.text and "<!--" not in value.text:
        return Text(value.span, value.words)
    gaps = [(start, end) for start, end in comments(value.text) if end]
    prose = _Uncommented(replace(value, style=Style.YAML), gaps)
    text = prose.text
    links = [
        _named_link(prose.part(*found.span("name")), found["name"], read_name, scope) for found in find_links(text)
    ]
    pictures = []
    for piece, span in _local_pieces(prose):
        if piece.sort == "picture":
            pictures.append(Picture(span, key_of(piece.address), scope.picture(unquote(piece.address), span)))
            continue
        link = _file_link(piece.address, span, scope)
        if piece.sort == "link" or link.targets:  # a definition that leads nowhere is reported where it is used
            links.append(link)
    words = replace(value, text=text.strip() if gaps else text).words
    return Text(value.span, words, tuple(links), tuple(pictures))


def read_image(node: Node, scope: Scope) -> Term:
    value = literals.single(node, "a picture's path")
    path = value.words
    if is_web(path) or not path:
        return Text(value.span, path)
    picture = Picture(value.span, path, scope.picture(path, value.span))
    return Text(value.span, path, pictures=(picture,))


def _local_pieces(prose: _Uncommented) -> Iterator[tuple[Piece, Span]]:
    for piece in addressed(prose.text):
        if is_local(piece.address):
            yield piece, prose.part(piece.start, piece.end).span


def _named_link(name: Scalar, written: str, read_name: ReadName, scope: Scope) -> Link:
    """What follows the last # is a heading, unless the whole is some entry's name."""
    written, span = " ".join(written.split()), name.span
    before, _, heading = name.text.rpartition("#")
    has_heading = "#" in name.text and heading.strip() and name.style is not Style.QUOTED
    if not has_heading or scope.names.knows(name.text) or not scope.fails(read_name, name):
        heading = ""
    elif not before.strip():
        return Link(name.span, written, (), heading.strip(), is_within=True)
    else:
        name = name.part(0, len(before))
    named = scope.attempt(name.span, read_name, name, scope)
    return Link(span, written, (named,), heading.strip())


def _file_link(address: str, span: Span, scope: Scope) -> Link:
    path, _, heading = map(unquote, address.partition("#"))
    if not path:
        return Link(span, key_of(address), (), heading, "address", is_within=True)
    chapter = scope.names.chapter_at(span.source.path.parent, path)
    if chapter is None:
        return Link(span, key_of(address), (), heading, "lost address")
    found = scope.find((chapter.pack, chapter.kind, chapter.slug), span, (chapter.kind,))
    return Link(span, key_of(address), (refer(found, span),), heading, "address")
