"""Marks that were meant to do something, and that stay in a text as they are."""

import re
from collections.abc import Collection, Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.names import field_key, spaced
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_fields
from rulewright.model.builtin import all_fields
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.links import LINK
from rulewright.model.terms import Items, Term, Text, Word

_NOTHING = ("none", "n/a", "-", "–", "—")
_QUOTES = tuple("\"'“”„|>")
# What comes before the name is escaped, code, a sound link or a Markdown link, and is passed over.
_HALF_LINK = re.compile(
    rf"\\.|(?P<ticks>`++)(?s:.*?)(?P=ticks)|{LINK.pattern}|\[[^\[\]]*+\](?:[(:]|\[[^\[\]]*+\])"
    r"|\[\[?(?P<half>[^\[\]\n]++)\]\]?"
)
_OPEN_BRACE = re.compile(r"\{(?=\w)")
_FIELD_NAME = re.compile(r"\s(?=([a-z_-]+(?: [a-z_-]+){0,5}(?: \(\w+\))?):)")  # any word may be its first


@check(Needs.ALL, ["taken-as-text", "run-together"])
def taken_as_text(evidence: Evidence) -> Iterator[Diagnostic]:
    pack = evidence.pack
    names = {entry.name for entry in evidence.whole.entries.values()}
    for entry, key, written in written_fields(evidence, Word, Text):
        for span, message, help in _slips(key, written, names) if _may_have_slips(written) else ():
            yield Diagnostic("taken-as-text", message, span, help, severity="warning", entry=entry)
    for owner in (*pack.entries.values(), *pack.families.values()):
        if not owner.membership and _has_a_colon(owner):
            yield from _swallowed_fields(owner, pack.kinds[owner.kind])


def _has_a_colon(entry: Entry) -> bool:
    texts = [term.value for term in entry.terms if type(term) is Text or type(term) is Word]
    return ":" in entry.span.text or ":" in "".join(texts)


def _may_have_slips(term: Term) -> bool:
    if isinstance(term, (Word, Text)):
        return " // " in term.value or "[" in term.value
    return isinstance(term, Items) and not {Word, Text}.isdisjoint(map(type, term.items))


def _texts(term: Term) -> list[Word | Text]:
    return [item for item in (term.items if isinstance(term, Items) else (term,)) if isinstance(item, (Word, Text))]


def _is_bare(span: Span) -> bool:
    return span.source.path.suffix.lower() != ".md" and not span.text.startswith(_QUOTES)


def _is_bare_text(text: Word | Text) -> bool:
    """One that only starts with a string, as `"Strike back." cost: 3` does, keeps its quotes."""
    keeps_quotes = text.span.source.path.suffix.lower() == ".rules" and text.value.split() == text.span.text.split()
    return keeps_quotes or _is_bare(text.span)


def _narrowed(span: Span, part: str) -> Span:
    at = span.text.find(part)
    return span if at < 0 else Span(span.source, span.start + at, span.start + at + len(part))


def _slips(key: str, written: Term, names: Collection[str]) -> Iterator[tuple[Span, str, str]]:
    """Yields each place, with a message and help."""
    for text in _texts(written):
        span, value = text.span, text.value
        if " // " in value and _is_bare_text(text):
            yield _narrowed(span, "//"), "// starts no comment", 'write # for a comment, or put the text in "quotes"'
        if isinstance(written, Items) and len(written.items) == 1 and span.text.lower() in _NOTHING:
            yield span, f'this is a list of one item, "{value}"', 'leave the line out, or put the item in "quotes"'
        if key == "message" and isinstance(written, Items) and _OPEN_BRACE.search(value):
            yield span, "a { in this message is never closed", "add a } after what is to be worked out"
        for found in _HALF_LINK.finditer(value) if isinstance(text, Text) and "[" in value else ():
            if found["half"] in names:
                help = f"write [[{found['half']}]]; to keep the brackets as text, put a \\ before the first"
                yield _narrowed(span, found[0]), f"{found[0]} is not a link", help


def _swallowed_fields(entry: Entry, kind: Kind) -> list[Diagnostic]:
    """As in `element: fire cost: 3`, or a YAML line that goes on from the one above."""
    texts = [text for term in entry.fields.values() for text in _texts(term) if ":" in text.value]
    spans = [text.span for text in texts if _is_bare_text(text)]
    faults: dict[tuple[Span, int], Diagnostic] = {}
    for span in [entry.span, *spans] if ":" in entry.span.text and _is_bare(entry.span) else spans:
        for found in _FIELD_NAME.finditer(span.text):
            key = field_key(found[1])
            if key in all_fields(kind) and key not in entry.fields:
                message = f'"{spaced(key)}" is read as part of the text before it'
                help = f'start a line with "{found[1]}: ", in line with the other fields; or quote the whole text'
                place = Span(span.source, span.start + found.start(1), span.start + found.end(1))
                fault = Diagnostic("run-together", message, place, help, severity="warning", entry=entry.id)
                faults.setdefault((span, place.end), fault)  # "casting time", and not "time" too
    return list(faults.values())
