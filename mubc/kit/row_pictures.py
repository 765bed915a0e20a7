"""Rows of shapes on a sheet: numbered, with the ring, and with what they spell or hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import GREY, TINT, Picture, Placed, above, box, circle, drawn, line
from mubc.kit.checkpoints import HIDDEN
from mubc.kit.row_meanings import has_legend, symbol_name
from mubc.model.deck import STEPS_FOR_MARKS, Deck
from mubc.model.shapes import BLANK, START_MARKS, WALL, Row
from mubc.model.tape_lanes import Lanes
from mubc.wording import Wording

NUMBERS = 8
CAPTIONS = 12
TICK = 3


class NamedStretch(NamedTuple):
    """Places of a row that get a bracket with a name."""

    places: range
    name: str


class RowPainter:
    """Draws the rows of one deck."""

    def __init__(self, deck: Deck, words: Wording, typesetter: Typesetter) -> None:
        self.deck = deck
        self.words = words
        self.typesetter = typesetter
        self.cell = 1 if deck.is_row else deck.width

    def lines(
        self,
        row: Row,
        ring: int,
        added: int = 0,
        *,
        size: float,
        width: float,
        most: int,
        explained_after: int | None = None,
    ) -> list[Picture]:
        """Lines of about `most` shapes around the ring. `added` lie left of the first row.

        With `explained_after`, the steps that led to this row, captions say what it holds.
        """
        explained, start_marks = explained_after is not None, range(0)
        if self.deck.has_marks and explained_after in range(STEPS_FOR_MARKS):
            start_marks = range(self.deck.ring + 1 - len(START_MARKS), self.deck.ring + 1)
        pitch = size * 1.35
        per_line = max(10, int(width / pitch) // 10 * 10) if len(row) * pitch > width else len(row)
        first = max(0, min(ring - most // 2, len(row) - most)) // 10 * 10
        shown = range(first, min(len(row), first + most + 10))
        lines = []
        for at in range(0, len(shown), per_line):
            places = shown[at : at + per_line]
            parts = [self._shapes(row, ring, added, places, size)]
            if explained and self.deck.is_row:
                parts.append(self.brackets(list(self._parts(added, places)), places, pitch))
            elif explained and (has_legend(self.deck) or start_marks):
                symbols = self._symbols(row, added, places, pitch, start_marks)
                start = self.brackets(
                    [NamedStretch(start_marks, self.words["kit.start"])], places, pitch
                )
                both = drawn(start.width, start.height, [symbols, start])
                parts.append(both if start_marks else symbols)
            if self.deck.lanes and (explained or not self.deck.is_row):
                parts.append(self.brackets(self._tapes(self.deck.lanes, added), places, pitch))
            lines.append(above(parts))
        if len(shown) < len(row):
            lines.append(self.typesetter.paragraph(self.words["kit.row_too_long"], 8, width, GREY))
        return lines

    def _shapes(self, row: Row, ring: int, added: int, places: range, size: float) -> Picture:
        pitch = size * 1.35
        height, parts = pitch * 1.1, []
        hidden = self.typesetter.text(HIDDEN, size * 0.7, GREY)._replace(role="shape", name=HIDDEN)
        for column, at in enumerate(places):
            x, y = (column + 0.5) * pitch, NUMBERS + height / 2
            if self.cell > 1 and (at - added) // self.cell % 2:
                parts.append(Placed(box(pitch, height).solid(TINT), column * pitch, NUMBERS))
            parts.append(
                (hidden if row[at] == HIDDEN else game_signs.shape(row[at], size)).centred_on(x, y)
            )
            if at == ring:
                parts.append(Placed(circle(x, y, pitch * 0.47)._replace(thickness=size / 13)))
            if at in (ring, places[0]) or (at + 1) % 5 == 0:
                number = self.typesetter.text(str(at + 1), 6, GREY, at == ring)
                parts.append(number.within(pitch).centred_on(x, NUMBERS / 2))
        return drawn(len(places) * pitch, NUMBERS + height, parts)._replace(role="row")

    def _symbols(
        self, row: Row, added: int, places: range, pitch: float, skipped: range
    ) -> Picture:
        deck, cell, parts = self.deck, self.cell, []
        # At either end, the rest of a cell may not have been laid yet.
        padded = BLANK * cell + row + BLANK * cell
        for at in places:
            start = at - (at - added) % cell
            if at == max(start, 0) and at not in skipped and has_legend(deck):
                symbol = deck.symbol_of.get(padded[start + cell : start + 2 * cell])
                stop = min(start + cell, places.stop)
                name = self.typesetter.text("?" if symbol is None else symbol_name(deck, symbol), 9)
                middle = ((at + stop) / 2 - places.start) * pitch
                parts.append(name.within(pitch * (stop - at) - 2).centred_on(middle, CAPTIONS / 2))
        return drawn(len(places) * pitch, CAPTIONS, parts)._replace(role="symbols")

    def _parts(self, added: int, places: range) -> Iterator[NamedStretch]:
        """Those parts of a universal row that reach into `places`. Only its tape changes length."""
        program, wall = self.deck.program, self.deck.row.index(WALL) + added
        table, length = wall + len(program.state) + 2, len(program.quintuples[0].row)
        yield NamedStretch(range(wall), self.words["kit.part_tape"])
        yield NamedStretch(range(wall + 1, table), self.words["kit.part_condition"])
        first = max(0, (places.start - table) // length)
        for number in range(first, min(len(program.quintuples), first + len(places))):
            start = table + number * length
            name = self.words.say("kit.part_quintuple", number=number + 1)
            yield NamedStretch(range(start, start + length), name)

    def _tapes(self, lanes: Lanes, added: int) -> list[NamedStretch]:
        width = self.deck.width
        return [
            NamedStretch(
                range(added + lane.first * width, added + (lane.last + 1) * width),
                self.words.say("common.tape_number", number=number),
            )
            for number, lane in enumerate(lanes.lanes, 1)
        ]

    def brackets(self, spans: Sequence[NamedStretch], places: range, pitch: float) -> Picture:
        """A named bracket under each span. One that goes on in another line stays open there."""
        parts = []
        for span, name in spans:
            first, stop = max(span.start, places.start), min(span.stop, places.stop)
            if first >= stop:
                continue
            left, right = (first - places.start) * pitch + 2, (stop - places.start) * pitch - 2
            opening = [(left, 0.0)] if first == span.start else []
            closing = [(right, 0.0)] if stop == span.stop else []
            outline = line(*opening, (left, TICK), (right, TICK), *closing, thickness=0.8)
            overhang = pitch if len(span) < 3 else 0
            label = self.typesetter.text(name, 8).within(right - left + overhang)
            caption = label.centred_on((left + right) / 2, TICK + CAPTIONS / 2)
            # A scrap of a part is too short for its name, which the rest of it has.
            is_scrap = stop - first < min(3, len(span) / 2)
            bracket = drawn(0, 0, [outline] if is_scrap else [outline, caption])
            parts.append(bracket._replace(role="bracket", name=name))
        return drawn(len(places) * pitch, TICK + CAPTIONS, parts)
