"""A lesson's pack has all that each group needs, and its figures are those of a real dance."""

import re
from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader

import mubc
from mubc.drawing.fonts import Typesetter, in_prose
from mubc.drawing.pdf import to_pdf
from mubc.jobs.building import Build
from mubc.jobs.settings import Settings
from mubc.kit.closing_questions import (
    BusiestStack,
    ChangedCard,
    HowItWorks,
    LongerInput,
    UnplayedCards,
    closing_questions,
)
from mubc.kit.kit_pages import PAPERS
from mubc.kit.lesson_pages import lesson_pages
from mubc.model.lesson import Group, LessonPlan, Timetable, WarmUp
from mubc.model.room import Room
from mubc.model.shapes import SHAPES
from mubc.text.input_pattern import InputForm
from mubc.wording import ENGLISH
from tests.helpers import EXAMPLES, cli
from tests.kit.test_kit import parts, words_on
from tests.support.reference import dance, laid_on, parse_deck, stacks_played

WORDS = ["abba", "abaab", "babab"]
KINDS = {
    "three inputs": ("palindrome.mub", WORDS, {}),
    "no input": ("busy-beaver.mub", [], {}),
    "two shapes": ("countdown.mub", [], {}),
    "marks": ("increment.mub", [], {"ring": "game"}),
    "pattern": ("palindrome.mub", ["abba"], {"matching": "ab*a"}),
    "tailored": ("palindrome.mub", WORDS, {"tailor": True}),
    "row": ("count.mub", [], {"target": "row"}),
    "one stack": ("count.mub", [], {}),
    "two tapes": ("two-tapes.tm", [], {}),
}


def built(kind, **more):
    name, inputs, settings = KINDS[kind]
    machine = mubc.load(EXAMPLES / name, **({"inputs": inputs} if inputs else {}))
    return Build(machine, Settings(**settings, **more))


def pack(build, groups=3, paper="a4", cuts_out_shapes=True, warm_up=None):
    dances = len(build.performance.groups)
    each = tuple(Group(6 if at < 2 else 5, at % dances) for at in range(groups))
    plan = LessonPlan(each, Timetable(8, 4, 25, 8), cuts_out_shapes, warm_up)
    return lesson_pages(build.performance, plan, paper, Typesetter())


def reference_decks(build):
    cards = parse_deck(build.deck_file)
    return [
        cards | {"row": " ".join(group.deck.row), "ring": str(group.deck.ring + 1)}
        for group in build.performance.groups
    ]


def cards_played(deck):
    cards = {tuple(card.split()[:2]): card.split() for card in deck["cards"]}
    floor, ring, stack = dict(enumerate(deck["row"].split())), int(deck["ring"]) - 1, "1"
    while stack != "0":
        yield " ".join(card := cards[stack, floor.get(ring, "▯")])
        stack, floor[ring] = card[2:4]
        ring += 1 if card[4] == "right" else -1


def peak_blocks(deck):
    blocks = dict(zip("▯◫vx*▽", (1, 2, 2, 2, 3, 3), strict=True))
    rows = (dance(deck, steps).row for steps in range(dance(deck).steps + 1))
    return max(sum(map(blocks.get, row)) for row in rows)


def owner(page):
    (number,) = {tag.name for tag in parts(page, "group tag")}
    return int(number)


@pytest.mark.parametrize("kind", KINDS)
def test_each_answer_of_the_closing_talk_is_that_of_the_reference_player(kind):
    build = built(kind)
    decks, questions = reference_decks(build), closing_questions(build.performance.groups)
    assert 3 <= len(questions) <= 4
    for question in questions:
        match question:
            case HowItWorks(group, cards):
                played = list(cards_played(decks[group - 1]))
                assert all(str(card) == played[step - 1] for step, card in cards.items())
                assert max(cards) == len(played) and question is questions[0]
            case BusiestStack(steps):
                counted = Counter(int(stack) for deck in decks for stack in stacks_played(deck))
                assert +Counter(steps) == counted
                assert {counted[stack] for stack in question.stacks} == {max(counted.values())}
            case LongerInput(group, tape, steps):
                deck = laid_on(decks[group - 1], tape.cells, tape.head)
                if kind == "marks":
                    assert tape.head == 0
                    deck |= {"row": "▽ * " + deck["row"], "ring": "2"}
                assert dance(deck).steps == steps > dance(decks[group - 1]).steps
                assert dance(deck).last_card
            case ChangedCard(group, card, changed, end):
                deck = decks[group - 1]
                cards = [str(changed) if each == str(card) else each for each in deck["cards"]]
                other = dance(deck | {"cards": cards}, end.steps)
                assert (other.steps, other.row) == (end.steps, end.row)
                assert bool(other.last_card) == end.halted
                assert other != dance(deck)
            case UnplayedCards(cards, printed):
                played = {card for deck in decks for card in cards_played(deck)}
                assert played.isdisjoint(map(str, cards))
                assert len(played) + len(cards) == printed


