"""Authors' Markdown as Markdown of ours: its links lead into the output, and it loads only the pack's own pictures."""

from collections.abc import Callable

from rulewright.base.frozen import frozen
from rulewright.emit.book import Book
from rulewright.emit.markdown_text import defuse, escape
from rulewright.emit.markup import with_links
from rulewright.model.bundle.entries import BundledEntry
from rulewright.model.bundle.links import Links
from rulewright.model.prose import Piece, headings, is_address, is_web, key_of, new_parser, outermost, pieces

_MARKS_OF_PIECES = ("`", "~", "](", "]:")
_PARSER = new_parser()
_IN_AN_ADDRESS = str.maketrans({"(": "%28", ")": "%29"})


@frozen()
class MarkdownProse:
    """Writes the prose of one file."""

    book: Book
    address: Callable[[str, str | None], str | None]  # of an entry, or one of its headings, if it has a place
    to_top: str  # the way from this file's folder to the output's

    def inline(self, text: str, links: Links) -> str:
        return " ".join(self._rewritten(text, links, keeps_fences=False).split())

    def blocks(self, text: str, links: Links, anchors_of: str | None = None) -> str:
        """`anchors_of` is the id of the entry whose `text` this is."""
        if not text:
            return ""
        written = self._rewritten(text, links, keeps_fences=True)
        if anchors_of and self.book.linked_headings(anchors_of):
            written = self._with_anchors(written, text, anchors_of)
        if "```" in written or "~~~" in written:
            last = _PARSER.parse(f"{written}\n\nafter")[-1]
            written += f"\n{last.markup}" if last.type == "fence" else ""
        return written

    def image(self, entry: BundledEntry) -> str:
        if entry.image and is_web(entry.image):
            return f"[Picture]({_PARSER.normalizeLink(entry.image).translate(_IN_AN_ADDRESS)})"
        file = entry.links.pictures.get(entry.image or "")
        return f"![{escape(entry.name)}]({self.to_top}{file.path})" if file else ""

    def _with_anchors(self, written: str, text: str, id: str) -> str:
        """Only a heading that some link leads to gets one."""
        for old, new in reversed(list(zip(headings(text), headings(written), strict=False))):
            if old.anchor in self.book.linked_headings(id):
                name = (self.address(id, old.anchor) or "").partition("#")[2]
                written = f'{written[: new.start]}<a id="{name}"></a>{written[new.start :]}'
        return written

    def _rewritten(self, text: str, links: Links, keeps_fences: bool, is_in_link: bool = False) -> str:
        if "]" not in text and "`" not in text and "~" not in text:
            return defuse(text)

        def named(id: str | None, anchor: str | None, words: str) -> str:
            address = id and not is_in_link and self.address(id, anchor)
            return f"[{escape(words)}]({address})" if address else escape(words)

        written, position = [], 0
        for piece in outermost(pieces(text)) if any(map(text.__contains__, _MARKS_OF_PIECES)) else ():
            new = self._piece(piece, text[piece.start : piece.end], links, keeps_fences, is_in_link)
            if new is not None:
                written += [with_links(text[position : piece.start], links, self.book, named, defuse), new]
                position = piece.end
        return "".join([*written, with_links(text[position:], links, self.book, named, defuse)])

    def _piece(self, piece: Piece, typed: str, links: Links, keeps_fences: bool, is_in_link: bool) -> str | None:
        """Returns None for one that is treated like the text around it."""
        if piece.sort == "code block":
            return typed if keeps_fences and typed.startswith(("```", "~~~")) else None
        if piece.sort == "code":  # no reader's idea of where code ends can then let its marks loose
            return f"<code>{escape(piece.words)}</code>" if defuse(typed) != typed else typed
        if piece.sort == "definition":  # each use of it is written out, so that no other entry's can take its place
            return typed.partition("[")[0]
        if not is_address(piece.address):
            return None
        words = self._rewritten(piece.words, links, False, is_in_link=True)
        key = key_of(piece.address)
        if piece.sort == "picture" and key in links.pictures:
            return f"![{words}]({self.to_top}{links.pictures[key].path})"
        if is_web(piece.address):
            address: str | None = piece.address.translate(_IN_AN_ADDRESS)
            words = words or escape(piece.address)
        else:
            address = self.address(links[key], links.anchors.get(key)) if key in links else None
        return f"[{words}]({address})" if address and not is_in_link else words
