"""Taking events one line at a time, and keeping the log on disk as each is accepted."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from mubc.cli.console import WORDS, answer, tell
from mubc.jobs.refereeing import Log, after_line, read_log
from mubc.report import glyph_report
from mubc.storage.opening import open_file
from mubc.storage.writing import exclusive, write_files
from mubc.text.decoding import stream_encoding
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source
from mubc.wording import Message

LONGEST_LINE = 100_000


class Referee:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = read_log(open_file(path, tell))

    def take_lines(self) -> int:
        """The exit status. At a prompt, a refusal has been dealt with, and is no failure."""
        status = 0
        answer(glyph_report.turn_line(self.log.game, WORDS))
        for number, text in enumerate(_typed_lines(), 1):
            try:
                line = Source("<stdin>", text).text.strip()
                word = line.partition("#")[0].strip().lower()
                if word in ("quit", "exit"):
                    break
                if word in ("help", "?"):
                    answer(*glyph_report.help_lines(WORDS))
                else:
                    with exclusive(self.path):
                        self._take(word, Place("<stdin>", number, text=line))
            except MubcError as error:
                tell(*error.diagnostics)
                status = 0 if sys.stdin.isatty() else error.exit_status
            sys.stdout.flush()
        return status

    def _take(self, word: str, line: Place) -> None:
        # Someone may have corrected the log in an editor since the last event.
        if (source := open_file(self.path)).text.rstrip() != self.log.text.rstrip():
            self.log = read_log(source)
        if word == "status":
            answer(*glyph_report.status_lines(self.log.game, WORDS))
        elif word == "undo":
            earlier, undone = self.log.undone()
            self._save(earlier)
            answer(*glyph_report.undo_lines(earlier.game, undone, WORDS))
        elif log := after_line(self.log, line):
            self._save(log)
            answer(*glyph_report.event_lines(log.game, WORDS))

    def _save(self, log: Log) -> None:
        write_files({self.path: log.text})
        self.log = log


def _typed_lines() -> Iterator[str]:
    if sys.stdin is None:
        return
    if sys.stdin.isatty():
        tell(Message("text.type_an_event"))
        with suppress(ImportError):
            import_module("readline")
        with suppress(EOFError):
            while True:
                yield input("> ")
        answer("")
        return
    # Read as it comes, so that a program can wait for each answer before it sends the next event.
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        text = io.TextIOWrapper(stream, stream_encoding(stream.peek()), "replace")
        yield from iter(lambda: text.readline(LONGEST_LINE), "")
