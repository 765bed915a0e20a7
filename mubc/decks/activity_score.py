"""A dance as its audience sees it: the activities in order, and how long each is held."""

from collections.abc import Iterable, Mapping
from itertools import groupby, islice
from typing import NamedTuple

from mubc.engine.ending import Ending
from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck, Stack
from mubc.model.machine import State
from mubc.wording import Message

SCORED_STEPS = 100_000
LISTED_HOLDS = 600


class Hold(NamedTuple):
    """Steps in a row with one activity. It begins in `state`, after `start` steps.

    A state that has no activity is given one of its own by the kit, so it is a hold by itself.
    """

    activity: str | None
    state: State
    start: int
    steps: int

    @property
    def end(self) -> int:
        return self.start + self.steps


class Score(NamedTuple):
    """A dance as a sequence of held activities, over its first `steps` steps.

    `holds` are the first of `hold_count`. `longest` is the earliest such, or None without a step.
    """

    holds: tuple[Hold, ...]
    hold_count: int
    longest: Hold | None
    steps: int
    is_whole: bool

    def figures(self, longest_name: Message, pace: float | None = None) -> list[Message]:
        """How many holds there are in how much of the dance, and which is the longest."""
        assert self.longest is not None
        _, _, start, steps = self.longest
        time = None if pace is None else Message("score.about", seconds=steps * pace)
        return [
            Message(
                "score.whole" if self.is_whole else "score.first_steps",
                holds=self.hold_count,
                steps=self.steps,
            ),
            Message("score.longest", name=longest_name, steps=steps, time=time, first=start + 1),
        ]


def score_of(states: Iterable[State], activities: Mapping[State, str], end: Ending) -> Score:
    """`states` has the state in which each step is taken, and is followed no further than `end`."""
    followed = islice(states, min(end.steps, SCORED_STEPS))
    holds: list[Hold] = []
    steps = 0
    for _, stretch in groupby(followed, lambda state: activities.get(state) or (state,)):
        first, *rest = stretch
        holds.append(Hold(activities.get(first), first, steps, 1 + len(rest)))
        steps = holds[-1].end
    longest = max(holds, key=lambda hold: hold.steps, default=None)
    is_whole = end.halted and steps == end.steps
    return Score(tuple(holds[:LISTED_HOLDS]), len(holds), longest, steps, is_whole)


def deck_score(deck: Deck, activities: Mapping[Stack, str], end: Ending) -> Score:
    stacks = (stack for stack, _, _ in Stepper(deck.machine, deck.machine.tape))
    return score_of(stacks, {str(stack): each for stack, each in activities.items()}, end)
