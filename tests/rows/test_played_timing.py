"""Reading the simulated machine from a row while it is danced."""

from random import Random

import pytest

import mubc
from mubc.decks.playing import result_of, start
from mubc.rows.played_timing import played_cycles
from mubc.rows.shipped_decks import NAMES, design
from mubc.rows.universal_deck import UniversalDeck, row_deck
from tests.helpers import COUNT_ROW, cli, read, seeds
from tests.support.reference import dance, halting_machine
from tests.support.rows import RENUMBERED, cards_of, front, moments, random_rows


def test_a_row_never_ends_if_the_machine_that_it_simulates_repeats():
    assert cli("run", "*y00*00010y0", "--max-steps", 1000, "--json").json["never_ends"]
    assert not cli("run", COUNT_ROW, "--max-steps", 100, "--json").json["never_ends"]


@pytest.mark.parametrize("rows", [60, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("given", [*NAMES, RENUMBERED])
def test_wherever_a_deck_says_that_the_row_can_be_read_it_is_true(given, rows):
    deck = mubc.load(given)
    universal = UniversalDeck.of(deck)
    for row in random_rows(rows):
        readings = [
            front(shapes)
            for card, shapes in moments(cards_of(deck), row.shapes)
            if card is None or universal.can_read(int(card[0]), card[1])
        ]
        assert list(dict.fromkeys(readings)) == row.fronts
        assert readings == sorted(readings, key=row.fronts.index)


@seeds(6)
@pytest.mark.parametrize("given", ["brisk", RENUMBERED])
def test_a_compiled_row_shows_only_its_sources_tapes_on_any_deck(given, seed):
    plain = halting_machine(Random(seed), 2, 2 + seed % 2, stays=0, at_least=3)
    deck = mubc.compile(read(plain.text), deck=mubc.load(given))
    true = [plain.at(step)[3] for step in range(plain.at(40)[0] + 1)]
    run, readings = start(deck), 0
    for step in range(0, min(mubc.run(deck).steps, 6000), 13):
        if (tape := result_of(deck, run.advance(step)).tape) is not None:
            true, readings = true[true.index(tape) :], readings + 1
    assert readings > 1
    assert (mubc.run(deck).outcome, mubc.run(deck).tape) == plain.result()


def test_the_clock_and_following_agree_with_the_tests_player():
    for row in random_rows(60):
        for name in NAMES:
            deck = row_deck("", row.shapes, design(name).deck)
            steps = dance({"cards": cards_of(deck), "row": " ".join(row.shapes)}).steps
            cycles = list(played_cycles(deck, 10**6))
            assert (cycles[-1].steps, len(cycles)) == (steps, len(row.fronts) + 1)
            assert UniversalDeck.of(deck).steps_on(deck) == steps
