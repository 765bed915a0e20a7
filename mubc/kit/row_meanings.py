"""What shapes and rows mean, in words: the one place where the printed kit reads them."""

from collections.abc import Iterable, Sequence

from mubc.drawing.fonts import in_prose
from mubc.engine.ending import Ending
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck
from mubc.model.machine import FOREVER, MISTAKE, RESERVED_OUTCOMES, Symbol
from mubc.model.row_program import Layout
from mubc.model.shapes import BLANK, SHAPES, Row, Shape
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.tape_spelling import visible
from mubc.wording import Wording

LONGEST_SYMBOL = 40
WORD_LENGTHS = range(3, 13)
LONGEST_TAPE_SHOWN = 240


def has_legend(deck: Deck) -> bool:
    return deck.legend != SHAPES_AS_SYMBOLS


def held_shapes(deck: Deck) -> str:
    """The shapes that the row can come to hold, from its own start or any tape of the legend."""
    return shapes_reached(deck, [deck.row, *deck.legend.values()])


def shapes_reached(deck: Deck, rows: Iterable[Row]) -> str:
    """The shapes of these rows, the blank, and all that the cards can turn them into."""
    held = {BLANK}.union(*rows)
    while written := {card.write for card in deck.cards if card.shape in held} - held:
        held |= written
    return "".join(shape for shape in SHAPES if shape in held)


def laid_code(deck: Deck, symbol: Symbol) -> Row:
    """A symbol's shapes in the order in which they lie on the floor."""
    code = deck.legend[symbol]
    return code[::-1] if deck.layout is Layout.MIRRORED else code


def shape_name(deck: Deck, shape: Shape, words: Wording) -> str:
    """What a shape is called aloud. One that stands for a word needs no second name."""
    symbol = "" if shape == BLANK else deck.symbol_of.get(shape, "")
    is_word = symbol.isalpha() and len(symbol) in WORD_LENGTHS
    return symbol if is_word else words[f"kit.shape_{SHAPES.index(shape)}"]


def named_shape(deck: Deck, shape: Shape, words: Wording) -> str:
    """A shape in a sentence: its name, then its sign."""
    return f"{shape_name(deck, shape, words)}\u00a0{in_prose(shape)}"


def symbol_name(deck: Deck, symbol: Symbol) -> str:
    return visible(symbol, deck.symbols)[:LONGEST_SYMBOL]


def role(deck: Deck, symbol: Symbol, words: Wording) -> str:
    """A note in brackets for a symbol that is no letter of the input, and else nothing."""
    if deck.lanes and symbol in deck.lanes.marks:
        return f"({words['common.head_mark']})"
    return f"({words['kit.blank']})" if symbol == deck.blank else ""


def stands_for(deck: Deck, shape: Shape, words: Wording) -> list[str]:
    """A shape's meaning: one line, or where a symbol takes two shapes, a line for each half."""
    if deck.is_row or (not has_legend(deck) and UniversalDeck.of(deck).design):
        return [words[f"kit.universal_shape_{SHAPES.index(shape)}"]]
    if not has_legend(deck) or deck.width > 2:
        return []
    if deck.width == 1:
        if (symbol := deck.symbol_of.get(shape)) is None:
            return []
        return [f"= {symbol_name(deck, symbol)} {role(deck, symbol, words)}".strip()]
    lines = []
    for half in (0, 1):
        symbols = [symbol for symbol in deck.symbols if deck.legend[symbol][half] == shape]
        if symbols:
            names = " ".join(symbol_name(deck, symbol) for symbol in symbols)
            lines.append(words.say("kit.second_half" if half else "kit.first_half", symbols=names))
    return lines


def spelling(deck: Deck, moment: Ending, words: Wording) -> str | None:
    """The tape that the row spells, unless there is no legend or no result to read."""
    if moment.tape is None or not has_legend(deck) or moment.outcome in (FOREVER, MISTAKE):
        return None
    if moment.tapes:
        tapes = (_spelled(deck, cells) or words["kit.empty"] for cells in moment.tapes)
        return "; ".join(
            f"{words.say('common.tape_number', number=number)}: {tape}"
            for number, tape in enumerate(tapes, 1)
        )
    return _spelled(deck, moment.tape)


def ending(deck: Deck, end: Ending, words: Wording) -> str:
    """Why the dance ended, and what the row spells."""
    sentences = []
    if end.outcome in RESERVED_OUTCOMES:
        sentences.append(words[f"common.{end.outcome}_means"])
    elif end.outcome is not None:
        sentences.append(words.say("kit.outcome_is", outcome=words.outcome(end.outcome)))
    if (tape := spelling(deck, end, words)) is not None:
        sentences.append(words.say("kit.meaning" if tape else "kit.meaning_empty", tape=tape))
    return " ".join(sentences)


def _spelled(deck: Deck, cells: Sequence[Symbol]) -> str:
    names = [symbol_name(deck, cell) for cell in cells[:LONGEST_TAPE_SHOWN]]
    return " ".join([*names, "..."] if len(cells) > len(names) else names)
