"""Reads a file as people really save it."""

import codecs
import os
import re
import unicodedata
from bisect import bisect_right
from pathlib import Path

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, Outcome, mistake
from rulewright.base.frozen import frozen
from rulewright.base.source import Source, Span
from rulewright.load.locate import refusal, start_of

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad]|(?<=[\x00-\x7f])[\u200c\u200d]|\x1a\\Z")
_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\x0b\x0c]")
# Every character that those three look for. Most files have none, and one search is quicker than three.
_UNTIDY = re.compile("[\r\x0b\x0c\x1a\x85\xa0\xad\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
# UTF-8 that some program read as Windows-1252 and saved again.
_GARBLED = re.compile("â€[™œ\x9d˜“”¦¢]|Ã[\xa1-\xbc‰–œŸ]|Â[°·«»½]|ï»¿|\ufffd")
_RESAVE = "save the file as UTF-8 text"


@frozen()
class Decoded:
    """A file's text exactly as it is, with what it takes to write the same bytes again."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""


def read_text(path: Path, unsaved: str | None = None) -> str:
    """Returns the tidied text of a file, or of what stands in for it."""
    return tidy(read_exactly(path).text if unsaved is None else unsaved)


def checked_source(path: Path, text: str) -> Outcome[Source]:
    """Returns a source, and reports garbled letters in it. Raises MistakeError if it is not text at all."""
    source = Source(path, text)
    if found := _CONTROL.search(source.text):
        help = f"delete it; if this is a word processor's file, {_RESAVE}"
        raise mistake("unreadable-file", "this is not a character of any text", Span(source, *found.span()), help)
    if not text.isascii() and (found := _GARBLED.search(text)):
        message = f'"{found[0]}" is a character that was garbled when the file was saved in the wrong encoding'
        help = f"retype it, and {_RESAVE}"
        return Outcome(source, [Diagnostic("garbled-text", message, Span(source, *found.span()), help)])
    return Outcome(source)


def read_exactly(path: Path) -> Decoded:
    start = start_of(path)
    try:
        if not (os.path.isfile(path) or refusal(path)):
            raise mistake("unreadable-file", "this is not a file that can be read", start, "remove it")
        if path.stat().st_size > limits.FILE_BYTES:
            raise mistake("too-large", f"this file is over {limits.FILE_BYTES // 10**6} MB", start, "split it up")
        return decode(path.read_bytes())
    except OSError as error:
        raise mistake("unreadable-file", f"this file cannot be read: {error.strerror}", start) from None
    except UnicodeDecodeError as error:
        before = tidy(error.object[: error.start].decode(error.encoding, "replace"))
        spot = Span(Source(path, before + "?"), len(before), len(before) + 1)
        raise mistake("unreadable-file", "the file's encoding breaks down here", spot, _RESAVE) from None


def decode(data: bytes) -> Decoded:
    """Returns the text in the one encoding that fits, or raises UnicodeDecodeError.

    chardet does not serve: it reads mixed encodings as Windows-1252, and misreads short UTF-16 without a mark.
    """
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return Decoded(data[len(mark) :].decode(encoding), encoding, mark)
    if len(data) % 2 == 0 and data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
        return Decoded(data.decode(encoding), encoding)
    try:
        return Decoded(data.decode("utf-8"))
    except UnicodeDecodeError:
        if not data.decode("utf-8", "ignore").isascii():
            raise  # partly UTF-8: either reading would garble the rest
        return Decoded(data.decode("cp1252"), "cp1252")


def tidy(text: str) -> str:
    """Returns the same text whichever program saved it."""
    if _UNTIDY.search(text):
        text = _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def exact_column(line: str, column: int) -> int:
    """Returns where a column of a tidied line, counted from 0, falls in the line as it was typed."""
    if line.isascii() or tidy(line) == line:
        return column
    return bisect_right(range(1, len(line) + 1), column, key=lambda size: len(tidy(line[:size])))
