"""`{Vigor: strong, Grace: quick}`, which YAML reads as two pairs and a .rules file as one."""

import re
from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.checks.written import written_terms
from rulewright.model.terms import Items, Pairs, Term, Text, Word
from rulewright.syntax.tree import STRING

_NEXT_PAIR = re.compile(rf'{STRING}|,\s*(?P<name>[^\W\d][^,:"“”]*+|"[^"]*+"):(?![/\d]\S)', re.DOTALL)


@check(Needs.ALL, ["run-together"])
def joined_pairs(evidence: Evidence) -> Iterator[Diagnostic]:
    for entry, _, term in written_terms(evidence, Pairs):
        for pair in term.pairs if isinstance(term, Pairs) else ():
            for name in _names_taken_in(pair.value):
                message = f"{name.text} is read as part of the text before it"
                help = 'put a ; in place of the comma before it; or put the whole text in "quotes"'
                yield Diagnostic("run-together", message, name, help, severity="warning", entry=entry)


def _names_taken_in(value: Term) -> list[Span]:
    """A value of any other type cannot be read at all, which is an error."""
    source, start, _ = value.span
    parts = value.items if isinstance(value, Items) else (value,)
    if source.path.suffix.lower() != ".rules" or not all(isinstance(part, Text | Word) for part in parts):
        return []
    found = [one for one in _NEXT_PAIR.finditer(value.span.text) if one["name"]]
    return [Span(source, start + one.start("name"), start + one.end("name")) for one in found]
