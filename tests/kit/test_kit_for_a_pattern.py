"""The sheets of a deck for a pattern, and its player in a real Chromium."""

import re
from itertools import product

import pytest

import mubc
from mubc.decks.inputs import with_inputs
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.wording import LANGUAGES, Wording
from tests.helpers import SAMPLES, write
from tests.kit.test_kit import pages, words_on
from tests.support.players import deck_of, offline_page, play, row, step, type_input

ADDER = SAMPLES / "format-1" / "matching.deck.yaml"
# For each text, the row that it starts on, or null if it is refused.
TYPE_EACH = """(texts) => texts.map((text) => {
    const byId = (id) => document.getElementById(id);
    byId("refusal").textContent = "";
    byId("typed").value = text;
    byId("use").click();
    return byId("refusal").textContent ? null : byId("row").ariaLabel.replace(/[^◫vx*▽]/g, "");
})"""


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def walker(symbols):
    return write("m.mub", f"symbols {symbols}\nstate s:\n{symbols[0]} -> halt\nelse -> right")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_sheets_and_cards_give_examples_and_never_the_pattern(lang):
    text = " ".join(map(words_on, pages(mubc.load(ADDER), lang)))
    for code in ("kit.for_one_form", "kit.for_inputs_like"):
        lead = Wording(lang)[code].partition("{")[0]
        assert re.search(re.escape(lead) + r"1+\+1+; 1+\+1+", text)
    assert "\\" not in text


@pytest.mark.parametrize(
    ("symbols", "pattern"),
    [("_ a b", "a+_b*"), ("_ a b", "_?(ab)*"), ("_ a b", "[ab]b__"), ("_ aa b", "aa.b?")],
)
def test_the_player_takes_the_inputs_that_the_command_line_takes(page, symbols, pattern):
    path = deck_of(walker(symbols), "--matching", pattern)
    deck = mubc.load(path)
    words = [word for size in range(5) for word in product(symbols.split(), repeat=size)]
    texts = [" ".join(word) for word in words] + ["z"]
    texts += [" ".join([word[0], f"[{word[1]}]", *word[2:]]) for word in words if len(word) > 1]

    def expected(text):
        try:
            return with_inputs(deck, Request((text,))).row.replace("▯", "")
        except MubcError:
            return None

    play(page, path)
    rows = page.evaluate(TYPE_EACH, texts)
    assert dict(zip(texts, rows, strict=True)) == {text: expected(text) for text in texts}
    assert None in rows
    assert any(rows)


def test_the_player_dances_a_long_match_and_refuses_another_input_with_examples(page):
    play(page, ADDER)
    type_input(page, "1" * 30 + "+11")
    page.keyboard.press("End")
    assert page.inner_text("#ending").endswith("spells " + "1" * 32)
    type_input(page, "11+")
    assert re.search(r"“11\+”.*: 1+\+1+;", page.inner_text("#refusal"))


def test_the_same_cards_for_another_pattern_do_not_take_up_a_refused_input(page):
    play(page, deck_of(walker("_ a"), "--matching", "a+", "--input", "aa"))
    first = row(page)
    type_input(page, "aaa")
    page.keyboard.press("ArrowRight")
    page.reload()
    assert step(page) == 1
    play(page, deck_of(walker("_ a"), "--matching", "(aa)+", "--input", "aa"))
    assert (row(page), step(page)) == (first, 0)
