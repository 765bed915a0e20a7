import pytest
from hypothesis import given
from hypothesis import strategies as st

from mubc.model.machine import Tape
from mubc.text.errors import Place
from mubc.text.tape_spelling import read_tape, show_tape, spell_tape
from mubc.wording import Wording
from tests.helpers import EXAMPLES, cli, read, refusal


@pytest.mark.parametrize(
    ("text", "cells", "head"),
    [
        ("011", "0 1 1", 0),
        ("0[1]1", "0 1 1", 1),
        (" 0  [ 10 ] _ ", "0 10 _", 1),
        ("10", "1 0", 0),
        ("[10]", "10", 0),
        ("one", "one", 0),
        ("", "", 0),
    ],
)
def test_how_a_tape_is_spelled(text, cells, head):
    assert read_tape(text, ["_", "0", "1", "10", "one"], Place("t")) == (tuple(cells.split()), head)


@given(st.data(), st.lists(st.text("ab[]'\" #_", min_size=1, max_size=2), min_size=1, unique=True))
def test_any_tape_is_read_back_as_it_was_spelled(data, symbols):
    cells = tuple(data.draw(st.lists(st.sampled_from(symbols), min_size=1, max_size=5)))
    tape = Tape(cells, data.draw(st.integers(0, len(cells) - 1)))
    back = read_tape(spell_tape(tape, symbols), symbols, Place("t"))
    assert back.trimmed(symbols[0]) == tape.trimmed(symbols[0])


def test_an_unknown_input_symbol_is_an_error_that_points_at_it():
    error = refusal(read, (EXAMPLES / "increment.mub").read_text(encoding="utf-8"), "1021")
    assert (error.code, error.values["name"]) == ("tapes.unknown_symbol", "2")
    assert error.place == Place("inputs", 1, 3, text="1021")
    assert cli("run", EXAMPLES / "increment.mub", "--input", "1021").status == 2


def test_a_tape_is_shown_in_the_readers_language():
    assert [show_tape([], "_"), show_tape([], "_", words=Wording("es"))] == ["(empty)", "(vacía)"]
    assert "a ... 1,000 more ... a" in show_tape(["a"] * 1_028, "_a")
