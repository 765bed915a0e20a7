"""What a deck says about itself besides its cards: the legend, the row, the ring and the inputs."""

from dataclasses import replace

from mubc.decks.inputs import listed_inputs, spells
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck, Scope
from mubc.model.kinds import AnyMachine
from mubc.model.machine import OneTapeMachine, Tape
from mubc.model.row_program import ring_by_the_rules
from mubc.model.shapes import BLANK, ONE, ZERO, typed_shape
from mubc.text.input_pattern import InputForm
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message


def lacks_legend(deck: Deck) -> bool:
    plain = {"0": ZERO, "1": ONE} if deck.is_row else SHAPES_AS_SYMBOLS
    return not deck.inputs and deck.legend == plain


def with_legend_for(machine: AnyMachine, deck: Deck) -> Deck:
    """The deck, with the legend that the source's symbols suggest if it has none."""
    if not lacks_legend(deck):
        return deck
    legend = {machine.blank: BLANK, **machine.outline.pinned_shapes}
    for symbol in machine.symbols:
        free = [shape for shape in deck.legend.values() if shape not in legend.values()]
        if symbol not in legend and (typed_shape(symbol) in free or len(machine.symbols) == 2):
            legend[symbol] = next(
                (shape for shape in free if shape == typed_shape(symbol)), free[0]
            )
    return (
        replace(deck, legend=legend) if set(legend.values()) <= set(deck.legend.values()) else deck
    )


def inputs_to_check(machine: OneTapeMachine, deck: Deck) -> list[Tape]:
    """The inputs to prove, the row's first. A deck for given inputs need not serve the file's."""
    own = machine.inputs if machine.input_terms.are_given or not deck.inputs_given else ()
    claimed = deck.inputs if deck.scope is Scope.LISTED_INPUTS or deck.is_row else ()
    tapes = [*([deck.tape] if deck.has_row and deck.tape else []), *claimed, *own]
    first: dict[Tape, Tape] = {}
    for tape in tapes:
        first.setdefault(tape.trimmed(machine.blank), tape)
    # A row that is not tailored lays an input out as it is spelled, with just that much room.
    is_as_spelled = deck.is_row and deck.scope is Scope.EVERY_TAPE
    spelled = [*claimed, *(own if machine.input_terms.are_given else ())] if is_as_spelled else []
    return list(dict.fromkeys([*first.values(), *spelled]))


def false_claim(machine: OneTapeMachine, deck: Deck) -> tuple[Message, Tape] | None:
    """What is wrong before any card is played, and the input that it concerns."""

    def spelled(tape: Tape) -> str:
        return spell_tape(tape.trimmed(machine.blank), machine.symbols)

    if deck.blank != machine.blank:
        return Message("verify.other_blank", blank=deck.blank, meant=machine.blank), machine.tape
    for tape in inputs_to_check(machine, deck):
        for symbol in tape.cells:
            if symbol not in machine.symbols:
                return Message("verify.unknown_symbol", symbol=symbol), tape
            if symbol not in deck.legend:
                return Message("verify.no_shape", symbol=symbol), tape
        if not deck.has_room_for_marks(tape):
            return Message("dance.no_room_for_marks", input=spelled(tape)), tape
    if deck.matching is not None and (lack := _missing_symbol(machine, deck, deck.matching)):
        return lack
    if not deck.has_row:
        return None
    if deck.tape is None:
        return Message("verify.row_spells_nothing"), machine.tape
    if (deck.is_row or deck.has_marks) and deck.ring != ring_by_the_rules(deck.row):
        return Message("verify.ring_misplaced"), deck.tape
    meant = _expected_row_inputs(machine, deck)
    if meant and not any(spells(deck, each) for each in meant):
        said = Message("verify.other_row", row=spelled(deck.tape), input=spelled(meant[0]))
        return said, meant[0]
    return None


def _missing_symbol(
    machine: OneTapeMachine, deck: Deck, pattern: str
) -> tuple[Message, Tape] | None:
    """A symbol of the matching inputs that the machine or the deck lacks, and an input with it."""
    form = InputForm(pattern, deck.symbols)
    for symbol in (each for each in form.input_symbols if each not in machine.symbols):
        return Message("verify.unknown_symbol", symbol=symbol), form.input_with(symbol)
    form = InputForm(pattern, machine.symbols)
    for symbol in (each for each in form.input_symbols if each not in deck.symbols):
        return Message("verify.no_shape", symbol=symbol), form.input_with(symbol)
    return None


def _expected_row_inputs(machine: OneTapeMachine, deck: Deck) -> list[Tape]:
    if machine.input_terms.are_given:
        return [machine.tape, *listed_inputs(deck)[:1]]
    return list(deck.inputs[:1] if deck.inputs_given or not machine.inputs else machine.inputs[:1])
