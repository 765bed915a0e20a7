"""Who dances what in a lesson, and when."""

from dataclasses import dataclass
from typing import NamedTuple

from mubc.model.frozen import require

ROLES = ("reader", "builder", "ring_bearer", "leader", "counter")

# In a group with fewer people than roles, the roles of each person.
_DOUBLED_UP = {
    1: (ROLES,),
    2: (("reader", "leader", "counter"), ("builder", "ring_bearer")),
    3: (("reader", "counter"), ("builder", "ring_bearer"), ("leader",)),
    4: (("reader", "counter"), ("builder",), ("ring_bearer",), ("leader",)),
}
# In a larger group, the roles that gain most from one more person come first.
_SHARED_FIRST = ("builder", "leader", "reader", "ring_bearer", "counter")


class Post(NamedTuple):
    """A place in a group: one person with several `roles`, or several `people` with one."""

    roles: tuple[str, ...]
    people: int


class Group(NamedTuple):
    """People who dance together. `dance` indexes the performance's groups, and may be shared."""

    people: int
    dance: int

    @property
    def posts(self) -> tuple[Post, ...]:
        if self.people in _DOUBLED_UP:
            return tuple(Post(roles, 1) for roles in _DOUBLED_UP[self.people])
        each, spare = divmod(self.people, len(ROLES))
        return tuple(Post((role,), each + (role in _SHARED_FIRST[:spare])) for role in ROLES)


class Timetable(NamedTuple):
    """The parts of a lesson in their order, in whole minutes."""

    setting_up: int
    first_step: int
    dance: int
    closing_talk: int


class WarmUp(NamedTuple):
    """A short first round, which every group dances on its own mats before its own input.

    `dance` indexes the performance's groups, as a `Group`'s does. Its `minutes` are the first of
    the timetable's `dance`, and include laying out the second row.
    """

    dance: int
    minutes: int


@dataclass(frozen=True)
class LessonPlan:
    """A lesson's groups and timetable. With `cuts_out_shapes`, paper replaces wooden blocks.

    There is no `warm_up` if the machine has no input that is short enough.
    """

    groups: tuple[Group, ...]
    timetable: Timetable
    cuts_out_shapes: bool
    warm_up: WarmUp | None = None

    def __post_init__(self) -> None:
        require(bool(self.groups), "a lesson has no group")
        require(all(group.people > 0 for group in self.groups), "a group is empty")
        require(min(self.timetable) > 0, "a part of the lesson has no time")

    @property
    def people(self) -> int:
        return sum(group.people for group in self.groups)

    @property
    def minutes(self) -> int:
        return sum(self.timetable)

    @property
    def own_minutes(self) -> int:
        """The minutes for the round in which each group dances its own input."""
        return self.timetable.dance - (self.warm_up.minutes if self.warm_up else 0)
