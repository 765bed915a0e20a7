"""Drawing the words of a state diagram: what stands in its boxes and on its arrows, and its key."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from mubc.drawing import game_signs
from mubc.drawing.diagram_content import Box, Diagram
from mubc.drawing.fonts import Typesetter
from mubc.drawing.labels import Highlight, Label, Style, Token, word_for
from mubc.drawing.picture import (
    ALARM,
    CENTRE,
    GREY,
    INK,
    PAPER,
    RULE,
    Picture,
    above,
    beside,
    in_lines,
    rule,
)
from mubc.model.machine import Move
from mubc.wording import Wording

SIZE = 11
KEY_SIZE = 9
WIDEST_LABEL = 120
WIDEST_TAPES_LABEL = 600
WIDEST_NAME = 120

HALT_FILL = "#e2e2e0"
MOVE_COLOURS = {Move.LEFT: "#1f5fa8", Move.RIGHT: "#b8560f"}
MARK_COLOURS = dict.fromkeys(Highlight, ALARM) | {Highlight.CORRECT: "#17713b"}


class Lettering:
    """Draws the text of a diagram's boxes, arrows and key."""

    def __init__(self, typesetter: Typesetter, words: Wording) -> None:
        self.typesetter = typesetter
        self.words = words

    def start(self) -> Picture:
        return self.typesetter.text(self.words["diagrams.start"], SIZE, bold=True).padded(3)

    def box(self, box: Box, style: Style) -> Picture:
        """The contents of a box, without its frame."""
        parts = [self._circled(box) if style is Style.TEXTBOOK else self._heading(box)]
        if box.labels:
            labels = self.labels(box.labels)
            parts += [rule(max(labels.width, parts[0].width), RULE), labels]
        return above(parts, 4, CENTRE)

    def labels(self, labels: Sequence[Label]) -> Picture:
        return above(map(self._label, labels), 1.5, CENTRE)

    def key(self, diagrams: Sequence[Diagram], width: float) -> Picture:
        entries = list(self._notation(diagrams[-1], width))
        notes = dict.fromkeys(note for each in diagrams for note in each.notes(self.words))
        entries += [self.typesetter.paragraph(note, KEY_SIZE, width) for note in notes]
        return above(in_lines(entries, width, 16), 4)

    def _notation(self, diagram: Diagram, width: float) -> Iterator[Picture]:
        words = self.words
        entry = partial(self.typesetter.paragraph, size=KEY_SIZE, width=width, colour=GREY)
        if diagram.style is Style.TEXTBOOK:
            read, written = words["diagrams.key_read"], words["diagrams.key_write_and_move"]
            yield beside([entry(read), game_signs.becomes(11), entry(written)], 4)
            yield entry(words["diagrams.key_initials"])
            return
        yield beside([game_signs.becomes(11), entry(words["diagrams.key_becomes"])], 4)
        yield beside([_move(Move.LEFT), entry(words["common.left"])], 4)
        yield beside([_move(Move.RIGHT), entry(words["common.right"])], 4)
        if "halt" in diagram.kinds:
            yield beside([game_signs.numeral(0, 13), entry(words["diagrams.key_halt"])], 4)
        if diagram.is_deck:
            yield beside([game_signs.numeral(7, 13), entry(words["diagrams.key_numeral"])], 4)
        yield entry(words["diagrams.key_loop_deck" if diagram.is_deck else "diagrams.key_loop"])

    def _heading(self, box: Box) -> Picture:
        title, is_bold = box.title(self.words), box.halts or box.number is None
        parts = [self.typesetter.paragraph(title, SIZE, WIDEST_NAME, bold=is_bold)] if title else []
        if box.number is not None:
            number = self.typesetter.text(str(box.number), SIZE + 1, bold=True)
            parts[:0] = [game_signs.numeral(box.number, 20), number]
        return beside(parts, 6)

    def _circled(self, box: Box) -> Picture:
        lines = box.title_lines(self.words)
        parts = [self.typesetter.text(line, SIZE).within(WIDEST_NAME) for line in lines]
        if box.number is not None:
            parts.insert(0, self.typesetter.text(str(box.number), SIZE + 1, bold=True))
        return above(parts, 0, CENTRE)

    def _label(self, label: Label) -> Picture:
        colour = MARK_COLOURS[label.mark] if label.mark else INK
        *first, last = self._tokens(label, colour)
        widest = WIDEST_TAPES_LABEL if label.has_tapes else WIDEST_LABEL
        # On a line of its own, a move or a halt would pass for another rule.
        *rows, final = in_lines(first, widest, 3) or [Picture()]
        lines = above([*rows, beside([final, last], 3)], 1, CENTRE)
        if not label.mark:
            return lines
        # The word tells the marks apart where there is no colour.
        name = self.words[f"diagrams.mark_{label.mark}"]
        word = self.typesetter.text(name, SIZE - 1, PAPER, bold=True)
        tag = word.padded(4, 3).framed(colour, colour, 3)
        marked = beside([tag, lines.padded(4, 2)]).framed(colour, PAPER, 3, 1.6)
        return marked.padded(1)._replace(role="marked", name=label.mark)

    def _tokens(self, label: Label, colour: str) -> Iterator[Picture]:
        """A picture of each token, with any comma that follows it."""
        for token, following in pairwise([*label.tokens, None]):
            if token and token.kind != "comma":
                has_comma = following and following.kind == "comma"
                comma = [self.typesetter.text(",", SIZE, colour)] if has_comma else []
                yield beside([self._token(token, colour), *comma])

    def _token(self, token: Token, colour: str) -> Picture:
        match token.kind:
            case "shape":
                return game_signs.shape(token.text, SIZE + 1, colour).padded(0, 0.5)
            case "becomes":
                return game_signs.becomes(10)
            case "else" | "any":
                return self.typesetter.text(word_for(token, self.words), SIZE, GREY)
            case "bar":
                return Picture(0.9, SIZE + 2).framed(None, GREY).padded(4, 0)
            case "move":
                return _move(Move[token.text.upper()]).padded(2, 0)
            case "halt":
                outcome = self.typesetter.text(self.words.outcome(token.text), SIZE, colour)
                return beside([game_signs.numeral(0, 13, colour), outcome], 3)
        return self.typesetter.text(word_for(token, self.words), SIZE, colour).padded(0.5, 0)


def _move(move: Move) -> Picture:
    return game_signs.arrow(move, 13, MOVE_COLOURS[move])
