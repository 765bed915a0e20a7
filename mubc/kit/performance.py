"""A deck as it is performed, and the reader of a user's list of activities."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from mubc.decks.activity_score import Score, deck_score
from mubc.decks.cost import Cost, Measurer
from mubc.decks.inputs import form_of, input_text, listed_inputs, spells, starting_on
from mubc.decks.source_steps import steps_until, whole_steps_in
from mubc.drawing.graphviz import LayoutProgram, run_dot
from mubc.model.deck import Deck, Stack
from mubc.model.limits import MAX_STEPS
from mubc.model.machine import Tape
from mubc.model.room import LONGEST_ACTIVITY, Room
from mubc.model.shapes import BLANK
from mubc.text.errors import Diagnostic, MubcError, warning
from mubc.text.source import Source
from mubc.wording import ENGLISH, Message, Wording

# How much of a dance without a known end the sheets cover: an hour at the usual pace.
OPEN_ENDED_STEPS = 360
INPUTS_NAMED = 6
LONGEST_INPUT, LONGEST_LESSON_INPUT = 40, 120
LESSON = "lesson"


@dataclass(frozen=True)
class Performance:
    """A deck on one row, with the language, pace, activities and room that it is danced in."""

    deck: Deck
    pace: float
    words: Wording = ENGLISH
    max_steps: int | None = None
    seed: int = 0
    activity_list: Sequence[str] | None = None
    layout: LayoutProgram = run_dot
    # What the machine computes, in its author's words, if the source says.
    description: str = ""
    # A limit in the source's steps. `max_steps` is then the step at which this row reaches it.
    source_steps: int | None = None
    # A cache of costs, which the copies for other inputs share.
    measure: Measurer = field(default_factory=Measurer)
    room: Room = field(default_factory=Room)
    # Shapes that are cut out are swapped, where those of blocks are rebuilt.
    has_paper_shapes: bool = False

    @property
    def is_lesson(self) -> bool:
        return self.words.variant == LESSON

    def in_lesson(self, has_paper_shapes: bool) -> "Performance":
        """This performance in words for children, and without the source's names for its stacks."""
        return replace(
            self,
            deck=replace(self.deck, stack_names={}),
            words=replace(self.words, variant=LESSON),
            room=self.room.with_cut_outs if has_paper_shapes else self.room,
            has_paper_shapes=has_paper_shapes,
        )

    @cached_property
    def whole(self) -> Cost:
        return self.measure(self.deck, self.max_steps)

    @cached_property
    def covered(self) -> Cost:
        """The cost of the dance as far as the sheets follow it: for a row, to a readable tape."""
        if self.whole.was_played_out:
            return self.whole
        steps = min(OPEN_ENDED_STEPS, self.max_steps or OPEN_ENDED_STEPS)
        if self.deck.is_row and (whole_steps := whole_steps_in(self.deck, steps)):
            steps = min(steps_until(self.deck, whole_steps) or steps, self.max_steps or MAX_STEPS)
        return self.measure(self.deck, steps)

    @cached_property
    def groups(self) -> Sequence["Performance"]:
        """A performance for the deck's own row, and one for each other listed input."""
        deck = self.deck
        tapes = (tape for tape in dict.fromkeys(deck.inputs) if not spells(deck, tape))
        return [self, *(self.on(starting_on(deck, tape)) for tape in tapes)]

    def on(self, deck: Deck) -> "Performance":
        """This performance on another row."""
        if self.source_steps is None:
            return replace(self, deck=deck)
        return replace(self, deck=deck, max_steps=steps_until(deck, self.source_steps))

    @cached_property
    def activities(self) -> Mapping[Stack, str]:
        """Each stack's activity: the source's, or else a word drawn by the seed."""
        named, listed = self.deck.activities, self.activity_list or ()
        open_stacks = [stack for stack in range(1, self.deck.stacks + 1) if stack not in named]
        pool = [word for word in listed if word not in named.values()]
        usual = [
            w for w in self.words.topic("kit")["activities"] if w not in [*pool, *named.values()]
        ]
        pool += usual[: max(0, len(open_stacks) - len(pool))] if listed else usual
        Random(self.seed).shuffle(pool)
        return {**dict(zip(open_stacks, pool, strict=False)), **named}

    def activity_warnings(self) -> Iterator[Diagnostic]:
        """What was added to the user's list of activities, or left out of it."""
        listed, named, stacks = self.activity_list or (), self.deck.activities, self.deck.stacks
        dealt = (word for stack, word in self.activities.items() if stack not in named)
        if added := [word for word in dealt if word not in listed]:
            yield warning(Message("room.few_activities", stacks=stacks, added=added))
        if left_out := [word for word in listed if word not in self.activities.values()]:
            own = Message("room.own_activities", left_out=left_out)
            many = Message("room.many_activities", stacks=stacks, left_out=left_out)
            yield warning(own if named else many, Message("room.activity_pool"))

    @cached_property
    def score(self) -> Score:
        """The score of the dance as far as the sheets follow it."""
        return deck_score(self.deck, self.activities, self.covered.end)

    def input_name(self, tape: Tape) -> str:
        text = input_text(self.deck, tape) or self.words["kit.empty"]
        longest = LONGEST_LESSON_INPUT if self.is_lesson else LONGEST_INPUT
        return text if len(text) <= longest else text[:longest] + "..."

    @property
    def own_input(self) -> str:
        """The name of the input that the deck's row spells, if it spells one."""
        if self.deck.tape is None or (self.is_lesson and not self.deck.row.strip(BLANK)):
            return ""
        return self.input_name(self.deck.tape)

    @property
    def inputs_named(self) -> str:
        """The inputs that a deck is only good for: the listed ones, or examples of its pattern."""
        form = form_of(self.deck)
        names = list(map(self.input_name, form.examples if form else listed_inputs(self.deck)))
        return ";  ".join([*names[:INPUTS_NAMED], "..."] if len(names) > INPUTS_NAMED else names)


def read_activities(source: Source) -> list[str]:
    """The activities, one on each line that is not blank and does not start with #."""
    found = []
    for number, line in enumerate(source.lines, 1):
        activity = " ".join(line.split())
        if not activity or activity.startswith("#"):
            continue
        if len(activity) > LONGEST_ACTIVITY:
            raise MubcError(
                Message("kit.long_activity", most=LONGEST_ACTIVITY), source.place(number)
            )
        found.append(activity)
    return found
