"""From several tapes to one, for the listed inputs; see `model.tape_lanes`.

A write with a stay only changes what the state remembers. Only tapes that move are visited: the
ring's own first, and then the nearest.
"""

from typing import NamedTuple, TypeVar

from mubc.engine.budget import RUN_EFFORT
from mubc.engine.numbered_rules import RulesOnDemand
from mubc.engine.simulation import Simulation
from mubc.model.limits import MAX_STATES
from mubc.model.machine import (
    HALT,
    Halt,
    InputTerms,
    Machine,
    Move,
    Origin,
    Outcome,
    Rule,
    State,
    Symbol,
)
from mubc.model.multitape import MultiMachine
from mubc.model.tape_lanes import Lanes
from mubc.text.errors import DoesNotFitError
from mubc.wording import Message

SLICE = 100_000

Item = TypeVar("Item")


class _Plan(NamedTuple):
    """What is left of one step of the source, with the ring in the lane of `tape`.

    `held` are the symbols under the heads that are marks, and `due` the moves still to make. At a
    halt, every mark is due.
    """

    then: State | Halt
    tape: int
    held: tuple[Symbol | None, ...]
    due: tuple[Move | None, ...]


class _Travel(NamedTuple):
    """A state on the way to the mark of `plan.tape`, with `marks` like it still to pass."""

    plan: _Plan
    heading: Move
    marks: int


def on_one_tape(source: MultiMachine, lanes: Lanes) -> Machine:
    """The equivalent machine with one tape, with only the states that the listed inputs enter."""
    walker = _OneTapeSimulator(source, lanes)
    inputs = tuple(filter(None, (lanes.lay(each, source.blank) for each in source.inputs)))
    for tape in inputs:
        run = Simulation(walker, tape)
        while not run.advance(effort=run.work + SLICE).halted:
            if run.work > RUN_EFFORT or len(walker.rules) > MAX_STATES:
                message = Message("compile.too_long_on_one_tape", name=source.name, steps=run.steps)
                raise DoesNotFitError(message)
    entered = walker.rules
    rules = {
        state: {symbol: rule for symbol, rule in own.items() if rule.next in entered}
        for state, own in entered.items()
    }
    outcomes = {state: walker.outcome(state) for state, own in rules.items() if not own}
    return Machine(
        source.name,
        walker.symbols,
        walker.start,
        rules,
        outcomes=outcomes,
        inputs=inputs,
        input_terms=InputTerms(are_given=source.input_terms.are_given, listed_only=True),
        origin=Origin(labels={state: walker.label(state) for state in rules}),
    )


class _OneTapeSimulator:
    """The one-tape machine, whose states are made as a run enters them."""

    def __init__(self, source: MultiMachine, lanes: Lanes) -> None:
        self.source = source
        self.lanes = lanes.lanes
        self.blank = source.blank
        self.symbols = (*source.symbols, *sorted(lanes.marks))
        self.rules = RulesOnDemand(self._rules_of)
        self._keys: list[_Plan | _Travel | Halt] = []
        self._names: dict[_Plan | _Travel | Halt, State] = {}
        # A mark that is laid before its input is moved onto it before the first rule.
        is_early = (lane.marked_at not in (None, lane.input_at) for lane in self.lanes)
        due = tuple(Move.RIGHT if each else None for each in is_early)
        self.start = self._name(
            _Plan(source.start, 0, (None, *[self.blank] * (source.tapes - 1)), due)
        )

    def outcome(self, state: State, symbol: Symbol | None = None) -> Outcome:
        key = self._keys[int(state)]
        return key.outcome if isinstance(key, Halt) else HALT

    def label(self, state: State) -> str:
        key = self._keys[int(state)]
        key = key.plan if isinstance(key, _Travel) else key
        then = key if isinstance(key, Halt) else key.then
        return then.outcome if isinstance(then, Halt) else then

    def _name(self, key: _Plan | _Travel | Halt) -> State:
        if key not in self._names:
            self._names[key] = str(len(self._keys))
            self._keys.append(key)
        return self._names[key]

    def _rules_of(self, state: State) -> dict[Symbol, Rule]:
        key = self._keys[int(state)]
        if isinstance(key, Halt):
            return {}
        if isinstance(key, _Plan):
            return {symbol: self._on_head(key, symbol) for symbol in self.source.symbols}
        rules = {symbol: Rule(symbol, key.heading, state) for symbol in self.symbols}
        mark, plan = self.lanes[key.plan.tape].mark, key.plan
        if key.marks:
            rules[mark] = Rule(mark, key.heading, self._name(key._replace(marks=key.marks - 1)))
        else:
            rules[mark] = self._next_rule(plan)
        return rules

    def _on_head(self, plan: _Plan, symbol: Symbol) -> Rule:
        """The rule for when the ring has just come to a cell of its own tape."""
        plan = plan._replace(held=_with(plan.held, plan.tape, symbol))
        if any(plan.due) or isinstance(plan.then, Halt):
            return self._next_rule(plan)
        held = tuple(each or self.blank for each in plan.held)
        rule = self.source.rule_for(plan.then, held)
        if rule:
            held = tuple(
                action.write or old for action, old in zip(rule.actions, held, strict=True)
            )
        if rule and self.source.rules[rule.next]:
            due = tuple(action.move or None for action in rule.actions)
            return self._next_rule(_Plan(rule.next, plan.tape, held, due))
        halt = Halt(self.source.outcomes[rule.next if rule else plan.then])
        return self._next_rule(_Plan(halt, plan.tape, held, (Move.STAY,) * len(held)))

    def _next_rule(self, plan: _Plan) -> Rule:
        """The next rule, with the ring on the head of `plan.tape` and its symbol in `plan.held`."""
        then, tape, held, due = plan
        symbol, move = held[tape] or self.blank, due[tape]
        rest = _Plan(then, tape, _with(held, tape, None), _with(due, tape, None))
        is_last = all(each is None for each in rest.due)
        if isinstance(then, Halt):
            return (
                Rule(symbol, Move.STAY, self._name(then)) if is_last else self._leave(rest, symbol)
            )
        if move or is_last:
            return Rule(symbol, move or Move.STAY, self._name(rest))
        return self._leave(plan, self.lanes[tape].mark)

    def _leave(self, plan: _Plan, written: Symbol) -> Rule:
        here = self.lanes[plan.tape].first
        waiting = [tape for tape, move in enumerate(plan.due) if move is not None]
        goal = min(waiting, key=lambda tape: len(self._between(plan.tape, tape)))
        mark = self.lanes[goal].mark
        passed = (tape for tape in self._between(plan.tape, goal) if plan.held[tape] is not None)
        marks = sum(self.lanes[tape].mark == mark for tape in passed)
        heading = Move.RIGHT if self.lanes[goal].first > here else Move.LEFT
        return Rule(written, heading, self._name(_Travel(plan._replace(tape=goal), heading, marks)))

    def _between(self, one: int, other: int) -> list[int]:
        low, high = sorted((self.lanes[one].first, self.lanes[other].first))
        return [tape for tape, lane in enumerate(self.lanes) if low < lane.first < high]


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
