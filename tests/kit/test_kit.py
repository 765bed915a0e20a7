from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

import mubc
from mubc.drawing import fonts
from mubc.drawing.picture import Picture, Text
from mubc.drawing.png import to_png
from mubc.jobs.building import Build
from mubc.jobs.settings import Settings
from mubc.kit.card_faces import MM
from mubc.kit.kit_pages import Selection, kit_pages
from mubc.kit.performance import Performance
from mubc.kit.stack_bands import band
from mubc.wording import ENGLISH, Wording
from tests.drawing.test_drawing import HOSTILE
from tests.helpers import COUNT_ROW, EXAMPLES, cli, compiled, read, refusal, write


def parts(picture, *roles):
    if picture.role in roles:
        return [picture]
    inner = (placed.item for placed in picture.parts if isinstance(placed.item, Picture))
    return [part for each in inner for part in parts(each, *roles)]


def pages(deck, lang="en", **selection):
    performance = Build(deck, Settings(lang=lang), as_written=True).performance
    return list(kit_pages(performance, Selection(**selection), fonts.Typesetter()))


def printed(*arguments):
    reply = cli("print", *arguments, "-o", "kit.pdf")
    assert reply.status == 0, reply.err
    return " ".join(" ".join(page.extract_text() for page in PdfReader("kit.pdf").pages).split())


def words_on(picture):
    texts = (item.text for item, *_ in picture.flattened() if isinstance(item, Text))
    return " ".join(" ".join(texts).split())


def example(name, **options):
    return compiled((EXAMPLES / f"{name}.mub").read_text(encoding="utf-8"), **options)[1:]


def example_deck(name, *options):
    cli("compile", EXAMPLES / f"{name}.mub", *options, "-o", "deck.yaml")
    return "deck.yaml"


def rules_drawn(faces):
    marks = ([mark.name for mark in parts(face, "numeral", "shape", "move")] for face in faces)
    return [found[-5:] for found in marks]


@pytest.mark.parametrize("name", ["universal", "count"])
def test_what_is_drawn_on_the_cards_is_the_deck(name):
    deck, cards = example(name)
    faces = [face for page in pages(deck, only="cards") for face in parts(page, "card")]
    drawn = [f"{s} {shape} {to} {new} {move}" for s, shape, new, move, to in rules_drawn(faces)]
    assert drawn == cards["cards"]
    assert {(round(face.width / MM, 3), round(face.height / MM, 3)) for face in faces} == {(63, 88)}


def test_the_corner_of_a_card_names_its_stack_and_shape():
    deck, cards = example("palindrome")
    faces = [face for page in pages(deck, only="cards") for face in parts(page, "card")]
    corners = [parts(face, "index")[0] for face in faces]
    found = [[words_on(corner), parts(corner, "shape")[0].name] for corner in corners]
    assert found == [card.split()[:2] for card in cards["cards"]]
    bands = {(face.name.split()[0], *parts(face, "band")) for face in faces}
    assert len(bands) == len({each for _, each in bands}) == deck.stacks


def test_every_band_differs_from_every_other_in_pure_black_and_white():
    def copied(stack):
        grey = Image.open(BytesIO(to_png(band(stack, 17, 187), zoom=2))).convert("L")
        return grey.point(lambda level: 255 * (level > 90))

    pairs = combinations(map(copied, range(1, 24)), 2)
    unlike = (ImageStat.Stat(ImageChops.difference(*pair)).mean[0] / 255 for pair in pairs)
    assert min(unlike) > 0.1


@pytest.mark.parametrize("name", ["cielo", "countdown"])
def test_a_card_shows_the_symbols_that_its_shape_stands_for(name):
    (deck, cards), english = example(name), {"sol": "sun", "luna": "moon"}
    faces = [face for page in pages(deck, stacks=[1]) for face in parts(page, "card")]
    for face in faces:
        shape, codes = face.name.split()[1], {s: c.split() for s, c in cards["symbols"].items()}
        for place, said in enumerate(["="] if name == "cielo" else ["1st of", "2nd of"]):
            symbols = [english.get(s, s) for s, code in codes.items() if code[place] == shape]
            assert not symbols or f"{said} {' '.join(symbols)}" in words_on(face)
    assert len(faces) == 6


@pytest.mark.parametrize(("name", "shapes"), [("palindrome", "▯◫v"), ("universal", "▯◫vx*▽")])
def test_a_mat_has_the_rules_for_the_shapes_that_the_row_can_hold(name, shapes):
    deck, cards = example(name)
    sheets = pages(deck, only="cards", style="mats")
    mats = [mat for page in sheets for mat in parts(page, "mat")]
    drawn = [
        f"{parts(mat, 'numeral')[0].name} {shape} {to} {new} {move}"
        for mat in mats
        for shape, new, move, to in rules_drawn(parts(mat, "card"))
    ]
    assert drawn == [card for card in cards["cards"] if card.split()[1] in shapes]
    assert len(sheets) == (deck.stacks + 1) // 2
    assert all(mat.name in words_on(mat) for mat in mats)
    assert (ENGLISH["kit.other_shape"] in words_on(mats[0])) == (len(shapes) < 6)


