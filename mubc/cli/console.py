"""Results go to standard output and all else to standard error, with colour only on a terminal."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import click

from mubc.report import Report
from mubc.text.errors import Diagnostic, Progress, ignore
from mubc.text.shell import shell_words
from mubc.wording import ENGLISH, Message, Wording

QUIET_SECONDS = 0.7

_COLOURS = {"error": "red", "warning": "yellow"}
_IRREGULAR = {"mubc": "mubc", "inputs": "--input", "format": "--from", "output": "-o"}
_FOR_FILES = {"format", "start", "columns", "blank", "font"}


class _Flags(Wording):
    """The command line's wording, which spells a setting as its flag."""

    def setting(self, name: str, value: str = "") -> str:
        value = shell_words(value) if value and name != "mubc" else value
        return f"{_IRREGULAR.get(name, '--' + name.replace('_', '-'))} {value}".strip()

    def hint(self, message: Message | str | None) -> str:
        """None that names a way to read a file which the command in hand lacks."""
        context = click.get_current_context(silent=True)
        if context and isinstance(message, Message):
            lacking = _FOR_FILES.difference(context.params)
            if lacking.intersection(ENGLISH.settings_in(message)):
                return ""
        return self(message)


WORDS = _Flags("en")


def tell(*messages: Diagnostic | Message | str) -> None:
    for message in messages:
        text = message.text_in(WORDS) if isinstance(message, Diagnostic) else WORDS(message)
        if isinstance(message, Diagnostic) and not os.environ.get("NO_COLOR"):
            word = f" {message.severity}:"
            text = text.replace(
                word, click.style(word, _COLOURS.get(message.severity), bold=True), 1
            )
        click.echo(text, err=True)


def answer(*lines: str) -> None:
    for line in lines:
        sys.stdout.write(line + "\n")


def answer_json(fields: Mapping[str, object]) -> None:
    answer(json.dumps(fields, ensure_ascii=False))


def show(report: Report, as_json: bool, *last_lines: str, **fields: object) -> None:
    """With --json, what people would read moves aside to standard error."""
    (tell if as_json else answer)(report.summary, *last_lines)
    if as_json:
        answer_json({**report.fields, **fields})
    tell(*report.cautions)


@contextmanager
def progress(first: Message | str = "working") -> Iterator[Progress]:
    """A line that says what is going on. It appears only on a terminal, and only after a while.

    A timer brings it up, since a job may be silent for long after it has said what it is doing.
    """
    if not sys.stderr.isatty():
        yield ignore
        return
    from rich.console import Console
    from rich.text import Text

    line = Text(WORDS(first))
    status = Console(stderr=True).status(line)
    timer = threading.Timer(QUIET_SECONDS, status.start)
    timer.start()

    def update(message: Message) -> None:
        line.plain = WORDS(message)

    try:
        yield update
    finally:
        timer.cancel()
        timer.join()
        status.stop()


@contextmanager
def deferred_interrupt() -> Iterator[Callable[[], bool]]:
    """Ctrl-C is only noted, so that a run can stop between two steps. A second one is obeyed."""
    noted = []

    def note(*_: object) -> None:
        noted.append(True)
        signal.signal(signal.SIGINT, signal.default_int_handler)

    previous = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: bool(noted)
    finally:
        signal.signal(signal.SIGINT, previous)
