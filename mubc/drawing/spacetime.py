"""A space-time diagram: the tape across, the steps downwards, and the path of the head."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil

from PIL import Image

from mubc.drawing import game_signs
from mubc.drawing.colours import channels
from mubc.drawing.diagram_content import Box
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graph_geometry import between
from mubc.drawing.labels import is_shape, short
from mubc.drawing.picture import (
    ALARM,
    END,
    GREY,
    INK,
    PAPER,
    RULE,
    START,
    TINT,
    Path,
    Picture,
    Placed,
    Point,
    above,
    beside,
    box,
    drawn,
    in_lines,
    line,
)
from mubc.drawing.png import to_png
from mubc.drawing.run_history import History, history_of
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck
from mubc.model.machine import FOREVER, STUCK, Machine, State, Symbol
from mubc.model.tape_lanes import BAR
from mubc.text.tape_spelling import SHOWN_CELLS, show_tape, visible
from mubc.wording import ENGLISH, Wording

MOST_ROWS = 1200
MOST_COLUMNS = 1200
WIDTH = 900
HEIGHT = 1300
LARGEST_CELL = 28
# A cell of this size has room for a sign, and a row of this height for the state's name.
LETTERED_FROM = 16
MARGIN = 28
KEYED_SYMBOLS = 40
LANE = 18
MOST_LANES = 30
WIDEST_STATE = 220


def space_time(
    subject: Machine | Deck, steps: int, typesetter: Typesetter, words: Wording = ENGLISH
) -> bytes:
    """The first `steps` steps, as PNG."""
    history = history_of(subject, steps, MOST_ROWS, MOST_COLUMNS)
    return _Chart(subject, history, typesetter, words).png()


class _Chart:
    """Draws a run's history, with its heading, its axis of steps and its states."""

    def __init__(
        self, subject: Machine | Deck, history: History, typesetter: Typesetter, words: Wording
    ) -> None:
        self.subject = subject
        self.deck = subject if isinstance(subject, Deck) else None
        self.history = history
        self.machine = history.machine
        self.typesetter = typesetter
        self.words = words
        self.across, self.down = _cell_size(len(history.places), len(history.moments))
        self.height = self.down * len(history.moments)
        # Where rows are too thin for names, each state gets a lane, which is dark while it lasts.
        seen = {moment.state for moment in history.moments}
        states = [state for state in self.machine.rules if state in seen]
        self.lanes = states if self.down < LETTERED_FROM and len(states) <= MOST_LANES else []

    def png(self) -> bytes:
        plot, steps, states = self._plot(), self._step_axis(), self._states()
        left = ceil(steps.width) + 8
        width = max(left + plot.width + 10 + states.width, 460)
        top = self._heading(width)
        below = MARGIN + ceil(top.height) + 50
        whole = drawn(
            ceil(width) + 2 * MARGIN,
            below + self.height + MARGIN,
            [
                Placed(top, MARGIN, MARGIN),
                Placed(steps, MARGIN, below),
                Placed(plot, MARGIN + left, below),
                Placed(states, MARGIN + left + plot.width + 10, below),
            ],
        )
        backdrop = Image.new("RGB", (int(whole.width), int(whole.height)), PAPER)
        cells = _raster(self.history).resize(
            (int(plot.width), self.height), Image.Resampling.NEAREST
        )
        backdrop.paste(cells, (MARGIN + left, below))
        return to_png(whole, 1, backdrop)

    def _heading(self, width: float) -> Picture:
        text = self.typesetter
        swatches = [
            beside([Picture(16, 16).framed(RULE, colour), self._sign(symbol, 14)], 5)
            for symbol, colour in list(self.history.colours.items())[:KEYED_SYMBOLS]
        ]
        head = drawn(18, 16, [line((0, 8), (18, 8), stroke=ALARM, thickness=2)])
        name = self.words["diagrams.run_ring" if self.deck else "diagrams.run_head"]
        swatches.append(beside([head, text.text(name, 13)], 5))
        lanes = [text.text(self._lane_key(state), 12, GREY).within(width) for state in self.lanes]
        parts = [
            text.text(self.subject.name, 20, bold=True).within(width),
            text.paragraph("; ".join(self._facts()), 13, width, GREY),
            *(text.paragraph(sentence, 13, width) for sentence in self._ending()),
            *in_lines(swatches, width, 16),
            *in_lines(lanes, width, 14),
        ]
        return above(parts, 8)

    def _facts(self) -> Iterator[str]:
        words, history = self.words, self.history
        yield words.say("diagrams.run_steps", steps=history.moments[-1].step)
        yield words.count(
            history.places.stop - history.places.start, "shape" if self.deck else "cell"
        )
        if history.every > 1:
            yield words.say("diagrams.run_some_steps", every=history.every)
        if history.places.step > 1:
            yield words.say("diagrams.run_some_cells", every=history.places.step)

    def _ending(self) -> Iterator[str]:
        words, end = self.words, self.history.end
        if end is None or end.outcome is None:
            return
        yield words.say(
            "common.stuck_means" if end.outcome == STUCK else "diagrams.run_outcome",
            outcome=short(words.outcome(end.outcome)),
        )
        if end.tape is None or len(end.tape) > SHOWN_CELLS or end.outcome == FOREVER:
            return
        if self.deck and self.deck.legend == SHAPES_AS_SYMBOLS:
            return
        tape = BAR.join(
            show_tape(cells, self.subject.symbols) if cells else words["diagrams.run_blanks"]
            for cells in end.tapes or [end.tape]
        )
        yield words.say(
            "diagrams.run_row_spells" if self.deck else "diagrams.run_tape_holds", tape=tape
        )

    def _sign(self, symbol: Symbol, size: float) -> Picture:
        if is_shape(symbol, self.machine):
            return game_signs.shape(symbol, size)
        return self.typesetter.text(short(visible(symbol, self.machine.symbols)), size)

    def _plot(self) -> Picture:
        """The plot, without the colours of the cells."""
        across, down = self.across, self.down
        width = len(self.history.places) * across
        parts: list[Path | Placed] = [box(width, self.height)._replace(stroke=RULE)]
        is_lettered = min(across, down) >= LETTERED_FROM
        if is_lettered and self.history.every == 1:
            parts += _framed_cells(self.history.heads(across, down), across, down)
        else:
            parts += self.history.trail(across, down, 1.5)
        if is_lettered:
            parts += [
                self._sign(cell, 11)
                .within(across - 2)
                .centred_on((x + 0.5) * across, (y + 0.5) * down)
                for y, moment in enumerate(self.history.moments)
                for x, cell in enumerate(moment.cells)
                if cell != self.machine.blank
            ]
        return drawn(width, self.height, parts)

    def _ticks(self) -> list[int]:
        """The rows that are numbered."""
        spacing = next(n for n in (1, 2, 5, 10, 20, 50, 100) if n * self.down >= 56)
        last = len(self.history.moments) - 1
        rows = range(0, last, spacing)
        return [*(row for row in rows if (last - row) * self.down >= LETTERED_FROM), last]

    def _step_axis(self) -> Picture:
        steps = {row: self.words.number(self.history.moments[row].step) for row in self._ticks()}
        labels = {row: self.typesetter.text(step, 12, GREY) for row, step in steps.items()}
        return self._column(self.words["diagrams.run_step"], labels, END)

    def _states(self) -> Picture:
        title = self.words["diagrams.run_stack" if self.deck else "diagrams.run_state"]
        moments = self.history.moments
        if self.lanes:
            return self._column(title, {}, START, self._lanes())
        rows = range(len(moments)) if self.down >= LETTERED_FROM else self._ticks()
        labels = {}
        for row in rows:
            # A change of state stands out.
            is_new = not row or moments[row].state != moments[row - 1].state
            name = self.typesetter.text(
                self._name(moments[row].state), 12, INK if is_new else GREY, is_new
            )
            labels[row] = name.within(WIDEST_STATE)
        return self._column(title, labels, START)

    def _column(
        self, title: str, labels: dict[int, Picture], align: float, lanes: Picture | None = None
    ) -> Picture:
        """A column of labels. Its title stands above the first row, outside its bounds."""
        heading = self.typesetter.text(title, 12, GREY)
        width = max(each.width for each in (heading, lanes or heading, *labels.values()))
        rows = [(heading, -28.0 if lanes else -12.0)]
        rows += [(label, (row + 0.5) * self.down) for row, label in labels.items()]
        placed = [label.in_box(width, align=align).centred_on(width / 2, y) for label, y in rows]
        return drawn(width, self.height, [*placed, lanes or Picture()])

    def _lanes(self) -> Picture:
        parts: list[Path | Placed] = []
        for lane, state in enumerate(self.lanes):
            number = self.typesetter.text(self._lane_number(state), 10, GREY)
            parts.append(number.centred_on((lane + 0.5) * LANE, -10))
            parts.append(box(LANE - 2, self.height, 0, lane * LANE + 1).solid(TINT))
        y = 0
        for state, stay in groupby(moment.state for moment in self.history.moments):
            height = self.down * len(list(stay))
            parts.append(box(LANE - 2, height, 0, self.lanes.index(state) * LANE + 1, y).solid(INK))
            y += height
        return drawn(len(self.lanes) * LANE, self.height, parts)

    def _lane_number(self, state: State) -> str:
        return self.machine.label(state) if self.deck else str(self.lanes.index(state) + 1)

    def _lane_key(self, state: State) -> str:
        name = self._name(state)
        return name if self.deck else f"{self._lane_number(state)}: {name}"

    def _name(self, state: State) -> str:
        label = self.machine.label(state)
        if self.deck is None:
            return short(self.words.outcome(label) if self.machine.is_halting(state) else label)
        stack = int(label)
        name = self.deck.stack_names.get(stack, "") if stack else self.words["common.halt"]
        return Box(short(name), stack).heading(self.words)


def _cell_size(columns: int, rows: int) -> tuple[int, int]:
    across = max(1, min(LARGEST_CELL, WIDTH // columns))
    down = max(1, min(across, HEIGHT // rows))
    has_room_for_names = rows * LETTERED_FROM <= 2 * HEIGHT
    return across, max(down, LETTERED_FROM) if has_room_for_names else down


def _raster(history: History) -> Image.Image:
    pixels = {symbol: channels(colour) for symbol, colour in history.colours.items()}
    data = b"".join(b"".join(map(pixels.__getitem__, each.cells)) for each in history.moments)
    return Image.frombytes("RGB", (len(history.places), len(history.moments)), data)


def _framed_cells(centres: list[Point], across: int, down: int) -> Iterator[Path]:
    """A frame round each centre, and the middle of the line to the next, to leave signs clear."""
    for x, y in centres:
        frame = box(across - 2, down - 2, 4, x - across / 2 + 1, y - down / 2 + 1)
        yield frame._replace(stroke=ALARM, thickness=2)
    for one, other in pairwise(centres):
        yield line(*(between(one, other, part) for part in (0.36, 0.64)), stroke=ALARM, thickness=2)
