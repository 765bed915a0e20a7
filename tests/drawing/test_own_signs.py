"""Every sign that mubc itself can print is drawn on a machine that has no fonts."""

import pytest

from mubc.compiler.multitape_ladder import MARKS
from mubc.drawing import fonts
from mubc.drawing.diagram_content import STACK_SIGNS
from mubc.formats import automatarium
from mubc.formats.jflap import jflap_schema
from mubc.formats.table.assembly import BLANK_NAMES
from mubc.model.shapes import SHAPES
from mubc.wording import CATALOGUES
from tests.helpers import EXAMPLES, cli

# These topics are only shown by a terminal or a browser.
NEVER_TYPESET = {"board", "cases", "player", "studio", "table"}


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)


def lacking(text):
    typesetter = fonts.Typesetter()
    for bold in (False, True):
        typesetter.text("".join(set(text)), 30, bold=bold)
    return set(typesetter.lacking)


def test_a_foreign_letter_is_missed():
    assert lacking("aλ") == {"λ"}


def test_the_catalogues_and_examples_need_no_other_font():
    topics = [path for path in CATALOGUES.glob("*/*.toml") if path.stem not in NEVER_TYPESET]
    paths = [*topics, *EXAMPLES.rglob("*.*")]
    assert lacking("".join(path.read_text(encoding="utf-8") for path in paths)) == set()


def test_the_signs_of_names_and_legends_need_no_other_font():
    blanks = [*BLANK_NAMES, automatarium.BLANK, jflap_schema.BLANK]
    assert lacking("".join([*STACK_SIGNS, *MARKS, *SHAPES, *blanks, "′"])) == set()


@pytest.mark.parametrize("name", ["guess.pdf", "guess.png"])
def test_a_textbook_diagram_lacks_no_sign(name):
    reply = cli("graph", EXAMPLES / "guess.jff", "--style", "textbook", "-o", name)
    assert reply.status == 0 and "font" not in reply.err
