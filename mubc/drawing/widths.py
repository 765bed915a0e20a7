"""How wide text will be on a screen, without opening a font: reportlab would import Pillow.

`widths.json` has the letters of the built-in font by their width, in 2048ths of an em. Screen and
paper therefore measure alike, and one layout of a diagram serves both.
"""

import json
import unicodedata
from functools import cache
from pathlib import Path

UNITS = 2048
# For letters of other fonts. DejaVu's Greek and Cyrillic are a little narrower on average.
USUAL_WIDTH = 1450


def screen_width(text: str, size: float, bold: bool) -> float:
    known = _widths(bold)
    return size * sum(known.get(letter) or _estimate(letter) for letter in text) / UNITS


@cache
def _widths(bold: bool) -> dict[str, int]:
    table = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    by_width = table["bold" if bold else "regular"]
    return {letter: int(width) for width, letters in by_width.items() for letter in letters}


def _estimate(letter: str) -> int:
    if unicodedata.combining(letter):
        return 0
    return UNITS if unicodedata.east_asian_width(letter) in "WF" else USUAL_WIDTH
