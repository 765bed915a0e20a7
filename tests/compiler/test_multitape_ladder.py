"""Machines with several tapes, danced on one row."""

from random import Random

import pytest

import mubc
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.wording import Message
from tests.helpers import SHARED, cli, needs_shared, read, seeds, write
from tests.support.reference import parse_deck
from tests.support.several_tapes import (
    CORPUS,
    PlainTapes,
    halting,
    random_inputs,
    tapes_of_deck,
    texts,
)

pytestmark = pytest.mark.usefixtures("short_search")


@needs_shared
@CORPUS
def test_a_real_file_gets_a_proved_deck_no_larger_than_is_known(entry):
    case = entry["cases"][0]
    machine = mubc.load(SHARED / "corpus" / entry["file"], inputs=[" | ".join(case["input"])])
    text = deck_text(mubc.compile(machine, target="deck"))
    assert read(text).stacks <= (entry["known_stacks"] or 23)
    assert mubc.verify(machine, read(text))
    outcome = "accept" if case["accepted"] else "reject"
    assert tapes_of_deck(parse_deck(text)) == (outcome, case["tapes"])


@seeds(40)
def test_its_deck_or_row_gives_its_tapes_on_each_listed_input(seed):
    random = Random(seed)
    plain, first = halting(random, 2 + seed % 2)
    others = (random_inputs(random, plain.tapes) for _ in range(3))
    listed = [first, *(each for each in others if plain.result(each, 4))]
    machine = read(plain.jflap, *map(" | ".join, listed))
    deck = read(deck_text(mubc.compile(machine, target="row" if seed % 5 == 0 else "auto")))
    assert mubc.verify(machine, deck)
    for inputs in listed[:1] if deck.is_row else listed:
        *_, accepted, tapes = plain.result(inputs)
        found = mubc.run(deck, input=" | ".join(inputs), max_steps=10**9)
        assert (found.outcome == "accept", texts(found.tapes, found.blank)) == (accepted, tapes)
    if not deck.is_row:
        assert tapes_of_deck(parse_deck(deck_text(deck)))[1] == plain.result(first)[3]


def test_a_bar_may_be_a_symbol():
    plain = PlainTapes(2, {"q0": [("|~", "||", "RR", "q0")], "end": []})
    assert mubc.run(read(plain.jflap, "||")).tapes == (("|", "|"), ("|", "|"))
    machine = read(plain.jflap, "| | a|")
    assert mubc.run(read(deck_text(mubc.compile(machine))), input="| | a|").tapes == (
        ("|",),
        ("|", "|"),
    )


@pytest.mark.parametrize(
    ("rules", "given", "status", "message"),
    [
        (
            [("a~", "aa", "RR", "q0"), ("~b", "aa", "RL", "q0")],
            "a",
            2,
            Message("formats.nondeterministic", first=4, second=5, symbol="a | b"),
        ),
        (
            [("~~", "aa", "RL", "q0")],
            "a",
            1,
            Message("compile.tapes_need_halts", text="a", how=Message("compile.never_ends")),
        ),
        (
            [("a~", "aa", "RR", "q0")],
            "a | b | c",
            2,
            Message("tapes.extra_parts", parts=3, tapes=2),
        ),
    ],
)
def test_what_cannot_be_danced_is_refused_with_the_reason(rules, given, status, message):
    reply = cli(
        "build", write("m.jff", PlainTapes(2, {"q0": rules, "end": []}).jflap), "--input", given
    )
    assert reply.status == status
    assert reply.values(message.code).items() >= message.values.items()
