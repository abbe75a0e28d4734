"""Whatever is written NAME(…): a built-in function, a formula, a table, or a family's member."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import MistakeError, mistake
from rulewright.base.english import article, did_you_mean, listed
from rulewright.base.frozen import frozen
from rulewright.base.names import fold, spaced
from rulewright.base.source import Span
from rulewright.formulas.subjects import no_character
from rulewright.model import terms
from rulewright.model.builtin import FORMULA, TABLE
from rulewright.model.terms import Gathering, Rounding, Select, Term
from rulewright.model.types import (
    ANY_ENTRY,
    ANY_OPTION,
    DECIMAL,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    AmountType,
    DecimalType,
    Form,
    Type,
    reference,
)
from rulewright.model.walking import conjoin, conjuncts
from rulewright.resolve import words
from rulewright.resolve.arithmetic import Arithmetic, quantity
from rulewright.resolve.coercion import Typed, coerce, item_type, value_type
from rulewright.resolve.scope import Scope
from rulewright.syntax import phrases
from rulewright.syntax.phrases import Name, Phrase, Quoted, path_of, text_of

_ROUNDINGS: dict[str, Rounding] = {"round-down": "down", "round-up": "up", "round": "nearest"}
_GATHERINGS: dict[str, Gathering] = {"sum": "sum", "highest": "highest", "lowest": "lowest"}
_FUNCTIONS = ("count", "min", "max", "dice", *_GATHERINGS, *_ROUNDINGS)
_GIVING_WAY = ("average", "distinct")  # to a formula, a table or an entry of that name


@frozen()
class CallReader:
    """A call's arguments are expressions, so it is handed the two ways to read one."""

    infer: Callable[[Phrase, Type | None, Scope], Typed]
    expect: Callable[[Phrase, Type, Scope], Term]
    arithmetic: Arithmetic

    def call(self, phrase: phrases.Call, hint: Type | None, scope: Scope) -> Typed:
        callee, arguments, span = phrase.callee, phrase.arguments, phrase.span
        if function := _function_of(phrase, scope):
            if not arguments:
                raise mistake("wrong-arguments", f"{text_of(callee)} has nothing in its brackets", span)
            return self._function(function, phrase, hint, scope)
        path = tuple(part.text for part in path_of(callee))
        if not path:
            raise mistake("syntax", "I did not expect brackets here", span, 'join conditions with "and" or "or"')
        if not scope.names.firm_candidates(path, (FORMULA, TABLE)) and (
            found := self._entry(phrase, path, hint, scope)
        ):
            return found
        symbol = scope.find(path, callee.span, (FORMULA, TABLE))
        signature = words.signature_for(symbol, len(arguments), span, scope)
        given = [self.expect(one, input.type, scope) for one, input in zip(arguments, signature.inputs, strict=False)]
        return words.call_of(symbol, signature, given, span)

    def _entry(self, phrase: phrases.Call, path: tuple[str, ...], hint: Type | None, scope: Scope) -> Typed | None:
        """Returns the entry whose name has brackets in it, or the member of a family."""
        callee, arguments, span = phrase.callee, phrase.arguments, phrase.span
        is_for_it = bool(arguments) and text_of(arguments[0]) in ("it", "this")
        if len(path) == 1 and scope.names.knows(span.text) and not is_for_it:
            return self.infer(Quoted(span, span.text), hint, scope)
        if len(arguments) == 1 and any(found.is_family for found in scope.names.candidates(path, (ANY_OPTION,))):
            family = scope.find(path, callee.span, (ANY_OPTION,))
            named = path_of(arguments[0])
            if named and not words.variable(named[0], scope):
                return self.infer(Quoted(span, span.text), hint, scope)
            subject = self.expect(arguments[0], reference(ANY_ENTRY), scope)
            return Typed(terms.Member(span, family.id, subject), reference(family.kind))
        word = text_of(callee)
        number, _, rest = word.partition(" ")
        if number.isdecimal() and rest == "of" and not scope.names.knows(word):
            help = f"to ask for some of them, write count({span.text.partition('(')[2]} >= {number}"
            raise mistake("unknown-name", "only grants can offer picks", callee.span, help)
        if word.islower() and not scope.names.knows(word):
            functions = list(map(spaced, (*_FUNCTIONS, *_GIVING_WAY)))
            help = did_you_mean(word, functions, f"the functions are {listed(functions)}")
            raise mistake("unknown-name", f'there is no function or formula called "{word}"', callee.span, help)
        return None

    def selection(self, phrase: Phrase, scope: Scope) -> tuple[Select, Scope] | None:
        """Returns a kind, a list or some dice, perhaps with `where`; and the scope in which its items are spoken of."""
        source, condition = (phrase.source, phrase.condition) if isinstance(phrase, phrases.Where) else (phrase, None)
        first, _, rest = text_of(source).partition(" ")
        chosen = words.kind_named(rest.strip(), scope) if isinstance(source, Name) and first == "chosen" else None
        found = self._source(source, chosen, condition is not None, scope)
        if found is None:
            return None
        this = "this" if not scope.items else f"this {len(scope.items) + 1}"
        inner = replace(scope.binding(this, found.type), items=(*scope.items, this))
        tests = [self.expect(condition, FLAG, inner)] if condition else []
        if chosen:
            if scope.roles[chosen] != "option" or not scope.has_character:
                raise mistake(
                    "wrong-type", "only a character's options can be chosen", source.span, 'leave "chosen" out'
                )
            tests.append(terms.Choosing(source.span, terms.Variable(source.span, this)))
        return Select(phrase.span, this, found.term, conjuncts(conjoin(*tests)) if tests else ()), inner

    def _source(self, source: Phrase, chosen: str | None, has_where: bool, scope: Scope) -> Typed | None:
        """Returns what a selection goes over, with the type of each item."""
        local = words.variable(source, scope)
        if isinstance(source, Name) and not local and (carried := _carried(source, scope)):
            return carried
        if isinstance(source, Name):
            kind = chosen or words.kind_named(source.text, scope)
            if kind and not (local and item_type(local.type)):
                return Typed(terms.EntriesOf(source.span, kind), reference(kind))
            if not local:
                _refuse_unknown_kind(source, has_where, scope)
        item = self._item_type_of(source, scope)
        if item is None and not has_where:
            return None
        items = self.infer(source, None, scope).term
        if item is None:
            raise mistake("wrong-type", 'before "where" comes a kind, a list or some dice', source.span)
        return Typed(items, item)

    def _item_type_of(self, source: Phrase, scope: Scope) -> Type | None:
        while isinstance(source, phrases.Group):
            source = source.inner
        # Trying these as well would double the work at each level of counts within counts.
        if isinstance(source, phrases.Condition | phrases.Calculation) or _function_of(source, scope) not in (
            None,
            "dice",
        ):
            return None
        try:
            return item_type(self.infer(source, None, scope.on_trial()).type)
        except MistakeError:
            return None

    def _function(self, name: str, phrase: phrases.Call, hint: Type | None, scope: Scope) -> Typed:
        arguments, span = phrase.arguments, phrase.span
        if name in _GATHERINGS:
            return self._aggregate(_GATHERINGS[name], phrase, hint, scope)
        if name in _ROUNDINGS:
            return Typed(self._round(name, arguments, span, scope), NUMBER)
        if name == "count":
            counted = tuple(scope.attempt(one.span, self._counted, one, scope) for one in arguments)
            return Typed(terms.Count(span, counted), NUMBER)
        if name == "distinct":
            return Typed(self._distinct(arguments, span, scope), NUMBER)
        if name == "dice":
            return Typed(self._dice(arguments, span, scope), Form.POOL)
        if name == "average":
            if len(arguments) > 1:
                raise mistake(
                    "wrong-arguments", "average takes one throw of dice", span, "for numbers, write (a + b) / 2"
                )
            return Typed(terms.Average(span, self.expect(arguments[0], DICE, scope)), DECIMAL)
        if len(arguments) < 2:
            help = "for the items of a kind, a list or some dice, write highest(…) or lowest(…)"
            raise mistake("wrong-arguments", f"{name} takes two numbers or more", span, help)
        numbers, type = self.arithmetic.alike(arguments, hint, scope)
        return Typed(terms.MinMax(span, "min" if name == "min" else "max", numbers), type)

    def _counted(self, argument: Phrase, scope: Scope) -> Term:
        if found := self.selection(argument, scope):
            selection, _ = found
            return selection
        match self.expect(argument, FLAG, scope):
            case terms.Or(is_written=False, parts=(family,)):
                return family
            case condition:
                return condition

    def _aggregate(self, how: Gathering, phrase: phrases.Call, hint: Type | None, scope: Scope) -> Typed:
        (source, *amounts), span = phrase.arguments, phrase.span
        found = self.selection(source, scope)
        if not found or len(amounts) > 1:
            self.expect(source, Form.UNKNOWN, scope)
            help = f"write {how}(weapon where …, price); for plain numbers use +, min or max"
            raise mistake("wrong-arguments", f"{how} takes a kind, a list or some dice, then an amount", span, help)
        selection, inner = found
        amount, type = self.arithmetic.operand(amounts[0] if amounts else Name(source.span, "this"), hint, inner)
        if isinstance(type, DecimalType | AmountType) and self._is_pool(selection, scope):
            raise mistake("wrong-type", "each die must count as a whole number", amount.span, "round it")
        return Typed(terms.Aggregate(span, how, selection, amount), value_type(type))

    def _is_pool(self, selection: Select, scope: Scope) -> bool:
        source = selection.source
        is_named = isinstance(source, terms.Variable) and scope.variables[source.name] is Form.POOL
        return is_named or isinstance(source, terms.Dice)

    def _distinct(self, arguments: Sequence[Phrase], span: Span, scope: Scope) -> Term:
        source, *values = arguments
        found = self.selection(source, scope)
        if not found or len(values) > 1 or self._is_pool(found[0], scope):
            help = "write distinct(spell where …, college)"
            raise mistake("wrong-arguments", "distinct takes a kind or a list, then a value", span, help)
        selection, inner = found
        value, type = self.infer(values[0] if values else Name(source.span, "this"), None, inner)
        return terms.Distinct(span, selection, value, is_text=(item_type(type) or type) == TEXT)

    def _round(self, name: str, arguments: Sequence[Phrase], span: Span, scope: Scope) -> Term:
        written, *others = arguments
        if others:
            help = f"write {spaced(name)}((a + b) / c)"
            raise mistake("wrong-arguments", f"{spaced(name)} takes one decimal", span, help)
        if not isinstance(written, phrases.Division) or quantity(written, None, scope):
            return terms.Round(span, _ROUNDINGS[name], self.expect(written, DECIMAL, scope))
        typed, is_of_numbers = self.arithmetic.division(written, None, scope)
        if is_of_numbers and isinstance(typed.term, terms.Ratio):
            return terms.Divide(span, _ROUNDINGS[name], typed.term.dividend, typed.term.divisor)
        return terms.Round(span, _ROUNDINGS[name], coerce(typed, DECIMAL, scope))

    def _dice(self, arguments: Sequence[Phrase], span: Span, scope: Scope) -> Term:
        die = words.written_dice(arguments[-1], scope)
        if len(arguments) != 2 or not die or die.count != terms.Number(span, 1):
            help = "write dice(3, d6) or dice(n, d0..7)"
            raise mistake("wrong-arguments", "dice takes how many, then one die", span, help)
        return words.pool(die.faces, self.expect(arguments[0], NUMBER, scope), span)


