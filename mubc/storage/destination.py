"""Which files a command may replace."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mubc.storage.writing import protect_edited_deck, protect_inputs, write_files
from mubc.text.errors import MubcError, Place
from mubc.wording import Message


@dataclass(frozen=True)
class Destination:
    """Where one command writes, and what it must leave alone there.

    `named` are the outputs that the user named; mubc chose every other name. `format` is the
    output's, if that is a machine's source.
    """

    inputs: Collection[str | Path]
    named: Collection[Path]
    force: bool = False
    format: str | None = None

    def check(self, paths: Iterable[Path]) -> None:
        """Refuse every path that holds something of the user's."""
        errors = []
        for path in paths:
            try:
                self._protect(path)
            except MubcError as error:
                errors.append(error)
        if errors:
            errors[0].diagnostics = [each for error in errors for each in error.diagnostics]
            raise errors[0]

    def write(
        self, contents: Mapping[Path, str | bytes], outdated: Iterable[Path] = ()
    ) -> list[Path]:
        """Write all or none. Of the `outdated` files, remove and return those that mubc made."""
        protect_inputs(filter(os.path.isfile, contents), self.inputs)
        self.check(path for path, content in contents.items() if not _holds(path, content))
        stale = [path for path in outdated if self._is_removable(path, contents)]
        write_files(contents, stale)
        return stale

    def is_input(self, path: Path, also: Iterable[Path] = ()) -> bool:
        try:
            protect_inputs([path], [*self.inputs, *also])
        except MubcError:
            return True
        return False

    def _protect(self, path: Path) -> None:
        if not os.path.isfile(path):  # noqa: PTH113
            return
        protect_inputs([path], self.inputs)
        from mubc.storage.ownership import is_found_source, is_own_output, source_format

        if self.force or is_own_output(path):
            return
        protect_edited_deck(path)
        if path not in self.named:
            if not is_found_source(path):
                raise MubcError(Message("files.not_made_by_mubc"), Place(str(path)))
        elif source_format(path) not in (None, self.format):
            raise MubcError(Message("files.holds_a_machine"), Place(str(path)))

    def _is_removable(self, path: Path, written: Iterable[Path]) -> bool:
        from mubc.storage.ownership import is_own_output

        return not self.is_input(path, written) and is_own_output(path) and not path.is_symlink()


def _holds(path: Path, content: str | bytes) -> bool:
    data = content.encode() if isinstance(content, str) else content
    with suppress(OSError):
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    return False
