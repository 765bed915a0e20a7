"""A small space-time picture, with no text and no pixels."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from mubc.drawing.picture import RULE, Path, Picture, box, drawn
from mubc.drawing.run_history import History, history_of
from mubc.model.deck import Deck
from mubc.model.machine import Machine

# Finer cells than this, in points, could not be seen and would only make the file long.
SMALLEST_CELL = 0.75
# A dance of an afternoon keeps every step all the same, so that the ring's path is unbroken.
LONGEST_WHOLE_RUN = 800


def thumbnail(subject: Machine | Deck, steps: int, width: float, height: float) -> Picture:
    """The first `steps` steps, stretched to fill the size."""
    rows = steps + 1 if steps <= LONGEST_WHOLE_RUN else ceil(height / SMALLEST_CELL)
    history = history_of(subject, steps, rows, ceil(width / SMALLEST_CELL))
    across, down = width / len(history.places), height / len(history.moments)
    paper = box(width, height).solid(history.colours[history.machine.blank])
    trail = history.trail(across, down, max(0.6, min(1.6, across / 5, down / 2)))
    frame = box(width, height)._replace(stroke=RULE, thickness=0.6)
    return drawn(width, height, [paper, *_patches(history, across, down), *trail, frame])


def _patches(history: History, across: float, down: float) -> Iterator[Path]:
    """Patches of colour. A cell keeps its symbol for long, so they run down over like columns."""
    colours, x = history.colours, 0.0
    for column, alike in groupby(zip(*(moment.cells for moment in history.moments), strict=True)):
        width, y = across * len(list(alike)), 0.0
        for symbol, run in groupby(column):
            height = down * len(list(run))
            if symbol != history.machine.blank:
                # The outline closes the seams that smoothing would leave between patches.
                patch = box(width, height, 0, x, y)
                yield patch._replace(stroke=colours[symbol], fill=colours[symbol], thickness=0.2)
            y += height
        x += width
