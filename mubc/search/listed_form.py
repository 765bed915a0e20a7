"""The form of a machine's listed inputs, as a pattern: separators stay, and stretches vary."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from mubc.engine.batch import Batch
from mubc.model.machine import Machine, Symbol, Tape
from mubc.search.input_search import Word
from mubc.text.errors import MubcError
from mubc.text.input_pattern import TYPED_BLANK, InputForm

TRIAL_STEPS = 20_000
# An input of more stretches is free text, such as 12(2+(3^(4-1))), and its signs are no form.
MOST_STRETCHES = 4


def listed_form(machine: Machine) -> InputForm | None:
    """The form that most of the inputs have, such as `1+x1+=` or `a+b+`, if one is clear."""
    blank = machine.blank
    tapes = [tape.trimmed(blank).padded(blank) for tape in machine.listed_tapes]
    words = [tape.cells for tape in tapes if set(tape.cells) != {blank}]
    if not words or all(tape.head for tape in tapes):
        return None
    varying = _varying_symbols(machine, words)
    if all(sum(key for key, _ in groupby(w, varying.__contains__)) > MOST_STRETCHES for w in words):
        minded = {cell for word in words for cell in word} - _alike(machine, varying[0])
        if len(minded) > 1 and minded.isdisjoint([blank, *varying]):
            return InputForm.checked(f"{_any_of(sorted(minded))}+", machine.symbols)

    stretch = f"{_any_of(varying)}+"
    firsts = {b for word in words for a, b in pairwise((blank, *word)) if a not in varying}
    if "0" in {*varying} - firsts and len(varying) > 1:
        # These are numbers, and none should begin with 0.
        stretch = f"{_any_of([each for each in varying if each != '0'])}{_any_of(varying)}*"

    def spelled(symbol: Symbol) -> str:
        is_typed = symbol == blank and TYPED_BLANK not in machine.symbols[1:]
        return TYPED_BLANK if is_typed else re.escape(symbol)

    def pattern_of(word: Word, blocks: Collection[Symbol]) -> str:
        parts = []
        for key, run in groupby(word, lambda each: each if each in blocks else each in varying):
            if isinstance(key, str):
                parts.append(f"{_any_of([key])}+")
            else:
                parts.append(stretch if key else "".join(map(spelled, run)))
        return "".join(parts)

    # Blocks, as in aabbcc, are tried first: each symbol has one run, and some input repeats it.
    doubled = {one for word in words for one, other in pairwise(word) if one == other}
    sorted_words = [word for word in words if len(list(groupby(word))) == len(set(word))]
    for shown, blocks in ((sorted_words if doubled >= {*varying} else [], varying), (words, [])):
        for pattern, count in Counter(pattern_of(word, blocks) for word in shown).most_common(1):
            if 2 * count > len(words):
                try:
                    return InputForm.checked(pattern, machine.symbols)
                except MubcError:
                    return None
    return None


def _varying_symbols(machine: Machine, words: Sequence[Word]) -> list[Symbol]:
    """The digits or the letters, whichever are more, or else the signs. The rest separate them."""
    cells = [cell for word in words for cell in word if cell != machine.blank]
    digits, letters = [c for c in cells if c.isdigit() or c == "|"], [*filter(str.isalpha, cells)]
    symbols = sorted(set((digits if len(digits) >= len(letters) else letters) or cells))
    return [each for each in symbols if not _separates(machine, each, words)] or symbols


def _alike(machine: Machine, symbol: Symbol) -> set[Symbol]:
    """The symbols that every state treats as it does this one."""

    def treatment(one: Symbol) -> list[object]:
        rules = (by_symbol.get(one) for by_symbol in machine.rules.values())
        return [rule and (rule.write == one or rule.write, *rule[1:]) for rule in rules]

    own = treatment(symbol)
    return {each for each in machine.symbols if treatment(each) == own}


def _separates(machine: Machine, symbol: Symbol, words: Sequence[Word]) -> bool:
    """Whether it parts like stretches, as 0 may in 111011, and a few in a row change the ending."""
    if len({word.count(symbol) for word in words}) > 1:
        return False
    word, runs = max(words, key=len), Batch(machine)
    at = word.index(symbol)
    if symbol == word[-1] or word[at + 1] == symbol or not {*word[:at]} & {*word[at:]}:
        return False
    repeated = (Tape((*word[:at], *[symbol] * more, *word[at:])) for more in range(4))
    usual, *others = (runs.run(tape, TRIAL_STEPS).outcome for tape in repeated)
    return usual not in others


def _any_of(symbols: Sequence[Symbol]) -> str:
    choices = list(map(re.escape, symbols))
    if any(len(each) > 1 for each in symbols):
        return f"({'|'.join(choices)})"
    return f"[{''.join(choices)}]" if len(choices) > 1 else choices[0]
