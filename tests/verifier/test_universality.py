"""Whether a group's own deck is a universal one."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import mubc
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.rows.shipped_decks import NAMES, design
from mubc.rows.trial_rows import trials
from mubc.verifier.universality import first_failure
from tests.helpers import (
    CASES,
    COUNT,
    COUNT_ROW,
    SHARED,
    cli,
    needs_shared,
    write,
)
from tests.support.rows import (
    ONE_WRONG,
    RENUMBERED,
    UNMARKED,
    cards_of,
    front,
    moments,
    random_rows,
)

both_decks = pytest.mark.parametrize("name", NAMES)


def changed_decks(name):
    deck = design(name).deck
    for at, card in enumerate(deck.cards):
        changes = [card._replace(move=card.move.opposite)]
        changes += [card._replace(write=shape) for shape in "▯◫vx*▽"]
        changes += [card._replace(next=n, outcome=None if n else "halt") for n in range(24)]
        for new in changes if card[:2] in design(name).reached else ():
            if new[:5] != card[:5]:
                yield replace(deck, cards=(*deck.cards[:at], new, *deck.cards[at + 1 :]))


@pytest.mark.parametrize(
    ("given", "like"),
    [("brisk", "brisk"), (RENUMBERED, "minsky"), (CASES / "typed-universal.deck.yaml", "minsky")],
)
def test_a_deck_that_equals_a_shipped_one_is_told_so(given, like):
    reply = cli("verify", "--universal", given, "--json")
    assert (reply.status, reply.json["verdict"], reply.json["like"]) == (0, "equal", like)


def test_a_shipped_decks_file_can_be_changed_where_no_row_reaches():
    write("d.yaml", deck_text(mubc.load("minsky")).replace("- 2 ▽ 2 ▽ right", "- 2 ▽ 0 x left"))
    assert cli("verify", "--universal", "d.yaml", "--json").json["verdict"] == "equal"


@needs_shared
def test_another_universal_deck_passes_which_is_no_proof():
    cli("compile", SHARED / "decks" / "brisk.mub", "-o", "d.yaml")
    reply = cli("verify", "--universal", "d.yaml", "--json")
    assert (reply.status, reply.json["verdict"], reply.json["like"]) == (0, "passes", None)
    assert cli("compile", COUNT, "--deck", "d.yaml", "--json").json["steps"] == 319
    assert (
        cli("run", COUNT_ROW, "--deck", "d.yaml", "--max-steps", 70, "--json").json["tape"] is None
    )

    write("wrong.yaml", Path("d.yaml").read_text("utf-8").replace("1 ◫ 1 x left", "1 ◫ 1 v left"))
    reply = cli("verify", "--universal", "wrong.yaml", "--json")
    assert "1 ◫ 1 v left" in reply.json["likely_cards"]
    assert "universality.guess" in reply.codes


def test_a_wrong_card_is_found_with_its_row_and_step():
    reply = cli("verify", "--universal", ONE_WRONG, "--json")
    found = reply.json["counterexample"]
    assert (reply.status, reply.json["verdict"], found["card"]) == (1, "fails", "10 * 14 * left")
    dancing = moments(cards_of(mubc.load(ONE_WRONG)), found["input"].replace(" ", ""))
    played = [card for card, _ in islice(dancing, found["step"])]
    assert played.index(("10", "*")) == found["step"] - 1
    assert reply.values("universality.repair")["should_be"] == "10 * 13 * left"


@both_decks
def test_the_trials_are_well_formed_and_play_every_card_that_rows_reach(name):
    played = set()
    for trial in trials():
        for card, shapes in moments(cards_of(design(name).deck), trial.row):  # noqa: B007
            played.add(card)
        assert "".join(shapes).translate(UNMARKED).strip("▯") == trial.last_row
    assert played - {None} == {(str(stack), shape) for stack, shape in design(name).reached}


@both_decks
@pytest.mark.parametrize(
    ("every", "rows"), [(97, 60), pytest.param(1, 1000, marks=pytest.mark.slow)]
)
def test_every_change_to_a_reached_card_fails_the_check_or_is_harmless(name, every, rows):
    failing = 0
    for deck in islice(changed_decks(name), 0, None, every):
        if first_failure(deck):
            failing += 1
            continue
        for row in random_rows(rows, 5):
            *_, (card, shapes) = islice(moments(cards_of(deck), row.shapes), 300_000)
            assert (card, front(shapes)) == (None, row.fronts[-1])
    assert failing > 20
