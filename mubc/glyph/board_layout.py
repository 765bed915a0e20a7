"""A board laid out for fingers: each glyph has a cell of its own, one unit wide and high."""

from functools import lru_cache
from itertools import combinations
from math import ceil, sqrt

from mubc.glyph.board import Board, Glyph

Point = tuple[float, float]

MOST_CELLS_ACROSS = 64


def cell_corners(board: Board) -> dict[Glyph, Point]:
    """Each glyph's cell: as the board places it, or in rows if some lie too close together."""
    return dict(zip(board.positions, _spread(tuple(board.positions.values())), strict=True))


@lru_cache(maxsize=2)
def _spread(points: tuple[Point, ...]) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    gap = min(max(abs(x - u), abs(y - v)) for (x, y), (u, v) in combinations(points, 2))
    if max(max(xs) - left, max(ys) - top) < gap * MOST_CELLS_ACROSS:
        return [((x - left) / gap, (y - top) / gap) for x, y in points]
    across = ceil(sqrt(len(points)))
    return [(number % across, number // across) for number in range(len(points))]
