"""Spelling each symbol as a cell of several shapes: two for a deck, bits for a universal row.

The ring enters a cell from either side and reads inwards until it knows what to do. On the way it
writes each shape on a guess, so that it seldom has to go back, and it leaves by the shortest way.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mubc.compiler.normalization import Draft, Origins
from mubc.machines.walk import Step, Table, crawl
from mubc.model.machine import Halt, Move, State, Symbol
from mubc.model.shapes import Row, Shape

Code = Mapping[Symbol, Row]


class _Entering(NamedTuple):
    """A state of the draft, as the ring enters a cell."""

    state: int
    heading: Move


# What the cell holds and what it must become, both in the order of reading; the move; what follows.
_Case = tuple[Row, Row, Move, _Entering | Halt]


class _Reading(NamedTuple):
    """A state partway into a cell: `written` covers the shapes read; `cases` remain possible."""

    heading: Move
    written: Row
    cases: tuple[_Case, ...]
    origins: Origins


# The steps that remain in a cell, each (shape found, shape to write, move), and then what follows.
_Plan = tuple[tuple[Shape, Shape, Move], ...]


class _Finishing(NamedTuple):
    """A state that has read enough of a cell, and has only its plan left to carry out."""

    plan: _Plan
    target: _Entering | Halt
    origins: Origins


_Key = _Entering | _Reading | _Finishing


def in_cells(draft: Draft, code: Code) -> Draft:
    spellings = {Move.RIGHT: code, Move.LEFT: {symbol: code[symbol][::-1] for symbol in code}}
    # Within a cell the activity goes on, and states of the same one share their steps there.
    inner_origins = [Origins((), key.activities, key.required_activity) for key in draft.keys]

    def follow(key: _Key) -> Iterator[tuple[Shape, Step[_Key]]]:
        if isinstance(key, _Finishing):
            yield key.plan[0][0], _first_step(*key)
        elif isinstance(key, _Reading):
            yield from _read(*key)
        else:
            spelled = spellings[key.heading]
            cases = []
            for read, (write, move, to) in draft.rows[key.state].items():
                target = to if isinstance(to, Halt) else _Entering(to, move)
                cases.append((spelled[read], spelled[write], move, target))
            yield from _read(key.heading, "", tuple(cases), inner_origins[key.state])

    table: Table[_Key] = crawl(_Entering(0, Move.RIGHT), follow)
    origins = [
        draft.keys[key.state] if isinstance(key, _Entering) else key.origins for key in table.keys
    ]
    return Table(origins, table.rows)


def with_inner_origins(cells: Draft) -> Draft:
    """The table from `in_cells`, with the source states that each inner state continues.

    `in_cells` cannot put that in its keys, as states would then no longer share those steps.
    """

    def inside(number: int) -> Iterator[tuple[Shape, Step[int]]]:
        for shape, (write, move, target) in cells.rows[number].items():
            if not isinstance(target, Halt) and not cells.keys[target].states:
                yield shape, (write, move, target)

    continued: list[list[State]] = [[] for _ in cells.keys]
    for number, key in enumerate(cells.keys):
        for inner in crawl(number, inside).keys[1:] if key.states else ():
            continued[inner] += key.states
    pairs = zip(cells.keys, continued, strict=True)
    return Table([key._replace(continues=tuple(states)) for key, states in pairs], cells.rows)


def _read(
    heading: Move, written: Row, cases: tuple[_Case, ...], origins: Origins
) -> Iterator[tuple[Shape, Step[_Key]]]:
    depth = len(written)
    by_shape: dict[Shape, list[_Case]] = {}
    for case in cases:
        by_shape.setdefault(case[0][depth], []).append(case)
    for shape, group in by_shape.items():
        _, new, move, target = group[0]
        if depth == len(new) - 1 or _need_not_read_on(group, depth + 1, heading):
            plan = _plan(heading, written + shape, new, move, target)
            yield shape, _first_step(plan, target, origins)
        else:
            guess = _guess(group, depth, heading)
            yield shape, (guess, heading, _Reading(heading, written + guess, tuple(group), origins))


def _need_not_read_on(cases: list[_Case], read: int, heading: Move) -> bool:
    """Whether all cases turn back or halt alike, and leave the unread shapes as they are."""
    _, first, first_move, first_target = cases[0]
    halts = isinstance(first_target, Halt)
    if first_move is heading and not halts:
        return False
    return all(
        target == first_target and new == first[:read] + old[read:] for old, new, _, target in cases
    )


def _guess(cases: list[_Case], depth: int, heading: Move) -> Shape:
    """The shape to write in passing. A wrong one costs a detour, unless the ring returns anyway."""
    votes = {cases[0][0][depth]: 1}
    for _, new, move, target in cases:
        comes_back = move is not heading and not isinstance(target, Halt)
        votes[new[depth]] = votes.get(new[depth], 0) + (2 if comes_back else 4 * len(cases))
    return max(votes, key=votes.__getitem__)


def _plan(heading: Move, held: Row, new: Row, move: Move, target: _Entering | Halt) -> _Plan:
    """The steps that finish a cell: back over `held` to the first wrong shape, and then out."""
    last, back = len(held) - 1, Move.LEFT if heading is Move.RIGHT else Move.RIGHT
    halts = isinstance(target, Halt)
    turn = 0
    if halts or move is heading:
        while turn < last and held[turn] == new[turn]:
            turn += 1
    plan = [(held[at], new[at], back) for at in range(last, turn, -1)]
    plan.append((held[turn], new[turn], move))
    if move is heading and not halts:
        plan += [(new[at], new[at], heading) for at in range(turn + 1, last + 1)]
    return tuple(plan)


def _first_step(plan: _Plan, target: _Entering | Halt, origins: Origins) -> Step[_Key]:
    _, write, move = plan[0]
    return write, move, _Finishing(plan[1:], target, origins) if len(plan) > 1 else target
