"""The facilitator's sheet: the diagram, checkpoints to find a slip by, and the answer."""

from collections.abc import Iterator
from contextlib import suppress

from mubc.decks.playing import Result, result_of, round_interval, start
from mubc.drawing import marks
from mubc.drawing.diagram import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import GREY, START, Picture, above, beside, rule
from mubc.drawing.states import DiagramPainter
from mubc.kit.performance import Performance
from mubc.kit.sheet import Sheet
from mubc.model.deck import SHAPES_AS_SYMBOLS
from mubc.model.machine import FOREVER, RESERVED_OUTCOMES

MOST_CHECKPOINTS = 12
FEWEST_CHECKPOINTS = 3
SHAPES_IN_CHECKPOINTS = 2_000
LONGEST_CHECKPOINT = 600
LONGEST_LAST_ROW = 3_000
LONGEST_BESIDE = 60
SIDE = 112


class FacilitatorSheet(Sheet):
    def __init__(
        self, performance: Performance, typesetter: Typesetter, paper: tuple[float, float]
    ) -> None:
        super().__init__(performance, typesetter, paper, "facilitator")
        # The cards matter more than the diagram, and the command says what to install.
        with suppress(NoGraphvizError):
            self.section("diagram", [self._diagram()])
        if checkpoints := list(self._checkpoints()):
            self.section(
                "checkpoints", [self.prose(self.words["checkpoints_help"]), *checkpoints], 2
            )
        self.section("last_row", list(self._last_row()), together=2)

    def _diagram(self) -> Picture:
        painter = DiagramPainter(self.typesetter, self.words, self.performance.layout)
        diagram = diagram_of(self.deck)
        key = painter.key(diagram, self.width)
        height = self.height - self.blocks[0].height - key.height - 50
        graph = painter.graph(diagram, (self.width, height))
        return above([graph.within(self.width, height).in_box(self.width), key], 8)

    def _checkpoints(self) -> Iterator[Picture]:
        cost = self.performance.covered
        wanted = max(
            FEWEST_CHECKPOINTS, min(MOST_CHECKPOINTS, SHAPES_IN_CHECKPOINTS // cost.shapes)
        )
        every = round_interval(cost.end.steps, wanted + 1)
        run = start(self.deck)
        for step in range(every, cost.end.steps, every):
            moment = result_of(self.deck, run.advance(step))
            where = self._where(moment)
            if cost.shapes <= LONGEST_BESIDE:
                size = 17 if cost.shapes <= 16 else 12
                lines = self._row(moment, run.head, size, self.width - SIDE, LONGEST_CHECKPOINT)
                side = above(where, 3).in_box(SIDE, align=START)
                yield above([beside([side, above(lines, 2)], align=START), rule(self.width)], 4)
            else:
                first, *rest = self._row(moment, run.head, 12, self.width, LONGEST_CHECKPOINT)
                yield from (above([beside(where, 12), first], 3), *rest, rule(self.width))

    def _where(self, moment: Result) -> list[Picture]:
        stack = int(moment.state)
        after = self.words.say("after", steps=self.words.count(moment.steps, "step"))
        named = self.typesetter.text(f"{self.words['stack']} {stack}", 8.5, GREY)
        heading = self.typesetter.text(after, 9, bold=True).within(SIDE - 8)
        return [heading, beside([marks.numeral(stack, 15), named], 5)]

    def _row(
        self, moment: Result, place: int, size: float, width: float, most: int, spell: bool = False
    ) -> list[Picture]:
        """`place` is the ring's, counted from the first shape of the first row."""
        assert moment.row is not None and moment.ring is not None
        return self.row_lines(
            moment.row, moment.ring, size, width, most, moment.ring - place, spell
        )

    def _last_row(self) -> Iterator[Picture]:
        cost, words, deck = self.performance.covered, self.words, self.deck
        end = cost.end
        after = words.say("after", steps=words.count(end.steps, "step"))
        meaning = [
            after[0].upper()
            + after[1:]
            + ("." if end.halted else f", {words['stack']} {end.state}.")
        ]
        has_legend = deck.legend != SHAPES_AS_SYMBOLS
        if end.tape is not None and has_legend and end.outcome != FOREVER:
            meaning.append(
                words.say("meaning" if end.tape else "meaning_empty", tape=self.spelled(end.tape))
            )
        if end.outcome is not None:
            meaning.append(words.say("outcome_is", outcome=words.outcome(end.outcome)))
        if end.outcome in RESERVED_OUTCOMES:
            meaning.append(words[f"{end.outcome}_means"])
        yield self.prose(" ".join(meaning))
        size = 18 if cost.shapes <= 100 else 12
        place = (end.ring or 0) - cost.shapes_before
        spell = has_legend and not deck.is_row and end.tape is not None
        yield from self._row(end, place, size, self.width, LONGEST_LAST_ROW, spell)
