"""Results go to standard output and all else to standard error, with colour only on a terminal."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from mubc.text.errors import Diagnostic

if TYPE_CHECKING:
    from rich.status import Status

QUIET_SECONDS = 0.7

_COLOURS = {"error": "red", "warning": "yellow"}


def tell(*messages: Diagnostic | str) -> None:
    for message in messages:
        text = str(message)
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


def report(lines: list[str], fields: Mapping[str, object], as_json: bool) -> None:
    """With --json, what people would read moves aside to standard error."""
    if as_json:
        tell(*lines)
        answer_json(fields)
    else:
        answer(*lines)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A line that says what is going on. It appears only on a terminal, and only after a while."""
    due = time.monotonic() + QUIET_SECONDS if sys.stderr.isatty() else float("inf")
    spinners: list[Status] = []
    with ExitStack() as stack:

        def update(text: str) -> None:
            nonlocal due
            if time.monotonic() < due:
                return
            if not spinners:
                from rich.console import Console

                spinners.append(stack.enter_context(Console(stderr=True).status(text)))
            spinners[0].update(text)
            due = time.monotonic() + 0.1

        yield update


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
