"""rulewright sheet"""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from textwrap import fill

from rulewright.base.diagnostics import UsageError
from rulewright.bundle.bundler import Bundler
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.emit.book import Book, with_versions
from rulewright.emit.facts import Describer
from rulewright.emit.markup import plain_markup
from rulewright.emit.sheet_text import sheet_markdown, sheet_sections
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.working import shown
from rulewright.model.builtin import CHARACTER
from rulewright.proofs.sheets import make_sheet
from rulewright.tools.lookup import locate
from rulewright.views.selection import ALL, Filter


def run(arguments: Namespace) -> int:
    game, (id, *_), _ = locate(arguments.name, None, None, as_one(readable(arguments), None), CHARACTER)
    bundler = Bundler(game.prover, with_odds=(), is_for_players=not arguments.gm, in_full=(id,), explains=False)
    if id in (bundler.views.hidden or ()):
        raise UsageError("that character is secret, or has something that is\nAdd --gm to see its sheet.")
    entry, proof = bundler.views.at_home(game.world.entries[id])
    filter = proof.survivors.filter
    sheet, mistakes = make_sheet(entry, proof)
    terminal.show_diagnostics(mistakes, sys.stderr)
    problems = [f"{entry.name} {fault.message}." for fault in sheet.problems]
    if arguments.format == "json":
        evaluator = Evaluator(proof.last.view.catalogue)
        values = {formula: shown(value, evaluator) for formula, value in sheet.derived.items()}
        terminal.say_json(
            {"character": id, "legal": not problems, "problems": problems, "values": values, "next": sheet.next}
        )
    elif arguments.format == "markdown":
        terminal.say(*sheet_markdown(id, problems, sheet.next, _book(id, filter, bundler)))
    else:
        terminal.say(*_text(id, problems, sheet.next, _book(id, filter, bundler)))
    return 1 if any(mistake.severity == "error" for mistake in mistakes) else 0


def _book(id: str, filter: Filter, bundler: Bundler) -> Book:
    """A character that has what its setting lacks is left out with it, so both are borrowed from `all`."""
    own = bundler.bundle(filter)
    if id in own.entries:
        return Book(own)
    return with_versions(Book(bundler.bundle(ALL)), own.entries)


def _text(id: str, problems: Sequence[str], next: Sequence[str], book: Book) -> Iterator[str]:
    yield book.name(id)
    if problems:
        yield from ("", "Problems")
        yield from (fill(problem, 100, initial_indent="  - ", subsequent_indent="    ") for problem in problems)
    for section in sheet_sections(id, next, Describer(book, plain_markup(book))):
        yield from ("", section.heading) if section.heading else ("",)
        yield from terminal.labelled(section.lines)
