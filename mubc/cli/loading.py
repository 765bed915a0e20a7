"""From a command's flags to its settings and inputs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from mubc.cli.console import WORDS, tell
from mubc.jobs import arguments
from mubc.jobs.class_options import read_submission
from mubc.jobs.reading import description_of, read, read_room
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.machine import Machine
from mubc.model.room import Room
from mubc.report.reading_report import reading_line
from mubc.storage.opening import open_file, open_machine, pasted_format
from mubc.text.errors import Diagnostic, MubcError, Place, located
from mubc.text.file_names import check_suffix, file_name
from mubc.text.source import Source

READING = ("format", "start", "columns", "blank")


@dataclass
class Files:
    """A command's flags and the files that it has read, which no output may replace."""

    flags: Mapping[str, Any]
    paths_read: list[str | Path] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)

    def settings(self, description: str | None = None) -> Settings:
        """Those of the flags that are settings, with the files that they name read."""
        given = self.given(*(each.name for each in fields(Settings)))
        given.update(room=self.room(), deck=self.own_deck(), activities=self.text("activities"))
        return Settings.in_room(**given, description=description)

    def given(self, *names: str) -> dict[str, Any]:
        """Those of these flags that the user gave, even if with their usual values."""
        source_of = click.get_current_context().get_parameter_source
        known = (name for name in names if name in self.flags)
        return {n: self.flags[n] for n in known if source_of(n) is not ParameterSource.DEFAULT}

    def room(self) -> Room | None:
        source = self.text("room")
        return None if source is None else read_room(source)

    def load_with_settings(self, given: str) -> tuple[Subject, Settings]:
        """The subject, and settings in which its opening comment describes it."""
        subject = self.load_main(given)
        return subject, self.settings(description_of(subject, self.sources[given]))

    def load_one_tape(self, given: str) -> Machine | Deck:
        """For a job that takes one tape."""
        with located(place_of(given)):
            return arguments.require_machine_or_deck(self.load_main(given))

    def load_main(self, given: str) -> Subject:
        options = self._reading_options()
        with nullcontext() if options else _without_options():
            return self._read(given, inputs=self.flags.get("inputs", ()), **options)

    def load_submission(self, given: str) -> Subject:
        """A student's file, with the options that were given for the whole class.

        How it was read goes unsaid, since that would bury the class's table.
        """
        return read_submission(open_machine(given), **self._reading_options())

    def load_companion(self, given: str) -> Subject:
        """A file that goes with the main one, and is read without that one's options."""
        with _without_options():
            return self._read(given)

    def own_deck(self) -> Deck | None:
        if not (given := self.flags.get("deck")):
            return None
        with located(place_of(given)):
            return arguments.require_deck(self.load_companion(given))

    def text(self, flag: str) -> Source | None:
        """The file that a flag names, if it is given."""
        if (given := self.flags.get(flag)) is None:
            return None
        self.paths_read.append(given)
        return open_file(given, tell)

    @property
    def output_path(self) -> Path | None:
        path: Path | None = self.flags["output"]
        return None if path == Path("-") else path

    def output_named_after(self, name: str, *suffixes: str) -> Path:
        """The path given with -o, which must have one of the endings, or else one made up."""
        path: Path = self.flags["output"] or Path(file_name(name) + suffixes[0])
        check_suffix(path, suffixes)
        return path

    def _reading_options(self) -> dict[str, Any]:
        return {name: self.flags[name] for name in READING if name in self.flags}

    def _read(self, given: str, **options: Any) -> Subject:
        """What the file holds, after saying how it was read."""
        source = self.sources[given] = open_machine(given, tell)
        if not source.name.startswith("<"):
            self.paths_read.append(given)
        subject = read(source, **options)
        if line := reading_line(subject):
            tell(f"{source.name}: {WORDS(line)}")
        return subject


@contextmanager
def _without_options() -> Iterator[None]:
    """Where no option can reach a file, a hint says how to mend the file itself."""
    try:
        yield
    except MubcError as error:
        error.diagnostics = [each.without_settings() for each in error.diagnostics]
        raise


def place_of(given: str) -> Place:
    kind = "stdin" if given == "-" else pasted_format(given)
    return Place(f"<{kind}>" if kind else given)


def tell_of(given: str, warnings: Iterable[Diagnostic]) -> None:
    """Warnings that have no place of their own are about this file."""
    tell(*(replace(each, place=each.place or place_of(given)) for each in warnings))
