"""A band for each stack. Its motif and its tone tell it from every other, even without colour."""

from functools import cache

from mubc.drawing.colours import distinct_colour
from mubc.drawing.picture import INK, Path, Picture, above, circle, drawn, line, polygon
from mubc.model.deck import Stack

# A motif lies in a square of side 1, and is repeated downwards. It covers a third at most, so that
# dark on pale cannot be taken for pale on dark.
_MOTIFS = (
    polygon([(0, 0.75), (1, 0), (1, 0.25), (0, 1)]),
    circle(0.5, 0.5, 0.28),
    polygon([(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75)]),
    Path((0.5, 0), (((1.3, 0.4), (-0.3, 0.6), (0.5, 1)),)),
    polygon([(0.5, 0), (0.8, 0.5), (0.5, 1), (0.2, 0.5)]),
    polygon([(0.36, 0), (0.64, 0), (0.64, 1), (0.36, 1)]),
    Path((0, 0.1), (((0.75, 0.1), (0.75, 0.9), (0, 0.9)),), None, INK, closed=True),
    line((0.25, 0), (0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 1)),
)
# The colours of the palette that are neither nearly white nor dark when printed in grey.
_COLOURS = (1, 2, 4, 7, 6)


@cache
def band(stack: Stack, width: float, height: float) -> Picture:
    """A stack's band. The first eight are pale, the next eight dark, and the rest half of each."""
    tone, number = divmod(stack - 1, len(_MOTIFS))
    colour, motif = distinct_colour(_COLOURS[(stack - 1) % len(_COLOURS)]), _MOTIFS[number]
    squares = int(height / width)
    dark = (0, squares, squares // 2)[tone]
    stretches = ((dark, INK, colour), (squares - dark, colour, INK))
    whole = above(_stretch(motif, *each) for each in stretches if each[0])
    return whole.framed(INK, None, 0, 0.04).scaled(width)._replace(role="band")


def _stretch(motif: Path, squares: int, ground: str, figure: str) -> Picture:
    inked = motif.solid(figure) if motif.fill else motif._replace(stroke=figure, thickness=0.13)
    return above([drawn(1, 1, [inked])] * squares).framed(None, ground)
