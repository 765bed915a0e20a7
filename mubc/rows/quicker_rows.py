"""Other ways to dance a row's program, which may take fewer steps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from mubc.model.deck import Deck
from mubc.model.row_program import Program
from mubc.rows.shipped_decks import NAMES, design
from mubc.rows.universal_deck import UniversalDeck, row_deck


def quicker_rows(deck: Deck) -> Iterator[tuple[dict[str, str], Deck]]:
    """Variants of a row, for timing only, each with the settings that ask for it."""
    own, stateless = UniversalDeck.of(deck).design, _without_state_bits(deck.program)
    rows = [({}, deck.row), *([({"state_bits": "0"}, stateless.row)] if stateless else [])]
    others = (each for each in map(design, NAMES) if each is not own)
    decks = [({}, deck), *(({"deck": each.name}, each.deck) for each in others)]
    for (for_row, row), (for_deck, cards) in product(rows, decks):
        if settings := for_deck | for_row:
            timed = row_deck(deck.name, row, cards)
            yield settings, replace(timed, legend=deck.legend, key=deck.key)


def _without_state_bits(program: Program) -> Program | None:
    """The program with no state bits, or None unless it has some and only one state."""
    states = {state for each in program.quintuples for state in (each.state, each.new_state)}
    if not program.state or states != {program.state}:
        return None
    quintuples = tuple(each._replace(state="", new_state="") for each in program.quintuples)
    return Program(program.tape, "", quintuples)
