"""The options that all searches share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mubc.jobs import arguments
from mubc.jobs.finding.results import Result
from mubc.jobs.settings import Settings
from mubc.text.errors import MubcError, Progress, ignore
from mubc.wording import Message

MOST_RESULTS = 100
MOST_EFFORT = 1_000


@dataclass(frozen=True)
class SearchOptions:
    """What every search is given. `settings` have the pace and the room, and build each result.

    `effort` is how many times the usual work may be done. `so_far` gets each better result.
    """

    settings: Settings = field(default_factory=Settings)
    seed: int = 0
    effort: float = 1
    progress: Progress = ignore
    so_far: Callable[[Result], None] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", arguments.require_whole_number(self.seed, "seed"))
        if not (isinstance(self.effort, int | float) and 0 < self.effort <= MOST_EFFORT):
            raise MubcError(Message("search.effort", most=MOST_EFFORT, got=repr(self.effort)))


def result_count(count: int) -> int:
    return arguments.require_whole_number(count, "count", 1, MOST_RESULTS)
