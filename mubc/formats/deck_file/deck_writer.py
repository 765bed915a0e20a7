"""Writing a deck file, and telling whether one was edited since."""

import json
import re
from collections.abc import Iterable, Iterator

from mubc.model.deck import Deck
from mubc.model.machine import Tape
from mubc.model.shapes import SHAPES, spaced
from mubc.model.tape_lanes import Lane
from mubc.text.tape_spelling import quote, spell_tape

FORMAT = "mub-deck/1"
# Only for a deck of several tapes, which a release that knows no better would misread.
FORMAT_WITH_TAPES = "mub-deck/2"
LONGEST_KEY = 1024

_CHECKSUM = re.compile(r"^(?:# )?checksum: '(\w+)'.*\n?", re.MULTILINE)
_LOOKS_LIKE_A_DECK = re.compile(r"\bformat\W{1,9}mub-deck|^cards *:", re.MULTILINE | re.I)


def deck_text(deck: Deck, names_ring: bool = True) -> str:
    """The deck's file. Without `names_ring`, the ring is left to the game's rule."""
    text = "".join(line + "\n" for line in _lines(deck, names_ring))
    return text + checksum_line(text)


def checksum_line(text: str) -> str:
    return f"checksum: '{_checksum(text)}'  # lets mubc see an edit, and not write over it\n"


def is_untouched(text: str) -> bool:
    written = _CHECKSUM.search(text)
    return written is not None and written[1] == _checksum(_CHECKSUM.sub("", text))


def is_edited_deck(text: str) -> bool:
    """Whether this is a deck that someone wrote or changed by hand."""
    return bool(_LOOKS_LIKE_A_DECK.search(text)) and not is_untouched(text)


def yaml_text(text: str) -> str:
    return quote(text) if text.isprintable() else json.dumps(text, ensure_ascii=False)


def yaml_key(key: str, indent: str) -> str:
    """A key up to its colon. YAML wants a long one marked, and the colon on the next line."""
    return f"{indent}{key}:" if len(key) <= LONGEST_KEY else f"{indent}? {key}\n{indent}:"


def _checksum(text: str) -> str:
    """A hash of the text, less line ends and trailing spaces, which editors and git change."""
    import hashlib

    lines = "\n".join(filter(None, map(str.rstrip, text.split("\n"))))
    return hashlib.sha256(lines.encode()).hexdigest()[:12]


def _lines(deck: Deck, names_ring: bool) -> Iterator[str]:
    yield f"format: {FORMAT_WITH_TAPES if deck.lanes else FORMAT}"
    yield f"name: {yaml_text(deck.name)}"
    yield from scope_lines(deck)
    if deck.has_row:
        yield f"row: '{spaced(deck.row)}'"
    if deck.has_marks:
        yield "marks: 'yes'  # the row's first ▽ * only place the ring, and are rubbed out"
    elif deck.has_row and names_ring:
        yield f"ring: {deck.ring + 1}"
    yield from reading_lines(deck)
    yield "cards:  # state, active shape, new state, new shape, direction"
    for card in deck.cards:
        if card.shape == SHAPES[0] and card.stack > 1:
            yield ""
        yield f"  - {card}"
    halts = ((f"{c.stack} {c.shape}", c.outcome) for c in deck.cards if c.outcome is not None)
    yield from _section("outcomes:  # by halting card", halts)
    yield from _section("stack_names:", deck.stack_names.items())
    yield from _section("activities:", deck.activities.items())


def scope_lines(deck: Deck) -> Iterator[str]:
    yield f"scope: {deck.scope}"
    if deck.matching is not None:
        yield f"matching: {yaml_text(deck.matching)}"
    if deck.inputs:
        yield "inputs:"
        yield from (f"  - {_input(deck, tape)}" for tape in deck.inputs)
    if deck.inputs_given:
        yield "inputs_given: 'yes'  # they were given when compiling, in place of the source's own"


def reading_lines(deck: Deck) -> Iterator[str]:
    legend = ((yaml_text(symbol), spaced(code)) for symbol, code in deck.legend.items())
    yield from _section("symbols:", legend)
    if deck.lanes:
        yield "tapes:  # the cells of each, counted from 1, and the mark for its head"
        yield from map(_lane, deck.lanes.lanes)
    if deck.is_row:
        yield "universal:  # how to read the result from the row"
        yield f"  layout: {deck.layout}"
        ends = ((f"'{spaced(bits)}'", outcome) for bits, outcome in deck.row_outcomes.items())
        yield from ("  " + line for line in _section("outcomes:  # by last condition", ends))
        names = ((f"'{spaced(bits)}'", name) for bits, name in deck.row_state_names.items())
        yield from ("  " + line for line in _section("states:", names))


def _input(deck: Deck, tape: Tape) -> str:
    if contents := deck.lanes and deck.lanes.input_of(tape, deck.blank):
        texts = (yaml_text(spell_tape(Tape(cells), deck.symbols)) for cells in contents)
        return f"[{', '.join(texts)}]"
    return yaml_text(spell_tape(tape, deck.symbols))


def _lane(lane: Lane) -> str:
    marked = "" if lane.marked_at is None else f", marked: {lane.marked_at + 1}"
    places = f"first: {lane.first + 1}, last: {lane.last + 1}, input: {lane.input_at + 1}"
    return f"  - {{{places}, mark: {yaml_text(lane.mark)}{marked}}}"


def _section(heading: str, pairs: Iterable[tuple[object, str]]) -> list[str]:
    lines = [f"{yaml_key(str(key), '  ')} {yaml_text(value)}" for key, value in pairs]
    return [heading, *lines] if lines else []
