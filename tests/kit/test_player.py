"""What the player shows of a dance, in a real Chromium."""

import re
from pathlib import Path

import pytest
import yaml

import mubc
from mubc.decks.playing import run
from mubc.rows.shipped_decks import NAMES
from mubc.rows.universal_deck import UniversalDeck
from tests.drawing.test_drawing import HOSTILE
from tests.helpers import COUNT_ROW, EXAMPLES, cli, write
from tests.support.players import (
    deck_of,
    jump,
    offline_page,
    play,
    row,
    type_input,
    wait_for_step,
)

TAPE_CELLS = "body.universal #tape .cell, body:not(.universal) #row .cell"
# What a viewer sees of the tape at each of these steps.
WATCH = """([steps, selector]) => steps.map((step) => {
    document.getElementById("target").value = step;
    document.getElementById("go").click();
    const cells = [...document.querySelectorAll(selector)];
    return {
        tape: cells.map((cell) => cell.textContent),
        head: cells.findIndex((cell) => cell.matches(".head")),
        lag: document.querySelector(".lag")?.textContent,
    };
})"""
slow = pytest.mark.slow


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def stripped(cells, blank):
    return " ".join(cells).strip(f"{blank} ").split()


def tape(page, blank):
    return stripped(page.locator(TAPE_CELLS).all_inner_texts(), blank)


def watch(page, steps, source, blank):
    """Each step, its tape, and when that is said to be from. The source must have had it."""
    machine = mubc.load(source)
    had = [(list(at.tape), at.head) for at in (run(machine, step) for step in range(100))]
    for step, seen in zip(steps, page.evaluate(WATCH, [steps, TAPE_CELLS]), strict=True):
        if cells := stripped(seen["tape"], blank):
            assert (cells, seen["head"] - seen["tape"].index(cells[0])) in had
        yield step, cells, int(re.sub(r"\D", "", seen["lag"])) if seen["lag"] else step


@pytest.mark.parametrize(
    "options",
    [
        ("busy-beaver",),
        ("countdown",),
        pytest.param(("increment", "--target", "row"), marks=slow),
    ],
)
def test_it_ends_on_the_same_row_after_the_same_steps_as_run(page, options):
    deck = deck_of(*options)
    expected = cli("run", deck, "--json").json
    page.set_viewport_size({"width": 1920, "height": 1080})
    play(page, deck)
    first = row(page)
    page.keyboard.press("End")
    wait_for_step(page, expected["steps"])
    assert (row(page), tape(page, expected["blank"])) == (expected["row"], expected["tape"])
    assert page.inner_text("#ending strong") == expected["outcome"]
    assert ("".join(expected["tape"]) or "the empty tape") in page.inner_text("#ending")
    page.keyboard.press("Home")
    assert row(page) == first


def test_the_published_count_ends_with_no_rule_left_and_says_what_the_row_spells(page):
    play(page, COUNT_ROW)
    page.select_option("#pace", "0.001")
    page.tap("#play")
    wait_for_step(page, 541)
    assert row(page) == "▯ * ◫ ◫ ◫ ◫ ◫ ▽ ▯ ◫ * v v ▯ ◫ ▯ ▽ ▯"
    for text in (page.inner_text("#ending"), page.text_content("#spoken")):
        assert "had no rule left" in text
        assert "spells 111111" in text
    assert "stuck" not in page.inner_text("body")


def test_count_shows_each_phase_of_its_cycle_and_jumps_to_its_machines_next_step(page):
    play(page, COUNT_ROW)
    for at, phase in [(10, "Looking for the quintuple"), (40, "Copying"), (80, "Moving the head")]:
        jump(page, at)
        assert phase in page.inner_text("#phase")
    jump(page, 98)
    for at, ones in [(99, 1), (199, 2), (303, 3), (411, 4)]:
        page.tap("#next-cycle")
        wait_for_step(page, at)
        assert tape(page, "0").count("1") == 1 + ones


@pytest.mark.parametrize("cards", NAMES)
@pytest.mark.parametrize("source", ["alternated-count", pytest.param("increment", marks=slow)])
def test_the_jumps_are_to_the_ends_of_the_cycles(page, source, cards):
    deck = mubc.load(deck_of(source, "--deck", cards))
    play(page, "deck.yaml")
    for cycle in UniversalDeck.of(deck).cycles(deck):
        assert page.input_value("#slider") == str(cycle.steps)
        page.keyboard.press("m")
    assert page.inner_text("#phase") == ""


def test_a_deck_of_its_own_has_no_cycle(page):
    play(page, deck_of("palindrome"))
    page.keyboard.press("m")
    assert page.input_value("#slider") == "0" and not page.is_visible("#cycle")


def test_stepping_back_restores_each_row_the_ring_and_the_lit_stack(page):
    deck = deck_of("busy-beaver")
    play(page, deck)
    jump(page, 8)
    for step in range(7, -1, -1):
        page.keyboard.press("ArrowLeft")
        expected = run(mubc.load(deck), step)
        assert row(page) == " ".join(expected.row)
        assert page.inner_text(".ring small") == str(expected.ring + 1)
        assert page.get_attribute("#diagram .lit", "data-name") == str(expected.state)


