"""The plain engine, for whoever needs to see every step."""

from collections.abc import Iterator

from mubc.model.machine import Machine, Rule, State, Symbol, Tape


class Stepper:
    """A run to iterate over, which yields the state, the symbol and the rule of each step."""

    def __init__(self, machine: Machine, tape: Tape) -> None:
        cells, head = tape.padded(machine.blank)
        self.machine = machine
        self.state = machine.start
        self.steps = 0
        # Places count from the first cell of the input. `low` to `high` have been held so far.
        self.head = tape.head
        self.low = tape.head - head
        self.high = self.low + len(cells) - 1
        self.cells = dict(enumerate(cells, self.low))

    def __iter__(self) -> Iterator[tuple[State, Symbol, Rule]]:
        rules, cells = self.machine.rules, self.cells
        while rule := rules[state := self.state].get(symbol := cells[self.head]):
            cells[self.head], move, self.state = rule
            self.head += move
            self.steps += 1
            if self.head not in cells:
                self._extend_tape()
            yield state, symbol, rule

    def pairs(self) -> Iterator[tuple[State, Symbol]]:
        return (step[:2] for step in self)

    def heads_on_cells(self) -> list[tuple[int, dict[int, Symbol]]]:
        return [(self.head, self.cells)]

    def visited(self) -> Tape:
        places = range(self.low, self.high + 1)
        return Tape(tuple(map(self.cells.__getitem__, places)), self.head - self.low)

    def _extend_tape(self) -> None:
        self.cells[self.head] = self.machine.blank
        self.low, self.high = min(self.low, self.head), max(self.high, self.head)
