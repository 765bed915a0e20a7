"""Decks for nondeterministic machines, played by the reference, and their proof."""

from dataclasses import replace
from itertools import product

import pytest

import mubc
from mubc.compiler import nondeterministic_ladder
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.jobs.building import Build
from mubc.model.machine import Move, Tape
from mubc.model.shapes import SHAPES
from tests.helpers import codes, read, refusal, seeds
from tests.support.paths import BLANK, EVERY_WORD, LAST_BUT_ONE, PlainChoices
from tests.support.reference import deck_result, laid_on, parse_deck, stacks_played

WORDS = ["".join(each) for length in range(4) for each in product("ab", repeat=length)]
STEPS = 8


def accepted(plain):
    return [word for word in WORDS if plain.answer(word, STEPS)[0] == "accept"]


def played(deck, word):
    return laid_on(parse_deck(deck_text(deck)), list(word or BLANK), 0)


def result(deck, word):
    outcome, cells = deck_result(played(deck, word))
    return outcome, "".join(cells)


DRAWN = [plain for plain in map(PlainChoices.drawn, range(45)) if accepted(plain)]


@pytest.mark.parametrize("plain", DRAWN)
def test_a_deck_ends_as_a_shortest_accepting_path_does(plain):
    words = accepted(plain)[-4:]
    machine = read(plain.jflap, *words)
    deck = mubc.compile(machine, target="deck")
    assert mubc.verify(machine, deck)
    for word in words:
        outcome, tape = result(deck, word)
        assert outcome == "accept"
        assert tape in plain.answer(word, STEPS)[2]


@pytest.mark.parametrize("options", [{"target": "row"}, {"ring": "game"}])
@pytest.mark.parametrize("plain", [LAST_BUT_ONE, *DRAWN[:8]])
def test_other_rungs_are_proved(plain, options):
    machine = read(plain.jflap, *accepted(plain)[-2:])
    assert mubc.verify(machine, mubc.compile(machine, **options))


def test_two_shapes_for_a_symbol():
    rules = [("q0", each, each, "R", "q0") for each in "cdefg"]
    machine = read(PlainChoices([*LAST_BUT_ONE.rules, *rules]).jflap, "cdefgbba", "cdefgba")
    deck = mubc.compile(machine)
    assert (deck.width, bool(mubc.verify(machine, deck))) == (2, True)
    assert result(deck, "cdefgbba") == ("accept", "cdefgbXa")


@pytest.mark.parametrize(
    ("words", "looks"), [(["bbba"], False), (["aba", "bba"], False), (["ba", "bba"], True)]
)
def test_the_ring_looks_ahead_only_where_the_dances_need_it(words, looks):
    build = Build(read(LAST_BUT_ONE.jflap, *words))
    assert ("compile.looks_ahead" in codes(build.compilation.notes)) == looks
    assert build.proof.verdict.danced.code == ("verify.look_and_path" if looks else "verify.path")
    for word in words:
        assert (len(list(stacks_played(played(build.deck, word)))) > len(word) + 1) == looks


def test_the_look_finds_what_lies_left_of_the_head():
    tapes = (Tape(tuple("aaba"), 2), Tape(tuple("babba"), 2), Tape(tuple("bbba"), 1))
    machine = replace(read(LAST_BUT_ONE.jflap), inputs=tapes)
    assert Build(machine).proof


def test_a_start_that_accepts():
    text = LAST_BUT_ONE.jflap.replace("<initial/>", "").replace("<final/>", "<initial/><final/>")
    assert Build(read(text, "ab", "b")).proof


def test_an_input_without_an_accepting_path_is_refused(monkeypatch):
    assert refusal(mubc.compile, read(LAST_BUT_ONE.jflap, "ba", "ab")).code == "compile.rejected"
    monkeypatch.setattr(
        nondeterministic_ladder.PathSearch.search, "__defaults__", (None, 100, None)
    )
    assert refusal(mubc.compile, read(EVERY_WORD.jflap, "")).code == "compile.undecided"


def test_too_many_choices_are_refused(monkeypatch):
    monkeypatch.setattr(nondeterministic_ladder, "MOST_SPLIT_STATES", 10)
    machine = read(LAST_BUT_ONE.jflap, "b" * 20)
    assert refusal(mubc.compile, machine).code == "compile.too_many_choices"


@pytest.mark.parametrize("target", ["deck", "row"])
def test_a_fault_in_the_search_is_caught_by_the_proof(monkeypatch, target):
    """The faulty search takes the state 'one' to mark, as no rule of the source does."""
    other = PlainChoices(
        [(*r[:2], "X", *r[3:]) if r[0] == "one" else r for r in LAST_BUT_ONE.rules]
    )
    right = nondeterministic_ladder._accepting_run
    wrong = read(other.jflap)
    monkeypatch.setattr(
        nondeterministic_ladder,
        "_accepting_run",
        lambda _, __, tape: right(wrong, nondeterministic_ladder.PathSearch(wrong), tape),
    )
    machine = read(LAST_BUT_ONE.jflap, "aba")
    verdict = mubc.verify(machine, mubc.compile(machine, target=target))
    assert verdict.verdict == "differs"
    assert verdict.counterexample.step == (3 if target == "deck" else 0)


@seeds(6)
def test_no_changed_card_is_proved_unless_some_path_ends_so(seed):
    plain, refused = [LAST_BUT_ONE, *DRAWN][seed], 0
    word = accepted(plain)[-1]
    machine = read(plain.jflap, word)
    deck = mubc.compile(machine)
    for number, card in enumerate(deck.cards):
        if card.outcome == "mistake":
            continue
        changes = [{"write": shape} for shape in SHAPES[:4]]
        changes += [{"move": Move(-card.move)}, {"next": 0, "outcome": "accept"}]
        for change in [*changes, {"next": 0, "outcome": "reject"}]:
            cards = (*deck.cards[:number], card._replace(**change), *deck.cards[number + 1 :])
            if mubc.verify(machine, changed := replace(deck, cards=cards)):
                outcome, tape = result(changed, word)
                assert outcome == "accept"
                assert plain.can_leave(word, tape, 2 * STEPS)
            else:
                refused += 1
    assert refused


def test_a_row_without_room_is_not_proved():
    machine = read(LAST_BUT_ONE.jflap, "ba")
    deck = mubc.compile(machine, target="row")
    row, ring = deck.lay_out(Tape(("b", "a")))
    assert len(row) < len(deck.row)
    assert not mubc.verify(machine, replace(deck, row=row, ring=ring))
