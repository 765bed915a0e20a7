"""Finding inputs."""

import re

import pytest

import mubc
from mubc.jobs.finding.inputs import find_inputs
from mubc.jobs.finding.search_options import SearchOptions
from tests.helpers import CASES, EXAMPLES, cli, refusal, write
from tests.search.helpers import FIGURES, GALLERY, PALINDROME, found


@pytest.mark.parametrize(("minutes", "steps"), [("10-15", (60, 90)), ("30 – 35", (180, 210))])
def test_inputs_take_about_equal_time_and_share_out_the_answers(minutes, steps):
    items = found("input", PALINDROME, "--minutes", minutes, "--count", 4, "--effort", 0.3)
    words = [item["input"] for item in items]
    assert len(set(words)) == 4
    assert [item["answer"] for item in items] == ["yes" if w == w[::-1] else "no" for w in words]
    assert sorted(item["answer"] for item in items) == ["no", "no", "yes", "yes"]
    times = [item["steps"] for item in items]
    assert steps[0] <= min(times) <= max(times) <= min(steps[1], 1.1 * min(times))
    for item in items:
        built = cli("compile", PALINDROME, "--input", item["input"], "--json").json
        assert [built[key] for key in FIGURES] == [item[key] for key in FIGURES]


@pytest.mark.parametrize("kind", ["mub", "jflap", "deck"])
def test_inputs_match_the_pattern_and_leave_differing_tapes(kind):
    machine = mubc.load(EXAMPLES / "increment.mub")
    if kind != "mub":
        machine = (
            mubc.compile(machine) if kind == "deck" else mubc.loads(mubc.convert(machine, to=kind))
        )
    search = mubc.find_input(machine, (3, 4), count=3, matching="1[01]*0", effort=0.05)
    assert len({each.answer for each in search.found}) == 3
    for each in search.found:
        assert re.fullmatch("1[01]*0", each.input) and 18 <= each.steps <= 24
        assert int(each.answer, 2) == int(each.input, 2) + 1


@pytest.mark.parametrize(("symbols", "modulus"), [("a b c d e f g", 2), ("a b", 24)])
def test_inputs_for_a_deck_of_two_shapes_and_for_one_that_has_to_be_tailored(symbols, modulus):
    states = (
        f"state s{n}:\n a -> right, s{(n + 1) % modulus}\n _ -> halt r{n}\n else -> right"
        for n in range(modulus)
    )
    write("m.mub", f"symbols _ {symbols}\ntape abab\n" + "\n".join(states))
    items = found("input", "m.mub", "--minutes", "2-3", "--count", 2, "--effort", 0.03)
    assert len({item["answer"] for item in items}) == 2
    assert cli("compile", "m.mub", *(f"--input={i['input']}" for i in items), "-o", "d").status == 0
    for item in items:
        played = cli("run", "d", "--input", item["input"], "--json").json
        assert (played["steps"], played["outcome"]) == (item["steps"], item["answer"])
        assert 12 <= item["steps"] <= 18


def test_inputs_for_a_slow_machine_are_looked_for_among_the_short_ones():
    search = mubc.find_input(mubc.load(CASES / "mul.mub"), "20-40", matching="1+x1+=", effort=0.1)
    assert len({each.answer for each in search.found}) == 4


def test_no_stretch_of_a_form_is_left_trivial():
    machine = mubc.loads("symbols _ 0 1 x\ntape 10x1\nstate s:\n_ -> halt\nelse -> right")
    search = mubc.find_input(machine, (2, 2.1), effort=0.1)
    numbers = [number for each in search.found for number in each.input.split("x")]
    assert len(numbers) == 8 and min(map(len, numbers)) >= 4


def test_no_input_is_exit_1_and_names_the_nearest():
    reply = cli("find", "input", PALINDROME, "--minutes", "20-30", "--up-to", 3, "--effort", 0.02)
    assert reply.status == 1
    text, steps = find_inputs(
        SearchOptions(effort=0.02), mubc.load(PALINDROME), "20-30", up_to=3
    ).nearest
    assert re.fullmatch(r"(.).\1", text) and round(steps / 6) == 2


@pytest.mark.parametrize(
    ("machine", "alphabet", "code"),
    [(PALINDROME, "xy", "search.no_symbol"), (GALLERY / "fill.row", None, "search.tailored_deck")],
)
def test_inputs_that_a_deck_cannot_take_are_refused(machine, alphabet, code):
    assert refusal(mubc.find_input, mubc.load(machine), 5, alphabet=alphabet).code == code
