"""The tag on everything that belongs to one group, legible without colour."""

from collections.abc import Sequence

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import INK, PAPER, Picture
from mubc.wording import Wording


def group_names(numbers: Sequence[int], words: Wording) -> str:
    """What the groups that share a dance are called together."""
    listed = ", ".join(map(str, numbers))
    return words.say("kit.group_numbers" if numbers[1:] else "kit.group_number", number=listed)


def group_tag(number: int, size: float, typesetter: Typesetter, words: Wording) -> Picture:
    name = typesetter.text(words.say("kit.group_number", number=number), size, PAPER, bold=True)
    tag = name.padded(size / 2, size / 8).framed(None, INK, size / 3)
    return tag._replace(role="group tag", name=str(number))
