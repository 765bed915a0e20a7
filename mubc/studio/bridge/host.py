"""What the worker's JavaScript lends to Python."""

from collections.abc import Callable
from dataclasses import dataclass

from mubc.drawing.graphviz import LayoutProgram, run_dot
from mubc.text.errors import Progress, ignore


@dataclass
class Host:
    layout: LayoutProgram = run_dot
    progress: Progress = ignore
    # Is given the best result of a search so far, as JSON.
    so_far: Callable[[str], None] = ignore


HOST = Host()
