"""The two universal decks that ship."""

import pytest

import mubc
from mubc.rows.shipped_decks import NAMES, design
from tests.helpers import (
    ALTERNATED_ROW,
    COUNT_ROW,
    EXAMPLES,
    cli,
)
from tests.support.reference import dance
from tests.support.rows import cards_of, front, moments, random_rows


@pytest.mark.parametrize(("name", "source"), [("minsky", "universal"), ("brisk", "brisk")])
def test_a_shipped_deck_is_what_its_source_compiles_to(name, source):
    machine = mubc.load(EXAMPLES / f"{source}.mub")
    compiled, shipped = mubc.compile(machine), mubc.load(name)
    assert (shipped.cards, shipped.stack_names) == (compiled.cards, compiled.stack_names)
    assert (shipped.stacks, mubc.verify(machine, shipped).verdict) == (23, "proved")


@pytest.mark.parametrize(
    ("name", "row", "steps"),
    [
        ("minsky", COUNT_ROW, 541),
        ("minsky", ALTERNATED_ROW, 757),
        ("brisk", COUNT_ROW, 299),
        ("brisk", ALTERNATED_ROW, 467),
    ],
)
def test_the_steps_of_the_published_rows(name, row, steps):
    played = dance({"cards": cards_of(design(name).deck), "row": row})
    found = cli("run", row, "--deck", name, "--json").json
    assert (played.steps, " ".join(played.row)) == (steps, found["row"])
    assert (found["steps"], found["row"]) == (steps, cli("run", row, "--json").json["row"])


def test_both_decks_end_on_the_same_row_and_play_just_the_cards_said_to_be_reached():
    played = {name: set() for name in NAMES}
    for row in random_rows(1000, 5):
        ends = []
        for name in NAMES:
            for card, shapes in moments(cards_of(design(name).deck), row.shapes):  # noqa: B007
                played[name].add(card)
            ends.append(shapes)
        assert ends[0] == ends[1]
        assert front(ends[0]) == row.fronts[-1]
    for name in NAMES:
        assert played[name] - {None} == {(str(n), shape) for n, shape in design(name).reached}
