"""The faces of the cards, and sheets of nine with cut marks."""

from collections.abc import Iterator, Sequence
from math import ceil

from mubc.drawing import game_signs
from mubc.drawing.picture import (
    CENTRE,
    GREY,
    INK,
    RULE,
    START,
    TINT,
    Path,
    Picture,
    Placed,
    above,
    beside,
    drawn,
    line,
    rule,
)
from mubc.kit.card_faces import MM, FacePainter
from mubc.kit.stack_bands import band
from mubc.model.deck import Card, Stack
from mubc.model.shapes import SHAPES, Shape

WIDTH, HEIGHT = 63 * MM, 88 * MM
ACROSS = DOWN = 3
MARGIN = 3.5 * MM
# The strip along the left edge, which is all that shows of a fanned card.
STRIP = 6 * MM
INDEX_HEIGHT = 42
BODY_LEFT = MARGIN + STRIP + 2 * MM
INNER = WIDTH - BODY_LEFT - MARGIN
LABEL_WIDTH = 38
VALUE_WIDTH = INNER - LABEL_WIDTH
CUT_MARK = 4 * MM


class CardPainter(FacePainter):
    """Draws the faces of a deck's cards."""

    def stack(self, stack: Stack, shapes: str = SHAPES) -> list[Picture]:
        cards = (self.deck.card(stack, shape) for shape in shapes)
        return [self.activity_card(stack), *map(self.state_card, cards)]

    def state_card(self, card: Card) -> Picture:
        """A card's face: above, what to look for, and below, what to do, in order."""
        words = self.words
        body = [
            self._condition(card).framed(None, TINT, 6),
            self._field(words["kit.new_shape"], self.new_shape(card, 36, VALUE_WIDTH), 44),
            rule(INNER),
            self._field(words["kit.move_ring"], beside(self.move(card), 5), 32),
            rule(INNER),
            self._field(words["kit.new_state"], self.destination(card, 34, VALUE_WIDTH), 52),
        ]
        face = self._face(above(body, 1), card.stack, card.shape)
        return face._replace(role="card", name=str(card))

    def activity_card(self, stack: Stack) -> Picture:
        body = [
            self.label(self.words["kit.activity"]).in_box(INNER, 22),
            self.numbered(stack, 40).in_box(INNER, 56),
            self.activity(stack, 24, INNER - 14, 106),
            self.stack_name(stack, 7, INNER - 12, 30).padded(0, 3),
        ]
        face = self._face(above(body, 0, CENTRE).framed(INK, None, 6, 1.6), stack, None)
        return face._replace(role="activity", name=self.performance.activities[stack])

    def _condition(self, card: Card) -> Picture:
        left, right = INNER * 0.44, INNER * 0.56
        meaning = above(self.meaning(card, card.shape, 10), 0, CENTRE).within(right - 8, 20)
        active = above([game_signs.shape(card.shape, 46), meaning], 2, CENTRE)
        number = self.numbered(card.stack, 32).within(left - 6).in_box(left, 68)
        columns = (
            [self.label(self.words["kit.state"]), number],
            [self.label(self.words["kit.active_shape"]), active.in_box(right, 68)],
        )
        return beside(above(column, 1, CENTRE) for column in columns).padded(0, 4)

    def _face(self, body: Picture, stack: Stack, shape: Shape | None) -> Picture:
        stripe = band(stack, STRIP, HEIGHT - 2 * MARGIN - INDEX_HEIGHT)
        parts = [
            Placed(self._index(stack, shape), MARGIN, MARGIN),
            Placed(stripe, MARGIN, HEIGHT - MARGIN - stripe.height),
            Placed(body, BODY_LEFT, MARGIN),
            self.small_print(6, INNER, 46).centred_on(BODY_LEFT + INNER / 2, HEIGHT - MARGIN - 3),
        ]
        return drawn(WIDTH, HEIGHT, parts)

    def _index(self, stack: Stack, shape: Shape | None) -> Picture:
        number = self.typesetter.text(str(stack), 16, bold=True).within(STRIP + 2)
        signs = [] if shape is None else [game_signs.shape(shape, STRIP)]
        return above([number.in_box(STRIP, 19), *signs], 2)._replace(role="index")

    def _field(self, name: str, content: Picture, height: float) -> Picture:
        label = self.typesetter.paragraph(name, 7.5, LABEL_WIDTH - 4, GREY)
        value = content.within(VALUE_WIDTH, height - 2)
        return beside(
            [label.in_box(LABEL_WIDTH, height, START), value.in_box(VALUE_WIDTH, height, START)]
        )


def card_pages(cards: Sequence[Picture], paper: tuple[float, float]) -> Iterator[Picture]:
    """Pages of nine cards. The cards touch, so one cut serves two of them."""
    left, top = (paper[0] - ACROSS * WIDTH) / 2, (paper[1] - DOWN * HEIGHT) / 2
    for first in range(0, len(cards), ACROSS * DOWN):
        faces = [
            Placed(card, left + at % ACROSS * WIDTH, top + at // ACROSS * HEIGHT)
            for at, card in enumerate(cards[first : first + ACROSS * DOWN])
        ]
        yield drawn(*paper, [*_cut_marks(left, top, ceil(len(faces) / ACROSS)), *faces])


def _cut_marks(left: float, top: float, rows: int) -> Iterator[Path]:
    xs = [left + column * WIDTH for column in range(ACROSS + 1)]
    ys = [top + row * HEIGHT for row in range(rows + 1)]
    for x in xs:
        yield line((x, ys[0]), (x, ys[-1]), stroke=RULE, thickness=0.2)
        for y, outwards in ((ys[0], -1), (ys[-1], 1)):
            yield line((x, y), (x, y + outwards * CUT_MARK), thickness=0.5)
    for y in ys:
        yield line((xs[0], y), (xs[-1], y), stroke=RULE, thickness=0.2)
        for x, outwards in ((xs[0], -1), (xs[-1], 1)):
            yield line((x, y), (x + outwards * CUT_MARK, y), thickness=0.5)