def test_a_screen_reader_is_told_the_card_and_the_place_of_the_ring(page):
    play(page, deck_of("palindrome"))
    jump(page, 5)
    assert page.get_by_role("status").text_content() == (
        "Step 5. The ring is on shape 4 of 5. State 4: peer. Active shape: two blocks. "
        "New shape: one block. Move the ring left. New state: 6."
    )


def test_each_symbol_stands_under_its_own_shapes(page):
    deck = deck_of("countdown")
    play(page, deck, "--input", "[1]02")
    edges = "all => all.map(each => each.getBoundingClientRect()).map(at => [at.left, at.right])"
    shapes, cells = (page.eval_on_selector_all(f"#row .{n}", edges) for n in ("shape", "cell"))
    assert page.locator(".cell").all_inner_texts() == ["1", "0", "2"]
    assert page.locator(".shape small").all_inner_texts() == list("123456")
    for cell, first, second in zip(cells, shapes[::2], shapes[1::2], strict=True):
        assert cell == pytest.approx([first[0], second[1]], abs=2)


def test_a_half_rewritten_symbol_is_never_shown_as_true(page):
    deck = mubc.load(deck_of("countdown"))
    play(page, "deck.yaml")
    seen = page.evaluate(WATCH, [list(range(63)), TAPE_CELLS])
    assert any(each["lag"] for each in seen)
    for step, each in enumerate(seen):
        assert not each["lag"] or (run(deck, step).tape, each["tape"].count("…")) == (None, 1)
    whole = [step for step, each in enumerate(seen) if not each["lag"]]
    assert len(list(watch(page, whole, EXAMPLES / "countdown.mub", "_"))) > 30


@pytest.mark.parametrize(
    ("source", "cards", "layout", "stride"),
    [
        ("2RB1RA1RA_1RA2RB2RB", "brisk", "mirrored", 301),
        pytest.param("1LB1LA_0LA1LB", "minsky", "plain", 101, marks=slow),
        pytest.param("1LB1RA_1RA1LB", "minsky", "folded", 3001, marks=slow),
        pytest.param("2LB1RA1RA_1RA2LB2LB", "minsky", "folded", 30011, marks=slow),
        pytest.param("2LB1RA1RA_1RA2LB2LB", "brisk", "folded", 20011, marks=slow),
    ],
)
def test_a_row_shows_only_true_tapes_and_says_from_when(page, source, cards, layout, stride):
    deck = mubc.load(deck_of(source, "--target", "row", "--deck", cards))
    assert deck.layout == layout
    steps = [stride * n for n in range(1, 30)]
    play(page, "deck.yaml", "--max-steps", max(steps))
    # Backwards too, since the player follows the head as it goes.
    seen = list(watch(page, steps + steps[::-5], source, "0"))
    for step, cells, then in seen:
        assert then <= step and run(deck, then).tape == tuple(cells)
    assert len({tuple(cells) for _, cells, _ in seen}) > 3
    assert {then == step for step, _, then in seen} == {True, False}


@slow
def test_with_unknown_cards_a_tape_is_read_only_at_the_start_and_the_halt(page):
    # The count never plays the card in which these differ from Minsky's.
    text = Path(deck_of("count", "--target", "row")).read_text(encoding="utf-8")
    play(page, write("own.yaml", text.replace("11 * 14 * left", "11 * 13 * left")))
    jump(page, 400)
    assert tape(page, "0") == ["1"]
    assert page.inner_text(".lag") == "The tape is shown as it was at step 0."
    page.keyboard.press("End")
    assert (tape(page, "0"), page.locator(".lag").count()) == (["1"] * 6, 0)


def test_a_mistake_within_a_symbol_leaves_it_unread(page):
    # The first card turns a into what looks like b, and the second gives up.
    cards = [f"1 {shape} 2 v right" for shape in "▯◫vx*▽"]
    cards += [f"2 {shape} 0 {shape} right" for shape in "▯◫vx*▽"]
    deck = {
        "format": "mub-deck/1",
        "name": "m",
        "cards": cards,
        "row": "◫ ▯",
        "ring": 1,
        "symbols": {"_": "▯ ▯", "a": "◫ ▯", "b": "v ▯"},
        "outcomes": {"2 ▯": "mistake"},
    }
    play(page, write("m.deck.yaml", yaml.safe_dump(deck, allow_unicode=True, sort_keys=False)))
    page.keyboard.press("End")
    assert (page.inner_text("#ending strong"), tape(page, "_")) == ("mistake", ["…"])
    assert "spells" not in page.inner_text("#ending")
    assert "half rewritten" in page.inner_text(".lag")


