from pathlib import Path

import pytest
from pypdf import PdfReader

import mubc
from mubc.api.performing import performance_of
from mubc.api.pictures import Look
from mubc.drawing import fonts
from mubc.drawing.picture import Picture
from mubc.kit.faces import MM
from mubc.kit.performance import Performance
from mubc.kit.printing import Selection, kit_pages
from mubc.wording import Wording
from tests.helpers import COUNT_ROW, EXAMPLES, cli, compiled, read, write
from tests.test_drawing import HOSTILE


def parts(picture, *roles):
    if picture.role in roles:
        return [picture]
    inner = (placed.item for placed in picture.parts if isinstance(placed.item, Picture))
    return [part for each in inner for part in parts(each, *roles)]


def pages(deck, lang="en", **selection):
    performance = performance_of(deck, Look(lang))
    return list(kit_pages(performance, Selection(**selection), fonts.Typesetter()))


def printed(*arguments):
    reply = cli("print", *arguments, "-o", "kit.pdf")
    assert reply.status == 0, reply.err
    return " ".join(" ".join(page.extract_text() for page in PdfReader("kit.pdf").pages).split())


def example_deck(name, *options):
    cli("compile", EXAMPLES / f"{name}.mub", *options, "-o", "deck.yaml")
    return "deck.yaml"


def rules_drawn(faces):
    marks = ([mark.name for mark in parts(face, "numeral", "shape", "move")] for face in faces)
    return [found[-5:] for found in marks]


@pytest.mark.parametrize("name", ["universal", "count"])
def test_what_is_drawn_on_the_cards_is_the_deck(name):
    _, deck, cards = compiled((EXAMPLES / f"{name}.mub").read_text(encoding="utf-8"))
    faces = [face for page in pages(deck, only="cards") for face in parts(page, "card")]
    drawn = [f"{s} {shape} {to} {new} {move}" for s, shape, new, move, to in rules_drawn(faces)]
    assert drawn == cards["cards"]
    assert {(round(face.width / MM, 3), round(face.height / MM, 3)) for face in faces} == {(63, 88)}


def test_the_universal_pdf_has_138_state_cards_and_23_activity_cards():
    text = printed(COUNT_ROW, "--only", "cards")
    assert (text.count("active shape"), text.count("activity")) == (138, 23)
    assert len(PdfReader("kit.pdf").pages) == 18


def test_a_halting_card_shows_its_outcome_and_a_tailored_one_its_inputs():
    text = printed(example_deck("increment", "--tailor", "--input", "0"), "--only", "cards")
    assert all(each in text for each in ("done", "mistake", "Go back", "only for 0"))


def test_a_dance_without_end_says_so_or_ends_where_asked():
    assert "too long to follow" in printed(example_deck("counter"))
    assert "stopped after 60 steps" in printed("deck.yaml", "--max-steps", 60)
    cli("compile", "1RA1RA", "-o", "deck.yaml")
    assert "never ends" in printed("deck.yaml")


def test_lost_stacks_are_reprinted_with_the_same_activities():
    deck = mubc.load(COUNT_ROW)
    every = [face.name for page in pages(deck) for face in parts(page, "activity")]
    again = [face.name for page in pages(deck, stacks=[3, 7]) for face in parts(page, "activity")]
    assert len(set(every)) == 23
    assert again == [every[2], every[6]]
    assert printed(COUNT_ROW, "--stacks", "3,7").count("active shape") == 12
    assert Performance(deck, 10, seed=1).activities != Performance(deck, 10).activities


def test_activities_come_from_the_source_then_from_the_file():
    text = printed(example_deck("palindrome"))
    assert "walk backwards" in text
    text = printed(
        example_deck("increment"), "--activities", write("a.txt", "# ours\nañil\n\nocre\n")
    )
    assert "añil" in text
    assert "ocre" in text
    assert cli("print", "deck.yaml", "--activities", write("a.txt", "one")).status == 2


def test_spanish_on_letter_paper():
    text = printed(example_deck("cielo"), "--lang", "es", "--paper", "letter")
    assert all(each in text for each in ("Hoja de preparación", "izquierda", "día"))
    assert [float(side) for side in PdfReader("kit.pdf").pages[-1].mediabox[2:]] == [612, 792]


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_language_is_complete(language):
    table, english = Wording(language).table, Wording("en").table
    assert len(set(table["activities"])) >= 60
    assert (table["text"].keys(), table["nouns"].keys()) == (
        english["text"].keys(),
        english["nouns"].keys(),
    )


def test_a_letter_that_the_font_lacks_gets_a_message_and_a_way_out(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    mubc.save(mubc.compile(read("machine 月\nsymbols _\nstate a:\n_ -> halt")), "deck.yaml")
    reply = cli("print", "deck.yaml", "-o", "kit.pdf")
    assert "the font lacks '月'" in reply.err
    assert "--font" in reply.err
    assert "U+6708" in printed("deck.yaml")
    other = Path(fonts.built_in_font(False)).with_name("VeraIt.ttf")
    printed("deck.yaml", "--font", other)
    assert b"Oblique" in Path("kit.pdf").read_bytes()


def test_names_stay_text_in_print():
    mubc.save(mubc.compile(read(HOSTILE)), "deck.yaml")
    assert all(name in printed("deck.yaml") for name in ('</script><b>"', "<i>", "&amp;"))
