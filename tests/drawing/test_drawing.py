import itertools
import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pygraphviz import AGraph
from pypdf import PdfReader

import mubc
from mubc.cli.console import WORDS
from mubc.drawing import fonts, game_signs
from mubc.drawing.colours import PALETTE
from mubc.drawing.diagram_content import diagram_of
from mubc.drawing.pdf import to_pdf
from mubc.drawing.picture import beside
from mubc.drawing.widths import screen_width
from tests.helpers import EXAMPLES, cli, refusal, write

NAMES = ["</script>", '"', "<b>", "a\\nb\\", "&amp;"]
HOSTILE = "\n".join(
    [
        "machine '</script><b>\"'",
        "symbols _ '<' '&'",
        *(
            f"state '{name}':\nelse -> write '<', right, '{after}'"
            for name, after in itertools.pairwise(NAMES)
        ),
        f"state '{NAMES[-1]}':\n_ -> write '&', halt '<i>'",
        "activity '<b>' = '<img src=x onerror=alert(1)>'",
    ]
)


def svg_parts(path, role):
    return [
        each.get("data-name")
        for each in ElementTree.parse(path).iter()
        if each.get("class") == role
    ]


def test_the_universal_diagram_has_every_stack_and_folds_its_138_cards():
    deck = mubc.compile(mubc.load(EXAMPLES / "universal.mub"))
    mubc.save(deck, "u.yaml")
    cli("graph", "u.yaml", "-o", "u.svg")
    assert sorted(svg_parts("u.svg", "node")) == sorted(["0 halt", *map(str, range(1, 24))])
    pairs = {(card.stack, card.next) for card in deck.cards if card.stack != card.next}
    assert len(svg_parts("u.svg", "edge")) == len(pairs) + 1
    assert max(len(box.labels) for box in diagram_of(deck).boxes.values()) == 3
    texts = "".join(ElementTree.parse("u.svg").getroot().itertext())
    assert texts.isascii()


def test_pictures_need_no_graphviz_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", "")
    for name in ("g.png", "g.pdf"):
        assert cli("graph", EXAMPLES / "palindrome.mub", "-o", name).status == 0
    assert "rewind(take)" in PdfReader("g.pdf").pages[0].extract_text()
    assert len(Image.open("g.png").getcolors(10**6)) > 50


def test_without_any_graphviz_the_dot_is_written_and_the_kit_is_still_made(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    reply = cli("build", EXAMPLES / "increment.mub", "-o", "kit")
    assert (reply.status, WORDS["diagrams.no_graphviz-hint"] in reply.err) == (0, True)
    assert {"deck.dot", "machine.dot", "cards.pdf"} <= {path.name for path in Path("kit").iterdir()}


def test_names_stay_text_in_svg_and_dot():
    cli("graph", write("m.mub", HOSTILE), "-o", "g.svg")
    assert {*NAMES, "<i>"} <= set(ElementTree.parse("g.svg").getroot().itertext())
    drawn = AGraph(string=cli("graph", "m.mub").out).draw(format="svg", prog="dot")
    assert {*NAMES, "<i>"} <= set(ElementTree.fromstring(drawn).itertext())


def test_a_machine_too_large_to_draw_is_refused_except_as_dot():
    write("m.txt", "\n".join(f"{n} _ a r {n + 1}" for n in range(400)))
    assert cli("graph", "m.txt", "-o", "g.svg").status == 1
    diagnostic = refusal(mubc.diagram, mubc.load("m.txt"))
    assert (diagnostic.code, diagnostic.values["states"]) == ("diagrams.too_large", 401)
    assert cli("graph", "m.txt").out.count(" -> ") == 401


@pytest.mark.parametrize(
    ("number", "dots", "bars", "shell"),
    [(0, 0, 0, True), (4, 4, 0, False), (13, 3, 2, False), (20, 1, 0, True), (23, 4, 0, False)],
)
def test_maya_numerals(number, dots, bars, shell):
    paths = [placed.item for placed in game_signs.numeral(number, 1).flattened()]
    widths = [max(x for each in path.segments for x, _ in each) for path in paths if path.fill]
    assert (sum(width < 0.5 for width in widths), widths.count(1)) == (dots, bars)
    assert any(path.closed and not path.fill for path in paths) == shell


def test_the_space_time_diagram_shows_what_was_written():
    def written_share(machine):
        cli("run", machine, "--max-steps", 200_000, "--picture", "run.png")
        image = Image.open("run.png")
        assert max(image.size) < 2000
        areas = {f"#{r:02x}{g:02x}{b:02x}": count for count, (r, g, b) in image.getcolors(10**6)}
        blank, written = (areas.get(colour, 0) for colour in PALETTE[:2])
        return written / (blank + written)

    assert written_share("1RA1RA") == pytest.approx(0.5, abs=0.02)
    assert written_share("0RA0RA") < 0.01


@pytest.mark.parametrize("bold", [False, True])
def test_the_screen_measures_text_as_the_built_in_font_does(bold):
    font = fonts.true_type(fonts.built_in_font(bold))
    for letter in filter(str.isprintable, map(chr, range(0xFF + 1))):
        assert screen_width(letter, 10, bold) == pytest.approx(font.stringWidth(letter, 10))


def test_a_mark_that_repeats_is_stored_once_in_a_pdf():
    row = beside(game_signs.shape(shape, 30) for shape in "▯◫" * 20)
    pages = PdfReader(BytesIO(to_pdf([row, row.scaled(2)]))).pages
    forms = {each.idnum for page in pages for each in page["/Resources"]["/XObject"].values()}
    assert len(forms) == 2
    assert pages[1].get_contents().get_data().count(b" Do") == 40
