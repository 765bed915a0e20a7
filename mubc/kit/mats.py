"""Each stack as one half-page, with its activity and its rules, so that nothing has to be cut."""

from collections.abc import Iterator, Sequence

from mubc.drawing import game_signs
from mubc.drawing.picture import (
    ALARM,
    CENTRE,
    INK,
    RULE,
    START,
    TINT,
    Picture,
    Placed,
    Point,
    above,
    beside,
    box,
    drawn,
    line,
    rule,
)
from mubc.kit.card_faces import MM, FacePainter
from mubc.kit.stack_bands import band
from mubc.model.deck import Card, Stack
from mubc.model.shapes import SHAPES, Shape

MARGIN = 10 * MM
BAND = 8 * MM
GAP = 12
PANEL = 128
TALLEST_RULE = 78
# Each column's share of the width of the rules.
COLUMNS = (0.29, 0.28, 0.2, 0.23)
INSET = 6


class MatPainter(FacePainter):
    """Draws a deck's mats."""

    def mat(self, stack: Stack, shapes: str, paper: Point, circled: Shape = "") -> Picture:
        """A stack's mat, with the rule for the `circled` shape pointed out."""
        width, height = paper[0] - 2 * MARGIN, paper[1] / 2 - 2 * MARGIN
        stripe = band(stack, BAND, height)
        height = stripe.height
        rules = self._rules(stack, shapes, width - BAND - PANEL - 2 * GAP, height, circled)
        whole = beside([stripe, self._panel(stack, height), rules], GAP, START)
        mat = whole.in_box(paper[0], paper[1] / 2)
        return mat._replace(role="mat", name=self.performance.activities[stack])

    def _panel(self, stack: Stack, height: float) -> Picture:
        inner = PANEL - 14
        number = self.typesetter.text(str(stack), 36, bold=True)
        parts = [
            self.label(self.words["kit.state"], 9).in_box(PANEL, 26),
            beside([game_signs.numeral(stack, 50), number], 10).in_box(PANEL, 70),
            rule(inner),
            self.label(self.words["kit.activity"], 9).in_box(PANEL, 26),
            self.activity(stack, 30, inner, height - 180.6),
            self.stack_name(stack, 8, inner, 36),
            self.small_print(6, inner, 40).in_box(PANEL, 22),
        ]
        return above(parts, 0, CENTRE).framed(INK, None, 6, 1.6)

    def _rules(
        self, stack: Stack, shapes: str, width: float, height: float, circled: Shape
    ) -> Picture:
        words, widths = self.words, [share * width for share in COLUMNS]
        titles = [words["kit.active_shape"], words["kit.new_shape"]]
        titles += [words["kit.move_ring"], words["kit.new_state"]]
        heading = self._cells([self.label(title, 9) for title in titles], widths, 18)
        closing = []
        if len(shapes) < len(SHAPES):
            note = f"{words['kit.other_shape']} {words['kit.go_back']}"
            closing.append(self.typesetter.paragraph(note, 9, width - 2 * INSET).padded(INSET))
        room = height - heading.height - sum(each.height for each in closing)
        each = min(TALLEST_RULE, room / len(shapes))
        rules = (self._rule(self.deck.card(stack, shape), widths, each) for shape in shapes)
        whole = above([heading, *rules, *closing])
        if not circled:
            return whole
        frame = box(width, each, 8, y=heading.height + each * shapes.index(circled))
        return drawn(*whole.size, [whole, frame._replace(stroke=ALARM, thickness=4)])

    def _rule(self, card: Card, widths: Sequence[float], height: float) -> Picture:
        size = min(44, height - 12)
        meaning = above(self.meaning(card, card.shape, 11), 1)
        active = [game_signs.shape(card.shape, size), meaning.within(widths[0] - size - 3 * INSET)]
        contents = [
            beside(active, INSET),
            self.new_shape(card, size, widths[1] - 2 * INSET),
            above(self.move(card), 2, CENTRE),
            self.destination(card, 34, widths[3] - 2 * INSET),
        ]
        shade, border = Picture(widths[0], height).framed(None, TINT), rule(sum(widths), INK)
        cells = self._cells(contents, widths, height)
        whole = drawn(cells.width, height, [shade, border, Placed(border, 0, height), cells])
        return whole._replace(role="card", name=str(card))

    def _cells(
        self, contents: Sequence[Picture], widths: Sequence[float], height: float
    ) -> Picture:
        return beside(
            content.within(width - INSET, height - 4).padded(INSET, 0).in_box(width, height, START)
            for content, width in zip(contents, widths, strict=True)
        )


def mat_pages(mats: Sequence[Picture], paper: Point) -> Iterator[Picture]:
    width, height = paper
    middle = line((MARGIN, height / 2), (width - MARGIN, height / 2), stroke=RULE, thickness=0.4)
    for first in range(0, len(mats), 2):
        yield drawn(width, height, [middle, above(mats[first : first + 2])])
