"""Setting text, in a font that comes with reportlab, with others for the letters that it lacks."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from mubc.drawing import game_signs
from mubc.drawing.picture import INK, START, Picture, Placed, Text, above, beside
from mubc.drawing.widths import screen_width
from mubc.text.errors import Diagnostic, MubcError, Place, warning
from mubc.wording import Message

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

LINE_HEIGHT = 1.2
BASELINE = 0.95
# In letters for each em of the line, which is about one and a half times what fits.
LONGEST_WORD = 2.5

_BUILT_IN = {False: "Vera.ttf", True: "VeraBd.ttf"}
_ON_MANY_SYSTEMS = ("DejaVuSans.ttf", "NotoSans-Regular.ttf", "Arial Unicode.ttf", "arial.ttf")
# Unicode keeps these for a program's own use. They stand for the shapes that are also letters.
_STAND_INS = {"v": "\ufdd0", "x": "\ufdd1", "*": "\ufdd2"}
_STOOD_FOR = {stand_in: shape for shape, stand_in in _STAND_INS.items()}
_DRAWN = re.compile(f"([▯◫▽{''.join(_STOOD_FOR)}])")
_DRAWN_ON_PAPER = re.compile(f"([▯◫▽{''.join([*_STOOD_FOR, *game_signs.OTHER_SIGNS])}])")


def in_prose(shape: str) -> str:
    """The character that a typesetter draws as this shape, and never as a letter."""
    return _STAND_INS.get(shape, shape)


@cache
def true_type(path: str) -> "TTFont":
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(f"font-{true_type.cache_info().currsize}", path)


class Typesetter:
    """Turns text into pictures. With `for_screen`, the viewer's fonts will draw every letter."""

    def __init__(self, font: Path | None = None, *, for_screen: bool = False) -> None:
        self.for_screen = for_screen
        self.lacking: dict[str, None] = {}
        self._own = [_require_font(font)] if font else []
        self._font_for = cache(self._find_font)
        # Every group's sheet says much the same.
        self._cached = cache(self._typeset)

    def text(self, text: str, size: float, colour: str = INK, bold: bool = False) -> Picture:
        return self._cached(text, size, colour, bold)

    def _typeset(self, text: str, size: float, colour: str, bold: bool) -> Picture:
        drawn = _DRAWN if self.for_screen else _DRAWN_ON_PAPER
        pieces = drawn.split(re.sub(r"[\n\t]", " ", text))
        sign_size = min(size, game_signs.BLOCKS_FROM_SIZE - 1)
        runs = (
            game_signs.shape(_STOOD_FOR.get(piece, piece), sign_size, colour)
            if drawn.match(piece)
            else self._plain(piece, size, colour, bold)
            for piece in filter(None, pieces)
        )
        whole = beside(runs)
        return whole.in_box(whole.width, size * LINE_HEIGHT)

    def _wrap(self, text: str, size: float, width: float, colour: str, bold: bool) -> list[Picture]:
        """Lines wrapped at spaces. A word too long for one is made smaller, or else broken."""
        whole = self.text(text, size, colour, bold)
        if whole.width <= width:
            return [whole]
        space = self.text(" ", size).width
        found, words, x = [], list[str](), 0.0
        for word in re.findall(rf"[^ ]{{1,{ceil(LONGEST_WORD * width / size)}}}", text):
            needed = self.text(word, size, colour, bold).width
            if words and x + needed > width:
                found.append(" ".join(words))
                words, x = [], 0
            words.append(word)
            x += needed + space * (1.1 if bold else 1)
        found.append(" ".join(words))
        return [self.text(each, size, colour, bold).within(width) for each in found]

    def paragraph(
        self,
        text: str,
        size: float,
        width: float,
        colour: str = INK,
        bold: bool = False,
        align: float = START,
    ) -> Picture:
        return above(self._wrap(text, size, width, colour, bold), size * 0.15, align)

    def complaints(self) -> list[Diagnostic]:
        message = Message("fonts.missing_letters", letters=self.lacking)
        return [warning(message)] if self.lacking else []

    def _plain(self, text: str, size: float, colour: str, bold: bool) -> Picture:
        if self.for_screen:
            runs = [Text(text, size, screen_width(text, size, bold), "", bold, colour)]
        else:
            # The built-in font has no prime.
            runs = [
                Text(run, size, true_type(font).stringWidth(run, size), font, bold, colour)
                for font, run in self._runs(text.replace("′", "’"), bold)
            ]
        return beside(
            Picture(run.width, size * LINE_HEIGHT, (Placed(run, 0, size * BASELINE),))
            for run in runs
        )

    def _runs(self, text: str, bold: bool) -> Iterator[tuple[str, str]]:
        """The text in stretches, each with the font that has its letters."""
        for font, letters in groupby(text, lambda letter: self._font_for(letter, bold)):
            run = "".join(letters)
            if font is None:
                self.lacking.update(dict.fromkeys(run))
                run = "".join(f"[U+{ord(letter):04X}]" for letter in run)
            yield font or built_in_font(bold), run

    def _find_font(self, letter: str, bold: bool) -> str | None:
        found = _first_font_with(letter, [*self._own, built_in_font(bold)])
        # Right-to-left scripts need shaping, without which a borrowed font would garble them.
        if found or unicodedata.bidirectional(letter) in ("R", "AL"):
            return found
        return _first_font_with(letter, _system_fonts())


def _first_font_with(letter: str, fonts: list[str]) -> str | None:
    return next((font for font in fonts if true_type(font).face.charToGlyph.get(ord(letter))), None)


def built_in_font(bold: bool) -> str:
    import reportlab

    return str(Path(reportlab.__file__).parent / "fonts" / _BUILT_IN[bold])


@cache
def _system_fonts() -> list[str]:
    from PIL import ImageFont

    found = []
    for name in _ON_MANY_SYSTEMS:
        with suppress(OSError, MubcError):
            found.append(_require_font(Path(str(ImageFont.truetype(name).path))))
    return found


def _require_font(font: Path) -> str:
    try:
        true_type(str(font))
    except Exception:  # reportlab has no one error for a damaged font
        raise MubcError(Message("fonts.unreadable"), Place(str(font))) from None
    return str(font)
