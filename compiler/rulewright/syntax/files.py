"""Parses a file in the syntax that its name says."""

import re

from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.source import Source, Span
from rulewright.syntax.chapters import parse_chapter
from rulewright.syntax.comments import cut_by_comments
from rulewright.syntax.rules import parse_rules
from rulewright.syntax.tree import Declaration
from rulewright.syntax.yaml_files import parse_yaml

_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: .*)?$", re.MULTILINE)


def parse_file(source: Source) -> Outcome[list[Declaration]]:
    parse = {".rules": parse_rules, ".md": parse_chapter}.get(source.path.suffix.lower(), parse_yaml)
    declarations, faults = parse(source)
    if conflict := merge_conflict(source):
        return Outcome([declaration.as_name_only() for declaration in declarations], [conflict])
    return Outcome(declarations, [*faults, *cut_by_comments(source, declarations)])


def merge_conflict(source: Source) -> Diagnostic | None:
    may_have_one = "<<<<<<<" in source.text or ">>>>>>>" in source.text  # the pattern is slow to say no
    if may_have_one and (found := _CONFLICT.search(source.text)):
        help = "keep one of the two versions, and delete the <<<<<<<, ======= and >>>>>>> lines"
        return Diagnostic("merge-conflict", "this merge is not finished", Span(source, *found.span()), help)
    return None
