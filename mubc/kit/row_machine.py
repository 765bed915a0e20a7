"""The small machine that a universal row's quintuples spell, for the row's sheet."""

from mubc.decks.decompiling import as_machine
from mubc.decks.readback import with_opposite_moves
from mubc.drawing.diagram_content import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import START, Picture, above, beside
from mubc.drawing.state_diagram import DiagramPainter, TooLargeToDrawError
from mubc.kit.performance import Performance
from mubc.machines.plain_halts import with_plain_halts
from mubc.model.machine import Machine
from mubc.model.row_program import Layout

MOST_QUINTUPLES = 2_000
MOST_STATES = 16
MOST_STATES_BESIDE_TEXT = 2
KEY_SCALE = 0.8


def row_machine(performance: Performance, typesetter: Typesetter, width: float) -> Picture:
    """How to read the row's parts, and their machine if it is small enough to draw."""
    deck, words = performance.deck, performance.words

    def explained(width: float, *more: str) -> Picture:
        return typesetter.paragraph(" ".join([words["kit.parts_help"], *more]), 8.5, width)

    if len(deck.program.quintuples) > MOST_QUINTUPLES:
        return explained(width, words["kit.machine_too_large"])
    # Where a bit is a symbol, each rule drawn is one quintuple, and a state is named by its bits.
    is_literal = deck.width == 1 and deck.layout is not Layout.FOLDED and bool(deck.program.state)
    if is_literal:
        machine = with_plain_halts(deck.inner_machine, to_show=True)
    else:
        machine = as_machine(deck, to_show=True)
        machine = with_opposite_moves(machine) if deck.layout is Layout.MIRRORED else machine
    states = len(machine.working_states)
    if states > MOST_STATES:
        return explained(width, words["kit.machine_too_large"])
    caption = words["kit.machine_in_bits" if is_literal else "kit.machine_in_symbols"]
    try:
        if states <= MOST_STATES_BESIDE_TEXT:
            drawing = _drawing(machine, performance, typesetter, width * 0.5, 110)
            return beside([explained(width * 0.47, caption), drawing], width * 0.03, START)
        drawing = _drawing(machine, performance, typesetter, width, 120 + 25 * states)
    except (NoGraphvizError, TooLargeToDrawError):
        return explained(width)
    return above([explained(width, caption), drawing], 6)


def _drawing(
    machine: Machine, performance: Performance, typesetter: Typesetter, width: float, height: float
) -> Picture:
    painter = DiagramPainter(typesetter, performance.words, performance.layout)
    diagram = diagram_of(machine)
    graph = painter.graph(diagram, (width, height)).within(width, height).in_box(width)
    key = painter.key(diagram, width / KEY_SCALE).scaled(KEY_SCALE)
    return above([graph._replace(role="machine"), key], 4)
