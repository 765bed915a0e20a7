"""Opening the files that a class handed in."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from mubc.jobs.checking import Submission, Unreadable, submission
from mubc.model.kinds import Subject
from mubc.rows.shipped_decks import NAMES
from mubc.text.errors import MubcError, Place
from mubc.wording import Message

MAX_FILES = 2_000
# What systems and editors leave beside people's files.
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_MADE_BY_MARKING = re.compile(rb'^\W*file\W+verdict\W+inputs\W|name="generator" content="mubc"')


def is_folder(given: str) -> bool:
    """The folder that `build` names after a shipped deck does not hide that deck."""
    return given != "-" and given.lower() not in NAMES and os.path.isdir(given)  # noqa: PTH112


def open_submissions(
    given: Iterable[str], load: Callable[[str], Subject], own_files: Collection[str | Path] = ()
) -> list[Submission | Unreadable]:
    """A folder stands for the files in it and below it, by name.

    The teacher's `own_files`, and the table and pages of an earlier marking, are nobody's homework.
    """

    def is_homework(file: str) -> bool:
        path = Path(file)
        return not (any(_is_same(path, each) for each in own_files) or _is_from_marking(path))

    files: list[str] = []
    for each in given:
        files += _files_in(each, is_homework) if is_folder(each) else [each]
    return [submission(file, load) for file in files]


def _files_in(folder: str, is_wanted: Callable[[str], bool]) -> list[str]:
    files = list(islice(filter(is_wanted, _walk(folder)), MAX_FILES + 1))
    if not files:
        raise MubcError(Message("check.empty_folder"), Place(folder))
    if len(files) > MAX_FILES:
        raise MubcError(Message("check.too_many_files", limit=MAX_FILES), Place(folder))
    return sorted(files, key=lambda file: (file.casefold(), file))


def _walk(folder: str) -> Iterator[str]:
    """A folder that cannot be listed is given as a file, so that it is reported as unreadable."""
    failures: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=failures.append):
        folders[:] = [name for name in folders if not _is_litter(name)]
        for name in names:
            path = os.path.join(parent, name)  # noqa: PTH118
            if not _is_litter(name) and (Path(path).is_file() or not Path(path).exists()):
                yield path
    yield from (each.filename for each in failures)


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.casefold() in _LITTER


def _is_from_marking(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return bool(_MADE_BY_MARKING.search(file.read(200)))
    return False


def _is_same(one: Path, other: str | Path) -> bool:
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return False
