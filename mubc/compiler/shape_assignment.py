"""Choosing which shape is which, so that the common ones take few blocks."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice, permutations

from mubc.compiler.cell_encoding import Code
from mubc.engine.stepping import Stepper
from mubc.model.machine import Machine, Symbol, Tape
from mubc.model.shapes import BLANK, BLOCKS, SHAPES, Shape, typed_shape

SAMPLE_STEPS = 1_000


def cheapest_shapes(machine: Machine, code: Code) -> Mapping[Shape, Shape]:
    """A renaming of the shapes in `code`. Pins come first, then blocks, then looking alike."""
    weights: Counter[Shape] = Counter()
    for symbol, weight in _symbol_weights(machine).items():
        for shape in code.get(symbol, ""):
            weights[shape] += weight
    pins = {code[s]: shape for s, shape in machine.pinned_shapes.items() if s in code}
    likenesses = {shapes: typed_shape(symbol) for symbol, shapes in code.items()}

    def cost(renaming: dict[Shape, Shape]) -> tuple[int, ...]:
        return (
            sum(pins.get(old, new) != new for old, new in renaming.items()),
            sum(weights[old] * BLOCKS[new] for old, new in renaming.items()),
            sum(likenesses.get(old) != new for old, new in renaming.items()),
        )

    orders = permutations(SHAPES[1:])
    return min((dict(zip(SHAPES, (BLANK, *order), strict=True)) for order in orders), key=cost)


def _symbol_weights(machine: Machine) -> Counter[Symbol]:
    """How many of each symbol lie on the floor at once at most, with a little for each."""
    weights = Counter(machine.symbols)
    for tape in machine.inputs or [Tape()]:
        floor = Counter(tape.cells)
        peak = floor.copy()
        for _, symbol, rule in islice(Stepper(machine, tape), SAMPLE_STEPS):
            floor[symbol] -= 1
            floor[rule.write] += 1
            peak[rule.write] = max(peak[rule.write], floor[rule.write])
        weights.update({symbol: len(SHAPES) * count for symbol, count in peak.items()})
    return weights
