"""rulewright why"""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from textwrap import fill

from rulewright.base.english import article, listed
from rulewright.base.source import shown_path
from rulewright.bundle.bundler import Bundler
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.emit.book import Book
from rulewright.emit.diagnostics_data import place
from rulewright.emit.facts import Describer
from rulewright.emit.markup import plain_markup
from rulewright.emit.referrers import Way
from rulewright.tools.lookup import locate
from rulewright.tools.why import Answer, Taking, why
from rulewright.views.selection import ALL
from rulewright.views.view import View


def run(arguments: Namespace) -> int:
    games = as_one(readable(arguments), arguments.setting)
    game, ids, filter = locate(arguments.name, arguments.setting, arguments.tl, games)
    proof = game.prover.prove(filter)
    id = next((id for id in ids if proof.is_obtainable(id)), ids[0])
    answer = why(id, proof)
    book = Book(Bundler(game.prover, with_odds=()).bundle(filter if id in proof.view.entries else ALL))
    referrers = book.referrers.get(id, {})
    if arguments.format == "json":
        options = [_as_json(taking) for taking in answer.steps]
        terminal.say_json(
            {
                "entry": id,
                "verdict": answer.verdict,
                "character": {"ratings": answer.ratings, "options": options} if options else None,
                "reasons": [{**place(link.span), "message": link.text} for link in answer.links],
                "referrers": referrers,
            }
        )
    else:
        terminal.say(*_verdict(id, answer, proof.view), *_relations(id, referrers, book))
    return 0


def _as_json(taking: Taking) -> dict[str, object]:
    found: dict[str, object] = {"id": taking.id, "granted_by": taking.giver}
    if taking.is_step:
        found["step"] = taking.number
    if taking.is_picked:
        found["picked"] = True
    return found


def _row(taking: Taking, view: View) -> tuple[str, str]:
    name, note = view.name(taking.id), view.everything[taking.id].kind
    if taking.is_step:
        name += f" {taking.number}"
    elif taking.number > 1:
        note += ", again"
    if taking.giver:
        note += f", {'picked for' if taking.is_picked else 'granted by'} {view.name(taking.giver)}"
    return name, note


def _verdict(id: str, answer: Answer, view: View) -> Iterator[str]:
    name, where = view.name(id), view.where
    yield {
        "obtainable": f"{name} can be taken{where}. For example:",
        "present": (
            f"{name} is {article(view.everything[id].kind)}{where and ', and is'}{where}. It is not something to take."
        ),
        "left out": f"{name} is left out of {view.title}:",
        "impossible": f"No character can take {name}{where}:",
        "undecided": f"Undecided: the search for a character with {name} reached its limit. Raise it with --effort.",
    }[answer.verdict]
    if answer.links:
        yield ""
        yield from (f"  {text}  ({shown_path(span.source.path)}:{span.line})" for span, text in answer.links)
    if answer.ratings:
        yield from (
            "",
            _wrapped(
                "  Ratings: " + ", ".join(f"{view.name(rated)} {number}" for rated, number in answer.ratings.items())
            ),
        )
    if answer.steps:
        rows = [(f"  {number}.", *_row(taking, view)) for number, taking in enumerate(answer.steps, 1)]
        yield from ("", *terminal.table(rows))


def _relations(id: str, referrers: Mapping[Way, list[str]], book: Book) -> Iterator[str]:
    facts = Describer(book, plain_markup(book)).facts(id)
    lines = [": ".join(facts[key]) for key in ("excludes", "may_not_combine_with", "advice") if key in facts]
    lines += [f"{way.heading}: {listed(map(book.name, others), most=200)}" for way, others in referrers.items()]
    if lines:
        yield from ("", *map(_wrapped, lines))


def _wrapped(line: str) -> str:
    return fill(line, 100, subsequent_indent="    ")