def test_unused_cards_can_be_left_out_but_not_those_for_a_shape_that_a_card_writes():
    assert ENGLISH.say("kit.stacks_of_cards", cards=2) in printed(
        example_deck("count"), "--skip-unused"
    )
    deck, _ = example("count")
    cards = list(deck.cards)
    cards[0] = cards[0]._replace(write="*")
    for each, shapes in ((deck, "▯◫"), (replace(deck, cards=tuple(cards)), "▯◫*")):
        faces = parts(pages(each, only="cards", skip_unused=True)[0], "card")
        assert "".join(face.name.split()[1] for face in faces) == shapes


def test_build_takes_the_style_and_refuses_an_unknown_one():
    assert cli("build", EXAMPLES / "count.mub", "--style", "mats", "-o", "kit").status == 0
    assert (
        ENGLISH["kit.play_with_mats"].splitlines()[0]
        in PdfReader("kit/cards.pdf").pages[0].extract_text()
    )
    found = refusal(mubc.build, mubc.load(EXAMPLES / "count.mub"), style="mat")
    assert (found.code, found.advice.values) == ("arguments.choice", {"name": "mats"})


def test_the_universal_pdf_has_138_state_cards_and_23_activity_cards():
    text = printed(COUNT_ROW, "--only", "cards")
    assert (text.count(ENGLISH["kit.active_shape"]), text.count(ENGLISH["kit.activity"])) == (
        138,
        23,
    )
    assert len(PdfReader("kit.pdf").pages) == 18


def test_a_halting_card_shows_its_outcome_and_a_tailored_one_its_inputs():
    text = printed(example_deck("increment", "--tailor", "--input", "0"), "--only", "cards")
    mistake = ENGLISH["common.mistake"], ENGLISH["kit.go_back"]
    assert all(each in text for each in ("done", *mistake, ENGLISH.say("kit.only_for", inputs=0)))


def test_a_dance_without_end_says_so_or_ends_where_asked():
    assert ENGLISH.say("kit.too_long", steps=360) in printed(example_deck("counter"))
    text = printed("deck.yaml", "--max-steps", 60)
    assert ENGLISH.say("kit.stopped", steps=60) in text
    assert ENGLISH.say("kit.ask_tape", when=ENGLISH.say("kit.when_stopped", steps=60)) in text
    cli("compile", "1RA1RA", "-o", "deck.yaml")
    assert ENGLISH.say("kit.never_ends", steps=360) in printed("deck.yaml")


def test_lost_stacks_are_reprinted_with_the_same_activities():
    deck = mubc.load(COUNT_ROW)
    every = [face.name for page in pages(deck) for face in parts(page, "activity")]
    again = [face.name for page in pages(deck, stacks=[3, 7]) for face in parts(page, "activity")]
    assert len(set(every)) == 23
    assert again == [every[2], every[6]]
    assert printed(COUNT_ROW, "--stacks", "3,7").count(ENGLISH["kit.active_shape"]) == 12
    assert Performance(deck, 10, seed=1).activities != Performance(deck, 10).activities


def test_activities_come_from_the_source_then_from_the_file():
    text = printed(example_deck("palindrome"), "--style", "mats", "--only", "cards")
    assert "walk backwards" in text
    text = printed(
        example_deck("increment"), "--activities", write("a.txt", "# ours\nañil\n\nocre\n")
    )
    assert "añil" in text
    assert "ocre" in text
    assert "adds 'bounce'" in cli("print", "deck.yaml", "--activities", write("a.txt", "one")).err


def test_spanish_on_letter_paper():
    text = printed(example_deck("cielo"), "--lang", "es", "--paper", "letter")
    spanish = Wording("es")
    assert all(each in text for each in (spanish["kit.setup"], spanish["common.left"], "día"))
    assert [float(side) for side in PdfReader("kit.pdf").pages[-1].mediabox[2:]] == [612, 792]


def test_a_letter_that_the_font_lacks_gets_a_message_and_a_way_out(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    mubc.save(mubc.compile(read("machine 月\nsymbols _\nstate a:\n_ -> halt")), "deck.yaml")
    typesetter = fonts.Typesetter()
    list(kit_pages(Performance(mubc.load("deck.yaml"), 10), Selection(), typesetter))
    (complaint,) = typesetter.complaints()
    assert (complaint.code, complaint.values) == ("fonts.missing_letters", {"letters": ("月",)})
    assert "U+6708" in printed("deck.yaml")
    other = Path(fonts.built_in_font(False)).with_name("VeraIt.ttf")
    printed("deck.yaml", "--font", other)
    assert b"Oblique" in Path("kit.pdf").read_bytes()


def test_names_stay_text_in_print():
    mubc.save(mubc.compile(read(HOSTILE)), "deck.yaml")
    text = printed("deck.yaml")
    assert all(name in text for name in ('</script><b>"', "<i>", "&amp;"))
