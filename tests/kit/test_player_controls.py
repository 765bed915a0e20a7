"""The player's keys, inputs and memory, in a real Chromium."""

import re
from html import escape
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import mubc
from mubc.kit.player import WEB
from mubc.kit.player_data import stand_ins
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from tests.helpers import CASES, COUNT_ROW, cli, write
from tests.support.players import (
    deck_of,
    jump,
    offline_page,
    play,
    row,
    step,
    type_input,
    wait_for_step,
    written_player,
)

COUNTED_LOCKS = """
window.held = 0;
navigator.wakeLock.request = async () => (window.held++, { release: () => window.held-- });
"""
pytestmark = pytest.mark.slow


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def test_keys_work_wherever_the_focus_is(page):
    play(page, deck_of("palindrome"))
    page.select_option("#pace", "20")
    controls = page.locator(":is(header, #jumps, #steps) :is(button, input, select)").all()
    assert len(controls) == 12
    for control in controls:
        control.focus()
        for key in ("Home", "PageDown", "PageDown", "ArrowRight", "PageUp", "Space"):
            page.keyboard.press(key)
        assert (step(page), page.inner_text("#play")) == (2, "Pause")
        page.keyboard.press("Space")
        assert (step(page), page.inner_text("#play")) == (2, "Play")
    assert (page.input_value("#pace"), page.locator("dialog[open]").count()) == ("20", 0)


def test_a_clicker_takes_one_step_though_it_is_held_or_a_dialog_is_open(page):
    play(page, deck_of("palindrome"))
    page.click("#open-legend")
    for _ in range(5):
        page.keyboard.down("PageDown")
    assert (step(page), page.is_visible("#about")) == (1, False)


def test_what_is_no_step_number_goes_nowhere(page):
    play(page, deck_of("palindrome"))
    for text in ("1.5", "-3", "1e2", "9" * 30):
        page.fill("#target", text)
        page.keyboard.press("Enter")
        assert step(page) == 0
    page.fill("#target", "1 000")
    page.keyboard.press("Enter")
    assert step(page) == 15


def test_a_step_past_the_end_is_told_of(page):
    play(page, deck_of("palindrome"))
    for text, notice in (("15", ""), ("16", "That is past the end. The last step is 15.")):
        page.fill("#target", text)
        page.keyboard.press("Enter")
        assert (step(page), page.inner_text("#notice")) == (15, notice)


def test_a_reload_or_back_keeps_the_step_the_pace_and_the_input(page):
    def place():
        return step(page), page.input_value("#pace"), page.inner_text("#input-name"), row(page)

    play(page, deck_of("palindrome"))
    page.click("#open-inputs")
    page.get_by_role("button", name="ababa 21 steps").click()
    page.select_option("#pace", "2")
    jump(page, 7)
    before = place()
    page.reload()
    assert place() == before
    assert before[:3] == (7, "2", "ababa")

    type_input(page, "b b b")
    page.keyboard.press("ArrowRight")
    before = place()
    page.goto(Path(write("other.html", "<link rel=icon href=data:,>")).resolve().as_uri())
    page.go_back()
    assert place() == before
    assert before[:3] == (1, "2", "b b b")

    play(page, deck_of("increment"))
    assert place()[:2] == (0, "10")


def test_the_screen_stays_awake_from_the_first_step_to_the_last(page):
    page.add_init_script(COUNTED_LOCKS)
    play(page, deck_of("palindrome"))
    held = []
    for key in ("Home", "Space", "Space", "ArrowRight", "ArrowRight", "End"):
        page.keyboard.press(key)
        held.append(page.evaluate("held"))
    assert held == [0, 1, 0, 1, 1, 0]


def test_it_works_in_a_sandboxed_frame(page):
    text = escape(written_player(deck_of("palindrome")).read_text(encoding="utf-8"))
    page.set_content(f'<iframe sandbox="allow-scripts" width=600 height=450 srcdoc="{text}">')
    frame = page.frames[1]
    frame.click("#open-inputs")
    frame.fill("#typed", "aa")
    frame.click("#use")
    frame.click("#next")
    frame.fill("#target", "3")
    frame.click("#go")
    wait_for_step(frame, 3)
    assert frame.inner_text("#input-name") == "aa"


def test_a_frame_that_gets_its_size_with_no_resize_event_shows_the_whole_row(page):
    text = written_player(deck_of("increment")).read_text(encoding="utf-8")
    deaf = "<script>addEventListener('resize', (e) => e.stopImmediatePropagation())</script>"
    text = escape(text.replace("<head>", f"<head>{deaf}"))
    page.set_content(f'<iframe sandbox="allow-scripts" width=0 height=0 srcdoc="{text}">')
    shapes = page.frame_locator("iframe").locator("#row .shape")
    expect(shapes).to_have_count(1)
    page.locator("iframe").evaluate("(frame) => { frame.width = frame.height = 600 }")
    expect(shapes).to_have_count(5)


