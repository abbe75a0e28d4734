"""Whatever is written NAME(…): a built-in function, a formula, a table, or a family's member."""

from collections.abc import Callable
from dataclasses import replace

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import counted, did_you_mean, listed
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.model.kinds import ANY_ENTRY, ANY_OPTION, FLAG, NUMBER, UNKNOWN, Type, reference
from rulewright.model.terms import Op, Term, conjoin, constant
from rulewright.resolve.expressions import POOL, Typed, dice, die_faces, expect, infer, refer, variable
from rulewright.resolve.names import Symbol
from rulewright.resolve.scope import Scope
from rulewright.syntax.phrases import Call, Division, Name, Phrase, Quoted, Where, path_of, text_of

_ROUNDING = {"round-down": "down", "round-up": "up", "round": "nearest"}
_AGGREGATES = {"sum": Op.SUM, "highest": Op.HIGHEST, "lowest": Op.LOWEST}


def call(phrase: Call, hint: Type | None, scope: Scope) -> Typed:
    callee, arguments = phrase.callee, list(phrase.arguments)
    word = text_of(callee)
    span = phrase.span
    if isinstance(callee, Name) and (function := _FUNCTIONS.get(fold(word))):
        if not arguments:
            raise mistake("wrong-arguments", f"{word} has nothing in its brackets", span)
        term = function(fold(word), arguments, span, scope)
        return term, POOL if term.op is Op.DICE else NUMBER
    path = [part.text for part in path_of(callee)]
    if not path:
        raise mistake("syntax", "I did not expect brackets here", span, 'join conditions with "and" or "or"')
    if not scope.names.candidates(path, ("formula", "table")):
        if (
            len(path) == 1
            and scope.names.knows(span.text)
            and not (arguments and text_of(arguments[0]) in ("it", "this"))
        ):
            return infer(Quoted(span, span.text), hint, scope)
        if len(arguments) == 1 and any(found.is_family for found in scope.names.candidates(path, (ANY_OPTION,))):
            family = scope.names.find(path, callee.span, (ANY_OPTION,))
            if path_of(arguments[0]) and not variable(path_of(arguments[0])[0], scope):
                return infer(Quoted(span, span.text), hint, scope)
            subject = expect(arguments[0], reference(ANY_ENTRY), scope)
            return Term(Op.MEMBER, span, family.id, (subject,)), reference(family.kind)
        if word.islower() and not scope.names.knows(word):
            help = did_you_mean(word, map(spaced, _FUNCTIONS), f"the functions are {listed(map(spaced, _FUNCTIONS))}")
            raise mistake("unknown-name", f'there is no function or formula called "{word}"', callee.span, help)
    return apply(scope.names.find(path, callee.span, ("formula", "table")), tuple(arguments), span, scope)


def apply(callee: Symbol, arguments: tuple[Phrase, ...], span: Span, scope: Scope) -> Typed:
    signature = scope.signatures.get(callee.id)
    if signature is None:
        raise MistakeError(None)
    inputs = signature.inputs
    defaults = [input.default for input in inputs[len(arguments) :]]
    if len(arguments) > len(inputs) or None in defaults:
        message = f"{callee.name} takes {counted(len(inputs), 'value')}, but is given {len(arguments)}"
        help = f"write {callee.name}({', '.join(spaced(input.key) for input in inputs)})"
        raise mistake("wrong-arguments", message, span, help)
    given = [expect(argument, input.type, scope) for argument, input in zip(arguments, inputs, strict=False)]
    parts = (refer(callee, Span(span.source, span.start, span.start + len(span.text.split("(")[0].rstrip()))), *given)
    return Term(Op.CALL, span, None, (*parts, *filter(None, defaults))), signature.gives


def kind_named(text: str, scope: Scope) -> str | None:
    """The kind that a bare word stands for. With capitals, it is first taken for an entry's name."""
    kind = scope.kinds.get(fold(text))
    return kind.name if kind and kind.role != "record" and (text.islower() or not scope.names.knows(text)) else None


