"""What the jobs return, as sentences and as JSON. The face's `Wording` chooses the words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from mubc.text.errors import Diagnostic
from mubc.wording import Message, Wording


@dataclass(frozen=True, kw_only=True)
class Report:
    """A job's result: `lines` for people, and `fields` for programs, as `--json` prints them."""

    lines: tuple[str, ...]
    cautions: tuple[Diagnostic, ...] = ()
    fields: Mapping[str, object] = field(default_factory=dict, repr=False)

    @property
    def summary(self) -> str:
        return "\n".join(self.lines)

    def __str__(self) -> str:
        return self.summary


def lines_of(messages: Iterable[Message | str], words: Wording) -> tuple[str, ...]:
    """A line for each message that the face has a use for."""
    texts = filter(None, map(words.hint, messages))
    return tuple(line for text in texts for line in text.split("\n"))
