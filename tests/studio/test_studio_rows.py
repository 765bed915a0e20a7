"""Designing a universal row by clicking."""

import pytest
from playwright.sync_api import expect

import mubc
from mubc.rows.shipped_decks import NAMES
from tests.helpers import ALTERNATED_ROW, COUNT_ROW, EXAMPLES, cli
from tests.support.bridge import ask

FORTY_MINUTES = "▯ ◫ ▯ ▯ ▯ * ▽ ▯ * ▯ ◫ ▯ ▽ ▯"
ENDS_BY_A_RULE = "▯ * ▽ ▯ ▯ * ▯ ▯ ◫ ◫ ▯ ▽ ▯"
slow = pytest.mark.slow


def shown_row(studio):
    return studio.settled()["#universal-row .parts"].get_attribute("aria-label")


@pytest.mark.parametrize("row", [COUNT_ROW, ALTERNATED_ROW, FORTY_MINUTES, ENDS_BY_A_RULE])
def test_a_rows_machine_has_its_stacks_and_compiles_to_it_again(row):
    made = ask("table_edits.row_as_machine", name="r", text=f"# Mine.\n{row}")
    work = {"name": made["name"], "text": made["text"]}
    results = ask("results.assess", **work, rung=made["rung"], state_bits=made["stateBits"])
    assert " ".join("".join(shapes for _, shapes in results["row"]["parts"])) == row
    before, after = ask("documents.read", name="r", text=row), ask("documents.read", **work)
    assert (before["table"]["fixed"], after["about"]) == (None, "Mine.")
    names = [[stack["name"] for stack in each["table"]["stacks"]] for each in (before, after)]
    assert names[0] == names[1]


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_row_keeps_its_quicker_deck_and_says_so(name):
    text = cli("compile", EXAMPLES / "count.mub", "--deck", name).out
    assert ask("table_edits.row_as_machine", name="d", text=text)["rung"] == name
    assert name in ask("results.assess", name="d", text=text)["notes"][0]


def test_a_row_with_a_groups_own_cards_is_only_for_reading():
    text = cli("compile", EXAMPLES / "count.mub", "--target", "row").out
    text = text.replace("11 * 14 * left", "11 * 13 * left")
    assert ask("table_edits.row_as_machine", name="d", text=text) is None
    assert ask("documents.read", name="d", text=text)["table"]["fixed"] == "deck"


@slow
@pytest.mark.parametrize(
    ("title", "row", "steps"),
    [("The game's first program", COUNT_ROW, 541), ("Alternated count", ALTERNATED_ROW, 757)],
)
def test_the_games_programs_open_as_the_published_rows(studio, title, row, steps):
    assert shown_row(studio.take(title)) == row
    expect(studio["#figure-time"]).to_contain_text(f"{steps} steps")


@slow
def test_a_pasted_row_follows_each_click_and_stays_a_row(studio):
    assert shown_row(studio.paste(COUNT_ROW)) == COUNT_ROW
    studio["#row-cell-2"].click()
    assert shown_row(studio) == "▯ ◫ ◫ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯"
    expect(studio["#universal-row"]).to_contain_text("72 minutes")
    studio.set_card(0, 0, write="0")
    changed = "▯ ◫ ◫ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ▯ ▯ ▽ ▯"
    assert shown_row(studio) == changed
    assert mubc.loads(studio.save("row")[1].decode()).row == changed.replace(" ", "")
    studio["#undo"].click(click_count=2, delay=400)
    studio.settled()
    assert (studio.source(), studio.options()["rung"]) == (COUNT_ROW, "")


@slow
def test_a_row_without_state_bits_is_offered_one_when_it_needs_it(studio):
    studio.paste(FORTY_MINUTES).settled().set_card(0, 0, next="new")
    studio["#trouble button"].click()
    assert shown_row(studio).startswith("▯ ◫ ▯ ▯ ▯ * ▽ ▯ ▯ *")


@slow
def test_every_shipped_deck_is_offered(studio):
    values = "(all) => all.map((each) => each.value)"
    assert studio["#rung option"].evaluate_all(values)[4:] == list(NAMES[1:])
    assert studio["#row-decks input"].evaluate_all(values) == ["", *NAMES[1:]]
