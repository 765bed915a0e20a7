"""Tapes as people type them: split at spaces if there are any, else by character.

Brackets mark the head, and single quotes keep an unusual symbol in one piece.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from mubc.model.kinds import AnyMachine
from mubc.model.machine import Symbol, Tape
from mubc.model.shapes import SHAPES, typed_shape
from mubc.text.errors import MubcError, Place, nearest
from mubc.wording import ENGLISH, Message, Wording

SHOWN_CELLS = 80
UNTYPABLE_BLANKS = (" ", "□")

_QUOTED = r"'(?:[^']|'')+'|‘[^’][^‘’]*’"
_WORD = re.compile(rf"\[\s*(?:{_QUOTED}|\S+?)\s*\](?!\S)|(?:{_QUOTED})(?!\S)|\S+")
_BRACKETED = re.compile(rf"\[(?:{_QUOTED}|[^\]][^\[\]]*)\]")
_QUOTED_PIECE = re.compile(_QUOTED)


def read_tape(text: str, symbols: Sequence[Symbol], place: Place) -> Tape:
    """The tape that `text` spells. `symbols` has the blank first; `place` is where it starts."""
    known = frozenset(symbols)
    cells: list[Symbol] = []
    heads = []
    for offset, piece in _pieces(text, known):
        name = piece
        if piece not in known and len(piece) > 2 and piece[0] + piece[-1] == "[]":
            heads.append(len(cells))
            name = piece[1:-1].strip()
        if name not in known and _QUOTED_PIECE.fullmatch(name):
            name = unquote(name)
        symbol = name if name in known else _stand_in(name, symbols)
        if symbol is None or len(heads) > 1:
            where = replace(place, column=place.column and place.column + offset, length=len(piece))
            if symbol is None:
                raise _unknown_symbol(name, symbols, where)
            raise MubcError(Message("tapes.second_head"), where)
        cells.append(symbol)
    return Tape(tuple(cells), heads[0] if heads else 0)


def names_in(text: str) -> Iterator[str]:
    """Every piece of the text that `read_tape` could take for a symbol, if it knew that one."""
    for _, piece in chain(_pieces(text, ()), enumerate(_WORD.findall(text))):
        name = piece[1:-1].strip() if piece[0] + piece[-1] == "[]" else piece
        yield from (piece, name, unquote(name) if _QUOTED_PIECE.fullmatch(name) else name)


def spell_tape(tape: Tape, symbols: Sequence[Symbol]) -> str:
    """The shortest spelling that `read_tape` reads back."""
    if not tape.cells:
        return ""
    cells, head = tape.padded(symbols[0])
    if symbols[0] == " " and "_" not in symbols:
        cells = tuple("_" if cell == " " else cell for cell in cells)
    words = [cell if re.fullmatch(r"[^\s\[\]'\"‘’“”]+", cell) else quote(cell) for cell in cells]
    by_character = all(len(word) == 1 and not unicodedata.combining(word) for word in words)
    by_character = by_character and unicodedata.is_normalized("NFC", "".join(words))
    if len(words) == 1 and not by_character:
        return quote(cells[0])
    if head:
        words[head] = f"[{words[head]}]"
    if by_character and not (head and "[" in symbols):
        return "".join(words)
    return " ".join(words)


def spell_input(machine: AnyMachine, tape: Tape) -> str:
    """The tape as an input is typed for the machine's format, or in our spelling if it cannot."""
    cells, head = tape.padded(machine.blank)
    terms = machine.input_terms
    if not terms.is_literal or (head and not terms.head_mark) or max(map(len, cells)) > 1:
        return spell_tape(tape, list(dict.fromkeys([*machine.symbols, *cells])))
    mark = terms.head_mark if head else ""
    return "".join((*cells[:head], mark, *cells[head:]))


def visible(symbol: Symbol, symbols: Sequence[Symbol]) -> str:
    """The symbol for display. A blank that is hard to see is `_`, unless that is another symbol."""
    if symbol == symbols[0] and symbol in UNTYPABLE_BLANKS and "_" not in symbols:
        return "_"
    return symbol if symbol.strip() else quote(symbol)


def show_tape(
    cells: Sequence[Symbol],
    symbols: Sequence[Symbol],
    head: int | None = None,
    words: Wording = ENGLISH,
) -> str:
    """The tape for display, with its cells apart. A long one is cut in the middle."""

    def word(index: int) -> str:
        shown = visible(cells[index], symbols)
        return f"[{shown}]" if index == head else shown

    if len(cells) <= SHOWN_CELLS:
        return " ".join(map(word, range(len(cells)))) or words.say("tapes.empty")
    reach = SHOWN_CELLS // 6
    centres = [0, len(cells) - 1, *([] if head is None else [head])]
    near = {index for centre in centres for index in range(centre - reach, centre + reach + 1)}
    pieces, previous = [], -1
    for index in sorted(index for index in near if 0 <= index < len(cells)):
        if index - previous > 1:
            pieces.append(words.say("tapes.gap", count=index - previous - 1))
        pieces.append(word(index))
        previous = index
    return " ".join(pieces)


def _unknown_symbol(name: str, symbols: Collection[Symbol], place: Place) -> MubcError:
    if name.startswith("[") != name.endswith("]") and name.strip("[]") in ("", *symbols):
        return MubcError(Message("tapes.lone_bracket"), place)
    hint = nearest(name, symbols)
    if not hint and len(name) > 1 and all(character in symbols for character in name.strip("[]")):
        hint = Message("tapes.split_at_spaces")
    return MubcError(Message("tapes.unknown_symbol", name=name, symbols=symbols), place, hint)


def characters(text: str) -> list[str]:
    """The characters as they are seen: an accent or an emoji's mark stays with its letter."""
    starts = [at for at, each in enumerate(text) if not (at and _joins_previous(each))]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def quote(name: str) -> str:
    return "'" + name.replace("'", "''") + "'"


def unquote(text: str) -> str:
    """The text within its quotes. Within straight ones, a doubled quote stands for one."""
    return text[1:-1].replace(text[0] * 2, text[0]) if text[0] in "'\"" else text[1:-1]


def _pieces(text: str, known: Collection[Symbol]) -> Iterator[tuple[int, str]]:
    words = [(match.start(), match[0]) for match in _WORD.finditer(text)]
    if len(words) != 1:
        yield from words
        return
    start, word = words[0]
    whole = word in known and not all(character in known for character in word)
    if whole or _QUOTED_PIECE.fullmatch(word.strip("[]")):
        yield start, word
        return
    at = 0
    while at < len(word):
        end = at + 1
        if word[at] not in known and (
            match := _BRACKETED.match(word, at) or _QUOTED_PIECE.match(word, at)
        ):
            end = match.end()
        while end < len(word) and word[end] not in known and _joins_previous(word[end]):
            end += 1
        yield start + at, word[at:end]
        at = end


def _joins_previous(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _stand_in(name: str, symbols: Sequence[Symbol]) -> Symbol | None:
    """The symbol that `name` is typed for: `_` for an unusual blank, `0 1 v x * y` for shapes."""
    if name == "_" and symbols[0] in UNTYPABLE_BLANKS:
        return symbols[0]
    shape = typed_shape(name) if symbols[0] == SHAPES[0] else None
    return shape if shape in symbols else None
