"""A run step by step, and where its steps are spent."""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from mubc.engine.simulation import Simulation
from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck
from mubc.model.machine import HALT, Machine, State, Symbol, Tape
from mubc.text.errors import counted
from mubc.text.spelling import SHOWN_CELLS, show_tape, spell_input, visible

TRACE_LIMIT = 10_000
STATS_LIMIT = 10_000_000
WIDEST_NAME = 24
WIDEST_TAPE = 60


def trace_command(machine: Machine, tape: Tape) -> str:
    file = machine.origin.file
    words = ["mubc", "run", "FILE" if not file or file.startswith("<") else file]
    words += [] if machine.origin.start is None else ["--start", machine.origin.start]
    return shlex.join([*words, "--input", spell_input(machine, tape), "--trace"])


def steps_to_follow(subject: Machine | Deck, max_steps: int | None, usual_limit: int) -> int:
    """Without `max_steps`, a run that is known never to end is followed for one more round."""
    if max_steps is not None:
        return max_steps
    machine = _machine(subject)
    run = Simulation(machine, machine.tape).advance(usual_limit, until_repeat=True)
    return min(usual_limit, run.steps + run.repeat.period) if run.repeat else usual_limit


def trace(subject: Machine | Deck, limit: int) -> Iterator[str]:
    """A heading, then a line for each moment from step 0, with the rule that is applied there."""
    machine, is_deck = _machine(subject), isinstance(subject, Deck)
    heading = ("stack", "row", "card") if is_deck else ("state", "tape", "rule")
    names = min(WIDEST_NAME, max(len(heading[0]), *map(len, map(machine.label, machine.rules))))
    widest = Stepper(machine, machine.tape)
    tapes = len(_window(widest))
    for _ in islice(widest, min(limit, TRACE_LIMIT)):
        tapes = max(tapes, len(_window(widest))) if tapes < WIDEST_TAPE else tapes
    tapes = max(len(heading[1]), min(WIDEST_TAPE, tapes))
    yield f"{'step':>6}  {heading[0]:<{names}}  {heading[1]:<{tapes}}  {heading[2]}"

    run = Stepper(machine, machine.tape)
    steps = iter(run)
    while True:
        line = f"{run.steps:>6}  {machine.label(run.state):<{names}}  {_window(run):<{tapes}}"
        step = next(steps, None) if run.steps < limit else None
        yield f"{line}  {rule_text(subject, *step[:2])}" if step else line.rstrip()
        if step is None:
            return


def rule_text(subject: Machine | Deck, state: State, symbol: Symbol) -> str:
    """As a .mub file would have it, with the line that it stands on; or the card."""
    if isinstance(subject, Deck):
        return str(subject.card(int(state), symbol))
    write, move, target = subject.rules[state][symbol]
    actions = [f"write {visible(write, subject.symbols)}"] * (write != symbol)
    actions += [move.word] * bool(move)
    if subject.is_halting(target):
        actions.append(f"{HALT} {subject.outcome(target)}".removesuffix(f" {HALT}"))
    elif target != state:
        actions.append(subject.label(target))
    text = f"{visible(symbol, subject.symbols)} -> {', '.join(actions) or 'stay'}"
    line = subject.origin.lines.get((state, symbol))
    return f"{text}  (line {line})" if line else text


@dataclass(frozen=True)
class Stats:
    """`cells` counts those of the input and all that the head has been on, at first and at last."""

    subject: Machine | Deck
    steps: Counter[tuple[State, Symbol]]
    cells: tuple[int, int]
    grown_left: int

    @property
    def by_state(self) -> Counter[State]:
        states = Counter[State]()
        for (state, _), steps in self.steps.items():
            states[state] += steps
        return states

    @property
    def fields(self) -> dict[str, object]:
        lines = _machine(self.subject).origin.lines
        rules = [
            {"state": pair[0], "symbol": pair[1], "line": lines.get(pair), "steps": steps}
            for pair, steps in self.steps.most_common()
        ]
        cells = dict(zip(("first", "last"), self.cells, strict=True))
        return {"states": dict(self.by_state.most_common()), "rules": rules, "cells": cells}

    def lines(self) -> Iterator[str]:
        is_deck, total = isinstance(self.subject, Deck), self.steps.total()
        rules: dict[State, list[str]] = {}
        for (state, symbol), steps in self.steps.most_common():
            text = f"{steps:>11,}          {rule_text(self.subject, state, symbol)}"
            rules.setdefault(state, []).append(text)
        yield f"{'steps':>11}  share  {'stack and card' if is_deck else 'state and rule'}"
        for state, steps in self.by_state.most_common():
            yield f"{steps:>11,}  {steps / total:>5.0%}  {'stack ' * is_deck}{state}"
            yield from rules[state]
        (first, last), left = self.cells, self.grown_left
        what, size = ("row", counted(last, "shape")) if is_deck else ("tape", counted(last, "cell"))
        sides = f"{left:,} on the left and {last - first - left:,} on the right"
        growth = f"grew from {first:,} to {size}: {sides}" if last > first else f"kept to {size}"
        yield f"the {what} {growth}"


def stats(subject: Machine | Deck, limit: int) -> Stats:
    machine = _machine(subject)
    run = Stepper(machine, machine.tape)
    first, low = len(run.cells), run.low
    steps = Counter(step[:2] for step in islice(run, limit))
    return Stats(subject, steps, (first, len(run.cells)), low - run.low)


def _machine(subject: Machine | Deck) -> Machine:
    return subject.machine if isinstance(subject, Deck) else subject


def _window(run: Stepper) -> str:
    first = max(run.low, min(run.head - SHOWN_CELLS // 2, run.high + 1 - SHOWN_CELLS))
    last = min(run.high, first + SHOWN_CELLS - 1)
    cells = [run.cells[at] for at in range(first, last + 1)]
    shown = show_tape(cells, run.machine.symbols, run.head - first)
    return "... " * (first > run.low) + shown + " ..." * (last < run.high)
