import re
from io import BytesIO
from itertools import groupby, pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image

import mubc
from mubc.drawing.colours import PALETTE
from mubc.drawing.fonts import Typesetter
from mubc.drawing.spacetime import space_time
from mubc.drawing.thumbnail import thumbnail
from mubc.jobs.pictures import run_thumbnail
from mubc.wording import ENGLISH, Wording
from mubc.wording.translation import translated
from tests.helpers import EXAMPLES


@pytest.mark.parametrize("steps", [9, 10**6])
def test_a_thumbnail_shows_what_was_written_in_few_patches(steps):
    picture = thumbnail(mubc.loads("1RA1RA"), steps, 100, 60)
    written = [item for item, *_ in picture.flattened() if item.fill == PALETTE[1]]
    corners = [(path.start, path.segments[1][0]) for path in written]
    area = sum((right - left) * (bottom - top) for (left, top), (right, bottom) in corners)
    assert area / (100 * 60) == pytest.approx(0.45 if steps == 9 else 0.5, abs=0.01)
    assert len(written) <= min(steps, 100)


def test_a_thumbnail_is_an_svg_without_text():
    root = ElementTree.fromstring(run_thumbnail(mubc.loads("1RB1LB_1LA1RZ"), 100))
    assert (root.get("viewBox"), "".join(root.itertext()).strip()) == ("0 0 160 120", "")


class Recorder(Typesetter):
    def __init__(self):
        super().__init__()
        self.texts = []

    def text(self, text, *arguments, **options):
        self.texts.append(text)
        return super().text(text, *arguments, **options)


def texts_of_picture(subject, steps, lang="en"):
    space_time(subject, steps, recorder := Recorder(), Wording(lang))
    return recorder.texts


def test_the_state_stands_beside_each_step():
    texts = texts_of_picture(mubc.loads("1RB1LB_1LA1RZ"), 100)
    assert "".join(text for text in texts if text in ("A", "B")) == "ABABAB"


def test_in_a_long_run_each_state_has_a_lane_that_is_dark_while_it_lasts():
    source = "symbols _ a\nstate out:\na -> right\n_ -> left, home\nstate home:\na -> left\n"
    machine = mubc.loads(source, inputs=["a" * 200])
    image = Image.open(BytesIO(space_time(machine, 300, Typesetter()))).convert("L")
    columns = (
        [image.getpixel((x, y)) < 40 for y in range(image.height)] for x in range(image.width)
    )
    longest = (max(len(list(run)) * is_dark for is_dark, run in groupby(each)) for each in columns)
    out, home = (length for length, _ in groupby(longest) if length > 50)
    assert out / home == pytest.approx(201 / 100, abs=0.03)


def test_the_picture_of_a_row_says_how_it_ends_and_is_wholly_spanish():
    row = mubc.compile(mubc.load(EXAMPLES / "count.mub"), target="row")
    english = " ".join(texts_of_picture(row, 541))
    assert (ENGLISH["common.stuck"] in english, "stuck" in english) == (True, False)
    assert ENGLISH.say("diagrams.run_row_spells", tape="1 1 1 1 1 1") in english
    spanish = " ".join(texts_of_picture(translated(row, Wording("es")), 541, "es"))
    assert set(re.findall("[a-z]{3,}", english)) & set(re.findall("[a-z]{3,}", spanish)) == {"bit"}


def test_the_colours_of_the_six_shapes_differ_in_grey():
    greys = sorted(
        Image.new("RGB", (1, 1), each).convert("L").getpixel((0, 0)) for each in PALETTE[:6]
    )
    assert all(lighter - darker >= 18 for darker, lighter in pairwise(greys))
