"""What cards and mats both show: a stack's number and activity, and the parts of a rule."""

from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import CENTRE, GREY, Picture, above, beside
from mubc.kit.answer_location import Answer, kind_of_answer
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import shape_name, stands_for
from mubc.model.deck import Card, Scope, Stack
from mubc.model.machine import MISTAKE, STUCK
from mubc.model.shapes import SHAPES, START_MARKS, Shape
from mubc.rows.universal_deck import UniversalDeck

MM = 72 / 25.4


class FacePainter:
    """Draws the parts that cards and mats share."""

    def __init__(self, performance: Performance, typesetter: Typesetter) -> None:
        self.performance = performance
        self.deck = performance.deck
        self.words = performance.words
        self.typesetter = typesetter
        self._meanings = {shape: stands_for(self.deck, shape, self.words) for shape in SHAPES}
        self._advice = {MISTAKE: self.words["kit.go_back"]}
        # A row's cards serve every other row too, whatever kind of answer that has.
        if not self.deck.is_row and (answer := kind_of_answer(self.deck)) is not Answer.OUTCOME:
            in_row = answer is Answer.ROW
            self._advice[STUCK] = self.words["kit.read_the_row" if in_row else "kit.counts_as_no"]
        self.imprint = _imprint(performance)

    def small_print(self, size: float, width: float, letters: int) -> Picture:
        text = self.imprint if len(self.imprint) <= letters else self.imprint[: letters - 3] + "..."
        return self.typesetter.text(text, size, GREY).within(width)

    def label(self, text: str, size: float = 7.5) -> Picture:
        return self.typesetter.text(text, size, GREY)

    def numbered(self, stack: Stack, width: float) -> Picture:
        number = self.typesetter.text(str(stack), max(10, width * 0.3), GREY)
        if self.performance.is_lesson and stack:
            number = self.typesetter.text(str(stack), width * 0.6, bold=True)
        return beside([game_signs.numeral(stack, width), number], width / 5)

    def activity(self, stack: Stack, size: float, width: float, height: float) -> Picture:
        """The stack's activity, as large as fits, up to `size`."""
        text = self.performance.activities[stack]
        while True:
            lines = self.typesetter.paragraph(text, size, width, bold=True, align=CENTRE)
            widest = max(
                self.typesetter.text(word, size, bold=True).width for word in text.split(" ")
            )
            if size < 9 or (lines.height <= height and widest <= width):
                return lines.within(width, height).in_box(width, height)
            size *= 0.9

    def stack_name(self, stack: Stack, size: float, width: float, height: float) -> Picture:
        name = self.deck.stack_names.get(stack, "")
        lines = self.typesetter.paragraph(name, size, width, GREY, align=CENTRE)
        return lines.within(width, height).in_box(width, height)

    def meaning(self, card: Card, shape: Shape, size: float) -> list[Picture]:
        """What a shape that the card reads or writes stands for, or in a lesson, is called."""
        if self.performance.is_lesson:
            return [
                self.typesetter.text(
                    shape_name(self.deck, shape, self.words), size * 1.2, bold=True
                )
            ]
        size *= 1 if self.deck.width == 1 or self.deck.is_row else 0.75
        is_mark = self.deck.has_marks and card.stack == 1 and {card.shape, shape} <= {*START_MARKS}
        lines = [self.words["kit.start_mark"]] if is_mark else self._meanings[shape]
        return [self.typesetter.text(line, size) for line in lines]

    def new_shape(self, card: Card, size: float, width: float) -> Picture:
        notes = self.meaning(card, card.write, size / 4)
        if card.write == card.shape:
            notes = [self.label(self.words["kit.unchanged"], size / 5)]
        note = above(notes, 1).within(width - size - 4)
        return beside([game_signs.shape(card.write, size), note], 4)

    def move(self, card: Card) -> list[Picture]:
        word = self.typesetter.text(self.words[f"common.{card.move.word}"], 10, bold=True)
        return [game_signs.arrow(card.move, 31), word]

    def destination(self, card: Card, size: float, width: float) -> Picture:
        if card.outcome is None:
            return self.numbered(card.next, size)
        outcome = self.words.outcome(card.outcome)
        parts = [
            self.numbered(0, size * 0.8),
            self.typesetter.paragraph(outcome, 10.5, width, bold=True),
        ]
        if advice := self._advice.get(card.outcome):
            parts.append(self.typesetter.paragraph(advice, 6.5, width))
        return above(parts, 1)


def _imprint(performance: Performance) -> str:
    """The name of the deck that a card belongs to. A row's cards serve every other row too."""
    deck = performance.deck
    if deck.is_row:
        design = UniversalDeck.of(deck).design
        return f"m.u.b. · {design.name}" if design else "m.u.b."
    if deck.scope is Scope.EVERY_TAPE:
        return deck.name
    scope = performance.words.say(
        "kit.only_for" if deck.scope is Scope.LISTED_INPUTS else "kit.for_inputs_like",
        inputs=performance.inputs_named,
    )
    return f"{deck.name} · {scope}"
