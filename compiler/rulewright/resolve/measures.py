"""Reads the declaration of a measure, and the values that are quantities: decimals, amounts and throws of dice."""

from collections.abc import Iterable
from fractions import Fraction

from rulewright.base import limits
from rulewright.base.diagnostics import Diagnostic, MistakeError, Outcome, mistake
from rulewright.base.english import did_you_mean, listed, shortened
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.model.measures import Measure, Unit, largest, unit_key
from rulewright.model.terms import Pool, Quantity, Throw
from rulewright.syntax import literals, quantities, tree
from rulewright.syntax.mechanics import Dice
from rulewright.syntax.tree import Declaration, Scalar, Style

_D66 = tuple(tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7))


def read_measure(declaration: Declaration, pack: str) -> Outcome[Measure]:
    name, nested = fold(declaration.name.text), declaration.body.get("units")
    units: list[Unit] = []
    firsts: dict[str, Scalar] = {}
    faults: list[Diagnostic] = []
    for field in nested.fields if isinstance(nested, tree.Mapping) else declaration.body.fields:
        first = firsts.setdefault(unit_key(field.name.text), field.name)
        try:
            if first is not field.name:
                raise MistakeError(literals.given_twice(field.name, first))
            units.append(_unit(field, name))
        except MistakeError as error:
            faults += error.diagnostics
    span = declaration.name.span
    if not firsts and not declaration.is_broken:
        faults.append(
            Diagnostic("missing-field", "this measure has no units", span, "write them like {cp: 1; gp: 100}")
        )
    is_broken = bool(faults) or declaration.is_broken
    return Outcome(Measure(name, tuple(units), pack, span, is_broken), faults)


def _unit(field: tree.Field, measure: str) -> Unit:
    name = field.name.words
    if [one.unit for one in quantities.parse_amount(Scalar(f"1 {name}", field.name.span, Style.BARE))] != [name]:
        help = "each of its words starts with a letter, or a sign such as £"
        raise mistake("bad-name", f'"{shortened(name)}" cannot name a unit', field.name.span, help)
    worth = read_decimal(literals.single(field.value, "a decimal")).value
    if worth <= 0:
        help = "give the smallest unit 1, and each of the others its worth in those"
        raise mistake("out-of-range", "a unit must be worth more than 0", field.value.span, help)
    return Unit(name, worth, measure)


def read_decimal(value: Scalar) -> Quantity:
    number = quantities.parse_decimal(value)
    if number is None:
        help = "write it like 3, 0.5, 1/8 or 1 1/2: with a point, and no unit, comma or percent sign"
        raise mistake("wrong-type", f'"{shortened(value.text)}" is not a decimal', value.span, help)
    return Quantity(value.span, number, " ".join(value.text.split()))


def read_amount(value: Scalar, measure: Measure, others: Iterable[Measure] = ()) -> Quantity:
    text, portions = " ".join(value.text.split()), quantities.parse_amount(value)
    if measure.is_broken:
        raise MistakeError(None)
    if not portions and quantities.parse_decimal(value) != 0:
        number = text if quantities.parse_decimal(value) else "5"
        help = f"write each number before its unit, as in {number} {measure.units[-1].name}; {_units(measure)}"
        raise mistake("wrong-type", f'"{shortened(text)}" is not an amount of {spaced(measure.name)}', value.span, help)
    total, units = Fraction(), []
    for portion in portions:
        unit = measure.unit(portion.unit)
        if unit is None:
            raise _unknown_unit(portion, measure, others)
        total += portion.number * unit.worth
        units.append(unit)
    return Quantity(value.span, quantities.within_limits(total, value.span), text, largest(*units))


def _unknown_unit(portion: quantities.Portion, measure: Measure, others: Iterable[Measure]) -> MistakeError:
    for other in others:
        if other.unit(portion.unit):
            message = f"{portion.unit} is a unit of {spaced(other.name)}, not of {spaced(measure.name)}"
            return mistake("wrong-type", message, portion.unit_span, _units(measure))
    close = did_you_mean(portion.unit, [unit.name for unit in measure.units])
    message = f'{spaced(measure.name)} has no unit "{shortened(portion.unit)}"'
    return mistake("unknown-unit", message, portion.unit_span, f"{close} {_units(measure)}".strip())


def _units(measure: Measure) -> str:
    return f"the units of {spaced(measure.name)} are {listed(unit.name for unit in measure.units)}"


def read_throw(value: Scalar) -> Throw:
    parts = quantities.parse_throw(value.text)
    if not parts:
        help = "write it like d8, 2d6 + 3, 1d8 + 2d6 - 1 or 4"
        raise mistake("wrong-type", f'"{shortened(value.text)}" is not a throw of dice', value.span, help)
    pools = [Pool(sign * part.count, faces_of(part, value.span)) for sign, part in parts if isinstance(part, Dice)]
    if not pools and len(parts) == 2 and parts[1][0] < 0 and " " not in value.text:
        help = f"for one die with those faces, write d{parts[0][1]}..{parts[1][1]}"
        raise mistake("wrong-type", f"{value.text} is a range, not a throw of dice", value.span, help)
    refuse_too_many(sum(abs(pool.count) for pool in pools), value.span)
    plus = sum(sign * part for sign, part in parts if isinstance(part, int))
    return Throw(value.span, " ".join(value.text.split()), tuple(pools), plus)


def faces_of(dice: Dice, span: Span) -> tuple[int, ...]:
    if not 0 < len(dice.faces) <= limits.FACES:
        raise mistake("too-large" if dice.faces else "out-of-range", f"a die has 1 to {limits.FACES:,} faces", span)
    return _D66 if dice.is_d66 else tuple(dice.faces)


def refuse_too_many(count: int, span: Span) -> None:
    if count > limits.DICE:
        raise mistake("too-large", f"this rolls {count:,} dice, and the limit is {limits.DICE}", span)
