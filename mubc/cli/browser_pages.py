"""What the commands that write a page and open it share."""

import webbrowser
from collections.abc import Callable
from pathlib import Path

import click

from mubc.cli import options
from mubc.cli.console import tell
from mubc.storage.destination import Destination
from mubc.text.file_names import check_suffix
from mubc.wording import Message

Command = Callable[..., None]


def page_options(usual_name: str) -> Callable[[Command], Command]:
    return options.together(
        options.output(f"The HTML file to write ({usual_name})."),
        click.option("--no-open", is_flag=True, help="Only write the file."),
    )


def page_destination(path: Path, is_named: bool, given: str | None, force: bool) -> Destination:
    """It refuses before anything is downloaded."""
    check_suffix(path, (".html", ".htm"))
    destination = Destination([given] if given else [], [path] if is_named else [], force)
    destination.check([path])
    return destination


def write_page(destination: Destination, path: Path, page: bytes) -> None:
    destination.write({path: page})
    tell(Message("parts.wrote_page", path=str(path), megabytes=len(page) / 1e6))


def open_page(path: Path, no_open: bool) -> None:
    if no_open or not webbrowser.open(path.resolve().as_uri()):
        tell(Message("parts.open_page"))
