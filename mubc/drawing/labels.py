"""What the rules on one arrow say, as lines of tokens that each format draws in its own way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from mubc.model.machine import Machine, Move, Rule, State, Symbol, TapeAction
from mubc.model.shapes import BLANK, SHAPES
from mubc.text.tape_spelling import quote, visible
from mubc.wording import Wording

ELSE_FROM = 3
LONGEST_NAME = 40


class Style(StrEnum):
    """How a diagram is drawn: boxes with their loops inside, or a textbook's circles."""

    BOXES = "boxes"
    TEXTBOOK = "textbook"


class Highlight(StrEnum):
    """Why a rule stands out."""

    WRONG = "wrong"
    CORRECT = "correct"
    SUSPECT = "suspect"
    DIFFERS = "differs"


class Token(NamedTuple):
    """One sign or word of a label. A `move` is drawn as an arrow, an `initial` as a letter."""

    kind: Literal[
        "symbol", "shape", "becomes", "comma", "else", "move", "initial", "halt", "bar", "any"
    ]
    text: str = ""


class Label(NamedTuple):
    """One line of a rule's text: what is read, what it becomes, and the move."""

    tokens: tuple[Token, ...]
    mark: Highlight | None = None

    @property
    def has_tapes(self) -> bool:
        return any(token.kind == "bar" for token in self.tokens)

    def halting(self, outcome: str) -> "Label":
        return self._replace(tokens=(*self.tokens, Token("halt", short(outcome))))


class _Action(NamedTuple):
    """What a rule does, whatever it reads. `write` is None where the symbol is kept."""

    write: Symbol | None
    move: Move
    mark: Highlight | None


def labels_of(
    machine: Machine,
    rules: Iterable[tuple[Symbol, Rule]],
    marks: Mapping[Symbol, Highlight],
    style: Style,
    may_say_else: bool = False,
) -> Iterator[Label]:
    """One label for each set of symbols that are treated alike."""
    alike: dict[_Action, list[Symbol]] = {}
    for symbol, (write, move, _) in rules:
        action = _Action(None if write == symbol else write, move, marks.get(symbol))
        alike.setdefault(action, []).append(symbol)
    rest = _commonest_pass(alike) if may_say_else else None
    for action in sorted(alike, key=lambda each: (each == rest, each.write is None)):
        reads = [_symbol(machine, symbol) for symbol in alike[action]]
        writes = [] if action.write is None else [_symbol(machine, action.write)]
        tokens = _spelled([Token("else")] if action == rest else reads, writes, action.move, style)
        yield Label(tuple(tokens), action.mark)


def tapes_label(actions: Sequence[TapeAction], symbols: Sequence[Symbol], style: Style) -> Label:
    """A label with a part for each tape, and bars between."""

    def named(symbol: Symbol) -> Token:
        return Token("symbol", quote(symbol) if symbol == "|" else short(visible(symbol, symbols)))

    tokens: list[Token] = []
    for read, write, move in actions:
        reads = [Token("any") if read is None else named(read)]
        writes = [] if write is None or write == read else [named(write)]
        tokens += [Token("bar", "|"), *_spelled(reads, writes, move, style)]
    return Label(tuple(tokens[1:]))


def missing_rules(
    machine: Machine, state: State, symbols: Sequence[Symbol], mark: Highlight | None = None
) -> Label:
    """The halt on symbols that have no rule. With no `symbols`, it is the halt on all others."""
    reads = tuple(_symbol(machine, symbol) for symbol in symbols) or (Token("else"),)
    return Label(reads, mark).halting(machine.outcome(state, *symbols[:1]))


def _commonest_pass(alike: Mapping[_Action, Sequence[Symbol]]) -> _Action | None:
    """The action that passes over the most symbols, if they are enough to be called 'else'."""
    passes = (action for action in alike if action.write is None and not action.mark)
    commonest = max(passes, key=lambda action: len(alike[action]), default=None)
    return commonest if commonest and len(alike[commonest]) >= ELSE_FROM else None


def _spelled(reads: list[Token], writes: list[Token], move: Move, style: Style) -> list[Token]:
    """A rule's tokens. A textbook has `a → X, R`, or `a, b → R` where nothing is written."""
    if style is Style.TEXTBOOK:
        action = [*writes, Token("initial", move.word)]
        return [*_with_commas(reads), Token("becomes"), *_with_commas(action)]
    written = [Token("becomes"), *writes] if writes else []
    return reads + written + ([Token("move", move.word)] if move else [])


def _with_commas(tokens: list[Token]) -> Iterator[Token]:
    for number, token in enumerate(tokens):
        if number:
            yield Token("comma")
        yield token._replace(text=quote(token.text)) if token.text in (",", "→") else token


def plain_text(label: Label, words: Wording) -> str:
    text = "".join(_spaced(token, words) for token in label.tokens).strip()
    return f"{words[f'diagrams.mark_{label.mark}']}: {text}" if label.mark else text


def _spaced(token: Token, words: Wording) -> str:
    match token.kind:
        case "comma":
            return ","
        case "move":
            return f", {words[f'common.{token.text}']}"
        case "halt":
            return f", {words['common.halt']}: {words.outcome(token.text)}"
    return f" {word_for(token, words)}"


def word_for(token: Token, words: Wording) -> str:
    """The text of a token that is text in every format."""
    match token.kind:
        case "becomes":
            return "→"
        case "else" | "any":
            return words[f"diagrams.{token.kind}"]
        case "initial":
            return words[f"diagrams.initial_{token.text}"]
    return token.text


def is_shape(symbol: Symbol, machine: Machine) -> bool:
    # An x is a shape where the blank is ▯, and elsewhere just a letter.
    return machine.blank == BLANK and symbol in tuple(SHAPES)


def _symbol(machine: Machine, symbol: Symbol) -> Token:
    if is_shape(symbol, machine):
        return Token("shape", symbol)
    return Token("symbol", short(visible(symbol, machine.symbols)))


def short(name: str, longest: int = LONGEST_NAME) -> str:
    return name if len(name) <= longest else name[: longest - 3].rstrip() + "..."
