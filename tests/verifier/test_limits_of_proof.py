"""Decks that are only just right, only just wrong, or not known to be either."""

from dataclasses import replace

import pytest

import mubc
from mubc.model.machine import Tape
from tests.helpers import SAMPLES, TWO_TAPES, cli, read, write
from tests.support.paths import LAST_BUT_ONE, PlainChoices

pytestmark = pytest.mark.usefixtures("short_search")


def _verdict(source, deck_file):
    return cli("verify", source, write("d.yaml", deck_file), "--json").json["verdict"]


def test_a_difference_that_shows_only_after_a_long_run_is_found():
    ones = "".join(f"state s{n}:\nelse -> write 1, right, s{n + 1}\n" for n in range(12))
    counting_down = read(
        f"""symbols _ 0 1
        {ones}
        state s12:
          else -> write _, left, borrow
        state borrow:
          0 -> write 1, left
          1 -> write 0, right, back
          _ -> halt done
        state back:
          0 1 -> right
          _ -> left, borrow"""
    )
    halting_at_once = read("symbols _ 0 1\nstate s:\nelse -> halt done")
    assert mubc.verify(counting_down, halting_at_once).verdict == "differs"


def test_a_deck_without_a_shape_for_a_symbol_differs_though_the_source_goes_on_there():
    deck = mubc.compile(read("symbols _ a\nstate s:\n_ a -> halt done"))
    counting_for_ever = read(
        """symbols _ a b
        state s:
          _ a -> halt done
          b -> carry
        state carry:
          b -> write a, left
          _ a -> write b, right, back
        state back:
          a b -> right
          _ -> left, carry"""
    )
    verdict = mubc.verify(counting_for_ever, deck)
    assert (verdict.verdict, verdict.counterexample.input.cells) == ("differs", ("b",))


def test_a_row_of_tapes_that_is_not_the_first_listed_input_differs():
    text = (SAMPLES / "format-2" / "tapes.deck.yaml").read_text(encoding="utf-8")
    first, second = "  - ['aba', '']\n", "  - ['ab', '']\n"
    assert _verdict(TWO_TAPES, text) == "proved"
    assert _verdict(TWO_TAPES, text.replace(first + second, second + first)) == "differs"
    assert _verdict(TWO_TAPES, text.replace(first + second, second)) == "differs"


def test_a_row_of_tapes_with_the_ring_astray_differs():
    machine = mubc.load(TWO_TAPES, inputs=["a"])
    row = mubc.compile(machine, target="row")
    assert mubc.verify(machine, replace(row, ring=row.ring + 1)).verdict == "differs"


def test_a_dance_that_is_not_seen_to_end_proves_no_path(monkeypatch):
    machine = read(LAST_BUT_ONE.jflap, "aba")
    deck = mubc.compile(machine)
    monkeypatch.setattr("mubc.verifier.path_proof.MOST_VISITS", 2)
    assert mubc.verify(machine, deck).verdict == "unproved"


def test_a_row_that_is_too_long_to_play_is_proved_only_if_it_has_room(monkeypatch):
    machine = read(LAST_BUT_ONE.jflap, "ba")
    row = mubc.compile(machine, target="row")
    shapes, ring = row.lay_out(Tape(("b", "a")))
    monkeypatch.setattr("mubc.verifier.path_proof.SECOND_OPINION_EFFORT", 1)
    assert mubc.verify(machine, row).verdict == "proved"
    assert mubc.verify(machine, replace(row, row=shapes, ring=ring)).verdict == "unproved"


def test_a_path_that_keeps_to_its_first_cell_has_room(monkeypatch):
    machine = read(PlainChoices([("q0", "a", each, "S", "yes") for each in "ab"]).jflap, "a")
    row = mubc.compile(machine, target="row")
    monkeypatch.setattr("mubc.verifier.path_proof.SECOND_OPINION_EFFORT", 1)
    assert mubc.verify(machine, row).verdict == "proved"


def test_without_any_input_the_cards_must_dance_a_path_of_the_empty_tape():
    source = write("m.jff", LAST_BUT_ONE.jflap)
    deck_file = cli("compile", source, "--input", "ba").out
    legend_and_cards = deck_file[deck_file.index("symbols:") :]
    assert _verdict(source, "format: mub-deck/1\n" + legend_and_cards) == "differs"


def test_a_deck_of_tapes_that_lists_no_inputs_is_proved_on_its_row():
    machine = mubc.load(TWO_TAPES, inputs=["ab"])
    deck = replace(mubc.compile(machine), inputs=(), inputs_given=False)
    assert mubc.verify(machine, deck).verdict == "proved"


def test_a_row_of_tapes_that_leaves_shapes_outside_its_legend_differs():
    machine = read("init: s\naccept: yes\n\ns,a,_\nyes,b,a,-,-", "a")
    row = mubc.compile(machine, target="row")
    legend = {symbol: shapes for symbol, shapes in row.legend.items() if symbol != "b"}
    assert mubc.verify(machine, replace(row, legend=legend)).verdict == "differs"
