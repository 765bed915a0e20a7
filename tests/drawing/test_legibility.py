"""No arrow runs through what must be read, and a slide is well used."""

from itertools import pairwise
from math import dist

import pytest

import mubc
from mubc.jobs.pictures import PAGES, STYLES
from tests.helpers import CASES, EXAMPLES, SHARED, needs_shared
from tests.support.geometry import clashes, course, extent, parts, smallest_text
from tests.support.machines import corpus_machines

TWENTY = CASES / "twenty.mub"
OURS = [TWENTY, "minsky", EXAMPLES / "two-tapes.tm", *sorted(EXAMPLES.glob("*.mub"))]

each_style = pytest.mark.parametrize("style", STYLES)


def slide(source, style):
    return mubc.diagram(mubc.load(source), page="slide", style=style)


@each_style
@pytest.mark.parametrize("source", OURS, ids=lambda source: getattr(source, "name", source))
def test_no_arrow_of_our_own_machines_crosses_a_label_or_a_box(source, style):
    assert clashes(slide(source, style), style) == []


@needs_shared
@pytest.mark.slow
@each_style
@pytest.mark.parametrize("page", [*PAGES, None])
def test_no_arrow_in_the_corpus_crosses_a_label_or_a_box(page, style):
    found = {
        name: clashes(mubc.diagram(machine, page=page, style=style), style)
        for name, machine in corpus_machines().items()
    }
    assert len(found) >= 39
    assert {name: faults for name, faults in found.items() if faults} == {}


@each_style
def test_an_arrow_that_is_led_across_the_page_is_caught(style):
    svg = slide(TWENTY, style).decode()
    drawn = parts(svg, "edge")[1][0].get("d")
    zigzag = "".join(f"C0 {y} 0 {y} 960 {y}" for y in range(0, 540, 20))
    found = " ".join(clashes(svg.replace(drawn, f"M0 0{zigzag}"), style))
    assert ("in box" in found, "in label" in found) == (True, True)


@needs_shared
@each_style
def test_a_long_machine_with_long_ways_back_fills_a_slide(style):
    svg = slide(SHARED / "corpus" / "turingmachine-io" / "binaryMult.yaml", style)
    bounds = extent(svg)
    assert bounds.bottom - bounds.top > 0.65 * 540
    assert smallest_text(svg) >= 9


@each_style
@pytest.mark.parametrize("source", [TWENTY, "minsky"], ids=["twenty", "minsky"])
def test_no_arrow_goes_a_sixth_of_a_slide_out_of_its_way(source, style):
    for edge in parts(slide(source, style), "edge"):
        trail = course(edge)[3:]
        length = sum(dist(*step) for step in pairwise(trail))
        assert length - dist(trail[0], trail[-1]) < 960 / 6


@each_style
def test_the_same_machine_is_always_drawn_alike(style):
    assert slide("minsky", style) == slide("minsky", style)