def test_a_longer_input_is_one_that_the_cards_are_good_for():
    def longer(kind):
        questions = closing_questions(built(kind).performance.groups)
        return [each.tape for each in questions if isinstance(each, LongerInput)]

    (tape,) = longer("pattern")
    assert len(tape.cells) > 4 and InputForm("ab*a", "_ab").allows(tape)
    assert longer("tailored") == longer("row") == longer("no input") == []


@pytest.mark.parametrize("kind", KINDS)
def test_each_group_has_its_mats_a_ring_and_the_peak_of_each_shape(kind):
    build = built(kind)
    pages, decks = pack(build), reference_decks(build)
    for number in (1, 2, 3):
        own = [page for page in pages[3:] if parts(page, "group tag") and owner(page) == number]
        deck = decks[(number - 1) % len(decks)]
        peak = Counter()
        for steps in range(dance(deck).steps + 1):
            peak |= Counter(dance(deck, steps).row)
        assert Counter(each.name for page in own for each in parts(page, "cut-out")) == peak
        assert sum(len(parts(page, "ring")) for page in own) == 1
        assert sum(len(parts(page, "mat")) for page in own) == len(deck["cards"]) // 6


@pytest.mark.parametrize("kind", ["three inputs", "no input", "two shapes", "marks"])
def test_the_worked_step_shows_the_row_before_and_after(kind):
    build = built(kind)
    (page,) = (each for each in pack(build) if ENGLISH["pack.look"] in words_on(each))
    rows = ["".join(shape.name for shape in parts(row, "shape")) for row in parts(page, "row")]
    assert rows in ([dance(deck, 0).row, dance(deck, 1).row] for deck in reference_decks(build))


def test_a_shape_that_is_also_a_letter_is_drawn_in_a_sentence():
    sentence = Typesetter().text(f"vex {' '.join(map(in_prose, SHAPES))}", 9)
    assert "".join(shape.name for shape in parts(sentence, "shape")) == SHAPES
    assert words_on(sentence) == "vex"


def test_the_worked_step_hides_a_row_that_is_the_answer():
    build = Build(mubc.loads("symbols _ a b\ntape a\nstate s:\na -> write b, right, halt"))
    _, after = parts(pack(build, 1)[2], "row")
    assert {shape.name for shape in parts(after, "shape")} == {"?"}


def test_a_room_with_blocks_gets_no_cut_outs_and_paper_shapes_get_sheets_without_blocks():
    build = built("three inputs")
    with_blocks = pack(build, cuts_out_shapes=False)
    assert not any(parts(page, "cut-out", "ring") for page in with_blocks)
    blocks = sum(map(peak_blocks, reference_decks(build)))
    assert f"{blocks} blocks" in words_on(with_blocks[0])
    assert not any("block" in words_on(page).lower() for page in pack(build)[1:])


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("es", "letter")])
def test_the_plan_for_many_groups_is_one_page_that_says_where_the_rest_are(lang, paper):
    build = built("three inputs", lang=lang)
    plan, setup, *_ = pages = pack(build, 18, paper)
    words = build.performance.words
    assert {page.size for page in pages} == {PAPERS[paper]}
    assert len(parts(plan, "area")) == 4 * 18
    assert words_on(setup).startswith(words["kit.setup"])
    last = [
        number
        for number, page in enumerate(pages[3:], 4)
        if parts(page, "group tag") and owner(page) == 18 and not parts(page, "cut-out")
    ]
    assert words.say("pack.plot", count=5, first=last[0], last=last[-1]) in words_on(plan)


def rows_on(page):
    return ["".join(shape.name for shape in parts(row, "shape")) for row in parts(page, "row")]


