"""Changes authors' files in place. Whatever is not edited keeps its bytes: encoding, line ends and all."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rulewright.base.diagnostics import UsageError
from rulewright.base.source import Source, Span
from rulewright.load.swapping import replace_files
from rulewright.load.text import read_exactly, tidy
from rulewright.load.typed_text import TypedText
from rulewright.syntax.files import parse_file
from rulewright.syntax.tree import Declaration


class TextEdit(NamedTuple):
    span: Span
    text: str


Edits = Mapping[Source, Sequence[TextEdit]]  # each file's in order, and none over another


def is_yaml(source: Source) -> bool:
    return source.path.suffix.lower() != ".rules"


def declarations_of(source: Source) -> list[Declaration] | None:
    """Returns None if the file does not parse. Such a file is never rewritten."""
    declarations, faults = parse_file(source)
    return None if faults else declarations


def by_file(edits: Iterable[TextEdit]) -> Edits:
    """Leaves out those that overlap an earlier one."""
    grouped: dict[Source, list[TextEdit]] = defaultdict(list)
    for edit in sorted(set(edits), key=lambda one: (one.span.source.path, one.span.start, one.span.end, one.text)):
        kept = grouped[edit.span.source]
        if not kept or kept[-1].span.end <= edit.span.start:
            kept.append(edit)
    return dict(grouped)


def edited(source: Source, edits: Sequence[TextEdit], exact: str | None = None) -> str:
    """Returns the text with the edits made. Given the file's exact text, they are made in that."""
    typed = TypedText(source.text if exact is None else exact)
    pieces, position = [], 0
    for span, text in edits:
        pieces += [typed.text[position : typed.typed_offset(source, span.start)], text.replace("\n", typed.line_end)]
        position = typed.typed_offset(source, span.end)
    return "".join([*pieces, typed.text[position:]])


def save(edits: Edits) -> None:
    replace_files({source.path: _new_bytes(source, found) for source, found in edits.items()})


def _new_bytes(source: Source, edits: Sequence[TextEdit]) -> bytes:
    exact = read_exactly(source.path)
    if not os.access(source.path, os.W_OK):
        raise UsageError(f"{source.path} is read-only, so nothing was written")
    if tidy(exact.text) != source.text:
        raise UsageError(f"{source.path} was changed meanwhile, so nothing was written")
    text = edited(source, edits, exact.text)
    if tidy(text) != tidy(edited(source, edits)):  # which is the text that was tried out
        raise UsageError(f"{source.path} has invisible characters where it has to change, so nothing was written")
    try:
        return exact.mark + text.encode(exact.encoding)
    except UnicodeEncodeError as error:
        raise UsageError(
            f'{source.path} is saved in an encoding that has no "{error.object[error.start]}"\n'
            "Save it as UTF-8 first. Nothing was written."
        ) from None
