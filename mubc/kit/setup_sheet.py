"""The set-up sheet: all that a group needs to lay the floor and play."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from mubc.decks.inputs import starting_on
from mubc.drawing import marks
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import (
    CENTRE,
    END,
    GREY,
    RULE,
    START,
    TINT,
    Picture,
    above,
    beside,
    in_lines,
    rule,
)
from mubc.kit.performance import Performance
from mubc.kit.sheet import BODY, Sheet
from mubc.model.deck import SHAPES_AS_SYMBOLS, Scope
from mubc.model.shapes import BLOCKS, SHAPES
from mubc.rows.universal import has_universal_cards

SHAPE_SPACING_CM = 40
LONGEST_FIRST_ROW = 3_000
LONGEST_ROW_IN_TABLE = 400
LONGEST_LEGEND = 64


class SetupSheet(Sheet):
    def __init__(
        self, performance: Performance, typesetter: Typesetter, paper: tuple[float, float]
    ) -> None:
        super().__init__(performance, typesetter, paper, "setup")
        self.blocks += [self._facts(), *map(self.notice, self._notices())]
        self.section("areas", [self._areas()])
        self.section("building", [self._shapes()])
        self.section("first_row", list(self._first_row()), together=2)
        if self.deck.legend != SHAPES_AS_SYMBOLS:
            self.section("legend_row" if self.deck.is_row else "legend", list(self._legend()))
        self.section("how_to_play", [self._how_to_play()])
        if len(self.deck.inputs) > 1:
            table = list(self._inputs())
            fits_a_page = sum(line.height for line in table) < self.height * 0.8
            self.section("groups", table, together=len(table) if fits_a_page else 2)

    def _facts(self) -> Picture:
        words, cost, pace = self.words, self.performance.covered, self.performance.pace
        blocks = words.count(cost.blocks, "block")
        metres = ceil(cost.shapes * SHAPE_SPACING_CM / 100)
        time = words.duration(cost.end.steps * pace)
        shapes = words.count(cost.shapes, "shape")
        facts = (
            (words.count(self.deck.stacks, "stack"), words["fact_stacks"]),
            (
                words.count(cost.end.steps, "step"),
                words.say("fact_time", time=time, pace=f"{pace:g}"),
            ),
            (blocks, words["fact_blocks" if cost.blocks_are_exact else "fact_blocks_or_more"]),
            (
                words.count(metres, "metre"),
                words.say("fact_floor", shapes=shapes, spacing=SHAPE_SPACING_CM),
            ),
        )
        return self._tiles([self._captioned(*fact, 13) for fact in facts], None, TINT)

    def _notices(self) -> Iterator[str]:
        performance, words = self.performance, self.words
        whole, steps = performance.whole, words.count(performance.covered.end.steps, "step")
        if self.deck.scope is Scope.LISTED_INPUTS:
            yield words.say(
                "row_for" if self.deck.is_row else "tailored", inputs=performance.inputs_named
            )
        if has_universal_cards(self.deck):
            yield words["reconstruction"]
        if not whole.was_played_out:
            yield words.say("never_ends" if whole.end.never_ends else "too_long", steps=steps)
        elif not whole.end.halted:
            yield words.say("stopped", steps=steps)

    def _areas(self) -> Picture:
        names = (f"area_{name}" for name in ("blocks", "shapes", "cards", "open"))
        tiles = [self._captioned(self.words[name], self.words[f"{name}_use"], 10) for name in names]
        return self._tiles(tiles, RULE, None)

    def _captioned(self, heading: str, caption: str, size: float) -> Picture:
        width = self.width / 4 - 22
        title = self.typesetter.text(heading, size, bold=True).within(width)
        return above([title, self.typesetter.paragraph(caption, 8, width, GREY)], 2)

    def _tiles(self, contents: list[Picture], stroke: str | None, fill: str | None) -> Picture:
        width, height = (self.width - 18) / 4 - 16, max(each.height for each in contents)
        tiles = (each._replace(width=width, height=height).padded(8, 6) for each in contents)
        return beside((tile.framed(stroke, fill, 4) for tile in tiles), 6)

    def _shapes(self) -> Picture:
        def column(shape: str) -> Picture:
            count = self.typesetter.text(self.words.count(BLOCKS[shape], "block"), 8.5)
            return above([marks.shape(shape, 40), count], 3, CENTRE).in_box(
                self.width / len(SHAPES)
            )

        return beside(map(column, SHAPES))

    def _first_row(self) -> Iterator[Picture]:
        deck, words, cost = self.deck, self.words, self.performance.covered
        advice = words.say("first_row_help", ring=words.number(deck.ring + 1))
        before, after = cost.shapes_before, cost.shapes - cost.shapes_before - len(deck.row)
        for side, shapes in (("room_left", before), ("room_right", after)):
            advice += " " + words.say(side, shapes=words.number(shapes)) if shapes else ""
        yield self.prose(advice)
        size = 26 if len(deck.row) <= 14 else 18 if len(deck.row) <= 100 else 12
        spell = not deck.is_row and deck.legend != SHAPES_AS_SYMBOLS
        yield from self.row_lines(
            deck.row, deck.ring, size, self.width, LONGEST_FIRST_ROW, spell=spell
        )

    def _legend(self) -> Iterator[Picture]:
        def entry(symbol: str) -> Picture:
            code = beside((marks.shape(shape, 15) for shape in self.deck.legend[symbol]), 1)
            parts = [code, self.typesetter.text("=", 10, GREY), self.symbol(symbol, 11)]
            if symbol == self.deck.blank:
                parts.append(self.typesetter.text(f"({self.words['blank']})", 8.5, GREY))
            return beside(parts, 4).padded(6, 3).framed(RULE, None, 4, 0.6)

        yield from in_lines(map(entry, self.deck.symbols[:LONGEST_LEGEND]), self.width, 6)
        if len(self.deck.symbols) > LONGEST_LEGEND:
            yield self.prose(self.words["legend_more"])
        if self.deck.is_row:
            yield self.prose(self.words[f"layout_{self.deck.layout}"])

    def _how_to_play(self) -> Picture:
        opening, *steps, closing = self.words["play"].split("\n")
        lettered = (
            beside(
                [
                    self.typesetter.text(f"{letter}.", BODY, bold=True).in_box(22, align=END),
                    self.typesetter.paragraph(step, BODY, self.width - 28),
                ],
                6,
                START,
            )
            for letter, step in zip("abcde", steps, strict=True)
        )
        samples = (
            beside([marks.numeral(number, 18), self.typesetter.text(str(number), 8, GREY)], 3)
            for number in (0, 3, 7, 21)
        )
        numerals = beside(samples, 10)
        note = self.typesetter.paragraph(
            self.words["numerals"], 8, self.width - numerals.width - 16, GREY
        )
        parts = [
            self.prose(opening),
            *lettered,
            self.prose(closing),
            beside([numerals, note], 16).padded(0, 3),
        ]
        return above(parts, 3)

    def _inputs(self) -> Iterator[Picture]:
        words = self.words
        widths = [self.width * share for share in (0.15, 0.42, 0.13, 0.1, 0.2)]

        def table_row(cells: list[Picture]) -> Picture:
            boxes = (
                cell.in_box(width, align=START) for cell, width in zip(cells, widths, strict=True)
            )
            return above([beside(boxes), rule(self.width)], 4)

        def cell(text: str, column: int) -> Picture:
            return self.typesetter.paragraph(text, 8.5, widths[column] - 8)

        headings = ("input", "row", "time", "blocks", "answer")
        yield table_row([self.typesetter.text(words[name], 8.5, bold=True) for name in headings])
        for tape in self.deck.inputs:
            own = replace(self.performance, deck=starting_on(self.deck, tape))
            cost, end = own.covered, own.covered.end
            shapes = self.row_lines(
                own.deck.row, own.deck.ring, 11, widths[1] - 8, LONGEST_ROW_IN_TABLE
            )
            time = answer = words["no_end"]
            if own.whole.steps is not None:
                time = words.duration(own.whole.steps * own.pace)
            if end.outcome is not None:
                spelled = self.spelled(end.tape or ()) or words["empty"]
                answer = f"{words.outcome(end.outcome)}: {spelled}"
            blocks = words.number(cost.blocks) + (
                "" if cost.blocks_are_exact and end.halted else "+"
            )
            name = cell(own.input_name(tape), 0)
            yield table_row(
                [name, above(shapes, 2), cell(time, 2), cell(blocks, 3), cell(answer, 4)]
            )
