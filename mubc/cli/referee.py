"""Taking events one line at a time, and keeping the log on disk as each is accepted."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from mubc.cli.console import answer, tell
from mubc.glyph.log import FORMS, Log, read_event, read_log
from mubc.glyph.report import status_lines, whose_turn
from mubc.storage.writing import exclusive, write_files
from mubc.text.errors import MubcError, Place, located
from mubc.text.source import Source

LONGEST_LINE = 100_000
HELP = (
    *FORMS.values(),
    "home, toss and miss need no PLAYER for the one whose turn it is; only a servant leaves 'with'",
    "also: undo, status, help, quit",
)


class Referee:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = read_log(Source.open(path, tell))

    def take_lines(self) -> int:
        """Gives the exit status. At a prompt, a refusal has been dealt with, and is no failure."""
        status = 0
        answer(whose_turn(self.log.game))
        for number, text in enumerate(_typed_lines(), 1):
            try:
                line = Source("<stdin>", text).text.strip()
                word = line.partition("#")[0].strip().lower()
                if word in ("quit", "exit"):
                    break
                if word in ("help", "?"):
                    answer(*HELP)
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
        if (source := Source.open(self.path)).text.rstrip() != self.log.text.rstrip():
            self.log = read_log(source)
        match word:
            case "status":
                answer(*status_lines(self.log.game))
            case "undo":
                log, undone = self.log.undone()
                self._keep(log, f"Undone: {undone}")
            case _:
                if event := read_event(line, self.log.game):
                    with located(line):
                        log = self.log.after(event)
                    self._keep(log, *log.game.story)

    def _keep(self, log: Log, *story: str) -> None:
        write_files({self.path: log.text})
        self.log = log
        answer(*(f"  {sentence}" for sentence in story), whose_turn(log.game))


def _typed_lines() -> Iterator[str]:
    if sys.stdin.isatty():
        tell("Type an event, or: help, undo, status, quit")
        with suppress(ImportError):
            import_module("readline")
        with suppress(EOFError):
            while True:
                yield input("> ")
        answer("")
        return
    # Read as it comes, so that a program can wait for each answer before it sends the next event.
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        is_wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        text = io.TextIOWrapper(stream, "utf-16" if is_wide else "utf-8-sig", "replace")
        yield from iter(lambda: text.readline(LONGEST_LINE), "")
