"""Paper shapes and a ring, for a room without wooden blocks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import (
    CENTRE,
    GREY,
    INK,
    PAPER,
    RULE,
    Picture,
    Placed,
    Point,
    above,
    beside,
    circle,
    drawn,
)
from mubc.engine.stepping import Stepper
from mubc.kit.card_faces import MM
from mubc.kit.group_tag import group_tag
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import shape_name
from mubc.model.room import CUT_OUT_METRES
from mubc.model.shapes import BLANK, SHAPES, Shape

SIDE = CUT_OUT_METRES * 1000 * MM
COLUMNS, LINES = 3, 4
# The ring takes the room of two squares by two. It shows one shape, and hides little of the next.
RING_SQUARES = 4
RING_OUTSIDE, RING_INSIDE = 0.74 * SIDE, 0.56 * SIDE


def peak_shapes(rounds: Sequence[Performance]) -> dict[Shape, int]:
    """The most of each shape that lie in a row at once. Paper cannot be rebuilt as another."""
    peak: Counter[Shape] = Counter()
    for each in rounds:
        dance, lying = Stepper(each.deck.machine, each.deck.machine.tape), Counter(each.deck.row)
        peak |= lying
        for _, shape, (written, _, _) in islice(dance, each.covered.end.steps):
            lying[shape] -= 1
            lying[written] += 1
            lying[BLANK] += len(dance.cells) - lying.total()
            peak |= lying
    return {shape: peak[shape] for shape in SHAPES if peak[shape]}


def cut_out_pages(
    rounds: Sequence[Performance], number: int, typesetter: Typesetter, paper: Point
) -> Iterator[Picture]:
    """A group's ring and shapes, in squares that touch, so that one straight cut serves two."""
    deck, words = rounds[0].deck, rounds[0].words
    tag = group_tag(number, 8, typesetter, words)

    def square(content: Picture, name: str = "") -> Picture:
        caption = beside([typesetter.text(name, 13, bold=True), tag], 8)
        middle = SIDE / 2
        parts = [content.centred_on(middle, middle - 10), caption.centred_on(middle, SIDE - 17)]
        return drawn(SIDE, SIDE, parts).framed(GREY, None, 0, 0.5)

    def note(code: str) -> Picture:
        return typesetter.paragraph(words[code], 11, 0.8 * SIDE, GREY, align=CENTRE)

    squares = []
    for shape, count in peak_shapes(rounds).items():
        face = square(game_signs.shape(shape, 0.78 * SIDE), shape_name(deck, shape, words))
        squares += [face._replace(role="cut-out", name=shape)] * count
    squares += [square(note("pack.spare"))] * (-(len(squares) + RING_SQUARES) % COLUMNS)
    first = beside([_ring(note("pack.ring_help"), tag), above(squares[:2])])
    rest = [beside(squares[at : at + COLUMNS]) for at in range(2, len(squares), COLUMNS)]
    later = (rest[at : at + LINES] for at in range(LINES - 2, len(rest), LINES))
    scale = min(1, rounds[0].room.spacing / CUT_OUT_METRES)
    left, top = (paper[0] - COLUMNS * SIDE) / 2, (paper[1] - LINES * SIDE) / 2
    for lines in [first, *rest[: LINES - 2]], *later:
        yield drawn(*paper, [Placed(above(lines), left, top, scale)])


def _ring(note: Picture, tag: Picture) -> Picture:
    outside = circle(SIDE, SIDE, RING_OUTSIDE)._replace(stroke=INK, fill=RULE)
    inside = circle(SIDE, SIDE, RING_INSIDE)._replace(stroke=INK, fill=PAPER)
    on_band = tag.centred_on(SIDE, SIDE + (RING_OUTSIDE + RING_INSIDE) / 2)
    ring = drawn(2 * SIDE, 2 * SIDE, [outside, inside, note.centred_on(SIDE, SIDE), on_band])
    return ring.framed(GREY, None, 0, 0.5)._replace(role="ring")
