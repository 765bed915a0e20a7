"""What a search gives to a face, or to a caller of the public functions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any, Self

from mubc.drawing.contact_sheet import Frame, contact_sheet
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Picture
from mubc.drawing.picture_formats import render
from mubc.jobs.building import Build
from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.report import Report
from mubc.text.errors import ignore
from mubc.text.file_names import file_name
from mubc.wording import ENGLISH, Wording


@dataclass(frozen=True, kw_only=True)
class Found:
    """One result of a search. Its figures are those of `deck`, which `build` would make of it.

    `steps` and `minutes` are None for a dance that does not end. `text` is its file, if it has one.
    A row that is only a slower spelling of another has that one as `quicker`. A dance to a score
    has `holds`: each activity, and its steps.
    """

    deck: Deck = field(repr=False)
    steps: int | None
    minutes: float | None
    stacks: int
    shapes: int
    blocks: int
    name: str = ""
    text: str = field(default="", repr=False)
    machine: Machine | None = field(default=None, repr=False)
    states: int | None = None
    row: str | None = None
    program: tuple[str, ...] | None = None
    quicker: "Found | None" = None
    input: str | None = None
    answer: str | None = None
    holds: tuple[tuple[str | None, int], ...] = ()
    words: Wording = field(default=ENGLISH, repr=False, compare=False)

    @classmethod
    def of(cls, build: Build, pace: float, **rest: Any) -> Self:
        deck, cost = build.compilation.deck, build.cost
        rest |= {"stacks": deck.stacks, "shapes": cost.shapes, "blocks": cost.blocks}
        return cls(deck=deck, steps=cost.steps, minutes=cost.minutes(pace), **rest)

    @property
    def fields(self) -> dict[str, object]:
        always = ("steps", "minutes", "stacks", "shapes", "blocks")
        sometimes = ("states", "row", "program", "input", "answer")
        known = (key for key in sometimes if getattr(self, key) is not None)
        fields = {key: getattr(self, key) for key in (*known, *always)}
        if self.holds:
            fields["holds"] = [{"activity": each, "steps": steps} for each, steps in self.holds]
        if self.program:
            fields["quicker"] = self.quicker.fields if self.quicker else None
        return fields | ({"name": self.name, "text": self.text} if self.text else {})

    @property
    def materials(self) -> str:
        return self.words.say("found.things", stacks=self.stacks, blocks=self.blocks)

    def slower_caption(self, pace: float) -> list[str]:
        """A short caption for a row that is a slower spelling, and none for any other result."""
        if self.quicker is None:
            return []
        return [self.words.say("found.padded", time=self.quicker.time(pace))]

    def time(self, pace: float) -> str:
        if self.steps is None:
            return self.words.say("found.no_end")
        return self.words.duration(self.steps * pace)


@dataclass(frozen=True, kw_only=True)
class Search(Report):
    """The report of a search, which is true if it found something. If not, it says what to try."""

    found: tuple[Found, ...] = ()
    title: str = field(default="", repr=False)
    pace: float = field(repr=False)
    words: Wording = field(default=ENGLISH, repr=False, compare=False)

    def __post_init__(self) -> None:
        fields = {"found": [each.fields for each in self.found], **self.fields}
        object.__setattr__(self, "fields", fields)

    def __bool__(self) -> bool:
        return bool(self.found)

    @cached_property
    def sheet(self) -> bytes:
        """The contact sheet, as SVG. It is empty if there is no dance to show."""
        frames = [
            Frame(each.deck, each.steps, each.name, self._captions(each))
            for each in self.found
            if each.steps is not None
        ]

        def draw(typesetter: Typesetter) -> Picture:
            return contact_sheet(self.title, frames, typesetter, self.words)

        return render(draw, PurePath("sheet.svg"), ignore) if frames else b""

    @property
    def files(self) -> Mapping[str, bytes]:
        """A file for each result that has one, in their order."""
        suffixes = (".mub" if each.machine else ".row" for each in self.found)
        named = zip(self.found, suffixes, strict=True)
        return {file_name(each.name) + end: each.text.encode() for each, end in named if each.text}

    def _captions(self, found: Found) -> list[str]:
        return [
            self.words.say("found.time_and_steps", time=found.time(self.pace), steps=found.steps),
            found.materials,
            self.words.say("found.on_the_floor", shapes=found.shapes),
            *found.slower_caption(self.pace),
        ]
