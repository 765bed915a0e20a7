"""From the kit's options to its files."""

import re
from pathlib import Path

from mubc.cli.console import tell
from mubc.cli.loading import Files, Settings
from mubc.drawing.fonts import Typesetter
from mubc.drawing.output import check_suffix
from mubc.drawing.pdf import to_pdf
from mubc.kit.performance import Performance, read_activities
from mubc.kit.printing import Selection, kit_pages
from mubc.model.deck import Deck
from mubc.storage.writing import file_name
from mubc.text.errors import MubcError, quoted
from mubc.text.source import Source
from mubc.wording import Wording


def performance_of(deck: Deck, settings: Settings) -> Performance:
    given = settings["activities"]
    activities = None if given is None else read_activities(Source.open(given, tell))
    words = Wording(settings["lang"])
    return Performance(
        deck, settings["pace"], words, settings["max_steps"], settings["seed"], activities
    )


def kit_pdf(performance: Performance, settings: Settings) -> bytes:
    typesetter = Typesetter(settings["font"])
    selection = Selection(settings["paper"], settings["only"], _stacks(settings["stacks"]))
    pages = kit_pages(performance, selection, typesetter)
    tell(*typesetter.complaints())
    return to_pdf(pages, performance.deck.name)


def kit_path(files: Files, deck: Deck, *suffixes: str) -> Path:
    path: Path = files.settings["output"] or Path(file_name(deck.name) + suffixes[0])
    check_suffix(path, suffixes)
    return path


def _stacks(text: str | None) -> list[int]:
    """Numbers and ranges, as in 3,7,10-12."""
    stacks: set[int] = set()
    for part in [] if text is None else re.split(r"[,\s]+", text.strip(", ")):
        match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise MubcError(
                f"--stacks: {quoted(part)} is not a stack", hint="write it like this: 3,7,10-12"
            )
        stacks.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return sorted(stacks)
