"""What users are told when something is wrong: a place, a cause and a hint."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice

from mubc.wording import ENGLISH, Message, Wording

QUOTED_WIDTH = 100
NAMES_COMPARED = 2_000


@dataclass(frozen=True)
class Place:
    """A span of a file. Line and column count from 1, or are 0 if unknown. `text` is the line."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 1
    text: str = ""

    def __str__(self) -> str:
        return ":".join([self.file, *(str(part) for part in (self.line, self.column) if part)])

    @property
    def underlined(self) -> str:
        return self.text[self.column - 1 :][: self.length]

    def quote(self) -> list[str]:
        """The line, cut down to what surrounds the place, with the place underlined."""
        if not self.text.strip():
            return []
        cut = max(0, self.column - QUOTED_WIDTH // 2) if len(self.text) > QUOTED_WIDTH else 0
        text = self.text[cut : cut + QUOTED_WIDTH].replace("\t", " ").rstrip()
        gutter = f"{self.line:>5} | " + ("..." if cut else "")
        lines = [gutter + text + ("..." if self.text[cut + QUOTED_WIDTH :].strip() else "")]
        if self.column:
            start = self.column - 1 - cut
            indent = " " * (_width(text[:start]) + (3 if cut else 0))
            carets = "^" * max(1, _width(text[start : start + self.length]))
            lines.append(" " * len(f"{self.line:>5}") + " | " + indent + carets)
        return lines


@dataclass(frozen=True)
class Diagnostic:
    """An error or a warning: its cause, its place and a hint.

    Without `advice`, the hint is the catalogue's for the cause, if any. `earlier` is a second place
    that explains the first, such as a previous declaration.
    """

    cause: Message | str
    place: Place | None = None
    advice: Message | str | None = None
    earlier: Place | None = None
    severity: str = "error"

    @property
    def code(self) -> str:
        """The cause's message code. Empty if the cause is a caller's own text."""
        return self.cause.code if isinstance(self.cause, Message) else ""

    @property
    def values(self) -> Mapping[str, object]:
        return self.cause.values if isinstance(self.cause, Message) else {}

    @property
    def message(self) -> str:
        return ENGLISH(self.cause)

    @property
    def hint(self) -> str:
        return ENGLISH(self.full_advice)

    @property
    def full_advice(self) -> Message | str | None:
        if self.advice or (usual := f"{self.code}-hint") not in ENGLISH:
            return self.advice
        return Message(usual, **self.values)

    def without_settings(self) -> "Diagnostic":
        """The diagnostic without advice that names a setting, for one who has only the file."""
        names_one = isinstance(self.advice, Message) and any(ENGLISH.settings_in(self.advice))
        return replace(self, advice=None) if names_one else self

    def text_in(self, words: Wording) -> str:
        """The place, the cause, the quoted lines and the hint."""
        place = self.place and replace(self.place, file=words(self.place.file))
        lines = [f"{place or 'mubc'}: {self.severity}: {words(self.cause)}"]
        for each in (self.earlier, self.place):
            lines += each.quote() if each else []
        if hint := words.hint(self.full_advice):
            lines.append(f"    {hint}")
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.text_in(ENGLISH)


Warn = Callable[[Diagnostic], None]
# Told now and then what a long job is doing.
Progress = Callable[[Message], None]


def ignore(_: object) -> None:
    """Discard a warning or a progress report."""


def warning(
    cause: Message, hint: Message | str | None = None, place: Place | None = None
) -> Diagnostic:
    return Diagnostic(cause, place, hint, severity="warning")


class MubcError(Exception):
    """A mistake in the user's input, or several. Any other exception is a fault of mubc."""

    exit_status = 2

    def __init__(
        self,
        message: Message | str,
        place: Place | None = None,
        hint: Message | str | None = None,
        earlier: Place | None = None,
    ) -> None:
        super().__init__(str(message))
        self.diagnostics = [Diagnostic(message, place, hint, earlier)]

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class DoesNotFitError(MubcError):
    """A refusal of sound input, from which the thing asked for cannot be made."""

    exit_status = 1


@contextmanager
def located(place: Place | None) -> Iterator[None]:
    """Errors raised in the block that have no place of their own get this one."""
    try:
        yield
    except MubcError as error:
        error.diagnostics = [replace(each, place=each.place or place) for each in error.diagnostics]
        raise


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> Message | None:
    """A hint that names the nearest of `known`, if one is near."""
    from difflib import get_close_matches

    by_folded = {each.casefold(): each for each in islice(known, NAMES_COMPARED)}
    found = get_close_matches(name.casefold()[:QUOTED_WIDTH], by_folded, 1, likeness)
    return Message("basics.nearest", name=by_folded[found[0]]) if found else None


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(bool(unicodedata.combining(character)) for character in text)
