"""Standard streams and file names that work, however the process was started."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def restart_in_utf8() -> None:
    """Where Python takes file names and arguments for ASCII, a machine named año could be neither.

    Its UTF-8 mode mends all of that at once, but can only be chosen as it starts.
    """
    if sys.getfilesystemencoding() == "ascii":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def prepare_streams() -> None:
    if sys.stdout is None:
        sys.stdout = _ClosedOutput()
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def silence(*streams: TextIO) -> None:
    """Python would otherwise fail once more on a broken stream as it exits."""
    for stream in streams:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        raise OSError(errno.EBADF, "standard output is closed")
