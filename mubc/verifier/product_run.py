"""Running the pairs on one input, at the engine's full speed, which compares every step."""

from functools import cached_property

from mubc.engine.budget import Budget
from mubc.engine.numbered_rules import RulesOnDemand
from mubc.engine.simulation import Simulation
from mubc.model.machine import Halt, Move, Outcome, Rule, State, Symbol, Tape
from mubc.verifier.cell_semantics import UNSPELLED
from mubc.verifier.product_machine import FAULT, JointStep, Lockstep, Pair

# The ▽ that ends a universal row's tape. For the row to read it is a fault.
WALL = f"{UNSPELLED}wall"


class Product:
    """A machine that takes a step for each card played, and stops before a halt or a fault.

    Its states are made as a run enters them, since a tailored deck has far more than it uses.
    """

    def __init__(self, lockstep: Lockstep) -> None:
        self.lockstep = lockstep
        self.symbols = (*lockstep.symbols, WALL)
        self.blank = self.symbols[0]
        self.rules = RulesOnDemand(self._rules_of)
        self._pairs: list[Pair] = []
        self._names: dict[Pair, State] = {}
        self.start = self._name(lockstep.start)

    def outcome(self, state: State, symbol: Symbol | None = None) -> Outcome:
        target = self._link(self._pairs[int(state)], symbol or self.blank).target
        assert isinstance(target, Halt)
        return target.outcome

    def last_link(self, run: Simulation) -> JointStep:
        return self._link(self._pairs[int(run.state)], run.symbol_at(run.head))

    def run_to_first_fault(self, tape: Tape, budget: Budget) -> Simulation | None:
        run = budget.spend_on(Simulation(self, tape))
        return run if run.outcome == FAULT.outcome else None

    @cached_property
    def is_faultless(self) -> bool:
        """Whether no tape without a wall leads to a fault."""
        return self.lockstep.is_faultless()

    @cached_property
    def entered_by(self) -> dict[Move, list[State]]:
        """The states that each move can lead to."""
        targets = dict.fromkeys(link.target for link in self.lockstep.links())
        pairs = [each for each in targets if isinstance(each, Pair)]
        return {side: [self._name(p) for p in pairs if p.arrival is side] for side in Move}

    def _link(self, pair: Pair, symbol: Symbol) -> JointStep:
        if symbol != WALL:
            return self.lockstep.link(pair, symbol)
        # The source has no wall, and may still look at a blank there after the row has halted.
        link = self.lockstep.link(pair, self.blank)
        return link if isinstance(pair.other, Halt) else link._replace(target=FAULT)

    def _name(self, pair: Pair) -> State:
        if pair not in self._names:
            self._names[pair] = str(len(self._pairs))
            self._pairs.append(pair)
        return self._names[pair]

    def _rules_of(self, state: State) -> dict[Symbol, Rule]:
        """A state's rules. A visit of several cards waits in the states '7 1', '7 2' and so on."""
        number, _, waited = state.partition(" ")
        played, rules = int(waited or 0) + 1, {}
        for symbol in self.symbols:
            link = self._link(self._pairs[int(number)], symbol)
            if isinstance(link.target, Pair) and link.source and link.other:
                if played < len(link.other.played):
                    rules[symbol] = Rule(symbol, Move.STAY, f"{number} {played}")
                else:
                    rules[symbol] = Rule(link.source.write, link.move, self._name(link.target))
        return rules
