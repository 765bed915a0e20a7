"""Writing a command so that the user's shell reads it back as it was meant."""

import re
import shlex
import sys


def shell_words(*arguments: str) -> str:
    """The arguments between spaces, each in quotes if this platform's shell needs them."""
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, arguments))


def _for_windows(argument: str) -> str:
    """cmd.exe keeps single quotes, and `subprocess.list2cmdline` leaves its | & < > ^ bare."""
    if re.fullmatch(r"[\w./:\\-]+", argument):
        return argument
    # A backslash is an escape only before a quote.
    escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", argument).replace('"', '""')
    return f'"{escaped}"'
