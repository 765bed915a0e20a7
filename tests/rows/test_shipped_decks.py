"""The universal decks that ship."""

from hashlib import sha256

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
from tests.support.rows import UNMARKED, cards_of, front, moments, random_rows


@pytest.mark.parametrize(
    ("name", "source"), [("minsky", "universal"), ("brisk", "brisk"), ("swift", "swift")]
)
def test_a_shipped_deck_is_what_its_source_compiles_to(name, source):
    machine = mubc.load(EXAMPLES / f"{source}.mub")
    compiled, shipped = mubc.compile(machine), mubc.load(name)
    assert (shipped.cards, shipped.stack_names) == (compiled.cards, compiled.stack_names)
    assert (shipped.stacks, mubc.verify(machine, shipped).verdict) == (23, "proved")


def plain(name, row):
    """Only swift may leave other marks than Minsky's."""
    return row.translate(UNMARKED) if name == "swift" else row


@pytest.mark.parametrize(
    ("name", "row", "steps"),
    [
        ("minsky", COUNT_ROW, 541),
        ("minsky", ALTERNATED_ROW, 757),
        ("brisk", COUNT_ROW, 299),
        ("brisk", ALTERNATED_ROW, 467),
        ("swift", COUNT_ROW, 259),
        ("swift", ALTERNATED_ROW, 359),
    ],
)
def test_the_steps_of_the_published_rows(name, row, steps):
    played = dance({"cards": cards_of(design(name).deck), "row": row})
    found = cli("run", row, "--deck", name, "--json").json
    assert (played.steps, " ".join(played.row)) == (steps, found["row"])
    minskys = cli("run", row, "--json").json["row"]
    assert (found["steps"], plain(name, found["row"])) == (steps, plain(name, minskys))


def test_all_decks_end_on_the_same_row_and_play_just_the_cards_said_to_be_reached():
    played = {name: set() for name in NAMES}
    for row in random_rows(1000, 5):
        ends = []
        for name in NAMES:
            for card, shapes in moments(cards_of(design(name).deck), row.shapes):  # noqa: B007
                played[name].add(card)
            ends.append("".join(shapes))
        assert all(
            plain(name, end) == plain(name, ends[0]) for name, end in zip(NAMES, ends, strict=True)
        )
        assert front(ends[0]) == row.fronts[-1]
    for name in NAMES:
        assert played[name] - {None} == {(str(n), shape) for n, shape in design(name).reached}


@pytest.mark.parametrize("name", NAMES)
def test_each_quintuple_is_found_and_copied_and_moves_the_head(name):
    phases = {(str(n), shape): phase for (n, shape), phase in design(name).phases.items()}
    for row in random_rows(200, 5):
        danced = []
        for card, shapes in moments(cards_of(design(name).deck), row.shapes):
            if card in phases and [phases[card]] != danced[-1:]:
                danced.append(phases[card])
            if phases.get(card) == "find":
                assert front(shapes) == row.fronts[danced.count("move")]
        assert danced == ["find", *["copy", "move", "find"] * (len(row.fronts) - 1)]


@pytest.mark.parametrize(
    ("name", "digest"),
    [("minsky", "02fc6f474894f61f"), ("brisk", "dd9ce4c5cf8829bd"), ("swift", "8b8980d294bd4ade")],
)
def test_a_shipped_decks_cards_never_change(name, digest):
    cards = "\n".join(cards_of(design(name).deck))
    assert sha256(cards.encode()).hexdigest()[:16] == digest
