"""A picture of a game: the board by possessor, the standings, and who owes whom."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from math import cos, dist, pi, sin

from mubc.drawing.arrows import Arrow, lay_out
from mubc.drawing.colours import distinct_colour
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import (
    CENTRE,
    GREY,
    INK,
    PAPER,
    RULE,
    Path,
    Picture,
    Placed,
    Point,
    above,
    beside,
    circle,
    drawn,
    in_lines,
    line,
    polygon,
)
from mubc.glyph.board import Glyph
from mubc.glyph.captions import board_note, player_note, whose_turn
from mubc.glyph.events import Player
from mubc.glyph.game import Game
from mubc.wording import Wording

RADIUS = 21
SPACING = 66
LARGEST_BOARD = 2_400
SMALLEST_WIDTH = 480
ARC_PIECES = 48


class GamePainter:
    """Draws a game."""

    def __init__(self, game: Game, typesetter: Typesetter, words: Wording) -> None:
        self.game = game
        self.typesetter = typesetter
        self.words = words
        self.colours = {player: distinct_colour(n + 1) for n, player in enumerate(game.players)}

    def picture(self) -> Picture:
        game, typesetter, words = self.game, self.typesetter, self.words
        board = self._board()
        width = max(board.width, SMALLEST_WIDTH)
        title = words.say("glyph.picture_title", turn=whose_turn(game))
        note = words(board_note(game))
        key = f"{note[0].upper()}{note[1:]}. {words['glyph.picture_key']}"
        parts = [
            typesetter.text(title, 16, bold=True).within(width),
            board,
            typesetter.paragraph(key, 9, width, GREY),
            typesetter.text(words["glyph.picture_standings"], 12, bold=True),
            above(in_lines(self._standings(), width, 14), 5),
        ]
        if game.debts:
            heading = typesetter.text(words["glyph.picture_debts"], 12, bold=True)
            parts += [heading, self._debts(width)]
        return above(parts, 12).padded(24)

    def _board(self) -> Picture:
        positions = self.game.board.positions
        xs, ys = zip(*positions.values(), strict=True)
        gaps = filter(None, (dist(*pair) for pair in combinations(positions.values(), 2)))
        extent = max(max(xs) - min(xs), max(ys) - min(ys)) or 1
        scale, edge = min(SPACING / min(gaps, default=1), LARGEST_BOARD / extent), SPACING / 2
        at = {
            glyph: (edge + (x - min(xs)) * scale, edge + (y - min(ys)) * scale)
            for glyph, (x, y) in positions.items()
        }
        neighbours = self.game.neighbours
        pairs = sorted((one, other) for one in at for other in neighbours[one] if one < other)
        lines = [line(at[one], at[other], stroke=RULE, thickness=2) for one, other in pairs]
        glyphs = [part for glyph in positions for part in self._glyph(glyph, at[glyph])]
        width, height = (max(point[axis] for point in at.values()) + edge for axis in (0, 1))
        return drawn(width, height + 6, [*lines, *glyphs])

    def _glyph(self, glyph: Glyph, centre: Point) -> Iterator[Path | Placed]:
        x, y = centre
        holders = self.game.holders(glyph)
        yield circle(x, y, RADIUS).solid(PAPER)
        for number, holder in enumerate(holders):
            turns = ((number + n / ARC_PIECES) / len(holders) for n in range(ARC_PIECES + 1))
            arc = [(x - RADIUS * sin(2 * pi * t), y - RADIUS * cos(2 * pi * t)) for t in turns]
            yield polygon([centre, *arc], self.colours[holder])
        yield circle(x, y, RADIUS)._replace(stroke=INK if holders else RULE)
        shown = holders if len(holders) <= 2 else [holders[0], f"+{len(holders) - 1}"]
        names = [self.typesetter.text(each, 8).within(2 * RADIUS - 6) for each in shown]
        label = [self.typesetter.text(glyph, 10, INK if holders else GREY, bold=True), *names]
        yield above(label, -1, CENTRE).within(2 * RADIUS - 5, 2 * RADIUS - 8).centred_on(x, y)
        debtors = [each for each in self.game.players if glyph in self.game.indentured(each)]
        tags = beside((self._tag(each, 7) for each in debtors), 1)
        yield tags.within(SPACING - 4).centred_on(x, y + RADIUS + 5)

    def _tag(self, player: Player, size: float) -> Picture:
        name = self.typesetter.text(player, size).within(20 * size)
        return name.padded(size / 2, size / 5).framed(INK, self.colours[player], size / 2, 0.6)

    def _standings(self) -> Iterator[Picture]:
        for each in self.game.standings():
            size = self.words.count(each.largest_arrangement, "glyph")
            detail = self.words(player_note(each)) or size
            place = self.typesetter.text(f"{each.place}.", 10, bold=True)
            yield beside(
                [place, self._tag(each.player, 10), self.typesetter.text(detail, 9, GREY)], 4
            )

    def _debts(self, width: float) -> Picture:
        totals = self.game.debt_totals()
        players = list(dict.fromkeys(player for pair in totals for player in pair))
        arrows = [
            Arrow(players.index(debtor), players.index(creditor), self._owes(number))
            for (debtor, creditor), number in totals.items()
        ]
        with suppress(NoGraphvizError):
            tags = [self._tag(player, 11) for player in players]
            return lay_out(tags, arrows, (width, width)).padded(2).within(width)
        rows = (
            beside([self._tag(d, 10), self._owes(n), self._tag(c, 10)])
            for (d, c), n in totals.items()
        )
        return above(rows, 4)

    def _owes(self, number: int) -> Picture:
        label = self.words.say("glyph.picture_owes", tosses=number)
        return self.typesetter.text(label, 9).padded(3, 1)
