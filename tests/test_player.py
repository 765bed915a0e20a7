"""The player, in a real Chromium."""

from pathlib import Path

import pytest

import mubc
from mubc.rows.clock import cycles
from tests.browsers import browser  # noqa: F401
from tests.helpers import COUNT_ROW, EXAMPLES, cli, write
from tests.test_drawing import HOSTILE


@pytest.fixture
def player(browser):  # noqa: F811
    context = browser.new_context(offline=True, has_touch=True)
    page, requests, errors = context.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))

    def open_player(deck, *options):
        assert cli("play", deck, *options, "-o", "play.html").status == 0
        page.goto(Path("play.html").resolve().as_uri())
        return page

    yield open_player
    context.close()
    assert [url.rpartition("/")[2] for url in requests] == ["play.html"]
    assert errors == []


def deck_of(source, *options):
    assert cli("compile", source, *options, "-o", "deck.yaml").status == 0
    return "deck.yaml"


def row(page):
    return page.get_attribute("#row", "aria-label")


def tape(page, blank):
    return " ".join(page.locator("#tape span").all_inner_texts()).strip(f"{blank} ").split()


def wait_for_step(page, step):
    page.locator("#counter", has_text=f"Step {step:,}").wait_for()


def jump(page, step):
    page.keyboard.press("g")
    page.keyboard.type(f"{step}\n")
    wait_for_step(page, step)


@pytest.mark.parametrize(
    "options",
    [
        ("busy-beaver",),
        ("countdown", "--input", "[3]"),
        ("count", "--target", "row"),
        ("increment", "--target", "row"),
    ],
)
def test_it_ends_on_the_same_row_after_the_same_steps_as_run(player, options):
    deck = deck_of(EXAMPLES / f"{options[0]}.mub", *options[1:])
    expected, page = cli("run", deck, "--json").json, player(deck)
    first = row(page)
    page.keyboard.press("End")
    wait_for_step(page, expected["steps"])
    assert (row(page), tape(page, expected["blank"])) == (expected["row"], expected["tape"])
    assert page.inner_text("#ending strong") == expected["outcome"]
    page.keyboard.press("Home")
    assert row(page) == first


def test_stepping_back_restores_each_row_and_the_lit_stack(player):
    deck = deck_of(EXAMPLES / "busy-beaver.mub")
    page = player(deck)
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    for step in range(11, -1, -1):
        page.tap("#back")
        expected = cli("run", deck, "--max-steps", step, "--json").json
        assert row(page) == expected["row"]
        assert page.get_attribute("#diagram .lit", "data-name") == str(expected["state"])


@pytest.mark.parametrize("source", ["1RB1RA_1RA1RA", "1LB1RA_1RA1LB", "2LB1RA1RA_1RA2LB2LB"])
def test_it_shows_the_tape_that_a_mirrored_or_folded_row_simulates(player, source):
    deck = deck_of(source, "--target", "row")
    page = player(deck)
    starts = (cycle.steps + 3 for cycle in cycles(mubc.load(deck)) if cycle.source_moves > 8)
    readable = (cli("run", deck, "--max-steps", steps, "--json").json for steps in starts)
    expected = next(found for found in readable if found["tape"] and len(found["tape"]) > 2)
    jump(page, expected["steps"])
    assert tape(page, "0") == expected["tape"]


def test_it_plays_by_itself_at_the_chosen_pace(player):
    page = player(COUNT_ROW)
    page.select_option("#pace", "0.001")
    page.tap("#play")
    wait_for_step(page, 541)
    assert row(page) == "▯ * ◫ ◫ ◫ ◫ ◫ ▽ ▯ ◫ * v v ▯ ◫ ▯ ▽ ▯"


def test_a_dance_without_end_neither_freezes_nor_bloats(player):
    deck = deck_of(EXAMPLES / "counter.mub")
    page = player(deck)
    for step in (5_000_000, 1_000_000):
        jump(page, step)
        assert row(page) == cli("run", deck, "--max-steps", step, "--json").json["row"]
    page.keyboard.press("g")
    page.keyboard.type("900000000000\n")
    page.keyboard.press("Home")
    wait_for_step(page, 0)
    assert Path("play.html").stat().st_size < 100_000


def test_a_long_row_is_shown_through_a_window(player):
    page = player(deck_of("1RA1RA"))
    jump(page, 1_000_000)
    assert page.locator("#row svg").count() <= 240
    assert page.locator("#row .ring").count() == 1


def test_names_stay_text(player):
    page = player(deck_of(write("m.mub", HOSTILE)))
    assert page.inner_text("h1") == '</script><b>"'
    jump(page, 2)
    assert page.inner_text("#activity") == "<img src=x onerror=alert(1)>"
    page.keyboard.press("End")
    assert page.inner_text("#ending strong") == "<i>"
    assert page.locator("b, i, img").count() == 0
