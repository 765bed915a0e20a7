"""A row taken apart and told step by step."""

import pytest

import mubc
from tests.helpers import cli, write
from tests.support.rows import cards_of, front, moments, random_rows

COUNT = "▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯"
OVERRUNS = "* ▯ ▯ ▽ ▯ * ▯ ◫ ◫ * ▯ ▯ ▯ ▽ ▯"
RIGHTWARDS = (
    "machine m\nsymbols _ a\nstate one:\n _ -> write a, right, two\nstate two:\n _ -> right, one\n"
)
THREE_SYMBOLS = """machine m
symbols _ a b
tape a a
state go:
  a -> write b, right
  _ -> write a, halt done
"""
BOTH_WAYS = """machine m
symbols _ a
state east:
  a -> right
  _ -> write a, left, west
state west:
  a -> left
  _ -> write a, right, east
"""


def told(row, **settings):
    return mubc.explain(row, **settings).fields["row_explanation"]


def row_of(text, **settings):
    return mubc.compile(mubc.loads(text), target="row", **settings)


@pytest.mark.parametrize("deck", ["minsky", "brisk", "swift"])
def test_each_step_is_what_lies_on_the_floor_by_then(deck):
    cards = cards_of(row_of(RIGHTWARDS, deck=deck))
    for plain in random_rows(25):
        account = told(mubc.loads(" ".join(plain.shapes)), deck=deck)
        floors = [front(row) for _, row in moments(cards, plain.shapes)]
        assert account["ending"] == {"why": "halts", "steps": len(floors) - 1, "outcome": "stuck"}
        assert [floors[step["steps"]] for step in account["steps"]] == plain.fronts
        for step, lying, following in zip(
            account["steps"], plain.fronts, [*account["steps"][1:], None], strict=True
        ):
            bits, head = step["bits"], step["head"]
            condition = step["state"] + bits[head]
            assert f"{bits[:head]}*{bits[head + 1 :]}▽{condition}".lstrip("▯") == lying
            conditions = [each["state"] + each["symbol"] for each in account["quintuples"]]
            assert following is None or following["quintuple"] == conditions.index(condition) + 1


def test_count_is_told_alike_by_the_command_and_by_python():
    reply = cli("run", COUNT, "--explain", "--json", "--pace", "6")
    assert reply.json["steps"] == 541
    assert reply.json["row_explanation"] == told(mubc.loads(COUNT), pace=6)
    last = reply.json["row_explanation"]["steps"][-1]
    assert (last["minutes"], last["tape"]) == (last["steps"] / 10, list("111111"))
    assert "In state ▯, on ▯: write ◫, go left." in cli("run", COUNT, "--explain").out
    assert "quíntupla" in cli("run", COUNT, "--explain", "--lang", "es").out
    assert "escribe ◫, va a la izquierda" in mubc.explain(mubc.loads(COUNT), lang="es").summary


def test_a_symbol_of_several_bits_is_spelled_only_when_it_is_whole():
    account = told(row_of(THREE_SYMBOLS))
    tapes = ["".join(step["tape"]) for step in account["steps"] if step["tape"] is not None]
    assert list(dict.fromkeys(tapes)) == ["aa", "ba", "bb", "bba"]
    assert account["ending"]["outcome"] == "done"


def test_an_endless_mirrored_row_is_cut_and_spells_the_sources_tape():
    account = told(row_of(RIGHTWARDS))
    assert (account["layout"], account["ending"]["why"]) == ("mirrored", "repeats")
    assert account["steps"][3]["tape"] == ["a", "_", "a"]
    assert len(account["steps"]) < 50
    assert len(told(row_of(RIGHTWARDS), source_steps=3)["steps"]) == 4


def test_a_folded_row_spells_both_halves():
    account = told(row_of(BOTH_WAYS), source_steps=6)
    assert (account["layout"], account["ending"]["why"]) == ("folded", "cut")
    assert account["steps"][-1]["tape"] == ["a"] * 3
    assert len(told(row_of(BOTH_WAYS))["steps"]) == 1 + 1_000


def test_a_row_that_ruins_itself_is_explained_and_still_refused():
    reply = cli("run", OVERRUNS, "--explain", "--json")
    assert {"dance.overrun", "explain.never_found"} <= set(reply.codes)
    assert reply.json["row_explanation"]["ending"]["why"] == "overruns"


def test_a_build_tells_its_row_and_only_a_row_is_told():
    built = mubc.build(
        mubc.loads(THREE_SYMBOLS), target="row", explain=True, only="cards", stacks=[1]
    )
    assert built.fields["row_explanation"] == told(built.deck)
    assert mubc.explain(built.deck).summary in built.summary
    assert "explain.no_row" in cli("run", "1RB1LB_1LA1RZ", "--explain").codes


def test_each_state_of_the_source_is_given_its_bits_and_quintuples():
    assert told(row_of(RIGHTWARDS))["states"] == [
        {"bits": "▯", "name": "one", "quintuples": [1]},
        {"bits": "◫", "name": "two", "quintuples": [2]},
    ]
    reply = cli("compile", write("m.mub", RIGHTWARDS), "--target", "row", "--explain", "--json")
    assert reply.codes.count("explain.bits_in_row") == 2
