"""From a command's flags to where it may write."""

import sys
from pathlib import Path

from mubc.cli.console import tell
from mubc.cli.loading import Files
from mubc.storage.destination import Destination


def destination_of(files: Files, *named: Path | None, format: str | None = None) -> Destination:
    """Ask for it once the inputs are read: it refuses a `named` file before any long work."""
    read = filter(None, [*files.paths_read, *files.sources.keys() & {"-"}, files.flags.get("font")])
    destination = Destination(list(read), list(filter(None, named)), files.flags["force"], format)
    destination.check(destination.named)
    return destination


def write_or_print(destination: Destination, text: str) -> None:
    if not destination.named:
        sys.stdout.write(text)
    for path in destination.named:
        destination.write({path: text})
        tell(f"wrote {path}")
