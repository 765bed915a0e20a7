"""Candidates: tables of small numbers, of which a search makes and runs thousands a second."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mubc.machines.walk import fresh_name
from mubc.model.machine import (
    HALT,
    MISTAKE,
    STUCK,
    Machine,
    Move,
    Outcome,
    Rule,
    State,
    Symbol,
)

# What to write, how to move, and the next state. `~n` stands for halting with the nth ending.
Entry = tuple[int, int, int]
# By state and symbol. State 0 is the start, and symbol 0 the blank.
Table = Sequence[Sequence[Entry]]
Pair = tuple[int, int]

BLANK = b"\0"
# No table has this symbol, so a head that comes to it raises IndexError.
EDGE = b"\xff"

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


class Run(NamedTuple):
    """A table's run. `ending` is None if it has not halted, and `cells` if it ran out of room."""

    steps: int
    ending: int | None
    cells: bytes | None


def run(table: Table, start: bytes, head: int, limit: int, room: int) -> Run:
    """Run the table for at most `limit` steps, with `room` blanks on each side."""
    cells, head = _laid_out(start, room), head + room + 1
    state = steps = 0
    try:
        while state >= 0 and steps < limit:
            cells[head], move, state = table[state][cells[head]]
            head += move
            steps += 1
    except IndexError:
        return Run(steps, None, None)
    return Run(steps, ~state if state < 0 else None, bytes(cells[1:-1]).strip(BLANK))


def pairs_used(table: Table, start: bytes, head: int, limit: int, room: int) -> dict[Pair, None]:
    """The states and symbols that the same `run` meets, in the order of their first use."""
    cells, head = _laid_out(start, room), head + room + 1
    state, used = 0, dict[Pair, None]()
    for _ in range(limit):
        if state < 0 or cells[head] == EDGE[0]:
            break
        used[state, cells[head]] = None
        cells[head], move, state = table[state][cells[head]]
        head += move
    return used


def with_entry(table: Table, pair: Pair, entry: Entry) -> Table:
    changed = [list(row) for row in table]
    changed[pair[0]][pair[1]] = entry
    return changed


def as_machine(
    table: Table,
    used: Collection[Pair],
    symbols: Sequence[Symbol],
    endings: Sequence[Outcome],
    named: Sequence[State] = (),
) -> Machine:
    """The table as a machine with only the `used` rules. `named` names the first states."""
    names: dict[int, State] = {}
    for state in sorted({state for state, _ in used}):
        ordinal = [*_ORDINALS.split()[len(names) :], f"state{len(names) + 1}"][0]
        wanted = named[state] if state < len(named) else fresh_name(ordinal, [*named, *endings])
        names[state] = wanted
    rules: dict[State, dict[Symbol, Rule]] = {name: {} for name in names.values()}
    never, outcomes = set(), {}
    for state, read in sorted(used):
        write, move, target = table[state][read]
        if target < 0 and endings[~target] == MISTAKE:
            never.add((names[state], symbols[read]))
        elif target >= 0 or endings[~target] != STUCK:
            if target not in names:
                ending = endings[~target] if target < 0 else HALT
                names[target] = fresh_name(ending, rules)
                rules[names[target]] = {}
                outcomes[names[target]] = ending
            rules[names[state]][symbols[read]] = Rule(symbols[write], Move(move), names[target])
    renamed = {state: outcome for state, outcome in outcomes.items() if state != outcome}
    return Machine(
        "found", tuple(dict.fromkeys(symbols)), names[0], rules, frozenset(never), renamed
    )


def _laid_out(start: bytes, room: int) -> bytearray:
    return bytearray(EDGE + BLANK * room + start + BLANK * room + EDGE)
