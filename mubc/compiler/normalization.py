"""The first pass: every step leaves its cell or halts, and what is never reached is gone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from mubc.machines.walk import Step, Table, cell_visit, crawl
from mubc.model.machine import FOREVER, Halt, Machine, Move, Situation, State, Symbol


class Origins(NamedTuple):
    """The source states that a state of a draft stands for, and the activities that it dances."""

    states: tuple[State, ...] = ()
    activities: tuple[str, ...] = ()
    # It shares a stack with no state that requires another activity.
    required_activity: str | None = None
    # The states whose step it goes on with, further inside a cell of several shapes.
    continues: tuple[State, ...] = ()

    @classmethod
    def joined(cls, parts: Sequence["Origins"]) -> "Origins":
        return cls(
            tuple(dict.fromkeys(state for part in parts for state in part.states)),
            tuple(dict.fromkeys(activity for part in parts for activity in part.activities)),
            next((part.required_activity for part in parts if part.required_activity), None),
            tuple(dict.fromkeys(state for part in parts for state in part.continues)),
        )


Draft = Table[Origins]


class Provenance(NamedTuple):
    """Where a deck came from: the arguments of `draft_of`, and each stack's origins, if any.

    `stands_for` has the source's states for each of the machine's, where a label would not do.
    """

    machine: Machine
    met: Collection[Situation] | None
    stacks: Sequence[Origins] = ()
    stands_for: Mapping[State, tuple[State, ...]] = {}


def draft_of(
    machine: Machine, met: Collection[Situation] | None = None, by_arrival: bool = False
) -> Draft:
    """The machine as a draft, with steps only for `met` if given. `by_arrival` splits by side."""
    needed: dict[tuple[State, Move], set[Symbol]] = {}
    for state, arrival, symbol in met or ():
        if arrival:
            needed.setdefault((state, arrival if by_arrival else Move.RIGHT), set()).add(symbol)

    def follow(key: tuple[State, Move]) -> Iterator[tuple[Symbol, Step[tuple[State, Move]]]]:
        for symbol in machine.symbols:
            if (met is None or symbol in needed.get(key, ())) and (
                step := cell_visit(machine, key[0], symbol)
            ):
                write, move, target = step
                if isinstance(target, Halt):
                    yield symbol, (symbol if target.outcome == FOREVER else write, move, target)
                else:
                    yield symbol, (write, move, (target, move if by_arrival else Move.RIGHT))

    table = crawl((machine.start, Move.RIGHT), follow)
    return Table([Origins((state,)) for state, _ in table.keys], table.rows)


def with_activities(draft: Draft, machine: Machine, kept_apart: Collection[State]) -> Draft:
    """A draft from `draft_of` with its activities. Only states `kept_apart` require theirs."""

    def origins_of(state: State) -> Origins:
        if not (activity := machine.activities.get(state)):
            return Origins((state,))
        return Origins((state,), (activity,), activity if state in kept_apart else None)

    return Table([origins_of(*key.states) for key in draft.keys], draft.rows)
