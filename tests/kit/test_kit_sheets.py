"""The set-up sheet, the groups' sheets and the facilitator's key."""

import re
from io import BytesIO
from itertools import groupby

import pytest
from pypdf import PdfReader

import mubc
from mubc.drawing.picture import Text
from mubc.wording import ENGLISH, LANGUAGES, Wording
from tests.helpers import ALTERNATED_ROW, CASES, COUNT_ROW, EXAMPLES, cli, compiled, read, write
from tests.kit.test_kit import example, pages, parts, words_on
from tests.support.reference import dance

SETUP, OWN_SHEET, KEY = (ENGLISH[f"kit.{key}"] for key in ("setup", "group_sheet", "facilitator"))
BLOCKS = {"▯": 1, "◫": 2, "v": 2, "x": 2, "*": 3, "▽": 3}
# It has its answer halfway, and then walks back.
INVERT = """symbols _ 0 1
state flip:
  0 -> write 1, right
  1 -> write 0, right
  _ -> left, back
state back:
  0 1 -> left
  _ -> right, halt flipped
"""


def sheets(deck, **options):
    """Each sheet's pages, by the title in their footers."""
    titled = groupby(
        pages(deck, only="sheets", **options),
        lambda page: words_on(page.parts[-1].item).split(" · ")[0],
    )
    return {title: list(own) for title, own in titled}


def text_of(sheet):
    return " ".join(map(words_on, sheet))


def rows_on(sheet):
    return [
        "".join(m.name for m in parts(line, "shape")) for p in sheet for line in parts(p, "row")
    ]


def inverting(*inputs):
    return compiled(INVERT + "".join(f'example "{each}" -> flipped\n' for each in inputs))[1:]


def starting_on(cards, text):
    return {**cards, "row": " ".join(cards["symbols"][symbol] for symbol in text), "ring": 1}


def peak_blocks(cards):
    rows = (dance(cards, steps).row for steps in range(dance(cards).steps + 1))
    return max(sum(BLOCKS[shape] for shape in row) for row in rows)


def test_each_input_has_a_sheet_with_its_row_and_needs_and_the_room_has_their_totals():
    inputs = ["10", "0010011101", "1101"]
    deck, cards = inverting(*inputs)
    kit, own = sheets(deck), [starting_on(cards, each) for each in inputs]
    assert list(kit) == [SETUP, "Group 1", "Group 2", "Group 3", KEY]
    for number, (text, each) in enumerate(zip(inputs, own, strict=True), 1):
        sheet = kit[f"Group {number}"]
        assert len(sheet) == 1
        assert rows_on(sheet)[0] == dance(each, 0).row
        for expected in (
            f"Input: {text} {dance(each).steps} steps",
            f" {peak_blocks(each)} blocks",
            f"for {len(dance(each).row)} shapes",
        ):
            assert expected in text_of(sheet)
    assert f" {max(map(peak_blocks, own))} blocks the most" in text_of(kit[SETUP])
    assert f" {sum(map(peak_blocks, own))} blocks for all" in text_of(kit[KEY])


def test_answers_are_on_the_key_and_nowhere_else():
    deck, cards = inverting("10", "0010011101")
    kit = sheets(deck)
    key, last = kit.pop(KEY), dance(starting_on(cards, "0010011101")).row
    assert "The outcome is: flipped. The row spells 1 1 0 1 1 0 0 0 1 0." in text_of(key)
    assert "flipped:" not in text_of(key)
    assert last in rows_on(key)
    for sheet in kit.values():
        assert "flipped" not in text_of(sheet)
        assert not any(last.strip("▯") in row for row in rows_on(sheet))
    assert "?" * 11 in rows_on(kit["Group 2"])


@pytest.mark.parametrize(
    ("name", "target"), [("busy-beaver", "deck"), ("countdown", "deck"), ("count", "row")]
)
def test_checkpoints_are_the_rows_that_the_dance_goes_through(name, target):
    deck, cards = example(name, target=target)
    sheet = sheets(deck)[OWN_SHEET]
    steps = list(map(int, re.findall(r"after (\d+) steps", text_of(sheet))))
    assert len(steps) >= 4
    for row, step in zip(rows_on(sheet), [0, *steps], strict=True):
        assert re.fullmatch(re.escape(row).replace(r"\?", "."), dance(cards, step).row)
    assert "?" not in rows_on(sheet)[1]


