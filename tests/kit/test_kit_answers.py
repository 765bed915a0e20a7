"""The sheets say where the answer is, do not give it away, and teach no more than is needed."""

import re

import pytest
from pypdf import PdfReader

import mubc
from mubc.kit.row_meanings import laid_code
from mubc.model.row_program import UNMARKED, Layout, split_front
from mubc.wording import ENGLISH, LANGUAGES, Wording
from tests.helpers import cli, compiled, read, write
from tests.kit.test_kit import example, pages, parts, words_on
from tests.kit.test_kit_sheets import INVERT, KEY, OWN_SHEET, SETUP, sheets, text_of
from tests.support.reference import dance

# It has no rule for a b, which is its way to say no.
ONLY_AS = "symbols _ a b\ntape aa\nstate s:\na -> right\n_ -> halt yes"
PARITY = """symbols _ a
tape aaa
state even:
  a -> right, odd
  _ -> halt pair
state odd:
  a -> right, even
  _ -> halt single
"""
# It runs off to the right for ever, so its row is laid the other way round.
RIGHTWARDS = "symbols _ a b c\ntape abcb\nstate s:\na b c -> right\n_ -> write a, right"


def entries(sheet):
    """The legend and the table of outcomes, as (meaning, shapes)."""
    found = (entry for page in sheet for entry in parts(page, "legend entry"))
    return [(each.name, "".join(shape.name for shape in parts(each, "shape"))) for each in found]


def taught(sheet):
    return "".join(each.name for page in sheet for each in parts(page, "shape to learn"))


@pytest.mark.parametrize(
    ("source", "options", "ending"),
    [
        (INVERT, {}, "row"),
        ("symbols _ a\ntape a\nstate s:\na -> write _, left", {"target": "row"}, "tape"),
        (ONLY_AS, {}, "yes_or_no"),
        (ONLY_AS, {"tailor": True}, "yes_or_no"),
        (ONLY_AS, {"target": "row"}, "table"),
        (PARITY, {}, "outcome"),
        (PARITY, {"tailor": True}, "outcome"),
    ],
)
@pytest.mark.parametrize("style", ["cards", "mats"])
def test_the_kit_says_where_the_answer_is(source, options, ending, style):
    text = text_of(pages(mubc.compile(read(source), **options), style=style))
    assert ENGLISH[f"kit.ends_with_{ending}"].partition("▽")[0] in text
    assert ("row is the answer" in text) == (ending == "row")


def test_a_missing_rule_of_a_machine_that_says_yes_counts_as_a_no():
    cards = pages(mubc.compile(read(ONLY_AS)), only="cards")
    faces = (face for page in cards for face in parts(page, "card"))
    assert sum(ENGLISH["kit.counts_as_no"] in words_on(face) for face in faces) == 1


@pytest.mark.parametrize(("tape", "outcome"), [("aa", "pair"), ("aaa", "single")])
def test_a_group_finds_a_rows_outcome_in_its_table(tape, outcome):
    _, deck, cards = compiled(PARITY.replace("aaa", tape), target="row")
    condition = re.search(r"▽(.*?)\*", dance(cards).row)[1].replace("v", "▯").replace("x", "◫")
    assert (outcome, condition) in entries(sheets(deck)[OWN_SHEET])


def test_a_mirrored_rows_legend_reads_the_floor():
    _, deck, cards = compiled(RIGHTWARDS, target="row")
    assert deck.layout is Layout.MIRRORED
    legend = {bits: name for name, bits in entries(sheets(deck)[OWN_SHEET])}
    tape, rest = dance(cards, 0).row.split("▽")[:2]
    bits = tape.replace("*", rest.split("*")[0][-1])
    spelled = "".join(legend[bits[end - 2 : end]] for end in range(len(bits), 1, -2))
    assert spelled.strip("_") == "abcb"


@pytest.mark.parametrize("target", ["row", "deck"])
def test_only_the_key_has_a_description_that_tells_the_answer(target):
    row = write("r.row", "# It turns ◫ into ◫ ◫ ◫.\n- * ▯ ◫ ▽ ▯ * ▯ ◫ ◫ ▽ ▯ (r)")
    assert cli("build", row, "--target", target, "--only", "sheets", "-o", ".").status == 0
    texts = [page.extract_text() for page in PdfReader("cards.pdf").pages]
    assert [KEY in text for text in texts if "It turns" in text] == [True]


def test_the_set_up_sheet_teaches_the_shapes_that_come_up():
    assert taught(sheets(mubc.compile(read(PARITY)))[SETUP]) == "▯◫"
    assert taught(sheets(example("palindrome")[0])[SETUP]) == "▯◫v"
    assert taught(sheets(example("count", target="row")[0])[SETUP]) == "▯◫vx*▽"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("options", [{"tailor": True}, {"target": "row"}])
def test_the_set_up_sheet_has_no_jargon(lang, options):
    kit = sheets(mubc.compile(read(ONLY_AS), **options), lang=lang)
    text = text_of(kit[Wording(lang)["kit.setup"]])
    assert not re.search("qu[ií]ntupl|condi[tc]i|tailor|a la medida|Minsky|--", text)


BOTH_WAYS = "symbols _ a b\ntape ab\nstate e:\na b -> right\n_ -> write a, left, w\n"
BOTH_WAYS += "state w:\na b -> left\n_ -> write b, right, e"
PAIRS = "symbols 0 1\nstate a:\n0 -> write 1, right, b\nstate b:\n0 -> right, a"


@pytest.mark.parametrize("source", [PARITY, RIGHTWARDS, BOTH_WAYS])
def test_the_example_of_an_answer_spells_what_the_deck_would_read_from_it(source):
    deck = mubc.compile(read(source), target="row")
    (picture,) = (each for page in sheets(deck)[OWN_SHEET] for each in parts(page, "reading"))
    shapes = "".join(each.name for each in parts(picture, "shape")).translate(UNMARKED)
    laid, _ = split_front(shapes)
    spelled = deck.decode(deck.layout.lift(laid, deck.width)).cells
    assert tuple(each.name for each in parts(picture, "bracket"))[2:] == spelled
    copied = shapes.rpartition("*")[2]
    assert copied == "".join(laid_code(deck, symbol) for symbol in spelled)


@pytest.mark.parametrize("source", [PAIRS, RIGHTWARDS])
def test_a_mirrored_rows_machine_moves_as_its_quintuples_do(source):
    deck = mubc.compile(read(source), target="row")
    assert {each.move.word for each in deck.program.quintuples} >= {"left"}
    sheet = sheets(deck)[OWN_SHEET]
    (machine,) = (each for page in sheet for each in parts(page, "machine"))
    assert {each.name for each in parts(machine, "move")} == {"left"}
    assert "mirrored" in text_of(sheet)


def test_the_key_tells_each_step_of_a_rows_machine():
    deck = mubc.loads("▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯")
    steps = mubc.explain(deck).fields["row_explanation"]["steps"]
    text = text_of(sheets(deck)[KEY])
    for number, step in enumerate(steps[1:], 1):
        assert f"{number} {step['steps']} {round(step['minutes'])} 1" in text
