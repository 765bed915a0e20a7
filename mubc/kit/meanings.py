"""What shapes and rows mean, in words: the one place where the printed kit reads them."""

from collections.abc import Sequence

from mubc.decks.playing import Result
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck, Stack
from mubc.model.machine import FOREVER, MISTAKE, RESERVED_OUTCOMES, Symbol
from mubc.model.shapes import KEYS, SHAPES, Shape
from mubc.rows.universal import has_universal_cards
from mubc.text.spelling import visible
from mubc.wording import Wording

LONGEST_SYMBOL = 40
LONGEST_TAPE_SHOWN = 240


def has_legend(deck: Deck) -> bool:
    return deck.legend != SHAPES_AS_SYMBOLS


def held_shapes(deck: Deck) -> str:
    """Those that the row can come to hold, from its own start or any tape of the legend."""
    held = set(deck.row).union(*deck.legend.values())
    while written := {card.write for card in deck.cards if card.shape in held} - held:
        held |= written
    return "".join(shape for shape in SHAPES if shape in held)


def symbol_name(deck: Deck, symbol: Symbol) -> str:
    return visible(symbol, deck.symbols)[:LONGEST_SYMBOL]


def stands_for(deck: Deck, stack: Stack, shape: Shape, words: Wording) -> list[str]:
    """What a shape means to a stack. Where a symbol takes two, a line for each half it may be."""
    if deck.is_row or (has_universal_cards(deck) and not has_legend(deck)):
        return [words.table["universal_shapes"][KEYS[shape]]]
    if not has_legend(deck) or deck.width > 2:
        return []
    if deck.width == 1:
        symbol = deck.symbol_of.get(shape)
        blank = f" ({words['blank']})" * (symbol == deck.blank)
        return [] if symbol is None else [f"= {symbol_name(deck, symbol)}{blank}"]
    lines = []
    for half in _halves_met(deck, stack):
        names = [
            symbol_name(deck, each) for each in deck.symbols if deck.legend[each][half] == shape
        ]
        if names:
            lines.append(words.say(("first_half", "second_half")[half], symbols=" ".join(names)))
    return lines


def _halves_met(deck: Deck, stack: Stack) -> list[int]:
    """Every card moves the ring, so it is on a cell's first and second shape by turns."""
    met, latest = set[tuple[Stack, int]](), {(1, 0)}
    while latest:
        met |= latest
        cards = ((deck.card(each, shape), half) for each, half in latest for shape in SHAPES)
        latest = {(card.next, 1 - half) for card, half in cards if card.next} - met
    return [half for half in (0, 1) if (stack, half) in met]


def spelling(deck: Deck, moment: Result) -> str | None:
    """What the row spells, if it can be read and that means something."""
    if moment.tape is None or not has_legend(deck) or moment.outcome in (FOREVER, MISTAKE):
        return None
    return _spelled(deck, moment.tape)


def ending(deck: Deck, end: Result, words: Wording) -> str:
    """Why the dance ended, and what the row spells."""
    sentences = []
    if end.outcome in RESERVED_OUTCOMES:
        sentences.append(words[f"{end.outcome}_means"])
    elif end.outcome is not None:
        sentences.append(words.say("outcome_is", outcome=words.outcome(end.outcome)))
    if (tape := spelling(deck, end)) is not None:
        sentences.append(words.say("row_spells" if tape else "row_spells_nothing", tape=tape))
    return " ".join(sentences)


def _spelled(deck: Deck, cells: Sequence[Symbol]) -> str:
    names = [symbol_name(deck, cell) for cell in cells[:LONGEST_TAPE_SHOWN]]
    return " ".join(names + ["..."] * (len(cells) > len(names)))
