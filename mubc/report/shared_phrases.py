"""What several reports have to say: of inputs, of a universal deck, and of where a run stopped."""

from mubc.decks.inputs import input_text, listed_inputs
from mubc.engine.ending import Stop
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import Machine, State, Symbol, Tape
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.several_tapes import spell_as_input
from mubc.text.shell import shell_words
from mubc.text.tape_spelling import visible
from mubc.wording import Message


def inputs_of(deck: Deck) -> Message:
    texts = [input_text(deck, tape) for tape in listed_inputs(deck)]
    if texts == [""]:
        return Message("phrases.empty_tape")
    return Message("phrases.the_inputs", inputs=texts, count=len(texts))


def deck_notes(subject: Subject) -> list[Message]:
    if isinstance(subject, Deck) and subject.is_row and UniversalDeck.of(subject).is_reconstruction:
        return [Message("run.reconstruction")]
    return []


def how_to_trace(machine: AnyMachine, tape: Tape) -> Message:
    origin = machine.origin
    command = ["run", "FILE" if not origin.file or origin.file.startswith("<") else origin.file]
    for option in ("start", "columns", "blank"):
        command += [] if (value := getattr(origin, option)) is None else [f"--{option}", value]
    command += ["--input", spell_as_input(machine, tape), "--trace"]
    return Message("phrases.to_trace", command=shell_words(*command))


def where_it_stopped(machine: Machine, stop: Stop) -> Message:
    """`machine` is the outline of the one that ran."""
    steps, state, symbol, came_by, is_one_of_many = stop
    if is_one_of_many:
        where = where_it_stopped(machine, stop._replace(is_one_of_many=False))
        return Message("phrases.on_one_path", where=where)
    here, last = _pair(machine, state, symbol), came_by and _pair(machine, *came_by)
    if machine.is_halting(state):
        return Message(
            "phrases.halted_by" if last else "phrases.halted_at_once", steps=steps, rule=last
        )
    if symbol in machine.rules[state]:
        return Message("phrases.about_to_use", steps=steps, rule=here)
    if (state, symbol) in machine.never:
        return Message("phrases.came_to_never", steps=steps, rule=here)
    return Message(
        "phrases.stuck_by" if last else "phrases.stuck", steps=steps, rule=last, **here.values
    )


def _pair(machine: Machine, state: State, symbol: Symbol) -> Message:
    line, shown = machine.origin.lines.get((state, symbol)), visible(symbol, machine.symbols)
    return Message(
        "phrases.pair_on_line" if line else "phrases.pair",
        state=machine.label(state),
        symbol=shown,
        line=line,
    )
