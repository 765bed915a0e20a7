"""What both sheets are made of: headings, prose and rows of shapes, flowed onto pages."""

from collections.abc import Iterator, Sequence

from mubc.drawing import marks
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import (
    CENTRE,
    GREY,
    INK,
    TINT,
    Picture,
    Placed,
    above,
    beside,
    circle,
    drawn,
    rule,
)
from mubc.kit.performance import Performance
from mubc.model.machine import Symbol
from mubc.model.shapes import BLANK, Row
from mubc.text.spelling import visible

MARGIN = 44
FOOTER = 14
BODY = 9.5
GAP = 5
LONGEST_SYMBOL = 40
LONGEST_TAPE_SHOWN = 240


class Sheet:
    """Blocks are added from the top down, and a page break never falls inside one."""

    def __init__(
        self,
        performance: Performance,
        typesetter: Typesetter,
        paper: tuple[float, float],
        title: str,
    ) -> None:
        self.performance = performance
        self.deck = performance.deck
        self.words = performance.words
        self.typesetter = typesetter
        self.paper = paper
        self.title = self.words[title]
        self.width = paper[0] - 2 * MARGIN
        self.height = paper[1] - 2 * MARGIN - FOOTER
        name = typesetter.paragraph(
            self.deck.name, 22 if len(self.deck.name) < 40 else 14, self.width, bold=True
        ).within(self.width, 60)
        self.blocks = [above([typesetter.text(self.title, 11, GREY), name], 1)]

    def section(self, name: str, blocks: Sequence[Picture], together: int = 1) -> None:
        """The heading stays on one page with the first `together` blocks."""
        heading = [
            Picture(0, 5),
            self.typesetter.text(self.words[name], 12, bold=True),
            rule(self.width),
        ]
        self.blocks.append(above([above(heading, 2), *blocks[:together]], GAP))
        self.blocks += blocks[together:]

    def prose(self, text: str, colour: str = INK) -> Picture:
        return self.typesetter.paragraph(text, BODY, self.width, colour)

    def notice(self, text: str) -> Picture:
        paragraph = self.typesetter.paragraph(text, BODY, self.width - 20)
        return paragraph.in_box(self.width - 20, align=0).padded(10, 6).framed(INK, None, 4)

    def symbol(self, symbol: Symbol, size: float, colour: str = INK) -> Picture:
        return self.typesetter.text(
            visible(symbol, self.deck.symbols)[:LONGEST_SYMBOL], size, colour
        )

    def spelled(self, cells: Sequence[Symbol]) -> str:
        names = [visible(cell, self.deck.symbols) for cell in cells[:LONGEST_TAPE_SHOWN]]
        return " ".join(names + ["..."] * (len(cells) > len(names)))

    def row_lines(
        self,
        row: Row,
        ring: int,
        size: float,
        width: float,
        most: int,
        phase: int = 0,
        spell: bool = False,
    ) -> list[Picture]:
        """About `most` shapes at most, around the ring. A whole cell starts at index `phase`."""
        cell = 1 if self.deck.is_row else self.deck.width
        pitch = size * 1.35
        per_line = max(10, int(width / pitch) // 10 * 10) if len(row) * pitch > width else len(row)
        first = max(0, min(ring - most // 2, len(row) - most)) // 10 * 10
        places = range(first, min(len(row), first + most + 10))

        def column(at: int) -> Picture:
            face = marks.shape(row[at], size).in_box(pitch, pitch * 1.1)
            if cell > 1 and (at - phase) // cell % 2:
                face = face.framed(None, TINT)
            if at == ring:
                hoop = circle(pitch / 2, pitch * 0.55, pitch * 0.47)._replace(thickness=size / 13)
                face = drawn(face.width, face.height, [face, hoop])
            is_numbered = at in (ring, first) or (at + 1) % 5 == 0
            number = self.typesetter.text(str(at + 1) if is_numbered else "", 6, GREY, at == ring)
            parts = [number.within(pitch).in_box(pitch, 8), face]
            if spell and (at - phase) % cell == 0:
                symbol = self.deck.symbol_of.get(row[at : at + cell].ljust(cell, BLANK))
                name = self.symbol("?" if symbol is None else symbol, 9).within(pitch * cell - 2)
                parts.append(Picture(pitch, 12, (name.centred_on(pitch * cell / 2, 6),)))
            return above(parts, 0, CENTRE)

        lines = [
            beside(map(column, places[at : at + per_line]), align=0)
            for at in range(0, len(places), per_line)
        ]
        if len(places) < len(row):
            lines.append(self.typesetter.paragraph(self.words["row_too_long"], 8, width, GREY))
        return lines

    def pages(self) -> Iterator[Picture]:
        filled: list[list[Picture]] = []
        room = 0.0
        for block in self.blocks:
            block = block.within(self.width, self.height)
            if block.height > room:
                filled.append([])
                room = self.height
            filled[-1].append(block)
            room -= block.height + GAP
        for number, blocks in enumerate(filled, 1):
            text = f"{self.title} {number}/{len(filled)}  ·  {self.words['credit']}"
            footer = Placed(self.typesetter.text(text, 7, GREY), MARGIN, self.paper[1] - MARGIN - 4)
            yield drawn(*self.paper, [Placed(above(blocks, GAP), MARGIN, MARGIN), footer])
