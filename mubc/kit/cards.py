"""The faces of the cards, and sheets of nine with cut marks."""

from collections.abc import Iterator, Sequence

from mubc.drawing import marks
from mubc.drawing.fonts import Typesetter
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
from mubc.kit.performance import Performance
from mubc.model.deck import Card, Scope, Stack
from mubc.model.machine import MISTAKE
from mubc.model.shapes import SHAPES

MM = 72 / 25.4
WIDTH, HEIGHT = 63 * MM, 88 * MM
ACROSS = DOWN = 3
INNER = WIDTH - 10 * MM
LABEL_WIDTH = 52
CUT_MARK = 4 * MM


class CardPainter:
    def __init__(self, performance: Performance, typesetter: Typesetter) -> None:
        self.performance = performance
        self.words = performance.words
        self.typesetter = typesetter

    def stack(self, stack: Stack) -> list[Picture]:
        cards = (self.performance.deck.card(stack, shape) for shape in SHAPES)
        return [self.activity_card(stack), *map(self.state_card, cards)]

    def state_card(self, card: Card) -> Picture:
        """Above, what to look for. Below, what to do, in the order in which it is done."""
        half = INNER / 2
        state = self._numbered(card.stack, 40).in_box(half, 56)
        active = marks.shape(card.shape, 52).in_box(half, 56)
        when = beside(
            above([self._label(name), picture], 3, CENTRE)
            for name, picture in (("state", state), ("active_shape", active))
        )
        new_shape = [marks.shape(card.write, 38)]
        if card.write == card.shape:
            new_shape.append(self.typesetter.text(self.words["unchanged"], 7.5, GREY))
        word = self.typesetter.text(self.words[card.move.word], 10.5, bold=True)
        body = [
            when.padded(0, 5).framed(None, TINT, 6),
            self._field("new_shape", beside(new_shape, 5), 45),
            rule(INNER),
            self._field("move_ring", beside([marks.arrow(card.move, 32), word], 6), 33),
            rule(INNER),
            self._field("new_state", self._destination(card), 52),
        ]
        return self._face(above(body, 1))._replace(role="card", name=str(card))

    def activity_card(self, stack: Stack) -> Picture:
        activity = self.performance.activities[stack]
        size = 24 if len(activity) < 30 else 14 if len(activity) < 70 else 9
        word = self.typesetter.paragraph(activity, size, INNER - 16, bold=True, align=CENTRE)
        name = self.performance.deck.stack_names.get(stack, "")
        body = [
            self._label("activity").in_box(INNER, 22),
            self._numbered(stack, 40).in_box(INNER, 54),
            word.within(INNER - 16, 100).in_box(INNER, 102),
            self.typesetter.text(name, 7, GREY).within(INNER - 12).in_box(INNER, 34),
        ]
        face = self._face(above(body).framed(INK, None, 6, 1.6))
        return face._replace(role="activity", name=activity)

    def _face(self, body: Picture) -> Picture:
        deck = self.performance.deck
        footer = deck.name if not deck.is_row else "m.u.b."
        if deck.scope is Scope.LISTED_INPUTS and not deck.is_row:
            footer += " · " + self.words.say("only_for", inputs=self.performance.inputs_named)
        footer = footer if len(footer) <= 52 else footer[:49] + "..."
        small = self.typesetter.text(footer, 6, GREY).within(INNER)
        parts = [Placed(body, 5 * MM, 5 * MM), small.centred_on(WIDTH / 2, HEIGHT - 5 * MM)]
        return drawn(WIDTH, HEIGHT, parts)

    def _destination(self, card: Card) -> Picture:
        if card.outcome is None:
            return self._numbered(card.next, 34)
        width = INNER - LABEL_WIDTH
        outcome = self.typesetter.paragraph(
            self.words.outcome(card.outcome), 10.5, width, bold=True
        )
        parts = [self._numbered(0, 30), outcome]
        if card.outcome == MISTAKE:
            parts.append(self.typesetter.paragraph(self.words["go_back"], 6.5, width))
        return above(parts, 1).within(width, 50)

    def _field(self, name: str, content: Picture, height: float) -> Picture:
        label = self.typesetter.paragraph(self.words[name], 7.5, LABEL_WIDTH - 10, GREY)
        value = content.within(INNER - LABEL_WIDTH, height)
        return beside(
            [
                label.in_box(LABEL_WIDTH, height, START),
                value.in_box(INNER - LABEL_WIDTH, height, START),
            ]
        )

    def _label(self, name: str) -> Picture:
        return self.typesetter.text(self.words[name], 7.5, GREY)

    def _numbered(self, stack: Stack, width: float) -> Picture:
        return beside([marks.numeral(stack, width), self.typesetter.text(str(stack), 10, GREY)], 7)


def card_pages(cards: Sequence[Picture], paper: tuple[float, float]) -> Iterator[Picture]:
    """The cards touch, so one cut serves two of them."""
    left, top = (paper[0] - ACROSS * WIDTH) / 2, (paper[1] - DOWN * HEIGHT) / 2
    for first in range(0, len(cards), ACROSS * DOWN):
        faces = [
            Placed(card, left + at % ACROSS * WIDTH, top + at // ACROSS * HEIGHT)
            for at, card in enumerate(cards[first : first + ACROSS * DOWN])
        ]
        yield drawn(*paper, [*_cut_marks(left, top, -(-len(faces) // ACROSS)), *faces])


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
