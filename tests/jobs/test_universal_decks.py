from pathlib import Path

import pytest

import mubc
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.rows.shipped_decks import NAMES
from tests.helpers import COUNT, COUNT_ROW, EXAMPLES, cli, write
from tests.support.rows import ONE_WRONG

pytestmark = pytest.mark.usefixtures("short_search")


def test_a_row_is_played_and_checked_on_the_users_own_deck():
    universal = deck_text(mubc.compile(mubc.load(EXAMPLES / "universal.mub")))
    write("other.yaml", universal.replace("- 19 v 20 ◫ left", "- 19 v 20 ▯ left"))
    assert cli("run", COUNT_ROW, "--deck", "other.yaml").status == 1
    cli("compile", EXAMPLES / "count.mub", "--target", "row", "-o", "row.yaml")
    reply = cli("verify", EXAMPLES / "count.mub", "row.yaml", "--deck", "other.yaml", "--json")
    assert (reply.status, reply.json["counterexample"]["card"]) == (1, "19 v 20 ▯ left")


@pytest.mark.parametrize(
    "command", [("build", COUNT), ("compile", COUNT), ("print", COUNT_ROW), ("play", COUNT_ROW)]
)
def test_a_wrong_deck_is_refused_before_anything_is_written(command, tmp_path):
    reply = cli(*command, "--deck", ONE_WRONG)
    assert (reply.status, reply.out, list(tmp_path.iterdir())) == (1, "", [])
    assert reply.values("universality.suspect")["card"] == "10 * 14 * left"


def test_a_row_that_never_plays_the_wrong_card_does_not_vouch_for_the_deck():
    cli("compile", COUNT, "--target", "row", "-o", "row.yaml")
    assert cli("verify", COUNT, "row.yaml", "--deck", ONE_WRONG).status == 1
    write("row.yaml", Path("row.yaml").read_text("utf-8").replace("10 * 13", "10 * 14"))
    assert cli("run", "row.yaml").values("universality.fails_elsewhere")["card"] == "10 * 14 * left"


def test_a_file_hides_a_shipped_deck_and_a_folder_does_not():
    Path("minsky").mkdir()
    for name in NAMES[1:]:
        write(name, deck_text(mubc.load("minsky")))
    for name in NAMES:
        assert cli("run", COUNT_ROW, "--deck", name, "--json").json["steps"] == 541


def test_convert_writes_a_row_as_it_is_published():
    assert cli("convert", COUNT, "--to", "row") == (0, f"- {COUNT_ROW} (count)\n", "")
    reply = cli("convert", EXAMPLES / "increment.mub", "--to", "row", "-o", "r.txt")
    assert reply.err == "wrote r.txt\n"
    cli("compile", EXAMPLES / "increment.mub", "--target", "row", "-o", "r.yaml")
    assert mubc.load("r.txt") == mubc.load("r.yaml")


def test_a_shipped_decks_file_is_one_command_away():
    assert cli("convert", "brisk", "--to", "deck", "-o", "ours.yaml").status == 0
    assert cli("run", COUNT_ROW, "--deck", "ours.yaml", "--json").json["steps"] == 299
