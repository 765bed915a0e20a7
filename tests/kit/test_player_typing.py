"""Typing an input into the player, in a real Chromium."""

import pytest

from tests.helpers import write
from tests.support.players import deck_of, offline_page, play, step, type_input

WORDS = "symbols · sol luna so l\nstate s:\n· -> halt\nelse -> right"


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def labels(page):
    return page.locator("#row .cell").all_inner_texts()


def listed(page):
    page.click("#open-inputs")
    names = page.locator("#listed b").all_inner_texts()
    page.keyboard.press("Escape")
    return names


def test_words_may_run_together_if_they_part_in_one_way(page):
    play(page, deck_of(write("m.mub", WORDS)))
    type_input(page, "luna_[luna]so sol")
    assert (labels(page), page.inner_text(".ring small")) == (
        ["luna", "·", "luna", "so", "sol"],
        "3",
    )
    for text, refusal in [("lunasol", "more than one way"), ("lunar", "named “lunar”")]:
        type_input(page, text)
        assert refusal in page.inner_text("#refusal")
        page.keyboard.press("Escape")


def test_a_deck_for_a_pattern_says_which_symbol_is_at_fault(page):
    source = write("m.mub", "symbols _ 1 x y\nstate s:\n_ -> halt\nelse -> right")
    play(page, deck_of(source, "--matching", "1+x1+"))
    for text, refusal in [
        ("11z1", "with “z” in it"),
        ("1xy", "with “y” in it"),
        ("1x1x1", "“x” there, as symbol 4"),
        ("_ [1] x x", "“x” there, as symbol 4"),
        ("11x", "ends too soon"),
        ("1[x]1", "head starts on the first symbol"),
    ]:
        type_input(page, text)
        assert refusal in page.inner_text("#refusal")
        page.keyboard.press("Escape")


def test_each_symbol_has_a_key(page):
    play(page, deck_of(write("m.mub", WORDS)))
    page.click("#open-inputs")
    page.fill("#typed", "luna")
    for key in (0, 1):
        page.locator("#symbols button").nth(key).click()
    page.keyboard.press("Enter")
    assert labels(page) == ["luna", "·", "sol"]


def test_typed_inputs_join_the_list_once_and_survive_a_reload(page):
    play(page, deck_of("cielo"))
    before = listed(page)
    for text in ("moonsun", "sun", "moon sun", before[0]):
        type_input(page, text)
    page.reload()
    assert listed(page) == [*before, "moonsun", "sun"]


def test_a_place_that_the_first_release_stored_is_kept(page):
    place = '{"input":"b b b","step":3,"pace":2}'
    page.add_init_script(f"sessionStorage.setItem('mubc player ab20b249a195a70c', '{place}')")
    play(page, deck_of("palindrome"))
    assert (step(page), page.input_value("#pace"), listed(page)[-1]) == (3, "2", "b b b")
