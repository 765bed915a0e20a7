"""Decks for every input of a form, held against Python's `re` and the reference players."""

import re
from dataclasses import replace
from itertools import islice, product, takewhile
from random import Random

import pytest

import mubc
from mubc.machines import reachability
from mubc.model.machine import Tape
from mubc.model.shapes import SHAPES
from mubc.text.input_pattern import InputForm
from tests.helpers import (
    INCREMENT,
    SAMPLES,
    TWO_TAPES,
    cli,
    compiled,
    read,
    refusal,
    seeds,
    write,
)
from tests.support.reference import deck_result, dumped, laid_on, random_machine

pytestmark = pytest.mark.usefixtures("short_search")

PATTERNS = ["a+", "a+b+", "(ab)*", "[ab]*", "a+_b+", "b(aa)+", "a*ba*", "_?a{2,3}", "(a|bb)+a"]
# It adds two numbers of tally marks. Only rows that nobody lays would need `tidy` and `z`.
ADDER = """
symbols _ 1 + z
state first:
  1 -> right
  + -> write 1, right, second
  z -> right, tidy
state second:
  1 -> right
  _ -> left, last
  + -> write z, left, tidy
state last:
  1 -> write _, halt done
  else -> left, tidy
state tidy:
  1 + -> write z, left
  z _ -> write +, halt untidy
"""
SUM = r"1+\+1+"


@pytest.fixture(autouse=True)
def short_analysis(monkeypatch):
    monkeypatch.setattr(reachability, "WORK", 30_000)


def words(pattern, longest=6):
    every = ("".join(each) for n in range(longest + 1) for each in product("_ab", repeat=n))
    return [word for word in every if re.fullmatch(pattern, word)]


def random_case(seed):
    random, pattern = Random(seed), PATTERNS[seed % len(PATTERNS)]
    symbols = random.choice([3, 3, 4, 5, 8])
    plain = random_machine(random, random.randint(2, 5), symbols, halts=0.05, nevers=0.03)
    return replace(plain, tape=list(words(pattern)[1]), head=0), pattern


@seeds(72)
def test_the_deck_is_right_on_every_short_match(seed):
    plain, pattern = random_case(seed)
    machine, deck, cards = compiled(plain.text, matching=pattern)
    assert (cards["scope"], cards["matching"]) == ("matching-inputs", pattern)
    assert mubc.verify(machine, deck).verdict == "proved"
    for word in words(pattern):
        expected = replace(plain, tape=list(word or "_")).result()
        if expected and expected[0] != "mistake":
            assert deck_result(laid_on(cards, word or "_", 0)) == expected, word


@seeds(24)
def test_a_changed_card_that_a_match_shows_is_refused_with_a_match(seed):
    plain, pattern = random_case(seed)
    machine, _, cards = compiled(plain.text, matching=pattern)
    results = {word: replace(plain, tape=list(word or "_")).result() for word in words(pattern, 4)}
    results = {word: end for word, end in results.items() if end and end[0] != "mistake"}
    for at, card in islice(enumerate(cards["cards"]), 3):
        stack, shape, following, written, move = card.split()
        wrong = f"{stack} {shape} {following} {SHAPES[SHAPES.index(written) - 1]} {move}"
        edited = cards | {"cards": [*cards["cards"][:at], wrong, *cards["cards"][at + 1 :]]}
        ends = {word: deck_result(laid_on(edited, word or "_", 0), 2_000) for word in results}
        if any(end and end != results[word] for word, end in ends.items()):
            found = mubc.verify(machine, read(dumped(edited)))
            assert found.verdict == "differs"
            cells, head = found.counterexample.input
            assert head == 0 and any(
                re.fullmatch(pattern, "".join(cells).rstrip("_") + "_" * n) for n in range(3)
            )


@pytest.mark.parametrize("pattern", [*PATTERNS, "a_*", "_*", ".b", "[^a]+"])
def test_a_form_allows_the_tapes_that_re_matches(pattern):
    form, matches = InputForm(pattern, "_ab"), {word.rstrip("_") for word in words(pattern, 7)}
    for word in words(".*", 4):
        assert form.allows(Tape(tuple(word))) == (word.rstrip("_") in matches), word
    assert not form.allows(Tape(tuple("aab"), 1))
    assert all(re.fullmatch(pattern, "".join(tape.cells)) for tape in form.examples)
    short = takewhile(lambda word: len(word) <= 4, form.rests())
    assert sorted(map("".join, short)) == sorted(words(pattern, 4))


def test_states_and_symbols_that_no_match_reaches_are_dropped():
    machine, deck, cards = compiled(ADDER, matching=SUM)
    assert deck.stacks < mubc.compile(machine).stacks
    assert list(cards["symbols"]) == ["_", "1", "+"]
    assert "untidy" not in cards["outcomes"].values()
    assert mubc.verify(machine, deck).scope == "matching-inputs"


