"""The signs of the printed kit, for a page to show."""

from mubc.drawing import game_signs
from mubc.drawing.svg import svg_body
from mubc.model.deck import MAX_STACKS
from mubc.model.machine import Move
from mubc.model.shapes import SHAPES

SIDE = 100


def sign_sheet() -> str:
    """Square SVG symbols: shape-0 to shape-5, numeral-0 to numeral-23, left and right."""
    signs = {
        f"shape-{number}": game_signs.shape(shape, SIDE) for number, shape in enumerate(SHAPES)
    }
    signs |= {f"numeral-{n}": game_signs.numeral(n, 0.8 * SIDE) for n in range(MAX_STACKS + 1)}
    signs |= {move.word: game_signs.arrow(move, 0.9 * SIDE) for move in (Move.LEFT, Move.RIGHT)}
    bodies = {name: svg_body(sign.in_box(SIDE, SIDE)) for name, sign in signs.items()}
    return "".join(
        f'<symbol id="{name}" viewBox="0 0 {SIDE} {SIDE}">{body}</symbol>'
        for name, body in bodies.items()
    )
