"""Drawing a state diagram."""

from collections.abc import Iterator

from mubc.drawing import marks
from mubc.drawing.diagram import Box, Diagram, Label, Token
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import LayoutProgram, run_dot
from mubc.drawing.layout import Arrow, lay_out
from mubc.drawing.picture import (
    ALARM,
    CENTRE,
    GREY,
    INK,
    PAPER,
    RULE,
    TINT,
    Picture,
    Point,
    above,
    beside,
    in_lines,
    rule,
)
from mubc.model.machine import Move
from mubc.text.errors import DoesNotFitError
from mubc.wording import ENGLISH, Wording

SIZE = 11
MOST_BOXES = 250
MOST_ARROWS = 500
WIDEST_LABEL = 130
WIDEST_NAME = 120
POSTER = (900, 700)

BOX_FILL = "#faf7f0"
MARKED_FILL = "#fde3e1"
MOVE_COLOURS = {Move.LEFT: "#1f5fa8", Move.RIGHT: "#b8560f"}


class TooLargeToDrawError(DoesNotFitError):
    pass


class DiagramPainter:
    def __init__(
        self, typesetter: Typesetter, words: Wording = ENGLISH, layout: LayoutProgram = run_dot
    ) -> None:
        self.layout = layout
        self.typesetter = typesetter
        self.words = words

    def poster(self, diagram: Diagram, page: Point = POSTER) -> Picture:
        """With its title and its key."""
        graph = self.graph(diagram, page)
        title = self.typesetter.text(diagram.title, 18, bold=True)
        key = self.key(diagram, max(graph.width, 380))
        return above([title, graph, key], 18).padded(24)

    def graph(self, diagram: Diagram, page: Point) -> Picture:
        if len(diagram.boxes) > MOST_BOXES or len(diagram.arrows) > MOST_ARROWS:
            raise TooLargeToDrawError(
                f"{diagram.title} has {len(diagram.boxes):,} states and {len(diagram.arrows):,} "
                f"arrows; a picture can show {MOST_BOXES} and {MOST_ARROWS}",
                hint="write a .dot file, which has no limit",
            )
        # Graphviz starts from the first box, so the start goes first.
        boxes = [self.typesetter.text(self.words["start"], SIZE, bold=True).padded(3)]
        boxes += map(self._box, diagram.boxes)
        arrows = [Arrow(0, diagram.start + 1, None, INK, 1.8)]
        for (tail, head), labels in diagram.arrows.items():
            arrow = Arrow(
                tail + 1, head + 1, self._labels(labels).padded(4, 2).framed(RULE, PAPER, 3, 0.5)
            )
            is_marked = any(label.marked for label in labels)
            arrows.append(arrow._replace(colour=ALARM, thickness=2.4) if is_marked else arrow)
        return lay_out(boxes, arrows, page, self.layout).padded(3)

    def key(self, diagram: Diagram, width: float) -> Picture:
        def says(name: str) -> Picture:
            return self.typesetter.text(self.words[name], 9, GREY)

        entries = [
            beside([marks.becomes(11), says("key_becomes")], 4),
            *(beside([self._move(move), says(move.word)], 4) for move in MOVE_COLOURS),
            says("key_loop_deck" if diagram.is_deck else "key_loop"),
            *([says("key_unlisted")] if diagram.leaves_cards_out else []),
        ]
        return above(in_lines(entries, width, 16), 4)

    def _box(self, box: Box) -> Picture:
        heading = []
        if box.halts or box.number is None:
            title = self.words.outcome(box.name) if box.halts else box.name
            heading.append(self.typesetter.paragraph(title, SIZE, WIDEST_NAME, bold=True))
        elif box.name:
            # The source's states are often numbers too, which must not pass for the stack's.
            title = f"({box.name})" if box.name[0].isdigit() else box.name
            heading.append(self.typesetter.paragraph(title, SIZE, WIDEST_NAME))
        if box.number is not None:
            number = self.typesetter.text(str(box.number), SIZE + 1, bold=True)
            heading[:0] = [marks.numeral(box.number, 20), number]
        parts = [beside(heading, 6)]
        if box.labels:
            labels = self._labels(box.labels)
            parts += [rule(max(labels.width, parts[0].width), RULE), labels]
        body = above(parts, 4, CENTRE).padded(9, 6)
        if box.halts:
            picture = body.framed(INK, TINT, 10).padded(2.5).framed(INK, PAPER, 12.5)
        else:
            picture = body.framed(INK, BOX_FILL, 6)
        name = box.name if box.number is None else str(box.number or f"0 {box.name}")
        return picture._replace(role="node", name=name)

    def _labels(self, labels: list[Label]) -> Picture:
        return above(self._lines(labels), 1.5, CENTRE)

    def _lines(self, labels: list[Label]) -> Iterator[Picture]:
        for tokens, is_marked in labels:
            parts = [self._token(token, ALARM if is_marked else INK) for token in tokens]
            line = above(in_lines(parts, WIDEST_LABEL, 3), 1, CENTRE)
            if is_marked:
                line = line.padded(4, 2).framed(ALARM, MARKED_FILL, 3)._replace(role="marked")
            yield line

    def _token(self, token: Token, colour: str) -> Picture:
        match token.kind:
            case "shape":
                return marks.shape(token.text, SIZE + 1, colour).padded(0, 0.5)
            case "becomes":
                return marks.becomes(10)
            case "else":
                return self.typesetter.text(self.words["else"], SIZE - 1, GREY)
            case "move":
                return self._move(Move[token.text.upper()]).padded(2, 0)
            case "halt":
                outcome = self.typesetter.text(self.words.outcome(token.text), SIZE - 2, colour)
                return beside([marks.numeral(0, 13, colour), outcome], 3)
        return self.typesetter.text(token.text, SIZE, colour).padded(0.5, 0)

    def _move(self, move: Move) -> Picture:
        return marks.arrow(move, 13, MOVE_COLOURS[move])