def test_an_answer_is_hidden_as_soon_as_it_is_written_though_the_rest_is_not_cleared_yet():
    deck = mubc.compile(mubc.load(CASES / "mul.mub", inputs=["11x111="]))
    rows = rows_on(sheets(deck)[OWN_SHEET])
    one = deck.legend["1"]
    assert any(one * 5 in row for row in rows)
    assert not any(one * 6 in row for row in rows)


def test_an_answer_that_remains_of_the_input_does_not_hide_every_checkpoint():
    rows = rows_on(sheets(example("palindrome")[0])["Group 3"])
    assert ["?" in row for row in (rows[1], rows[-1])] == [False, True]


def test_a_universal_row_hides_only_its_tape_once_that_is_the_answer():
    rows = rows_on(sheets(mubc.load(ALTERNATED_ROW))[OWN_SHEET])
    assert re.fullmatch(r"\?{7}▽[^?]+", rows[-1])


def test_a_machine_that_only_reads_has_nothing_to_hide():
    _, deck, _ = compiled("symbols _ a\ntape aaaaaaa\nstate s:\na -> right\n_ -> halt yes")
    sheet = sheets(deck)[OWN_SHEET]
    assert len(rows_on(sheet)) > 2
    assert "?" not in text_of(sheet)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_published_count_does_not_end_on_a_bare_stuck(lang):
    words = Wording(lang)
    expected = f"{words['common.stuck_means']} {words.say('kit.meaning', tape='1 1 1 1 1 1')}"
    for deck in mubc.load(COUNT_ROW), example("count")[0]:
        text = text_of(pages(deck, lang))
        assert expected in text
        assert "stuck" not in text


def test_a_rows_sheet_brackets_its_parts_and_draws_its_machine():
    (page,) = sheets(mubc.load(ALTERNATED_ROW))[OWN_SHEET]
    first_row = parts(page, "row")[0]
    pitch = first_row.width / len(ALTERNATED_ROW.split())
    covered = {}
    *brackets, _example = parts(page, "bracket", "reading")
    for bracket in brackets:
        outline = bracket.parts[0].item
        left, right = outline.start[0], outline.segments[-1][-1][0]
        covered[bracket.name] = "".join(
            ALTERNATED_ROW.split()[round(left / pitch) : round(right / pitch)]
        )
    assert covered == {
        "tape": "▯◫▯▯▯▯*",
        "condition": "▯▯",
        "quintuple 1": "*▯▯◫▯▯",
        "quintuple 2": "*◫▯▯◫▯",
    }
    assert [node.name for node in parts(parts(page, "machine")[0], "node")] == ["▯", "◫"]


def test_the_sheets_say_what_the_machine_computes_and_build_tells_its_progress():
    steps = []
    files = mubc.build(mubc.load(EXAMPLES / "palindrome.mub"), progress=steps.append).files
    first = " ".join(PdfReader(BytesIO(files["cards.pdf"])).pages[0].extract_text().split())
    assert "Does a word read the same backwards?" in first
    assert ENGLISH["kit.role_ring_bearer"] in first
    last_sheet = ENGLISH.say("kit.making_group_sheet", number=3, groups=3)
    assert {"playing input 3", last_sheet} <= set(map(str, steps))


@pytest.mark.parametrize(("command", "output"), [("print", "cards.pdf"), ("build", ".")])
def test_a_row_is_described_by_its_own_files_comment(command, output):
    row = write("ours.row", f"# Fills the gap.\r\n{COUNT_ROW}".encode("utf-16"))
    assert cli(command, row, "--only", "sheets", "-o", output).status == 0
    assert "Fills the gap." in PdfReader("cards.pdf").pages[0].extract_text()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("style", ["cards", "mats"])
def test_long_names_and_rows_stay_on_the_page(paper, style):
    long = "Ñ" * 60
    lines = [
        *(f"machine {long}", f"symbols _ {long} b", f"tape {'b ' * 150}"),
        *(f'activity s = "{"ab " * 60}"', "state s:", f"b -> write {long}, right"),
        *(f"_ -> halt {long}", f'example "b" -> {long}'),
    ]
    for page in pages(mubc.compile(read("\n".join(lines))), "es", paper=paper, style=style):
        for item, x, y, scale in page.flattened():
            if isinstance(item, Text):
                assert 20 < x <= x + item.width * scale < page.width - 20
                assert 20 < y < page.height - 20
