"""Paper shapes and a ring, for a room without wooden blocks."""

from collections import Counter
from collections.abc import Sequence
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
from mubc.kit.group_tag import group_tag
from mubc.kit.performance import Performance
from mubc.kit.sheet import Sheet
from mubc.model.shapes import BLANK, SHAPES, Shape

SIDE = 89
COLUMNS, LINES = 5, 7
# The ring takes the room of two squares by two, and a whole square fits inside it.
RING_SQUARES = 4
RING_OUTSIDE, RING_INSIDE = 0.97 * SIDE, 0.73 * SIDE


def peak_shapes(group: Performance) -> dict[Shape, int]:
    """The most of each shape that lie in the row at once. Paper cannot be rebuilt as another."""
    deck = group.deck
    dance, lying = Stepper(deck.machine, deck.machine.tape), Counter(deck.row)
    peak = lying.copy()
    for _, shape, (written, _, _) in islice(dance, group.covered.end.steps):
        lying[shape] -= 1
        lying[written] += 1
        lying[BLANK] += len(dance.cells) - lying.total()
        peak |= lying
    return {shape: peak[shape] for shape in SHAPES if peak[shape]}


class CutOutSheet(Sheet):
    """A group's shapes and ring, to cut out. Counts are left off: they may be the answer."""

    def __init__(
        self, group: Performance, number: int, typesetter: Typesetter, paper: Point
    ) -> None:
        super().__init__(group, typesetter, paper, group.words["pack.cut_outs"])
        self.tag = group_tag(number, 6, typesetter, self.words)
        title = [group_tag(number, 14, typesetter, self.words), typesetter.text(self.title, 14)]
        self.blocks += [beside(title, 8), self.prose(self.words["pack.cut_outs_help"])]
        squares = [
            self._square(game_signs.shape(shape, 0.7 * SIDE))._replace(role="cut-out", name=shape)
            for shape, count in peak_shapes(group).items()
            for _ in range(count)
        ]
        spare = self._square(
            typesetter.paragraph(self.words["pack.spare"], 8, 70, GREY, align=CENTRE)
        )
        squares += [spare] * (-(len(squares) + RING_SQUARES) % COLUMNS)
        at_ring = 2 * COLUMNS - RING_SQUARES
        first = beside([self._ring(), above(_lines(squares[:at_ring], COLUMNS - 2))])
        rest = _lines(squares[at_ring:], COLUMNS)
        # Squares touch, so that one cut serves two.
        self.blocks.append(above([first, *rest[: LINES - 2]]))
        self.blocks += [above(rest[at : at + LINES]) for at in range(LINES - 2, len(rest), LINES)]

    def _square(self, content: Picture) -> Picture:
        tag = self.tag.centred_on(SIDE / 2, SIDE - 10)
        face = drawn(SIDE, SIDE, [content.centred_on(SIDE / 2, SIDE / 2 - 5), tag])
        return face.framed(GREY, None, 0, 0.5)

    def _ring(self) -> Picture:
        outside = circle(SIDE, SIDE, RING_OUTSIDE)._replace(stroke=INK, fill=RULE)
        inside = circle(SIDE, SIDE, RING_INSIDE)._replace(stroke=INK, fill=PAPER)
        note = self.typesetter.paragraph(self.words["pack.ring_help"], 9, SIDE, GREY, align=CENTRE)
        tag = self.tag.centred_on(SIDE, SIDE + (RING_OUTSIDE + RING_INSIDE) / 2)
        parts = [Placed(outside), Placed(inside), note.centred_on(SIDE, SIDE), tag]
        return drawn(2 * SIDE, 2 * SIDE, parts)._replace(role="ring")


def _lines(squares: Sequence[Picture], columns: int) -> list[Picture]:
    return [beside(squares[at : at + columns]) for at in range(0, len(squares), columns)]
