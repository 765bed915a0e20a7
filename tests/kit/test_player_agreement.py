"""The player's labels, legend, card and diagram tell one story, in a real Chromium."""

import pytest

from tests.helpers import write
from tests.support.players import deck_of, offline_page, play, row, type_input

# Each label that stands under whole shapes, with them, and what the legend has for it.
LABELS = """(steps) => steps.flatMap((step) => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const code = (holders) => holders.map((each) => each.href.baseVal.at(-1)).join("");
    const legend = new Map(all("#legend div").map((entry) =>
        [entry.lastChild.firstChild.textContent, code(all("use", entry))]));
    document.getElementById("target").value = step;
    document.getElementById("go").click();
    return all("#row .cell").flatMap((cell) => {
        const [first, span] = cell.style.gridColumn.match(/[0-9]+/g).map(Number);
        const shapes = code(all(".shape use", cell.parentNode).slice(first - 1, first - 1 + span));
        const expected = legend.get(cell.textContent);
        return shapes.length === expected?.length ? [{ step, shapes, expected }] : [];
    });
})"""
STAR = "4"


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        (("count", "--target", "row"), range(0, 541, 10)),
        (("countdown",), range(63)),
        (("2RB1RA1RA_1RA2RB2RB", "--target", "row", "--deck", "brisk"), range(0, 9000, 301)),
    ],
)
def test_a_label_never_contradicts_the_legend(page, options, steps):
    play(page, deck_of(*options), "--max-steps", steps.stop)
    labels = page.evaluate(LABELS, list(steps))
    assert len(labels) > len(steps) / 2
    for label in labels:
        # In a universal row the head stands in place of a bit.
        pairs = zip(label["shapes"], label["expected"], strict=True)
        assert all(shape == bit or (shape == STAR and "row" in options) for shape, bit in pairs)


@pytest.mark.parametrize(
    ("options", "lit", "tape"),
    [
        (("count",), ".lit", "111111"),
        (("count", "--target", "row"), "#outcome", "111111"),
        (("cielo",), ".lit", "sun sun sun moon moon"),
    ],
)
def test_the_diagram_ends_as_the_card_does_and_the_tape_reads_as_spoken(page, options, lit, tape):
    play(page, deck_of(*options))
    page.keyboard.press("End")
    assert page.inner_text("#ending strong") in page.locator(f"{lit}:visible").text_content()
    assert page.inner_text("#ending").endswith(f"spells {tape}")
    page.keyboard.press("Home")
    assert not page.is_visible("#outcome")


def test_a_halt_without_a_box_lights_the_stack_that_it_is_written_in(page):
    source = "symbols 0 1\ntape 1 0\nstate a:\n1 -> right, b\nstate b:\n1 -> left, a"
    play(page, deck_of(write("m.mub", source)))
    page.keyboard.press("End")
    assert page.get_attribute("#diagram .lit", "data-name") == "2"
    assert page.inner_text("#ending strong") in page.text_content("#diagram .lit")


def test_a_typed_input_gets_the_marks_of_the_games_ring_rule(page):
    play(page, deck_of("increment", "--ring", "game"))
    type_input(page, "1[1]")
    assert "brackets" in page.inner_text("dialog[open]")
    page.fill("#typed", "11")
    page.keyboard.press("Enter")
    assert row(page).replace(" ", "").startswith("▽*◫◫")
    assert "?" not in page.inner_text("body")
    page.keyboard.press("End")
    assert page.inner_text("#ending").endswith("spells 100")
