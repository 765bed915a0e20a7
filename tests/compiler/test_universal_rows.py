from itertools import islice
from random import Random

import pytest

import mubc
from mubc.engine.survey import Survey
from mubc.rows.universal_deck import UniversalDeck
from tests.helpers import (
    EXAMPLES,
    cli,
    compiled,
    read,
    seeds,
)
from tests.support.reference import dance, deck_result, halting_machine, parse_deck, random_machine

pytestmark = pytest.mark.usefixtures("short_search")


@seeds(40)
def test_the_row_of_a_halting_machine_gives_its_result(seed):
    random = Random(seed)
    plain = halting_machine(
        random, random.randint(1, 4), random.randint(1, 5), halts=0.2, at_least=0
    )
    machine, deck, cards = compiled(plain.text, target="row")
    assert deck_result(cards, limit=3_000_000) == plain.result()
    found = mubc.run(deck)
    assert (found.outcome, found.tape) == plain.result()
    assert UniversalDeck.of(deck).steps_on(deck) == found.steps
    assert mubc.verify(machine, deck)


@seeds(25)
def test_a_folded_or_mirrored_row_gives_the_result_too(seed, monkeypatch):
    known = Survey.reach
    layout, hidden = ("folded", (-1, 1)) if seed % 3 else ("mirrored", (1,))
    monkeypatch.setattr(
        Survey, "reach", lambda self, side: None if side in hidden else known(self, side)
    )
    random = Random(seed)
    plain = halting_machine(
        random, random.randint(1, 3), random.randint(2, 3), halts=0.2, at_least=3
    )
    machine, deck, cards = compiled(plain.text, target="row")
    assert cards["universal"]["layout"] == layout
    found = mubc.run(deck)
    assert (found.outcome, found.tape) == plain.result()
    if found.steps < 1_000_000:
        assert deck_result(cards, limit=found.steps) == plain.result()
    assert mubc.verify(machine, deck)


@seeds(16)
def test_the_row_of_a_machine_that_never_halts_goes_through_its_tapes(seed):
    random = Random(seed)
    plain = random_machine(random, 2, 2 + seed % 2, stays=0, halts=0, gaps=0)
    machine, deck, _ = compiled(plain.text, target="row")
    assert mubc.verify(machine, deck)
    readings = 0
    for cycle in islice(UniversalDeck.of(deck).cycles(deck), 1, 30):
        tape = mubc.run(deck, max_steps=cycle.steps + 3).tape
        assert tape in (None, plain.at(cycle.source_moves)[3], plain.at(cycle.source_moves + 1)[3])
        readings += tape is not None
    assert readings > 5


@pytest.mark.parametrize(
    ("source", "layout"),
    [
        ("1LA1LA", "plain"),
        ("1RA1RA", "mirrored"),
        (EXAMPLES / "counter.mub", "plain"),
        ("1LB1RA_1RA1LB", "folded"),
    ],
)
def test_the_tape_is_folded_only_if_it_may_grow_both_ways(source, layout):
    assert mubc.compile(mubc.load(source), target="row").layout == layout


def test_a_row_can_have_more_symbols_than_a_byte_holds():
    names = " ".join(f"s{number}" for number in range(300))
    machine = read(
        f"symbols {names}\ntape {names[3:]}\nstate go:\ns2 -> write s299, halt\ns1 -> right"
    )
    deck = mubc.compile(machine, target="row")
    assert mubc.run(deck).tape == mubc.run(machine).tape == ("s1", "s299", *names.split()[3:])


def test_state_bits():
    count = EXAMPLES / "count.mub"
    short = parse_deck(cli("compile", count, "--state-bits", 0).out)
    assert short["row"] == "▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ * ▯ ◫ ▯ ▽ ▯"
    assert dance(short).steps < 0.65 * 541
    wide = parse_deck(cli("compile", count, "--state-bits", 3).out)
    assert deck_result(wide) == deck_result(short) == ("stuck", tuple("111111"))
    refused = cli("compile", EXAMPLES / "alternated-count.mub", "--state-bits", 0)
    assert refused.status == 1
    assert refused.values("compile.too_few_bits")["needed"] == 1


def test_a_machine_that_only_halts_still_gets_a_quintuple():
    _, _, cards = compiled("symbols _ a\ntape a\nstate s:\nelse -> halt done", target="row")
    assert cards["row"].count("*") == 2
    assert deck_result(cards) == ("done", ("a",))
