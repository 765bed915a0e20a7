"""Refusing a chain of states by counting."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mubc
from mubc.compiler import ladder, universal_rows
from mubc.compiler.lower_bound import longest_chain
from mubc.compiler.normalization import draft_of
from mubc.engine.budget import Budget
from mubc.engine.survey import Survey, situations
from mubc.model.machine import Tape
from mubc.model.row_program import Program
from tests.helpers import read, refusal


def chain(states, last="halt", first=""):
    targets = [*(f"q{n}" for n in range(1, states)), last]
    blocks = (f"state q{n}:\n _ -> write 1, right, {to}\n" for n, to in enumerate(targets))
    return read(f"symbols _ 1\n{first}{''.join(blocks)}")


@pytest.fixture
def short_rows(monkeypatch):
    monkeypatch.setattr(universal_rows, "MAX_ROW", 1_000)


def test_a_long_chain_is_refused_before_any_rung_is_tried(short_rows, monkeypatch):
    monkeypatch.delattr(ladder, "own_deck")
    monkeypatch.delattr(ladder, "universal_row")
    assert refusal(mubc.compile, chain(100)).code == "compile.chain_too_long"


def test_as_many_states_still_compile_if_they_merge_or_the_input_avoids_them(short_rows):
    assert mubc.compile(chain(100, last="q0")).stacks == 1
    assert mubc.compile(chain(100, first="state s:\n _ -> halt\n 1 -> right, q0\n")).stacks == 1


steps = st.tuples(st.sampled_from("_ab"), st.sampled_from(["right", "right", "right", "left"]))


@settings(max_examples=25)
@given(st.lists(steps, min_size=3, max_size=7), st.sampled_from(["_", "else"]))
def test_no_row_has_fewer_states_than_the_count_says(steps, reads):
    blocks = (
        f"state q{n}:\n {reads} -> write {write}, {move}, q{n + 1}\n"
        for n, (write, move) in enumerate(steps)
    )
    machine = read(f"symbols _ a b\n{''.join(blocks)}state q{len(steps)}:")
    program = Program.parse(mubc.compile(machine, target="row").row)
    states = {each.state for each in program.quintuples}
    met = situations([Survey(machine, Tape(), Budget())])
    assert longest_chain(draft_of(machine, met, by_arrival=True)) - 1 <= len(states)
