"""What a deck says about itself besides its cards: the legend, the row, the ring and the inputs."""

from dataclasses import replace

from mubc.decks.inputs import as_listed, listed_inputs, starting_on
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck, Scope
from mubc.model.machine import Machine, Tape
from mubc.model.program import ring_by_the_rules
from mubc.model.shapes import BLANK, ONE, ZERO, typed_shape
from mubc.text.errors import quoted
from mubc.text.spelling import spell_tape


def with_legend_for(machine: Machine, deck: Deck) -> Deck:
    """A deck or row without a legend takes the one that the source's symbols suggest."""
    if deck.inputs or deck.legend not in (SHAPES_AS_SYMBOLS, {"0": ZERO, "1": ONE}):
        return deck
    if deck.legend != SHAPES_AS_SYMBOLS and not deck.is_row:
        return deck
    legend = {machine.blank: BLANK, **machine.pinned_shapes}
    for symbol in machine.symbols:
        free = [shape for shape in deck.legend.values() if shape not in legend.values()]
        if symbol not in legend and (typed_shape(symbol) in free or len(machine.symbols) == 2):
            legend[symbol] = next(
                (shape for shape in free if shape == typed_shape(symbol)), free[0]
            )
    return (
        replace(deck, legend=legend) if set(legend.values()) <= set(deck.legend.values()) else deck
    )


def inputs_to_check(machine: Machine, deck: Deck) -> list[Tape]:
    """The row's input first. A deck compiled with --input does not answer for the file's own."""
    own = machine.inputs if machine.origin.inputs_given or not deck.inputs_given else ()
    claimed = deck.inputs if deck.scope is Scope.LISTED_INPUTS or deck.is_row else ()
    tapes = [*([] if deck.tape is None else [deck.tape]), *claimed, *own]
    first: dict[Tape, Tape] = {}
    for tape in tapes:
        first.setdefault(tape.trimmed(machine.blank), tape)
    return list(first.values())


def set_to(deck: Deck, tape: Tape) -> Deck:
    """The deck with `tape` as its row; its own row is kept exactly as it is."""
    return deck if tape == deck.tape else starting_on(deck, as_listed(deck, tape) or tape)


def false_claim(machine: Machine, deck: Deck) -> tuple[str, Tape] | None:
    """What is wrong before any card is played, and the input that it concerns."""

    def spelled(tape: Tape) -> str:
        return quoted(spell_tape(tape.trimmed(machine.blank), machine.symbols))

    if deck.blank != machine.blank:
        said = f"the legend's blank is {quoted(deck.blank)}, not {quoted(machine.blank)}"
        return said, machine.tape
    for tape in inputs_to_check(machine, deck):
        for symbol in tape.cells:
            if symbol not in machine.symbols:
                return (
                    f"the deck's input has {quoted(symbol)}, which the source does not know",
                    tape,
                )
            if symbol not in deck.legend:
                return f"the legend has no shape for {quoted(symbol)}", tape
    if deck.tape is None:
        return "the row does not spell an input in the legend's symbols", machine.tape
    if deck.is_row and deck.ring != ring_by_the_rules(deck.row):
        return "the ring is not on the first * right of the leftmost ▽", deck.tape
    meant = _meant_rows(machine, deck)
    if meant and all(deck.tape.trimmed(deck.blank) != each.trimmed(deck.blank) for each in meant):
        return (
            f"the row and ring spell {spelled(deck.tape)}, but the input is {spelled(meant[0])}; "
            "if the row is meant, give its input with --input",
            meant[0],
        )
    return None


def _meant_rows(machine: Machine, deck: Deck) -> list[Tape]:
    if machine.origin.inputs_given:
        return [machine.tape, *listed_inputs(deck)[:1]]
    return list(deck.inputs[:1] if deck.inputs_given or not machine.inputs else machine.inputs[:1])
