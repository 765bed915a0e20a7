"""What every sheet is made of: headings, prose, tiles and the legend, flowed onto pages."""

from collections.abc import Iterator, Sequence

from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import (
    GREY,
    INK,
    RULE,
    START,
    TINT,
    Picture,
    Placed,
    Point,
    above,
    beside,
    drawn,
    in_lines,
    rule,
)
from mubc.kit.performance import Performance
from mubc.kit.room_needs import Needs
from mubc.kit.row_meanings import laid_code, role, symbol_name
from mubc.model.room import CUT_OUT_METRES
from mubc.model.shapes import Row
from mubc.wording import Message

MARGIN = 44
FOOTER = 14
BODY = 9.5
GAP = 5
LONGEST_LEGEND = 64
# At the usual pace, this makes a count of eight 120 beats a minute.
DANCED_SHARE = 0.4
# Nobody counts to eight in less, so at a quick pace the count takes more of the step.
QUICKEST_COUNT_SECONDS, MOST_DANCED_SHARE = 3, 0.75

# A heading, and what is said under it.
Tile = tuple[str, str]


class Sheet:
    """A printed sheet: blocks from the top down, with page breaks only between them."""

    def __init__(
        self, performance: Performance, typesetter: Typesetter, paper: Point, title: str
    ) -> None:
        self.performance = performance
        self.deck = performance.deck
        self.words = performance.words
        self.typesetter = typesetter
        self.paper = paper
        self.title = title
        self.width = paper[0] - 2 * MARGIN
        self.height = paper[1] - 2 * MARGIN - FOOTER
        self.blocks: list[Picture] = []

    def heading(self, over: str, name: str, is_described: bool = True) -> None:
        """Add the heading and, if it `is_described`, what the machine computes."""
        large = self.typesetter.paragraph(name, 22 if len(name) < 36 else 14, self.width, bold=True)
        small = self.typesetter.text(over, 11, GREY).within(self.width)
        self.blocks.append(above([small, large.within(self.width, 60)], 1))
        if is_described and self.performance.description:
            self.blocks.append(self.prose(self.performance.description))

    def section(self, title: str, blocks: Sequence[Picture], together: int = 1) -> None:
        """Add a section. Its heading stays on one page with the first `together` blocks."""
        name = self.typesetter.text(title, 12, bold=True)
        heading = above([Picture(0, 5), name, rule(self.width)], 2)
        self.blocks.append(above([heading, *blocks[:together]], GAP))
        self.blocks += blocks[together:]

    def prose(self, text: str) -> Picture:
        return self.typesetter.paragraph(text, BODY, self.width)

    def notice(self, text: str) -> Picture:
        paragraph = self.typesetter.paragraph(text, 8.5, self.width - 16)
        return paragraph.in_box(self.width - 16, align=START).padded(8, 5).framed(INK, None, 4, 0.8)

    def advice_on_time(self) -> list[Picture]:
        """How a lesson keeps time by a count of eight, and what to do if early or late."""
        pace, words = self.performance.pace, self.words
        danced = min(max(pace * DANCED_SHARE, QUICKEST_COUNT_SECONDS), pace * MOST_DANCED_SHARE)
        count = words.say("pack.keep_time", pace=pace, danced=round(danced, 1))
        return list(map(self.prose, (count, words["pack.early"], words["pack.late"])))

    def open_ends(self) -> list[str]:
        """Notices for the groups' dances, if the sheets do not follow them all to a halt."""
        groups = self.performance.groups
        if len(groups) == 1:
            return self.open_end()
        all_halt = all(each.covered.end.halted for each in groups)
        return [] if all_halt else [self.words["kit.some_open"]]

    def open_end(self) -> list[str]:
        whole, words = self.performance.whole, self.words
        steps = self.performance.covered.end.steps
        if not whole.was_played_out:
            is_endless = whole.end.never_ends
            return [words.say("kit.never_ends" if is_endless else "kit.too_long", steps=steps)]
        return [] if whole.end.halted else [words.say("kit.stopped", steps=steps)]

    def tiles(self, tiles: Sequence[Tile], size: float = 10, is_filled: bool = False) -> Picture:
        width = (self.width + 6) / len(tiles) - 20
        contents = []
        for heading, caption in tiles:
            title = self.typesetter.text(heading, size, bold=True).within(width)
            contents.append(above([title, self.typesetter.paragraph(caption, 8, width, GREY)], 2))
        height = max(each.height for each in contents)
        boxes = (each._replace(width=width, height=height).padded(7, 5) for each in contents)
        stroke, fill = (None, TINT) if is_filled else (RULE, None)
        return beside((each.framed(stroke, fill, 4) for each in boxes), 6)

    def facts(self, needs: Needs, first: Sequence[Tile] = (), whose: str = "own") -> Picture:
        """Tiles of needs, which are a dance's 'own', the most of 'any' group, or those of 'all'."""
        words, pace = self.words, self.performance.pace
        time = words.say(f"kit.{whose}_steps", seconds=needs.steps * pace, pace=pace)
        blocks = words[
            f"kit.{whose}_blocks" if needs.blocks_are_exact else "kit.fact_blocks_or_more"
        ]
        room = self.performance.room
        spacing = Message("kit.apart", centimetres=round(room.spacing * 100, 6))
        if self.performance.has_paper_shapes and room.spacing <= CUT_OUT_METRES:
            spacing = Message("kit.side_by_side")
        row = "own" if whose == "own" else "longest"
        floor = words.say(f"kit.{row}_floor", shapes=needs.shapes, spacing=spacing)
        tiles = [
            (words.count(needs.steps, "step"), time),
            (words.count(room.metres(needs.shapes), "metre"), floor),
        ]
        if not self.performance.has_paper_shapes:
            tiles.insert(1, (words.count(needs.blocks, "block"), blocks))
        return self.tiles([*first, *tiles], 13, is_filled=True)

    def legend(self) -> Iterator[Picture]:
        deck = self.deck

        def entry(symbol: str) -> Picture:
            name, note = symbol_name(deck, symbol), role(deck, symbol, self.words)
            return self.legend_entry(laid_code(deck, symbol), name, note)

        yield from in_lines(map(entry, deck.symbols[:LONGEST_LEGEND]), self.width, 6)
        if len(deck.symbols) > LONGEST_LEGEND:
            yield self.prose(self.words["kit.legend_more"])

    def legend_entry(self, shapes: Row, name: str, note: str = "") -> Picture:
        code = beside((game_signs.shape(shape, 15) for shape in shapes), 1)
        parts = [code, self.typesetter.text("=", 10, GREY), self.typesetter.text(name, 11)]
        if note:
            parts.append(self.typesetter.text(note, 8.5, GREY))
        return chip(parts)._replace(role="legend entry", name=name)

    def room_left(self) -> float:
        """The height that is left on the last page so far."""
        return self.height - sum(block.height + GAP for block in self._paginated()[-1])

    def pages(self) -> Iterator[Picture]:
        filled = self._paginated()
        for number, blocks in enumerate(filled, 1):
            text = f"{self.title}  ·  {number}/{len(filled)}  ·  {self.words['kit.credit']}"
            footer = Placed(self.typesetter.text(text, 7, GREY), MARGIN, self.paper[1] - MARGIN - 4)
            yield drawn(*self.paper, [Placed(above(blocks, GAP), MARGIN, MARGIN), footer])

    def _paginated(self) -> list[list[Picture]]:
        filled: list[list[Picture]] = []
        room = 0.0
        for block in self.blocks:
            block = block.within(self.width, self.height)
            if block.height > room:
                filled.append([])
                room = self.height
            filled[-1].append(block)
            room -= block.height + GAP
        return filled


def chip(parts: Sequence[Picture]) -> Picture:
    """The parts side by side, in a thin rounded frame."""
    return beside(parts, 4).padded(6, 3).framed(RULE, None, 4, 0.6)
