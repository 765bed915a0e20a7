"""Running Graphviz: the one on the PATH, else the one inside pygraphviz."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mubc.text.errors import MubcError
from mubc.wording import Message

# From a graph in DOT to its layout, as `dot -Tjson0` gives it.
LayoutProgram = Callable[[str], str | bytes]


class NoGraphvizError(MubcError):
    """Neither `dot` nor pygraphviz could be run."""

    def __init__(self) -> None:
        super().__init__(Message("diagrams.no_graphviz"))


def run_dot(source: str) -> bytes:
    if dot := shutil.which("dot"):
        with suppress(OSError, subprocess.CalledProcessError):
            done = subprocess.run(
                [dot, "-Tjson0"], input=source.encode(), capture_output=True, check=True
            )
            if done.stdout.startswith(b"{"):
                return done.stdout
    try:
        from pygraphviz import AGraph

        with _quiet():
            laid: bytes = AGraph(string=source).draw(format="json0", prog="dot")
    except (ImportError, OSError, ValueError):
        raise NoGraphvizError from None
    return laid


@contextmanager
def _quiet() -> Iterator[None]:
    # The Graphviz inside pygraphviz prints remarks on the system's fonts, which we do not use.
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
