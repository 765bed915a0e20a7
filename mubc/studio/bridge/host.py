"""What the worker's JavaScript lends to Python."""

from dataclasses import dataclass

from mubc.drawing.graphviz import LayoutProgram, run_dot
from mubc.text.errors import Progress, ignore


@dataclass
class Host:
    layout: LayoutProgram = run_dot
    progress: Progress = ignore


HOST = Host()
