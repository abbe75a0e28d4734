"""Says in plain words why a declaration did not parse."""

import re
from typing import Any

from lark import UnexpectedInput

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import shortened
from rulewright.base.source import Span
from rulewright.syntax.tree import STRING

_MARKS = re.compile(rf'{STRING}|#[^\n]*|(?P<mark>[(){{}}]|"""|["“”„])', re.DOTALL)
_WITHOUT_COLON = re.compile(r'^[^\S\n]*([^\s{}#;:"“”„()][^\n{}#;:]*)$', re.MULTILINE)
_GOES_ON = re.compile(r"(?:,|\band|\bor|\()\s*$")
_PAIRS = {"(": ")", "{": "}"}


def describe(error: UnexpectedInput, piece: Span) -> list[Diagnostic]:
    """Returns the mistakes behind an error from parsing the text of a piece."""
    source, start, end = piece
    token: Any = getattr(error, "token", None)
    at_end = token is not None and token.type == "$END"
    position = start + (len(piece.text.rstrip()) if at_end else error.pos_in_stream or 0)
    state: Any = error.state
    last: Any = state.value_stack[-1] if state and state.value_stack else None
    if getattr(last, "type", None) == "KEY":
        key_start = start + last.start_pos
        return _missing_colons(piece, Span(source, key_start, key_start + len(last.rstrip())))
    if unbalanced := _unbalanced(piece, position):
        return [unbalanced]
    opening = re.match(r"(?:\s|#[^\n]*+)*+([^\n{]*)", piece.text)
    if opening and "{" not in source.text[start + opening.start(1) : position] and opening[1].strip("} \t"):
        head = Span(source, start + opening.start(1), start + opening.start(1) + len(opening[1].rstrip()))
        if ":" in head.text:
            help = 'fields go between an entry\'s braces; a name with a colon in it goes in "quotes"'
            return [Diagnostic("syntax", "this line is outside any entry", head, help)]
        return [Diagnostic("syntax", "this entry has no opening {", head, f"write {shortened(head.text)} {{")]
    spot = Span(source, position, min(position + 1, end))
    advice = {
        "{": 'text with braces goes in "quotes"; a record follows its field\'s colon, on the same line',
        "}": "remove it, or look for a missing { above; after a comma, another { … } must follow",
        ":": "write the field's name before the colon",
    }.get(spot.text, "write each field as name: value, on a line of its own or after a ;")
    return [Diagnostic("syntax", f"I did not expect {spot.text.strip() or 'the line to end'} here", spot, advice)]


def _missing_colons(piece: Span, first: Span) -> list[Diagnostic]:
    """Returns an error for a field with no colon, and for each later line of the piece that surely lacks one too."""
    text = piece.source.text
    found = [_missing_colon(first, text[piece.start : first.start])]
    if '"""' in piece.text or "(" in piece.text:
        return found
    position = first.end
    for line in _WITHOUT_COLON.finditer(text, first.end, piece.end):
        before, position = text[position : line.start()], line.start()
        if not _GOES_ON.search(before):
            found.append(_missing_colon(Span(piece.source, *line.span(1)), before))
    return found


def _missing_colon(span: Span, before: str) -> Diagnostic:
    if span.text.split()[0] in ("and", "or") or span.text.startswith(","):
        help = "to go on over a line, put the comma, and or or at the end of the line before"
    elif before.rstrip().endswith(":"):
        help = "a value starts on its field's own line, after the colon"
    elif span.text.startswith("- "):
        help = "in a .rules file a list is written with commas: field: First, Second"
    else:
        help = "write name: value. If it goes on from the line before, end that line with a comma, and or or"
    return Diagnostic("syntax", "this field has no colon", span, help)


def _unbalanced(piece: Span, position: int) -> Diagnostic | None:
    source = piece.source
    opened: list[Span] = []
    for match in _MARKS.finditer(source.text, piece.start, piece.end):
        mark, span = match["mark"], Span(source, *match.span())
        if mark is None:
            continue
        if mark in _PAIRS:
            opened.append(span)
        elif mark not in ")}":
            help = 'close it on the same line; text of several lines goes in """triple quotes""". Write \\" for a quote'
            return Diagnostic(
                "syntax", "this quote is never closed", span, help if mark != '"""' else 'end it with """'
            )
        elif opened and _PAIRS[opened[-1].text] == mark:
            opened.pop()
        elif mark == ")":
            return Diagnostic("syntax", "this ) closes nothing", span, 'remove it, or put the whole text in "quotes"')
        elif opened:
            break
    if opened and (opened[-1].text == "(" or position >= piece.start + len(piece.text.rstrip())):
        mark = opened[-1].text
        return Diagnostic("syntax", f"this {mark} is never closed", opened[-1], f"add a {_PAIRS[mark]} where it ends")
    return None
