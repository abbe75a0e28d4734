"""rulewright odds"""

import os
from argparse import Namespace
from fractions import Fraction
from itertools import product
from math import prod

from rulewright.base.diagnostics import UsageError
from rulewright.base.english import did_you_mean, listed, percent
from rulewright.base.names import field_key, spaced
from rulewright.bundle.values import plain
from rulewright.cli import terminal
from rulewright.cli.common import as_one, readable
from rulewright.formulas.dice import Roll, row_chances
from rulewright.formulas.evaluate import Evaluator
from rulewright.formulas.values import Value
from rulewright.formulas.working import shown
from rulewright.game import Game
from rulewright.model.builtin import ROLL, TABLE
from rulewright.model.bundle.as_json import json_data
from rulewright.model.entries import Entry
from rulewright.model.kinds import Field
from rulewright.model.terms import Range
from rulewright.model.types import Form, NumberType
from rulewright.tools.lookup import locate, read_argument

_MOST_CASES = 2_000


def run(arguments: Namespace) -> int:
    given = [word for word in arguments.paths if "=" in word and not os.path.exists(word)]
    games = readable(arguments, [word for word in arguments.paths if word not in given])
    game, (id,), filter = locate(
        arguments.name, arguments.setting, arguments.tl, as_one(games, arguments.setting), ROLL, TABLE
    )
    view = game.prover.prove(filter).survivors
    if id not in view.entries:
        raise UsageError(f"{view.name(id)} is not in {view.title}")
    entry, evaluator = view.entries[id], Evaluator(view.catalogue)
    if entry.kind == TABLE:
        return _table(entry, given, evaluator, arguments.format)
    values = _values(entry, given, game, evaluator)
    roll = Roll(entry, evaluator)
    cases = {case: roll.odds(case, entry.span) for case in product(*values.values())}
    if arguments.format == "json":
        results = [
            {"inputs": json_data(dict(zip(values, map(plain, case), strict=True))), "outcomes": _exact(odds)}
            for case, odds in cases.items()
        ]
        terminal.say_json({"outcomes": results[0]["outcomes"]} if len(results) == 1 else {"results": results})
    else:
        _print(entry, values, cases, evaluator)
    return 0


def _exact(odds: dict[str, Fraction]) -> dict[str, str]:
    return {name: str(chance) for name, chance in odds.items()}


def _table(table: Entry, given: list[str], evaluator: Evaluator, format: str) -> int:
    if given or not table.items("dice"):
        raise UsageError(f"{table.name} " + ("takes no inputs" if given else "has no dice, so it has no odds"))
    rows = table.rows
    odds = {row.span.text: chance for row, chance in zip(rows, row_chances(table, evaluator), strict=True)}
    if format == "json":
        terminal.say_json({"outcomes": _exact(odds)})
    else:
        results = (shown(evaluator.evaluate(row.result), evaluator) for row in rows)
        terminal.say(
            table.name,
            *terminal.table(
                [(key, percent(chance), result) for (key, chance), result in zip(odds.items(), results, strict=True)]
            ),
        )
    return 0


def _values(roll: Entry, given: list[str], game: Game, evaluator: Evaluator) -> dict[str, list[Value]]:
    inputs = {input.key: input for input in roll.inputs}
    written: dict[str, str] = {}
    for name, _, text in (word.partition("=") for word in given):
        if field_key(name) not in inputs:
            help = did_you_mean(name, inputs, f"Its inputs are {listed(inputs)}." if inputs else "It has none.")
            raise UsageError(f'{roll.name} has no input "{name}"\n{help}')
        if written.setdefault(field_key(name), text) is not text:
            raise UsageError(f"{name} is given twice")
    values = {key: _choices(input, written.get(key), roll, game, evaluator) for key, input in inputs.items()}
    if prod(map(len, values.values())) > _MOST_CASES:
        raise UsageError(f"that is over {_MOST_CASES:,} cases; give narrower ranges")
    return values


def _choices(input: Field, text: str | None, roll: Entry, game: Game, evaluator: Evaluator) -> list[Value]:
    type = input.type
    if text is None and input.default:
        return [evaluator.evaluate(input.default)]
    if text is None:
        match type:
            case NumberType(int(first), int(last)) if last - first <= 30:
                return list(range(first, last + 1))
        raise UsageError(f"{roll.name} needs {input.key}\nAdd {input.key}=… with {type}.")
    if not isinstance(type, NumberType):
        return [evaluator.evaluate(read_argument(part.strip(), type, game)) for part in text.split(",")]
    numbers: list[int] = []
    for part in text.split(","):
        written = read_argument(part.strip(), Form.RANGE, game)
        assert isinstance(written, Range)
        lowest = type.lowest if written.lowest is None else written.lowest
        highest = type.highest if written.highest is None else written.highest
        if lowest is None or highest is None or not (type.admits(lowest) and type.admits(highest)):
            raise UsageError(f"{input.key}={part} is out of range\nIt takes {type}.")
        numbers += range(int(lowest), int(min(highest, lowest + _MOST_CASES)) + 1)
    return list(dict.fromkeys(numbers))


def _print(
    roll: Entry,
    values: dict[str, list[Value]],
    cases: dict[tuple[Value, ...], dict[str, Fraction]],
    evaluator: Evaluator,
) -> None:
    def label(key: str, value: Value) -> str:
        return f"{spaced(key)} {shown(value, evaluator)}"

    keys = list(values)
    varying = [index for index, key in enumerate(keys) if len(values[key]) > 1]
    fixed = ", ".join(label(key, choices[0]) for key, choices in values.items() if len(choices) == 1)
    terminal.say(roll.name + (f" ({fixed})" if fixed else ""), "")
    first = next(iter(cases.values()))
    if not varying:
        terminal.say(
            *terminal.table([(name, percent(chance), str(chance)) for name, chance in first.items()], right=True)
        )
    elif len(varying) == 1:
        rows = [(shown(case[varying[0]], evaluator), *map(percent, odds.values())) for case, odds in cases.items()]
        terminal.say(*terminal.table([(spaced(keys[varying[0]]), *first), *rows], right=True))
    else:
        down, across, *others = varying
        grids: dict[str, dict[str, list[str]]] = {}
        for name, (case, odds) in product(first, cases.items()):
            grid = grids.setdefault(", ".join([name, *(label(keys[index], case[index]) for index in others)]), {})
            grid.setdefault(shown(case[down], evaluator), []).append(percent(odds[name]))
        heading = (
            f"{spaced(keys[down])} \\ {spaced(keys[across])}",
            *(shown(value, evaluator) for value in values[keys[across]]),
        )
        for title, grid in grids.items():
            terminal.say(title, *terminal.table([heading, *((key, *row) for key, row in grid.items())], right=True), "")
