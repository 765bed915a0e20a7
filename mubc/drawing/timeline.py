"""A score as a timeline: a line for each activity, and on it a bar for each hold.

Place alone tells the activities apart, so it needs no colour. Like printed music, a long score is
broken into systems, which all have one scale.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from mubc.decks.activity_score import Hold, Score
from mubc.decks.playing import round_interval
from mubc.drawing.fonts import Typesetter
from mubc.drawing.labels import short
from mubc.drawing.picture import (
    END,
    GREY,
    INK,
    PAPER,
    RULE,
    TINT,
    Path,
    Picture,
    Placed,
    box,
    drawn,
    line,
)
from mubc.wording import Message, Wording

# In points: the least width that a hold gets on average, and the least that any one gets.
ROOM_FOR_HOLD = 2.4
THINNEST_BAR = 0.7
ROOM_FOR_TICK = 46
TALLEST_LANE, LOWEST_LANE = 16, 9
LANES_HEIGHT = 130
CAPTION = 11
# The last tick's label is centred on the end of the axis.
OVERHANG = 16
LONGEST_NAME = 32
SMALL = 7


class Timeline:
    """Draws a score, which must have at least one hold, and an activity for each."""

    def __init__(
        self, score: Score, pace: float, width: float, typesetter: Typesetter, words: Wording
    ) -> None:
        self.score = score
        self.pace = pace
        self.width = width
        self.typesetter = typesetter
        self.words = words
        activities = dict.fromkeys(hold.activity for hold in score.holds)
        self.lanes = {activity: number for number, activity in enumerate(activities)}
        self.lane = max(LOWEST_LANE, min(TALLEST_LANE, LANES_HEIGHT / len(self.lanes)))
        self.names = [self._name(activity or "").within(width / 3) for activity in self.lanes]
        self.axes = [self._small(words["score.steps"]), self._small(words["score.time"])]
        self.left = max(each.width for each in self.names + self.axes) + 12
        plot, self.steps = width - self.left - OVERHANG, score.holds[-1].end
        self.per_system = ceil(self.steps / ceil(len(score.holds) * ROOM_FOR_HOLD / plot))
        self.scale = plot / self.per_system
        self.interval = round_interval(self.per_system, max(1, int(plot / ROOM_FOR_TICK)))

    def caption(self) -> str:
        """The figures, and what the drawing leaves out."""
        score, words = self.score, self.words
        name = Message("score.named", activity=score.longest and score.longest.activity)
        sentences = [Message("score.caption", figures=score.figures(name, self.pace))]
        if len(score.holds) < score.hold_count:
            sentences.append(Message("score.first_holds", holds=len(score.holds)))
        return " ".join(map(words, sentences))

    def systems(self) -> list[Picture]:
        firsts = range(0, self.steps, self.per_system)
        return [self._system(first, min(self.steps, first + self.per_system)) for first in firsts]

    def _system(self, first: int, last: int) -> Picture:
        bottom, length = self._top(len(self.lanes)), (last - first) * self.scale
        holds = [hold for hold in self.score.holds if hold.start < last and hold.end > first]
        plot = [
            *(
                box(length, self.lane, y=self._top(lane)).solid(TINT)
                for lane in range(0, len(self.lanes), 2)
            ),
            *self._ticks(first, last, bottom),
            *self._connectors(holds, first),
            *(self._bar(hold, first, last) for hold in holds),
            *(self._bracket(hold, first, last) for hold in holds if hold == self.score.longest),
            line((0, bottom), (length, bottom), stroke=GREY, thickness=0.6),
        ]
        labels = [
            *((name, self._top(lane), self.lane) for lane, name in enumerate(self.names)),
            *((name, bottom + 3 + 9 * row, 9) for row, name in enumerate(self.axes)),
        ]
        parts = [
            Placed(name.in_box(self.left - 12, height, END), 0, y) for name, y, height in labels
        ]
        parts.append(Placed(drawn(length, bottom, plot), self.left))
        return drawn(self.width, bottom + 22, parts)._replace(role="timeline")

    def _ticks(self, first: int, last: int, bottom: float) -> Iterator[Path | Placed]:
        for step in range(ceil(first / self.interval) * self.interval, last + 1, self.interval):
            x = (step - first) * self.scale
            yield line((x, CAPTION), (x, bottom + 2), stroke=RULE, thickness=0.4)
            for row, text in enumerate((self.words.number(step), _clock(step * self.pace))):
                label = self._small(text).within(2 * OVERHANG)
                yield label.centred_on(x, bottom + 7.5 + 9 * row)

    def _connectors(self, holds: list[Hold], first: int) -> Iterator[Path]:
        """A thread from each bar to the next, for the eye to follow."""
        for before, after in pairwise(holds):
            x = (after.start - first) * self.scale
            ends = ((x, self._top(self.lanes[each.activity] + 0.5)) for each in (before, after))
            yield line(*ends, stroke=GREY, thickness=0.25)

    def _bar(self, hold: Hold, first: int, last: int) -> Placed:
        left, width = self._extent(hold, first, last)
        height = self.lane - 2
        parts: list[Path | Placed] = [box(width, height).solid(INK)]
        steps = self.typesetter.text(self.words.number(hold.steps), min(8, height - 1), PAPER, True)
        if steps.width + 2 <= width:
            parts.append(steps.centred_on(width / 2, height / 2))
        bar = drawn(width, height, parts)._replace(role="hold", name=hold.activity or "")
        return Placed(bar, left, self._top(self.lanes[hold.activity]) + 1)

    def _bracket(self, hold: Hold, first: int, last: int) -> Picture:
        """A named bracket over the longest hold."""
        left, width = self._extent(hold, first, last)
        corners = (left, CAPTION), (left, 8.5), (left + width, 8.5), (left + width, CAPTION)
        name = self.typesetter.text(self.words["score.longest_mark"], SMALL, bold=True)
        furthest = self.width - self.left - name.width / 2
        middle = max(name.width / 2, min(left + width / 2, furthest))
        return drawn(0, 0, [line(*corners, thickness=0.8), name.centred_on(middle, 3.5)])

    def _extent(self, hold: Hold, first: int, last: int) -> tuple[float, float]:
        """The left edge and the width of as much of the hold as lies in this system."""
        start, end = max(hold.start, first), min(hold.end, last)
        return (start - first) * self.scale, max(THINNEST_BAR, (end - start) * self.scale)

    def _top(self, lane: float) -> float:
        return CAPTION + lane * self.lane

    def _name(self, activity: str) -> Picture:
        return self.typesetter.text(short(activity, LONGEST_NAME), min(9, self.lane - 1.5))

    def _small(self, text: str) -> Picture:
        return self.typesetter.text(text, SMALL, GREY)


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
