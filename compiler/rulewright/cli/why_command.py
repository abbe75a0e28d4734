"""rulewright why"""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from textwrap import fill
from typing import assert_never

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
from rulewright.game import Game
from rulewright.model.builtin import CHARACTER
from rulewright.model.terms import Select
from rulewright.model.walking import target_id, walk
from rulewright.tools.lookup import find_entries, locate
from rulewright.tools.why import Answer, Taking, why, why_for, why_new
from rulewright.views.selection import ALL, Filter
from rulewright.views.view import View


def run(arguments: Namespace) -> int:
    games = as_one(readable(arguments), arguments.setting)
    game, ids, filter = locate(arguments.name, arguments.setting, arguments.tl, games)
    character = None
    if arguments.character:
        character = game.world.entries[find_entries(arguments.character, game, CHARACTER)[0]]
        filter = Filter(filter.setting or character.reference("setting"), filter.levels)
    proof = game.prover.prove(filter) if character else game.prover.prove_for(ids, filter)
    if character:
        answer = why_for(ids, proof.survivors.everything[character.id], proof)
    elif arguments.new:
        answer = why_new(ids, proof)
    else:
        answer = why(ids, proof)
    id = answer.id
    bundler = Bundler(
        game.prover, with_odds=(), in_full=None if _may_be_worked_out(id, game) else (id,), explains=False
    )
    book = Book(bundler.bundle(filter if id in proof.survivors.entries else ALL))
    referrers = book.referrers.get(id, {})
    if arguments.format == "json":
        terminal.say_json({"entry": id, **_answer_as_json(answer), "referrers": referrers})
    else:
        headline = _headline(id, answer, proof.survivors)
        terminal.say(headline, *_grounds(answer, proof.survivors), *_relations(id, referrers, book, proof.survivors))
    return 0


def _may_be_worked_out(id: str, game: Game) -> bool:
    """Whether a character may refer to it without naming it: by a grant, or on its sheet."""
    world = game.world
    edits = [edit for patches in world.patches.values() for placed in patches for edit in placed.patch.edits]
    given = list(walk(*(edit.value for edit in edits if edit.key == "grants")))
    is_patched_in = any(isinstance(one, Select) or target_id(one) == id for one in given)
    is_option = world.catalogue.kind_of(id).role == "option"
    return not is_option or bool(world.catalogue.grantable((id,))) or is_patched_in


def _answer_as_json(answer: Answer) -> dict[str, object]:
    options = [_as_json(taking) for taking in answer.steps]
    example = {"ratings": answer.ratings, "options": options}
    found: dict[str, object] = {
        "verdict": answer.verdict,
        "character": example if answer.verdict == "obtainable" and not answer.character else None,
        "reasons": [{**place(link.span), "message": link.text} for link in answer.links],
    }
    if answer.character:
        found["additions"] = example if answer.verdict == "obtainable" else None
    if answer.is_for_new:
        found["rules_left_out"] = answer.unasked
    return found


def _as_json(taking: Taking) -> dict[str, object]:
    found: dict[str, object] = {"id": taking.id, "granted_by": taking.giver}
    if taking.is_step:
        found["step"] = taking.number
    if taking.is_picked:
        found["picked"] = True
    if taking.is_had:
        found["had"] = True
    return found


def _row(taking: Taking, view: View) -> tuple[str, str]:
    name, note = view.name(taking.id), view.everything[taking.id].kind
    if taking.is_step:
        name += f" {taking.number}"
    elif taking.is_had:
        note += ", had already"
    elif taking.number > 1:
        note += ", again"
    if taking.giver:
        note += f", {'picked for' if taking.is_picked else 'granted by'} {view.name(taking.giver)}"
    return name, note


def _headline(id: str, answer: Answer, view: View) -> str:
    name, where = view.name(id), view.where
    who = view.name(answer.character) if answer.character else ""
    match answer.verdict:
        case "obtainable" if who and not (answer.steps or answer.ratings):
            return f"{who} has {name} already."
        case "obtainable" if who:
            return f"{who} can have {name}{where}. The fewest additions:"
        case "obtainable" if answer.is_for_new:
            return f"A new character can have {name}{where}. For example:"
        case "obtainable":
            return f"{name} can be taken{where}. For example:"
        case "impossible" if who:
            return f"{who} cannot take {name}{where}, whatever is added:"
        case "impossible":
            return f"No {'new ' if answer.is_for_new else ''}character can take {name}{where}:"
        case "present":
            kind = article(view.everything[id].kind)
            return f"{name} is {kind}{where and ', and is'}{where}. It is not something to take."
        case "left out":
            return f"{name} is left out of {view.title}:"
        case "undecided":
            return f"Undecided: the search for a character with {name} reached its limit. Raise it with --effort."
        case _:
            assert_never(answer.verdict)


def _grounds(answer: Answer, view: View) -> Iterator[str]:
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
    if answer.unasked:
        rules = listed(map(view.name, answer.unasked))
        yield from ("", _wrapped(f"Left out of the proof, as they ask about gear or cannot be proved: {rules}."))


def _relations(id: str, referrers: Mapping[Way, list[str]], book: Book, view: View) -> Iterator[str]:
    """The book is that of `all` if the view lacks the entry."""
    facts = Describer(book, plain_markup(book)).facts(id)
    lines = [": ".join(facts[key]) for key in ("excludes", "may_not_combine_with", "advice") if key in facts]
    for way, others in referrers.items():
        names = [book.name(other) + (" (left out)" if other in view.left_out else "") for other in others]
        lines.append(f"{way.heading}: {listed(names, most=200)}")
    if lines:
        yield from ("", *map(_wrapped, lines))


def _wrapped(line: str) -> str:
    return fill(line, 100, subsequent_indent="    ")
