"""Holding the table that was read from a .mub file against the file's own text.

The two are paired from the start, and must take the very same steps. So whatever is proved of
the table, by pairs or by running it, holds of the text.
"""

from collections import defaultdict

from mubc.language.bare_syntax import BareSyntax
from mubc.model.machine import MISTAKE, Machine, Origin, State, Symbol, Tape
from mubc.text.errors import Place
from mubc.text.source import tidy
from mubc.text.tape_spelling import read_tape
from mubc.verifier.interpreter import Interpreter, MeaninglessError
from mubc.wording import Message


def misreading(machine: Machine) -> Message | None:
    """Where mubc's two readings of the machine's source disagree, if it has two and they do.

    It is the table as it was read that must match the text. What a caller has made of it since
    is the caller's own.
    """
    origin = machine.origin
    if origin.as_read is None or not isinstance(origin.syntax, BareSyntax):
        return None
    where = _disagreement(origin.as_read, origin.syntax, origin)
    return where and Message("verify.readings_disagree", name=machine.name, where=where)


def _disagreement(table: Machine, syntax: BareSyntax, origin: Origin) -> Message | None:
    if table.symbols != syntax.symbols:
        return Message("verify.about_symbols")
    if not origin.given_inputs and table.inputs != _inputs(syntax):
        return Message("verify.about_inputs")
    if origin.start is None and table.matching != syntax.matching:
        return Message("verify.about_inputs")
    try:
        return _first_unlike_state(table, Interpreter(syntax), origin.start and tidy(origin.start))
    except MeaninglessError:
        return Message("verify.about_validity")


def _inputs(syntax: BareSyntax) -> tuple[Tape, ...]:
    own = [] if syntax.tape is None else [syntax.tape]
    texts = [*own, *(text for text, outcome in syntax.examples if outcome != MISTAKE)] or [""]
    return tuple(dict.fromkeys(read_tape(text, syntax.symbols, Place("")) for text in texts))


def _first_unlike_state(table: Machine, text: Interpreter, start: str | None) -> Message | None:
    """The first state at which table and text differ. Each state may stand for one call only."""
    never = defaultdict[State, set[Symbol]](set)
    for state, symbol in table.never:
        never[state].add(symbol)
    states, calls = [table.start], {table.start: text.start(start)}
    for state in states:
        rules, steps = table.rules[state], text.steps(calls[state])
        if (
            table.outcome(state) != text.outcome(calls[state])
            or rules.keys() != {symbol for symbol, step in steps.items() if step}
            or never[state] != steps.keys() - rules.keys()
        ):
            return Message("verify.about_state", state=state)
        for symbol, (write, move, following) in rules.items():
            step = steps[symbol]
            assert step
            if following not in calls:
                calls[following] = step.target
                states.append(following)
            if step != (write, move, calls[following]):
                return Message("verify.about_rule", state=state, symbol=symbol)
    return None
