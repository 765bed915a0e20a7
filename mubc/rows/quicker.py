"""Other ways to dance a row's program, which may take fewer steps."""

from collections.abc import Iterator
from dataclasses import replace

from mubc.model.deck import Deck
from mubc.model.program import Program
from mubc.rows.designs import BRISK, design
from mubc.rows.universal import UniversalDeck, row_deck


def quicker_rows(deck: Deck) -> Iterator[tuple[str, Deck]]:
    """Each with the options that ask for it. They are for timing only."""
    brisk = design(BRISK)
    rows = {"": deck.row}
    if stateless := _without_state_bits(deck.program):
        rows["--state-bits 0"] = stateless.row
    decks = {"": deck}
    if UniversalDeck.of(deck).design is not brisk:
        decks[f"--deck {BRISK}"] = brisk.deck
    for row_option, row in rows.items():
        for deck_option, cards in decks.items():
            if options := f"{deck_option} {row_option}".strip():
                timed = row_deck(deck.name, row, cards)
                yield options, replace(timed, legend=deck.legend, key=deck.key)


def _without_state_bits(program: Program) -> Program | None:
    """If it has any, and only one state."""
    states = {state for each in program.quintuples for state in (each.state, each.new_state)}
    if not program.state or states != {program.state}:
        return None
    quintuples = tuple(each._replace(state="", new_state="") for each in program.quintuples)
    return Program(program.tape, "", quintuples)
