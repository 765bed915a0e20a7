"""The floor from above: a plot for each group, with its four areas."""

from collections.abc import Sequence
from math import ceil

from mubc.drawing.fonts import Typesetter
from mubc.drawing.game_signs import WOOD
from mubc.drawing.picture import GREY, PAPER, RULE, TINT, Picture, Point, above, beside
from mubc.kit.group_tag import group_tag
from mubc.kit.performance import Performance

WIDTH = 120
AISLE = 5
LARGEST_SCALE = 1.4
# More groups get flatter plots, which leave their words large enough to read.
MOST_DEEP_PLOTS = 9


def floor_plan(
    lesson: Performance, captions: Sequence[str], metres: float, typesetter: Typesetter, room: Point
) -> Picture:
    """The groups' plots, in as many columns as make them largest in the page's `room`."""
    depth = 24 if len(captions) <= MOST_DEEP_PLOTS else 12
    plots = [
        _plot(number, lesson, caption, metres, depth, typesetter)
        for number, caption in enumerate(captions, 1)
    ]

    def scale(columns: int) -> float:
        width = columns * (WIDTH + AISLE) + AISLE
        height = ceil(len(plots) / columns) * (plots[0].height + AISLE) + AISLE
        return min(room[0] / width, room[1] / height)

    columns = max(range(1, len(plots) + 1), key=scale)
    lines = (beside(plots[at : at + columns], AISLE) for at in range(0, len(plots), columns))
    floor = above(lines, AISLE).padded(AISLE).framed(GREY, None, 0, 0.8)
    return floor.within(*room, LARGEST_SCALE).in_box(room[0])


def _plot(
    number: int,
    group: Performance,
    caption: str,
    metres: float,
    depth: float,
    typesetter: Typesetter,
) -> Picture:
    words = group.words

    def area(name: str, share: float, height: float, fill: str) -> Picture:
        label = typesetter.text(name, 6.5).within(share * WIDTH - 3)
        return label.in_box(share * WIDTH, height).framed(RULE, fill, 0, 0.5)._replace(role="area")

    tag = group_tag(number, 6.5, typesetter, words)
    note = typesetter.text(caption, 6.5).within(WIDTH - tag.width - 3)
    spares = words["kit.area_blocks_paper" if group.has_paper_shapes else "kit.area_blocks"]
    others = [
        area(spares, 0.3, depth, TINT),
        area(words["kit.area_open"], 0.42, depth, PAPER),
        area(words["kit.area_mats"], 0.28, depth, TINT),
    ]
    row = area(words.say("pack.row_area", metres=metres), 1, 11, WOOD)
    return above([beside([tag, note], 3), above([row, beside(others)])], 2)