def test_a_group_has_the_warm_up_and_then_its_own_row_and_shapes_for_both():
    build = built("three inputs")
    plan, _, first_step, sheet, *rest = pack(build, 1, warm_up=WarmUp(2, 4))
    own, _, warm_up = (dance(deck, 0).row for deck in reference_decks(build))
    assert rows_on(sheet)[:2] == [warm_up, own] and rows_on(first_step)[0] == warm_up
    assert re.findall(r"Minutes (\S+)", words_on(plan)) == [
        "0–8",
        "8–12",
        "12–16",
        "16–37",
        "37–45",
    ]
    cut_outs = Counter(each.name for page in rest for each in parts(page, "cut-out"))
    assert cut_outs >= Counter(own) | Counter(warm_up)


def test_the_pictures_of_the_first_question_run_from_the_first_row_to_the_last():
    build = built("no input")
    (deck,) = reference_decks(build)
    first, *_, last = rows_on(parts(pack(build)[-1], "question")[0])
    assert (first.strip("▯"), last) == (dance(deck, 0).row.strip("▯"), dance(deck).row)


@pytest.mark.parametrize("kind", ["three inputs", "two shapes", "tailored", "two tapes"])
@pytest.mark.parametrize(
    ("lang", "others"),
    [("en", r"stacks?|states?|cards?|rewind|21"), ("es", r"pilas?|estados?|cartas?|rewind|21")],
)
def test_a_mat_has_no_other_name(kind, lang, others):
    _, setup, *rest = pack(built(kind, lang=lang), 1)
    assert not re.findall(rf"\b({others})\b", words_on(setup).split("1.", 1)[1])
    assert not re.findall(rf"\b({others[:-3]})\b", " ".join(map(words_on, [setup, *rest])))


def test_a_shape_is_called_by_the_word_that_it_stands_for_or_else_by_its_own_name():
    text = "symbols _ a sun\ntape a sun\nstate s:\na -> right\nsun -> right\n_ -> halt"
    cut_outs = (
        each for page in pack(Build(mubc.loads(text)), 1) for each in parts(page, "cut-out")
    )
    assert {words_on(each).split()[0] for each in cut_outs} == {"stick", "door", "sun"}


def test_the_terminal_json_and_pack_give_one_figure_for_the_floor():
    arguments = "lesson", str(EXAMPLES / "palindrome.mub"), "--people", "6", "--minutes", "20"
    reply = cli(*arguments, "--input", "abaaba", "-o", "pack", "--json").json
    said = cli(*arguments, "--input", "abaaba", "-o", "pack").out
    printed = " ".join(page.extract_text() for page in PdfReader("pack/lesson.pdf").pages)
    # Six letters and the blank after them, of 6.6 cm each.
    assert reply["floor_metres"] == 0.5
    assert set(re.findall(r"([\d.]+)\s(?:m|metres)\b", f"{said} {printed}")) == {"0.5"}


@pytest.mark.parametrize("digits", [27, 70])
def test_the_closing_talk_is_one_page_for_a_long_row(digits):
    build = Build(mubc.load(EXAMPLES / "increment.mub", inputs=["1" * digits]))
    last = pack(build, 1, "letter", cuts_out_shapes=False)[-1]
    assert ENGLISH["pack.closing_talk"] in words_on(last) and parts(last, "question")


def test_a_yes_or_no_is_the_whole_answer():
    key = words_on(pack(built("three inputs"))[-2])
    assert re.findall(r"The answer: (\w+.)", key) == ["yes ", "no ", "yes "]


@pytest.mark.parametrize(
    ("own", "centimetres", "metres"), [(None, 6.6, 0.4), (0.5, 6.6, 3), (0.05, 5, 0.3)]
)
def test_the_floor_is_that_of_the_printed_squares_or_the_rooms_own(own, centimetres, metres):
    pages = pack(built("three inputs", room=Room(shape_metres=own)))
    figures = re.findall(r"([\d.]+)\s(?:m|metres?)\b", " ".join(map(words_on, pages)))
    assert set(figures) == {str(metres)}
    page = next(page for page in pages if parts(page, "cut-out"))
    corners = [each.x for each in page.flattened() if getattr(each.item, "thickness", 0) == 0.5]
    left, next_column = sorted(set(corners))[:2]
    assert (next_column - left) / 72 * 2.54 == pytest.approx(centimetres)


def test_a_mat_is_stored_once_for_all_groups():
    reader = PdfReader(BytesIO(to_pdf(pack(built("three inputs"), 2, cuts_out_shapes=False))))
    first, second = (reader.pages[at]["/Resources"]["/XObject"] for at in (4, 8))
    assert len(first) == 2 and first.keys() == second.keys()
    assert "pluck" in reader.pages[8].extract_text()
