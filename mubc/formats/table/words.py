"""The words of written machines, which `words.toml` lists by language."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from mubc.model.machine import Move
from mubc.text.errors import MubcError, Place
from mubc.wording import Message

MOVE_HINT = Message("table.moves")
# A # or a ; before a separator is a cell of a header or an empty first column.
COMMENT = re.compile(r"\s*(?:#(?![,;\t])|;(?!;*[^\s;]+;)|//|%|--\s)[#;/%]*")
# These are blanks wherever they stand. Others, such as B and 0, are often ordinary symbols.
USUAL_BLANKS = ("_", "□", "☐", "␣", "⊔", "▯", "⎵", "␢", "Δ", "blank", "blanco", "blanc", "space")

# Unlike 'done', such a word is a state's name wherever it stands.
STATE_NAME = re.compile(r"[qQ][_A-Z]\w*|q[a-z]|\w*[^\W\d]_?\d\w*|\w+_\w+")
WORD = re.compile(r"\w+|[^\w\s]")

_NUMBERS = {"-1", "0", "1", "+1"}
# Beside such a word for right, and with no other for left, each of these may be left, not a stay.
_PERHAPS_LEFT = {"0": {"1", "+1"}, "s": {"d"}, "-": {"+"}}
_SPELLINGS = str.maketrans("−–—′’", "---''")


@cache
def _languages() -> list[dict[str, str]]:
    return list(tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8")).values())


@cache
def words_for(meaning: str) -> str:
    """A regular expression for the words of all languages."""
    return "(?:" + "|".join(each[meaning] for each in _languages() if meaning in each) + ")"


@lru_cache(maxsize=4096)
def means(meaning: str, text: str) -> bool:
    return bool(re.fullmatch(words_for(meaning), folded(text)))


def mentions(meaning: str, text: str) -> bool:
    return bool(re.search(words_for(meaning), folded(text)))


def state_key(state: str) -> str:
    """What q0, q_0 and q₀ have in common."""
    return re.sub(r"_|[₀-₉]", lambda mark: folded(mark[0]).strip("_"), state)


def folded(text: str) -> str:
    """In small letters, without accents, and with one spelling of dashes, primes and subscripts."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_SPELLINGS))
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")


@lru_cache(maxsize=4096)
def move_of(word: str) -> Move | None:
    # Folding would make É a move, and ≠ a stay.
    is_accented = len(word) == 1 and len(unicodedata.normalize("NFD", word)) > 1
    return None if is_accented else next((move for move in Move if means(move.word, word)), None)


def is_move(word: str) -> bool:
    return move_of(word) is not None


def check_moves(places: Mapping[str, Place]) -> None:
    """Raise if, beside the other words that a table uses for moves, one is in doubt."""
    used = set(map(folded, places))
    has_left = Move.LEFT in map(move_of, used)
    for word, place in places.items():
        if not has_left and used & _PERHAPS_LEFT.get(folded(word), set()):
            raise MubcError(Message("table.ambiguous_move", text=word), place, MOVE_HINT)
        if folded(word) in _NUMBERS and used - _NUMBERS:
            raise MubcError(Message("table.numeric_move", text=word), place)
