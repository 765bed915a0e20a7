"""Where the answer lies in a universal row, shown on an example in its legend and layout."""

from collections.abc import Sequence

from mubc.drawing import game_signs
from mubc.drawing.picture import GREY, START, Picture, above, drawn, in_lines, line, polygon
from mubc.kit.row_meanings import symbol_name
from mubc.kit.row_pictures import NamedStretch, RowPainter
from mubc.model.deck import Deck
from mubc.model.row_program import Layout
from mubc.model.shapes import MARK, ONE, WALL, ZERO

SIZE = 14
PITCH = 19
ARCH = 11
NUMBERS = 9


def reading_picture(rows: RowPainter, width: float) -> Picture:
    """The front of a row, with its bits numbered; and those bits in order, with their symbols."""
    deck, words, text = rows.deck, rows.words, rows.typesetter.text
    symbols = [deck.symbols[-1], deck.symbols[-1], deck.blank, deck.symbols[:2][-1]]
    tape, order = _laid(deck, "".join(deck.legend[symbol] for symbol in symbols))
    head = next((at for at in order if tape[at] == ONE), order[0])
    under_head = "x" if tape[head] == ONE else "v"
    front = [*tape[:head], MARK, *tape[head + 1 :], WALL, *deck.program.state, under_head, MARK]

    def numbered(shapes: Sequence[str], places: Sequence[int], *parts: NamedStretch) -> Picture:
        """Shapes, with numbers under those at `places`, and then brackets."""
        items = [
            game_signs.shape(each, SIZE).centred_on(_x(at), PITCH / 2)
            for at, each in enumerate(shapes)
        ]
        for number, at in enumerate(places, 1):
            items.append(text(str(number), 7, bold=True).centred_on(_x(at), PITCH + NUMBERS / 2))
        signs = drawn(len(shapes) * PITCH, PITCH + NUMBERS, items)
        return above([signs, rows.brackets(parts, range(len(shapes)), PITCH)], 1)

    answer = NamedStretch(range(len(tape)), words["kit.part_answer"])
    condition = NamedStretch(range(len(tape) + 1, len(front) - 1), words["kit.part_condition"])
    cells = (
        NamedStretch(range(at * deck.width, (at + 1) * deck.width), symbol_name(deck, symbol))
        for at, symbol in enumerate(symbols)
    )
    floor = [_arch(len(front) - 2, head), numbered(front, order, answer, condition)]
    read = [Picture(0, ARCH), numbered([tape[at] for at in order], range(len(order)), *cells)]
    panels = [
        above([text(words[caption], 8.5, GREY), *parts], 1).padded(8, 0).within(width)
        for caption, parts in (("kit.example_floor", floor), ("kit.example_read", read))
    ]
    return above(in_lines(panels, width, 14), 4, START)._replace(role="reading")


def _laid(deck: Deck, bits: str) -> tuple[list[str], list[int]]:
    """The bits as they lie on the floor, and their places in the order of reading.

    A mirrored symbol is read as it lies, which is how the legend shows it.
    """
    places = range(len(bits))
    if deck.layout is Layout.FOLDED:
        size = len(bits) // 2 * 3
        order = [*range(1, size, 3), *range(size - 1, 0, -3)]
        at_place = dict(zip(order, bits, strict=True))
        return [*(at_place.get(at, ZERO) for at in range(size)), ONE], order
    if deck.layout is Layout.MIRRORED:
        return list(reversed(bits)), sorted(places, key=lambda at: -(at // deck.width))
    return list(bits), list(places)


def _x(place: int) -> float:
    return (place + 0.5) * PITCH


def _arch(start: int, end: int) -> Picture:
    """An arrow from above one place, over the row, and down to another."""
    tail, tip = _x(start), _x(end)
    shaft = line((tail, ARCH), (tail, 2), (tip, 2), (tip, ARCH - 4))
    return drawn(0, ARCH, [shaft, polygon([(tip - 3, ARCH - 5), (tip + 3, ARCH - 5), (tip, ARCH)])])
