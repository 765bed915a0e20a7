"""Several dances side by side, each as a space-time picture with its figures, to choose from."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import GREY, START, Picture, above, beside
from mubc.drawing.thumbnail import thumbnail
from mubc.model.deck import Deck
from mubc.wording import ENGLISH, Wording

WIDTH = 128
HEIGHT = 230
GAP = 18
MOST_COLUMNS = 5


class Frame(NamedTuple):
    """One dance on a contact sheet, with the title and lines of its caption."""

    deck: Deck
    steps: int
    title: str
    lines: Sequence[str]


def contact_sheet(
    title: str, frames: Sequence[Frame], typesetter: Typesetter, words: Wording = ENGLISH
) -> Picture:
    columns = ceil(len(frames) / ceil(len(frames) / MOST_COLUMNS))
    width = max(columns, 2) * (WIDTH + GAP) - GAP
    framed = [_framed(frame, typesetter) for frame in frames]
    rows = [beside(framed[at : at + columns], GAP, START) for at in range(0, len(frames), columns)]
    heading = [
        typesetter.paragraph(title, 14, width, bold=True),
        typesetter.paragraph(words["diagrams.contact_sheet_key"], 8.5, width, GREY),
    ]
    return above([above(heading, 4), *rows], GAP).padded(GAP)


def _framed(frame: Frame, typesetter: Typesetter) -> Picture:
    caption = [
        typesetter.text(frame.title, 10, bold=True).within(WIDTH),
        *(typesetter.text(line, 8.5).within(WIDTH) for line in frame.lines),
    ]
    return above([thumbnail(frame.deck, frame.steps, WIDTH, HEIGHT), above(caption, 1.5)], 5)