@pytest.mark.parametrize("target", ["deck", pytest.param("row", marks=slow)])
def test_several_tapes_are_bracketed_marked_and_spelled(page, target):
    inputs = ["--input", "aba", "--input", "ab | b"]
    deck = deck_of(EXAMPLES / "two-tapes.tm", *inputs, "--target", target)
    play(page, deck)
    type_input(page, "a b|b")
    assert page.inner_text("#input-name") == "ab | b"
    under = """lanes => Object.fromEntries(lanes.map(lane => [lane.textContent,
        [...lane.parentNode.querySelectorAll(".cell")].filter(cell =>
            cell.offsetLeft > lane.offsetLeft - cell.offsetWidth / 2 &&
            cell.offsetLeft < lane.offsetLeft + lane.offsetWidth,
        ).map(cell => cell.matches(".mark") ? "^" : cell.textContent).join("")]))"""
    lanes = page.eval_on_selector_all("#row .lane", under)
    shown = {name: cells.strip("_") for name, cells in lanes.items()}
    assert shown == {"tape 1": "ab", "tape 2": "^b"}
    page.keyboard.press("End")
    expected = cli("run", EXAMPLES / "two-tapes.tm", "--input", "ab | b", "--json").json
    first, second = ("".join(cells) or "(empty)" for cells in expected["tapes"])
    page.locator("#ending", has_text=f"tape 1: {first}; tape 2: {second}").wait_for()
    assert page.locator(".mark").count() == 0


def test_source_steps_stop_each_listed_input_at_its_own_step(page):
    play(page, deck_of("countdown"), "--input", "[9]", "--input", "1[0]", "--source-steps", 2)
    for text in ("[9]", "1[0]"):
        type_input(page, text)
        page.keyboard.press("End")
        source = cli("run", EXAMPLES / "countdown.mub", "--input", text, "--max-steps", 2, "--json")
        assert f"spells {''.join(source.json['tape'])}" in page.inner_text("#ending")
        assert page.locator(".lag").count() == 0


def test_only_a_dance_that_is_proved_endless_is_called_so(page):
    play(page, deck_of("1RA1RA"))
    assert page.inner_text("#counter") == "Step 0 never ends"
    jump(page, 1_000_000)
    assert page.locator("#row .shape").count() < 200
    assert page.inner_text(".ring small") == "1000001"
    assert "of 1,000,001" in page.inner_text("#floor-note")
    play(page, deck_of("counter"))
    assert page.inner_text("#counter") == "Step 0 no end seen"


def test_a_dance_stops_at_max_steps_and_says_that_it_has_not_halted(page):
    play(page, deck_of("counter"), "--max-steps", 15)
    page.keyboard.press("End")
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#counter") == "Step 15 of 15"
    assert "have not halted" in page.inner_text("#ending")
    assert "spells 101" in page.inner_text("#ending")


@slow
def test_a_long_jump_arrives_or_shows_its_progress_and_can_be_stopped(page):
    deck = deck_of("counter")
    play(page, deck)
    for step in (5_000_000, 1_000_000):
        jump(page, step)
        assert row(page) == cli("run", deck, "--max-steps", step, "--json").json["row"]
    page.keyboard.type("g900,000,000,000\n")
    assert page.inner_text("#activity") == "Going to step 900,000,000,000"
    assert 0 < float(page.get_attribute("#progress", "value")) < 1
    page.get_by_role("button", name="Stop").click()
    stopped = page.inner_text("#counter")
    page.wait_for_timeout(100)
    assert (page.inner_text("#counter"), page.is_visible("#card")) == (stopped, True)
    assert Path("play.html").stat().st_size < 100_000


def test_the_legend_gives_each_symbol_its_shapes(page):
    deck = deck_of("countdown")
    play(page, deck)
    page.click("#open-legend")
    shown = page.eval_on_selector_all(
        "#legend div",
        """all => all.map(entry => [entry.lastChild.firstChild.textContent,
           [...entry.querySelectorAll("use")].map(use => use.href.baseVal.at(-1))])""",
    )
    codes = {symbol: "".join("▯◫vx*▽"[int(n)] for n in shapes) for symbol, shapes in shown}
    assert codes == mubc.load(deck).legend


@slow
def test_a_spanish_player_has_no_english(page):
    def words(language):
        play(page, COUNT_ROW, "--lang", language)
        jump_to_end = "document.getElementById('last').click()"
        gather = """[...document.querySelectorAll("body :not(script)")].flatMap(each => [
            each.ariaLabel, each.title, each.placeholder,
            ...[...each.childNodes].map(node => node.nodeValue)]).join(" ")"""
        page.click("#open-inputs")
        text = page.evaluate(gather) + page.evaluate(f"{jump_to_end}; {gather}")
        return set(re.findall(r"[^\W\d]{3,}", text.lower()))

    assert words("es") & words("en") == {
        "compudanzas",
        "mubc",
        "minsky",
        "esc",
        "bit",
        "bits",
        "universal",
    }


def test_names_stay_text(page):
    play(page, deck_of(write("m.mub", HOSTILE)))
    assert page.inner_text("h1") == '</script><b>"'
    jump(page, 2)
    assert page.inner_text("#activity") == "<img src=x onerror=alert(1)>"
    page.keyboard.press("End")
    assert page.inner_text("#ending strong") == "<i>"
    type_input(page, "'<i>'")
    assert "“<i>”" in page.inner_text("#refusal")
    assert page.locator("i, img, h1 *").count() == 0
