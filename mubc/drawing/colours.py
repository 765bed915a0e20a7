"""Colours that can be told apart, and that dark text can be read on."""

from colorsys import hls_to_rgb

# The first is the palest, for a blank. The first six, one for each shape, also differ in grey.
PALETTE = ("#f6f4ee", "#7fb2dd", "#f3cf6b", "#58a583", "#cbaede", "#6f7987", "#f0ab8b", "#c5e09f")


def distinct_colour(number: int) -> str:
    if number < len(PALETTE):
        return PALETTE[number]
    levels = hls_to_rgb(number * 0.381966 % 1, 0.55 + 0.1 * (number % 3), 0.5)
    return "#" + "".join(f"{round(255 * level):02x}" for level in levels)


def channels(colour: str) -> bytes:
    """The red, green and blue of #rrggbb."""
    return bytes.fromhex(colour[1:])