def _function_of(phrase: Phrase, scope: Scope) -> str | None:
    if not isinstance(phrase, phrases.Call) or not isinstance(phrase.callee, Name):
        return None
    name = fold(phrase.callee.text)
    if name not in _GIVING_WAY:
        return name if name in _FUNCTIONS else None
    named = [*scope.names.candidates((name,), (ANY_ENTRY,)), *scope.names.candidates((name,), (ANY_ENTRY,), True)]
    is_taken = any(one.is_family or one.kind in (FORMULA, TABLE) for one in named) or scope.names.knows(
        phrase.span.text
    )
    return None if is_taken else name


def _carried(source: Name, scope: Scope) -> Typed | None:
    first, _, rest = source.text.partition(" ")
    if first != "carried" or not rest or scope.names.knows(source.text):
        return None
    kind = fold(rest)
    if kind not in scope.roles:
        raise mistake("unknown-kind", f'there is no kind called "{rest}"', source.span, did_you_mean(rest, scope.roles))
    if scope.roles[kind] != "plain":
        help = 'gear is of kinds that are neither option nor rated: leave "carried" out'
        raise mistake("wrong-type", f"{article(kind)} cannot be carried", source.span, help)
    if not scope.has_character:
        raise no_character(source.span)
    return Typed(terms.Carried(source.span, kind), reference(kind))


def _refuse_unknown_kind(source: Name, has_where: bool, scope: Scope) -> None:
    first, _, rest = source.text.partition(" ")
    name = rest if first == "chosen" else source.text
    if scope.names.knows(name) or words.written_dice(source, scope):
        return
    if has_where or first == "chosen" or words.may_be_misspelt_kind(name, scope):
        raise mistake("unknown-kind", f'there is no kind called "{name}"', source.span, did_you_mean(name, scope.roles))