@pytest.mark.parametrize(
    ("deck", "texts"),
    [
        (("countdown",), ["4[2]", "_ [7] _", ""]),
        (("cielo",), ["luna [sol]", "luna"]),
        (COUNT_ROW, ["1 0 [0]"]),
        (CASES / "typed-universal.deck.yaml", ["010*y00*00010Y0"]),
    ],
)
def test_a_typed_input_is_danced_as_run_dances_it(page, deck, texts):
    deck = deck_of(*deck) if isinstance(deck, tuple) else deck
    play(page, deck, "--lang", "es")  # cielo keeps its symbols only in Spanish
    for text in texts:
        expected = cli("run", deck, "--input", text, "--json").json
        type_input(page, text)
        assert (
            row(page) == cli("run", deck, "--input", text, "--max-steps", 0, "--json").json["row"]
        )
        page.keyboard.press("End")
        assert (step(page), row(page)) == (expected["steps"], expected["row"])


@pytest.mark.parametrize("source", ["1RB1RA_1RA1RA", "2LB1RA1RA_1RA2LB2LB"])
def test_a_typed_tape_is_laid_mirrored_or_folded_like_the_rows_own(page, source):
    text = Path(deck_of(source, "--target", "row")).read_text(encoding="utf-8")
    deck = write("any.yaml", re.sub(r"scope: \S+", "scope: every-tape", text))
    # The player shows only as much of a row as fits.
    page.set_viewport_size({"width": 1920, "height": 1080})
    play(page, deck, "--max-steps", 1)
    type_input(page, "1[1]0")
    expected = cli("run", deck, "--input", "1[1]0", "--max-steps", 0, "--json").json["row"]
    assert row(page)[:200] == expected[:200]


@pytest.mark.parametrize("option", [["--tailor"], ["--target", "row"]])
def test_a_deck_for_listed_inputs_takes_no_other(page, option):
    deck = deck_of("increment", *option, "--input", "1011", "--input", "11")
    play(page, deck)
    type_input(page, "10")
    assert "not one of the listed inputs" in page.inner_text("#refusal")
    assert page.inner_text("#input-name") == "1011"
    page.fill("#typed", "_ [1] 1 _")
    page.click("#use")
    steps = cli("run", deck, "--input", "11", "--json").json["steps"]
    assert page.inner_text("#input-name") == "11"
    page.keyboard.press("End")
    assert (step(page), page.inner_text("#ending strong")) == (steps, "done")


@pytest.mark.parametrize(
    "symbols",
    [
        ["_", "0", "1"],
        ["·", "sol", "luna", "é", "s", "constructor"],
        [" ", "[", "]", "'", "a"],
        ["□", "a", "b", "ab", "a b", "[a]", "🙂", "क", "कि"],
        list("▯◫vx*▽"),
    ],
)
def test_a_tape_is_read_as_the_command_line_reads_it(page, symbols):
    def in_python(text):
        try:
            ((cells, head),) = Request((text,)).tapes(symbols)
        except MubcError:
            return None
        return {"cells": list(cells), "head": head}

    random = Random(0)
    pieces = [*symbols * 4, *(f"[{each}]" for each in symbols), *(f"'{each}'" for each in symbols)]
    pieces += [*"  []'‘’_0Y∇\t\u00a0\u200b", "e\u0301", "toString"]
    texts = [
        random.choice(["", "", " "]).join(random.choices(pieces, k=random.randrange(5)))
        for _ in range(600)
    ]
    script = (WEB / "spelling.js").read_text(encoding="utf-8").replace("export ", "")
    found = page.evaluate(
        f"""([texts, symbols, standIns]) => {{ {script}
        return texts.map((text) => {{
            try {{ return readTape(text, symbols, standIns); }}
            catch (error) {{ if (error instanceof InputError) return null; throw error; }}
        }}); }}""",
        [texts, symbols, stand_ins(symbols)],
    )
    expected = list(map(in_python, texts))
    assert list(zip(texts, found, strict=True)) == list(zip(texts, expected, strict=True))
    assert 50 < expected.count(None) < 450


def test_each_listed_input_has_its_own_row_and_length(page):
    deck = deck_of("increment", "--target", "row")
    play(page, deck)
    page.click("#open-inputs")
    offered = [text.split()[:2] for text in page.locator("#listed button").all_inner_texts()]
    assert len(offered) == len(mubc.load(deck).inputs) == 3
    for text, steps in offered:
        assert steps == f"{cli('run', deck, '--input', text, '--json').json['steps']:,}"
