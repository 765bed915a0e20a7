"""How a lesson's minutes and people are shared out. Every figure here is an estimate."""

from math import ceil
from typing import NamedTuple

from mubc.decks.cost import LONGEST_DANCE_MINUTES, LONGEST_DANCE_STEPS
from mubc.jobs import arguments
from mubc.model.lesson import ROLES, Timetable
from mubc.model.room import Room
from mubc.text.errors import MubcError
from mubc.wording import Message

# The share of a meeting, and the minutes, for all that is not the dance.
SHARE_AROUND_DANCE = 0.4
LEAST_AROUND_DANCE, MOST_AROUND_DANCE = 9, 30
LEAST_MINUTES, MOST_MINUTES = LEAST_AROUND_DANCE + 1, LONGEST_DANCE_MINUTES
MINUTES_BETWEEN_ROUNDS = 1

SMALLEST_GROUP, LARGEST_GROUP = 3, 2 * len(ROLES)
# One facilitator can look after so many. Beyond that, the groups grow first.
MANAGEABLE_GROUPS = 12
MOST_PEOPLE = 200

# A dance is sought that takes at least this share of its time, or else the next share.
SHARES_OF_DANCE_TIME = (0.7, 0.5, 0.3, 0.15, 0)
FEWEST_STEPS_SOUGHT = 10


class Meeting(NamedTuple):
    """The people and the whole time that a lesson has."""

    people: int
    minutes: int

    @classmethod
    def of(cls, room: Room, people: int | None, minutes: float | None) -> "Meeting":
        """The meeting that the room describes, unless `people` or `minutes` are given."""
        arguments.require_type(people, int | None, "people")
        arguments.require_type(minutes, int | float | None, "minutes")
        people = room.people if people is None else people
        minutes = room.minutes if minutes is None else minutes
        if people is None:
            raise MubcError(Message("planning.no_people"))
        if minutes is None:
            raise MubcError(Message("planning.no_minutes"))
        if people < 1:
            raise MubcError(Message("planning.few_people", people=people))
        if people > MOST_PEOPLE:
            raise MubcError(Message("planning.many_people", people=people, most=MOST_PEOPLE))
        if minutes > MOST_MINUTES:
            raise MubcError(Message("planning.many_minutes", minutes=minutes, most=MOST_MINUTES))
        if not minutes >= LEAST_MINUTES:
            bounds = {"least": LEAST_MINUTES, "around": LEAST_AROUND_DANCE}
            raise MubcError(Message("planning.few_minutes", minutes=minutes, **bounds))
        return cls(people, int(minutes))

    @property
    def timetable(self) -> Timetable:
        """The minutes for each part. A longer meeting never has a shorter dance."""
        share = int(self.minutes * SHARE_AROUND_DANCE)
        around = min(max(share, LEAST_AROUND_DANCE), MOST_AROUND_DANCE)
        first_step = max(2, around // 5)
        talk = (around - first_step) // 2
        return Timetable(around - first_step - talk, first_step, self.minutes - around, talk)

    def lengthened_for(self, dance_minutes: float) -> "Meeting | None":
        """The shortest meeting that leaves so long for the dance."""
        longer = (self._replace(minutes=each) for each in range(self.minutes, MOST_MINUTES + 1))
        return next((each for each in longer if each.timetable.dance >= dance_minutes), None)

    def warm_up_minutes(self, steps: int, pace: float) -> int:
        """The minutes for a warm-up of so many steps, or 0 if they are over half the dance's."""
        minutes = ceil(round(steps * pace / 60, 9)) + MINUTES_BETWEEN_ROUNDS
        return minutes if 2 * minutes <= self.timetable.dance else 0

    def most_steps(self, pace: float, warm_up_minutes: int = 0) -> int:
        """The most steps that there is time to dance."""
        seconds = (self.timetable.dance - warm_up_minutes) * 60
        return min(int(round(seconds / pace, 9)), LONGEST_DANCE_STEPS)

    def step_ranges(self, pace: float, warm_up_minutes: int) -> list[range]:
        """The ranges of steps in which to seek a dance, the longest first."""
        most = self.most_steps(pace, warm_up_minutes)
        starts = [max(ceil(most * share), FEWEST_STEPS_SOUGHT) for share in SHARES_OF_DANCE_TIME]
        return list(filter(None, map(range, starts, [most + 1, *starts])))

    def group_counts(self, inputs: int = 0) -> range:
        """The possible numbers of groups, the best first. Given `inputs` allow smaller groups."""
        fewest = ceil(self.people / LARGEST_GROUP)
        usual = min(self.people // len(ROLES), MANAGEABLE_GROUPS)
        return range(max(fewest, usual, min(inputs, self.people // SMALLEST_GROUP)), fewest - 1, -1)

    def group_sizes(self, groups: int) -> list[int]:
        each, spare = divmod(self.people, groups)
        return [each + (number < spare) for number in range(groups)]
