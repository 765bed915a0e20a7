from xml.etree import ElementTree

import pytest

import mubc
from mubc.api.pictures import run_thumbnail
from mubc.drawing.colours import PALETTE
from mubc.drawing.thumbnail import thumbnail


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