def selection(phrase: Phrase, scope: Scope) -> tuple[Term, Scope] | None:
    """A kind, a list or a pool of dice, perhaps with `where`; and the scope in which its items are spoken of."""
    source, conditions = (phrase.source, [phrase.condition]) if isinstance(phrase, Where) else (phrase, [])
    first, _, rest = text_of(source).partition(" ")
    only_chosen = isinstance(source, Name) and first == "chosen" and bool(kind_named(rest.strip(), scope))
    local = variable(source, scope)
    kind = kind_named(rest.strip() if only_chosen else text_of(source), scope) if isinstance(source, Name) else None
    if kind and not (local and local[1].item):
        items, item = Term(Op.KIND, source.span, kind), reference(kind)
    else:
        name = rest if first == "chosen" else text_of(source)
        is_stray = (
            isinstance(source, Name) and not local and not scope.names.knows(name) and not die_faces(source, scope)
        )
        if is_stray and (conditions or first == "chosen" or (name.islower() and did_you_mean(name, scope.kinds))):
            raise mistake(
                "unknown-kind", f'there is no kind called "{name}"', source.span, did_you_mean(name, scope.kinds)
            )
        try:
            items, type = infer(source, None, replace(scope, names=replace(scope.names, report=[])))
        except MistakeError:
            items, type = Term(Op.UNKNOWN, source.span), UNKNOWN
        if type.item is None:
            if conditions:
                infer(source, None, scope)
                raise mistake("wrong-type", 'before "where" comes a kind, a list or some dice', source.span)
            return None
        items, item = infer(source, None, scope)[0], type.key or type.item
    this = "this" if not scope.items else f"this {len(scope.items) + 1}"
    inner = replace(scope.binding(this, item), items=(*scope.items, this))
    tests = [expect(condition, FLAG, inner) for condition in conditions]
    if only_chosen:
        if scope.kinds[items.value].role != "option" or not scope.has_character:
            raise mistake("wrong-type", "only a character's options can be chosen", source.span, 'leave "chosen" out')
        tests.append(Term(Op.CHOSEN, source.span, None, (Term(Op.VARIABLE, source.span, this),)))
    test = conjoin(*tests) if tests else constant(True, phrase.span)
    return Term(Op.SELECT, phrase.span, this, (items, test)), inner


def _count(name: str, arguments: list[Phrase], span: Span, scope: Scope) -> Term:
    def part(argument: Phrase) -> Term:
        if found := selection(argument, scope):
            return found[0]
        condition = expect(argument, FLAG, scope)
        is_family = condition.op is Op.ANY and not condition.value
        return condition.parts[0] if is_family else condition

    return Term(Op.COUNT, span, None, tuple(scope.attempt(argument.span, part, argument) for argument in arguments))


def _aggregate(name: str, arguments: list[Phrase], span: Span, scope: Scope) -> Term:
    found = selection(arguments[0], scope)
    if not found or len(arguments) > 2:
        expect(arguments[0], UNKNOWN, scope)
        help = f"write {name}(weapon where …, price); for plain numbers use +, min or max"
        raise mistake("wrong-arguments", f"{name} takes a kind, a list or some dice, then an amount", span, help)
    selected, inner = found
    amount = arguments[1] if arguments[1:] else Name(arguments[0].span, "this")
    return Term(_AGGREGATES[name], span, None, (selected, expect(amount, NUMBER, inner)))


def _extreme(name: str, arguments: list[Phrase], span: Span, scope: Scope) -> Term:
    if len(arguments) < 2:
        help = "for the items of a kind, a list or some dice, write highest(…) or lowest(…)"
        raise mistake("wrong-arguments", f"{name} takes two numbers or more", span, help)
    return Term(Op(name), span, None, tuple(expect(argument, NUMBER, scope) for argument in arguments))


def _round(name: str, arguments: list[Phrase], span: Span, scope: Scope) -> Term:
    division = arguments[0]
    if len(arguments) > 1 or not isinstance(division, Division):
        help = f"write {spaced(name)}((a + b) / c), with the division last"
        raise mistake("wrong-arguments", f"{spaced(name)} takes one division", span, help)
    dividend, divisor = expect(division.dividend, NUMBER, scope), expect(division.divisor, NUMBER, scope)
    if divisor.op is Op.CONSTANT and divisor.value == 0:
        raise mistake("division-by-zero", "nothing can be divided by 0", divisor.span)
    return Term(Op.DIVIDE, span, _ROUNDING[name], (dividend, divisor))


def _dice(name: str, arguments: list[Phrase], span: Span, scope: Scope) -> Term:
    die = die_faces(arguments[-1], scope)
    if len(arguments) != 2 or not die or die[1] != 1:
        raise mistake(
            "wrong-arguments", "dice takes how many, then one die", span, "write dice(3, d6) or dice(n, d0..7)"
        )
    return dice(die[0], expect(arguments[0], NUMBER, scope), span)


_FUNCTIONS: dict[str, Callable[[str, list[Phrase], Span, Scope], Term]] = {
    "count": _count,
    "min": _extreme,
    "max": _extreme,
    "dice": _dice,
    **dict.fromkeys(_AGGREGATES, _aggregate),
    **dict.fromkeys(_ROUNDING, _round),
}
