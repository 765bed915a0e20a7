"""What a student is shown of a check: a run of their own machine, and its diagram."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, takewhile
from pathlib import PurePath
from typing import NamedTuple

from mubc.drawing.diagram_content import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import LayoutProgram, NoGraphvizError, run_dot
from mubc.drawing.labels import Style
from mubc.drawing.picture import Picture
from mubc.drawing.state_diagram import DiagramPainter, TooLargeToDrawError, node_name
from mubc.jobs.checking import Finding
from mubc.jobs.machine_kinds import kind_of
from mubc.jobs.reading import read
from mubc.jobs.run_frames import RunFrame, frames
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import State
from mubc.text.errors import Diagnostic
from mubc.text.file_names import file_name
from mubc.text.source import Source
from mubc.wording import Wording

FIRST_STEPS = 300
LAST_STEPS = 100
# The end of a longer run is not shown.
LONGEST_FOLLOWED = 100_000
CELLS_EACH_SIDE = 30
# In points: the diagram's room on a desk's screen, and on an upright phone.
WIDE, NARROW = (760, 380), (320, 480)
KEY_WIDTH = 260


class StudentDiagram(NamedTuple):
    """A machine's diagram for a wide and a narrow screen. `nodes` names each state's circle."""

    wide: Picture
    narrow: Picture
    key: Picture
    nodes: dict[State, str]


def replay(found: Finding) -> list[RunFrame]:
    """The run on the wrong or undecided input, without its middle if it is long."""
    if not (found.example and found.stop):
        return []
    run = kind_of(found.machine).steps(found.example.input, found.example.sides[1].steps)
    last = FIRST_STEPS if found.stop.steps > LONGEST_FOLLOWED else found.stop.steps
    return list(frames(run, last, CELLS_EACH_SIDE, range(FIRST_STEPS + 1, last - LAST_STEPS)))


def draw(
    machine: AnyMachine, words: Wording, layout: LayoutProgram | None
) -> StudentDiagram | None:
    """The diagram, or None if it cannot be drawn: the rest of the page is still of use."""
    painter = DiagramPainter(Typesetter(for_screen=True), words, layout or run_dot)
    diagram = diagram_of(machine, style=Style.TEXTBOOK)
    said = {
        state: box._replace(outcome=words[f"check.{box.outcome}"])
        for state, box in diagram.boxes.items()
        if box.name and box.outcome in (ACCEPT, REJECT)
    }
    diagram = replace(diagram, boxes={**diagram.boxes, **said})
    try:
        wide, narrow = (painter.graph(diagram, room) for room in (WIDE, NARROW))
    except (NoGraphvizError, TooLargeToDrawError):
        return None
    nodes = {state: node_name(box) for state, box in diagram.boxes.items()}
    return StudentDiagram(wide, narrow, painter.key(diagram, KEY_WIDTH), nodes)


def reading_warnings(subject: Subject) -> list[Diagnostic]:
    """What was doubtful in its file, which is often why it fails."""
    warnings: list[Diagnostic] = []
    if not isinstance(subject, Deck) and (origin := subject.origin).text:
        source = Source(origin.file, origin.text, warnings.append)
        read(source, origin.format, (), origin.start, origin.columns, origin.blank)
    return warnings


def own_paths(files: Sequence[str]) -> list[PurePath]:
    """The paths without the folders that all share, which are the teacher's business."""
    paths = [PurePath(unicodedata.normalize("NFC", file)) for file in files]
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return [PurePath(*path.parts[shared:]) for path in paths]


def page_names(paths: Sequence[PurePath]) -> list[str]:
    """Safe names, which differ even where letter case does not count.

    A file's ending is kept only where it may tell two apart, and a number is the last resort.
    """
    stems = [file_name(str(path).removesuffix(path.suffix)) for path in paths]
    sharing = Counter(stem.casefold() for stem in stems)
    names: dict[str, str] = {}
    for path, stem in zip(paths, stems, strict=True):
        if sharing[stem.casefold()] == 1:
            name = stem
        else:
            whole = file_name(str(path))
            tries = (f"{whole}-{number}" if number > 1 else whole for number in count(1))
            name = next(
                n for n in tries if n.casefold() not in names and sharing[n.casefold()] != 1
            )
        names[name.casefold()] = f"{name}.html"
    return list(names.values())