def test_run_takes_any_match_and_refuses_others_with_examples():
    deck = compiled(ADDER, matching=SUM)[1]
    assert mubc.run(deck, input="1" * 40 + "+111").tape == ("1",) * 43
    for text in ("1+", "1+z", "1[+]1", ""):
        cause = refusal(mubc.run, deck, input=text).cause
        assert cause.code == "words.no_such_form"
        assert all(re.fullmatch(SUM, each) for each in cause.values["like"])


def test_a_listed_input_must_match():
    reply = cli("build", write("m.mub", ADDER), "--matching", SUM, "--input", "1+1", "--input", "1")
    assert (reply.status, reply.values("words.no_such_form")["input"]) == (2, "1")
    assert cli("compile", INCREMENT, "--matching", "1+").codes[0] == "words.no_such_form"


def test_symbols_of_several_letters_are_written_in_a_row():
    text = "symbols gap sand foam\nstate s:\n sand -> write foam, right\n gap -> halt calm\n"
    machine, deck, _ = compiled(text, matching="(sand)+_?")
    assert mubc.verify(machine, deck)
    assert mubc.run(deck, input="sand sand").tape == ("foam", "foam")
    assert refusal(mubc.run, deck, input="sand foam").code == "words.no_such_form"


@pytest.mark.parametrize(
    ("pattern", "code"),
    [("1+2", "unknown_in_pattern"), ("1+(", "bad_pattern"), ("1^1", "no_match")],
)
def test_a_senseless_pattern_is_refused(pattern, code):
    assert refusal(mubc.compile, read(ADDER), matching=pattern).code == f"words.{code}"


def test_several_tapes_take_no_pattern():
    assert cli("compile", TWO_TAPES, "--matching", "1+").codes[0] == "compile.pattern_for_tapes"


def test_another_tools_machine_takes_the_patterns_symbols_in():
    source = write("skip.txt", "0 _ _ l halt\n0 * * r 0\n")
    reply = cli("compile", source, "--matching", "[xy]+", "-o", "skip.yaml")
    assert reply.values("compile.pattern_adds_symbols")["symbols"] == ("x", "y")
    assert cli("verify", source, "skip.yaml", "--json").json["verdict"] == "proved"
    assert cli("run", "skip.yaml", "--input", "yxy", "--json").json["tape"] == list("yxy")


@pytest.mark.parametrize(
    "pattern", [r"1+\+1+|z", pytest.param(r"1+(\+1+)+", marks=pytest.mark.slow)], ids=str
)
def test_a_deck_that_claims_a_wider_pattern_is_refused(pattern):
    machine, _, cards = compiled(ADDER, matching=SUM)
    cards["symbols"] |= {"z": "▽"}
    found = mubc.verify(machine, read(dumped(cards | {"matching": pattern})))
    assert found.verdict == "differs"
    assert re.fullmatch(pattern, "".join(found.counterexample.input.cells))


@pytest.mark.parametrize("lost", range(1, 9))
def test_a_search_that_drops_a_view_gets_no_deck_proved(lost, monkeypatch):
    see = reachability._ViewSearch._see

    def forgetful(search, *seen):
        if search.work + 1 == lost:
            search.work += 1
        else:
            see(search, *seen)

    monkeypatch.setattr(reachability._ViewSearch, "_see", forgetful)
    monkeypatch.setattr(reachability, "MEMORIES", [reachability.Memory(1, 1, is_tagged=True)])
    reply = cli("build", write("m.mub", ADDER), "--matching", SUM)
    assert reply.status == 1 and "verify.not_closed" in reply.codes


@pytest.mark.parametrize(
    "change", [{"scope": "every-tape"}, {"matching": "("}, {"inputs": ["1"]}], ids=str
)
def test_a_deck_file_at_odds_with_its_pattern_is_refused_with_the_line(change):
    cards = compiled(ADDER, matching=SUM)[2]
    assert refusal(read, dumped(cards | change)).place.line > 1


def test_a_stored_deck_for_a_pattern_opens_and_is_proved():
    deck = mubc.load(SAMPLES / "format-1" / "matching.deck.yaml", inputs=["11+111"])
    assert mubc.run(deck).tape == ("1",) * 5
    assert mubc.verify(read(ADDER), mubc.load(SAMPLES / "format-1" / "matching.deck.yaml"))


@pytest.mark.parametrize("pattern", ["[ab]*", "[ab]+", "[ab]{2,}"])
def test_examples_show_that_any_symbol_may_begin_end_or_repeat(pattern):
    shown = InputForm(pattern, "_ab").shown
    assert {word[0] for word in shown} == {word[-1] for word in shown} == {"a", "b"}
    assert all(pair in " ".join(shown) for pair in ("aa", "ab", "ba", "bb"))
