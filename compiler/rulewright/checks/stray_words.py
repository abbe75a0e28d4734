"""Free words that match nothing, though the words that other entries hold show what was meant."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, partial

from rulewright.base.diagnostics import Diagnostic, Fix
from rulewright.base.english import in_quotes, shortened
from rulewright.base.names import NearNames, as_written, fold, spaced
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_fields, written_terms
from rulewright.model.terms import And, Contains, FieldOf, Items, SameText, Term, Text, Word
from rulewright.model.walking import walk
from rulewright.syntax.tree import strings_in_a_row

_LONGEST = 80
_JOINTS = re.compile(r",|;|/|\n| and | & ")
_DASHED_LINE = re.compile(r"^\s*-(?=[^\W\d])", re.MULTILINE)
_DASHES_BELOW = re.compile(r"[^\W_].*+(?:\n[ \t]*+- .*+)+")


@check(Needs.ALL, ["misspelt-word", "run-together"])
def stray_words(evidence: Evidence) -> Iterator[Diagnostic]:
    held = cache(partial(_words_held, evidence))
    search = cache(lambda field: NearNames(list(held(field))))
    for entry, _, term in written_terms(evidence, SameText, Contains):
        field, word = _sought(term)
        if word is not None and fold(word.value) not in held(field):
            close = [other for other in search(field).to(fold(word.value)) if _is_slip(fold(word.value), other)]
            if close:
                yield _misspelt(word, held(field)[close[0]], field, entry)
    for entry, key, written in written_fields(evidence, Items):
        items = written.items if type(written) is Items and key != "message" else ()
        for item in items:
            if not isinstance(item, (Word, Text)) or _is_indented_too_far(item.span):
                continue
            pieces = strings_in_a_row(item.span.text)
            if not pieces and key != "aliases" and _JOINTS.search(item.span.text):
                pieces = _pieces(item, held(key))
            if pieces:
                before = [] if item is items[0] else ["…"]
                after = [] if item is items[-1] else ["…"]
                help = f"for {len(pieces)} items, write {spaced(key)}: [{', '.join([*before, *pieces, *after])}]"
                yield _one_item(item.value, item.span, help, entry)


@check(Needs.ALL, ["run-together"])
def dashes_out_of_line(evidence: Evidence) -> Iterator[Diagnostic]:
    """YAML takes a dash that is indented too far for more of the item above, even in a condition or a name."""
    pack = evidence.pack
    places: dict[Span, str | None] = {one.span: one.id for one in (*pack.entries.values(), *pack.families.values())}
    for entry, key, written in written_fields(evidence, Items, And):
        for term in walk(written) if "\n" in written.span.text and key != "message" else ():
            if isinstance(term, Items):
                places |= {item.span: entry for item in term.items}
            elif isinstance(term, And) and term.span.text.startswith("- "):
                places |= {part.span: entry for part in term.parts}
    for span in filter(_is_indented_too_far, places):
        help = "for several items, line up their dashes; or write the one on one line"
        yield _one_item(" ".join(span.text.split()), span, help, places[span])


def _one_item(text: str, span: Span, help: str, entry: str | None) -> Diagnostic:
    message = f"{in_quotes(shortened(text))} is read as one item"
    return Diagnostic("run-together", message, span, help, severity="warning", entry=entry)


def _is_indented_too_far(item: Span) -> bool:
    return _DASHES_BELOW.fullmatch(item.text) is not None


def _words_held(evidence: Evidence, key: str) -> dict[str, str]:
    """Returns the short texts that a field holds in any entry or patch, by their folded form."""
    terms = [entry.fields[key] for entry in evidence.whole.entries.values() if key in entry.fields]
    terms += [edit.value for patch in evidence.pack.patches for edit in patch.edits if edit.key == key]
    held: dict[str, str] = {}
    for term in terms:
        for item in term.items if isinstance(term, Items) else (term,):
            if isinstance(item, (Word, Text)) and len(item.value) <= _LONGEST:
                held.setdefault(fold(item.value), item.value)
    return held


def _sought(term: Term) -> tuple[str, Word | Text | None]:
    match term:
        case SameText(left=FieldOf(key=key), right=Word() | Text() as word):
            return key, word
        case Contains(collection=FieldOf(key=key), item=Word() | Text() as word):
            return key, word
    return "", None


def _is_slip(word: str, other: str) -> bool:
    """A word that nothing holds yet may be there for later packs. So may the next of `tier 1` and `tier 2`."""
    from rapidfuzz.distance import OSA

    is_next = re.findall(r"\d+", word) != re.findall(r"\d+", other)
    return len(word) > 3 and OSA.distance(word, other) == 1 and not is_next


def _misspelt(word: Word | Text, meant: str, field: str, entry: str | None) -> Diagnostic:
    message = f'no entry has "{word.value}" in its {spaced(field)}'
    fix = Fix(f"Write {as_written(meant)}", word.span, as_written(meant))
    help = f"did you mean {as_written(meant)}?"
    return Diagnostic("misspelt-word", message, word.span, help, severity="warning", entry=entry, fix=fix)


def _pieces(item: Word | Text, held: Mapping[str, str]) -> list[str]:
    """Returns the items that one item was meant as, if any. `flint and steel` is one, unless both are used alone."""
    lines = item.span.text.split("\n")
    if len(lines) > 1 and all(map(_DASHED_LINE.match, lines)):
        return [_DASHED_LINE.sub("", line).strip() for line in lines]
    pieces = [piece.strip(" \t\"'") for piece in _JOINTS.split(item.span.text)]
    is_known = all(piece[:1].isalpha() and fold(piece) in held for piece in pieces)
    return pieces if len(pieces) > 1 and is_known else []
