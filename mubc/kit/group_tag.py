"""The tag on everything that belongs to one group, legible without colour."""

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import INK, PAPER, Picture
from mubc.wording import Wording


def group_tag(number: int, size: float, typesetter: Typesetter, words: Wording) -> Picture:
    name = typesetter.text(words.say("kit.group_number", number=number), size, PAPER, bold=True)
    tag = name.padded(size / 2, size / 8).framed(None, INK, size / 3)
    return tag._replace(role="group tag", name=str(number))
