"""From what a user gives to a sketch that has every symbol that the task needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mubc.checking.input_words import read_alphabet
from mubc.checking.tasks import BLANK, Task
from mubc.compiler.own_decks import MAX_DECK_SYMBOLS
from mubc.jobs import arguments
from mubc.language.reader import FIRST_STATE, read_sketch
from mubc.machines.outcome_synonyms import known_answer
from mubc.model.machine import Machine, Symbol
from mubc.model.tape_lanes import parted
from mubc.search.encoded_problem import PLAIN_ENDING, Sketch
from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.text.tape_spelling import UNTYPABLE_BLANKS
from mubc.wording import Message, Setting

NAME = "found"

_SYMBOLS_HINT = Message("search.how_to_name_symbols")


def sketch_of(given: Machine | Source | str | bytes | None, name: str | None) -> Sketch:
    """The sketch. Its states without rules are to be filled in, unless named as outcomes."""
    arguments.require_type(given, Machine | Source | str | bytes | None, "sketch")
    arguments.require_type(name, str | None, "name")
    if given is None:
        given = Machine(NAME, (BLANK,), FIRST_STATE, {FIRST_STATE: {}})
    if isinstance(given, Machine):
        machine, declared = given, given.working_states
    else:
        machine, declared = read_sketch(arguments.to_source(given, "<sketch>"))
    if name is not None:
        machine = replace(machine, name=name)
    outcomes = {PLAIN_ENDING, *(example.outcome for example in machine.examples)}
    working = (
        state
        for state in declared
        if not (machine.is_halting(state) and (state in outcomes or known_answer(state)))
    )
    return Sketch(machine, tuple(dict.fromkeys([machine.start, *working])))


def symbols_of(given: str | Iterable[str] | None) -> tuple[Symbol, ...]:
    if not isinstance(given, str):
        return tuple(dict.fromkeys(arguments.to_texts(given or (), "symbols")))
    if not (text := Source(Setting("symbols"), given).text).strip():
        raise MubcError(Message("search.no_symbols"), hint=_SYMBOLS_HINT)
    return read_alphabet(text)


def with_symbols(
    sketch: Sketch, is_given: bool, tasks: Sequence[Task], named: Sequence[Symbol]
) -> Sketch:
    """The sketch with the tasks' symbols and the `named` ones. A full list has its blank first."""
    machine = sketch.machine
    needed = dict.fromkeys(machine.symbols[1:])
    for task in tasks:
        results = {cell for case in task.cases for cell in parted(case.tape or ())[0]}
        blanks = {task.blank, BLANK}.difference(task.ordinary)
        needed |= dict.fromkeys(s for s in (*task.symbols, *sorted(results)) if s not in blanks)
    blank = machine.blank
    if not is_given and tasks and (tasks[0].blank not in UNTYPABLE_BLANKS or BLANK in needed):
        blank = tasks[0].blank
    asked = {symbol for task in tasks for symbol in task.ordinary if symbol in needed}
    if named and needed and needed.keys() <= set(named):
        _check_blank(named, blank, is_given, needed, tasks)
        blank, needed = named[0], dict.fromkeys(machine.symbols[1:])
    else:
        named = [symbol for symbol in named if symbol != BLANK]
    if blank in asked:
        raise MubcError(
            Message("search.blank_is_symbol", blank=blank, authority=tasks[0].authority)
        )
    symbols = tuple(dict.fromkeys([blank, *needed, *named]))
    if len(symbols) > MAX_DECK_SYMBOLS:
        raise MubcError(Message("search.many_symbols", count=len(symbols), most=MAX_DECK_SYMBOLS))
    return sketch._replace(machine=replace(machine, symbols=symbols))


def _check_blank(
    named: Sequence[Symbol],
    usual: Symbol,
    is_fixed: bool,
    needed: Iterable[Symbol],
    tasks: Sequence[Task],
) -> None:
    """Refuses a list whose first symbol is hardly meant as the blank, such as a task's letter."""
    letters = [symbol for task in tasks if task.words for symbol in task.symbols]
    letters += (symbol for symbol in needed if symbol.isalpha() or len(named) == 1)
    if named[0] != usual and (is_fixed or usual in named or named[0] in letters):
        message = Message("search.doubtful_blank", symbols=named, blank=named[0])
        raise MubcError(message, hint=_SYMBOLS_HINT)
