"""All that a user can ask of a build. A face makes one `Settings`, and every stage reads it."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from mubc.jobs import arguments
from mubc.model.deck import Deck
from mubc.model.limits import MAX_STEPS
from mubc.model.room import PAPERS, RING_RULES, Room
from mubc.rows.shipped_decks import NAMES
from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.wording import LANGUAGES, Message, Setting, Wording

CHOICES = {
    "target": ("auto", "deck", "row"),
    "ring": RING_RULES,
    "lang": LANGUAGES,
    "paper": PAPERS,
    "only": ("sheets", "cards"),
    "style": ("cards", "mats"),
}
MAXIMA = {"state_bits": 32, "max_steps": MAX_STEPS, "source_steps": MAX_STEPS}
SHIPPED_DECKS = NAMES
ROOM_KEYS = ("pace", "ring", "paper", "lang")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of a build: the keywords of `mubc.build`, and its flags. Valid once built."""

    # The deck. `deck` is the universal one for a row, or the name of one that is shipped.
    target: str = "auto"
    matching: str | None = None
    tailor: bool = False
    state_bits: int | None = None
    deck: Deck | str | None = None
    ring: str = "marked"
    # The report also says what became of each state.
    explain: bool = False
    # The dance.
    pace: float = arguments.DEFAULT_PACE
    max_steps: int | None = None
    source_steps: int | None = None
    # What the dance is held against. `in_room` also takes settings from it.
    room: Room | None = None
    # The kit and the pictures. `description` takes the place of the source's opening comment.
    lang: str = "en"
    seed: int = 0
    activities: Source | Iterable[str] | None = None
    description: str | None = None
    paper: str = "a4"
    only: str | None = None
    stacks: Iterable[int] = ()
    style: str = "cards"
    skip_unused: bool = False
    font: str | os.PathLike[str] | None = None
    # It stands in for Graphviz: from DOT to what `dot -Tjson0` gives.
    layout: Callable[[str], str | bytes] | None = None

    def __post_init__(self) -> None:
        for name, value in list(self._normal_values()):
            object.__setattr__(self, name, value)
        arguments.require_pace(self.pace)
        arguments.require_type(self.seed, int, "seed")
        arguments.require_type(self.description, str | None, "description")
        arguments.require_type(self.font, str | os.PathLike | None, "font")
        if self.source_steps is not None and self.max_steps is not None:
            raise MubcError(Message("arguments.two_ends"))

    @classmethod
    def in_room(cls, room: Room | None, **given: Any) -> Self:
        """What is given overrides the room's key. A face passes only what its user gave."""
        keys = {key: value for key in ROOM_KEYS if (value := getattr(room, key, None)) is not None}
        return cls(**keys | given, room=room)

    @property
    def words(self) -> Wording:
        """The language of the kit and the pictures."""
        return Wording(self.lang)

    @property
    def font_path(self) -> Path | None:
        return None if self.font is None else Path(self.font)

    @property
    def lists_activities(self) -> bool:
        return self.activities is not None or bool(self.room and self.room.activities)

    def _normal_values(self) -> Iterator[tuple[str, object]]:
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) != getattr(Settings, name):
                yield name, arguments.require_choice(value, choices, name)
        for name, most in MAXIMA.items():
            if (value := getattr(self, name)) is not None:
                yield name, arguments.require_whole_number(value, name, 0, most)
        arguments.require_type(self.matching, str | None, "matching")
        if self.matching is not None:
            yield "matching", Source(Setting("matching"), self.matching).text
        arguments.require_type(self.stacks, Iterable, "stacks")
        stacks = {arguments.require_whole_number(each, "stacks") for each in self.stacks}
        yield "stacks", tuple(sorted(stacks))
        if not isinstance(self.activities, Source | None):
            lines = arguments.to_texts(self.activities, "activities")
            yield "activities", Source(Setting("activities"), "\n".join(lines))
