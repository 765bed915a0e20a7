"""A space-time diagram: the tape across, the steps downwards, and the path of the head."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageColor

from mubc.decks.playing import round_interval, start
from mubc.drawing import marks
from mubc.drawing.colours import distinct_colour
from mubc.drawing.fonts import Typesetter
from mubc.drawing.labels import is_shape
from mubc.drawing.picture import (
    ALARM,
    END,
    GREY,
    PAPER,
    RULE,
    Path,
    Picture,
    Placed,
    Point,
    above,
    beside,
    box,
    circle,
    drawn,
    in_lines,
    line,
)
from mubc.drawing.png import to_png
from mubc.engine.simulation import Simulation
from mubc.model.deck import Deck
from mubc.model.machine import Machine, Symbol
from mubc.text.errors import counted
from mubc.text.spelling import visible

MOST_ROWS = 1200
MOST_COLUMNS = 1200
WIDTH = 900
HEIGHT = 1300
LARGEST_CELL = 28
SIGNS_FROM_CELL = 16
MARGIN = 28
KEYED_SYMBOLS = 40


class _Sample(NamedTuple):
    step: int
    head: int
    cells: list[Symbol]


def space_time(subject: Machine | Deck, steps: int, typesetter: Typesetter) -> bytes:
    """The first `steps` steps, as PNG."""
    end = start(subject).advance(steps)
    low, high = min(*end.extent(), end.head), max(*end.extent(), end.head)
    columns = range(low, high + 1, ceil((high - low + 1) / MOST_COLUMNS))
    every = round_interval(end.steps + 1, MOST_ROWS)
    samples = list(
        _samples(start(subject), sorted({*range(0, end.steps, every), end.steps}), columns)
    )
    across = max(1, min(LARGEST_CELL, WIDTH // len(columns)))
    down = max(1, min(across, HEIGHT // len(samples)))
    if down < SIGNS_FROM_CELL <= across and len(samples) * SIGNS_FROM_CELL <= 2 * HEIGHT:
        down = SIGNS_FROM_CELL
    if len(samples) * down < len(columns) * across // 8:
        down = min(LARGEST_CELL, len(columns) * across // 8 // len(samples))
    machine = subject.machine if isinstance(subject, Deck) else subject
    seen = {machine.blank}.union(*(sample.cells for sample in samples))
    colours = {each: distinct_colour(n) for n, each in enumerate(machine.symbols) if each in seen}

    def sign(symbol: Symbol, size: float) -> Picture:
        if is_shape(symbol, machine):
            return marks.shape(symbol, size)
        return typesetter.text(visible(symbol, machine.symbols), size)

    plot = _overlay(samples, columns, across, down, is_sampled=every > 1)
    if down >= SIGNS_FROM_CELL:
        signs = [
            sign(symbol, 11).within(across - 2).centred_on((x + 0.5) * across, (y + 0.5) * down)
            for y, sample in enumerate(samples)
            for x, symbol in enumerate(sample.cells)
            if symbol != machine.blank
        ]
        plot = drawn(plot.width, plot.height, [plot, *signs])
    axis = _step_axis(typesetter, samples, down)
    width = max(axis.width + plot.width, 460)
    swatches = [
        beside([Picture(16, 16).framed(RULE, colour), sign(symbol, 14)], 5)
        for symbol, colour in list(colours.items())[:KEYED_SYMBOLS]
    ]
    head = drawn(18, 16, [line((0, 8), (18, 8), stroke=ALARM, thickness=2)])
    swatches.append(
        beside([head, typesetter.text("ring" if isinstance(subject, Deck) else "head", 13)], 5)
    )
    facts = [f"{counted(end.steps, 'step')}, running downwards", counted(high - low + 1, "cell")]
    facts += [f"one step in {every:,} shown"] if every > 1 else []
    facts += [f"one cell in {columns.step:,} shown"] if columns.step > 1 else []
    top = above(
        [
            typesetter.text(subject.name, 20, bold=True).within(width),
            typesetter.paragraph("; ".join(facts), 13, width, GREY),
            *in_lines(swatches, width, 16),
        ],
        8,
    )
    left, below = MARGIN + ceil(axis.width), MARGIN + ceil(top.height) + 20
    whole = drawn(
        ceil(width) + 2 * MARGIN,
        below + plot.height + MARGIN,
        [Placed(top, MARGIN, MARGIN), Placed(axis, MARGIN, below), Placed(plot, left, below)],
    )
    backdrop = Image.new("RGB", (int(whole.width), int(whole.height)), PAPER)
    size = int(plot.width), int(plot.height)
    backdrop.paste(_raster(samples, colours).resize(size, Image.Resampling.NEAREST), (left, below))
    return to_png(whole, 1, backdrop)


def _samples(run: Simulation, steps: list[int], columns: range) -> Iterator[_Sample]:
    for step in steps:
        run.advance(step)
        yield _Sample(step, run.head, run.symbols_at(columns))


def _raster(samples: list[_Sample], colours: dict[Symbol, str]) -> Image.Image:
    pixels = {symbol: bytes(ImageColor.getrgb(colour)) for symbol, colour in colours.items()}
    data = b"".join(b"".join(map(pixels.__getitem__, sample.cells)) for sample in samples)
    return Image.frombytes("RGB", (len(samples[0].cells), len(samples)), data)


def _overlay(
    samples: list[_Sample], columns: range, across: int, down: int, is_sampled: bool
) -> Picture:
    """The frame and the head. Between samples its path is not known, so there it is only dots."""
    width, height = len(columns) * across, len(samples) * down
    points = [
        (((sample.head - columns.start) // columns.step + 0.5) * across, (y + 0.5) * down)
        for y, sample in enumerate(samples)
    ]
    paths: list[Path] = [box(width, height)._replace(stroke=RULE)]
    if is_sampled or len(points) == 1:
        paths += [circle(x, y, 1.4).solid(ALARM) for x, y in points]
    elif down >= SIGNS_FROM_CELL:
        frames = (
            box(across - 2, down - 2, 4, x - across / 2 + 1, y - down / 2 + 1) for x, y in points
        )
        paths += [frame._replace(stroke=ALARM, thickness=2) for frame in frames]
        paths += [_link(one, other) for one, other in pairwise(points)]
    else:
        paths.append(line(*points, stroke=ALARM, thickness=1.5))
    return drawn(width, height, paths)


def _link(one: Point, other: Point) -> Path:
    """The middle of the way between two framed cells, which leaves their signs clear."""
    (x, y), (dx, dy) = one, (other[0] - one[0], other[1] - one[1])
    ends = ((x + dx * part, y + dy * part) for part in (0.36, 0.64))
    return line(*ends, stroke=ALARM, thickness=2)


def _step_axis(typesetter: Typesetter, samples: list[_Sample], down: int) -> Picture:
    spacing = next(n for n in (1, 2, 5, 10, 20, 50, 100) if n * down >= 56)
    last = len(samples) - 1
    rows = [*(row for row in range(0, last, spacing) if (last - row) * down >= 16), last]
    labels = {row: typesetter.text(f"{samples[row].step:,}", 12, GREY) for row in rows}
    width = max(label.width for label in labels.values())
    placed = (
        label.in_box(width, align=END).centred_on(width / 2, (row + 0.5) * down)
        for row, label in labels.items()
    )
    return drawn(width + 8, len(samples) * down, placed)
