"""Reading a folded row's quintuples back into a machine on a two-way tape."""

from collections.abc import Iterator

from mubc.machines.walk import Step, crawl
from mubc.model.machine import Halt, Machine, Move, State, Symbol
from mubc.model.shapes import ONE, ZERO, Shape

LONGEST_TRANSIT = 5

Places = frozenset[tuple[State, int]]


def unfolded(inner: Machine) -> Machine:
    """The machine that a folded row simulates, wherever it behaves the same at every place.

    A state here is every (inner state, track) that the head may be in, not knowing where the cut
    is. Track 1 runs up to the cut, and track 2 away from it.
    """

    def follow(places: Places) -> Iterator[tuple[Symbol, Step[Places]]]:
        for bit in (ZERO, ONE):
            ends = {end for state, track in places for end in _bit_step(inner, state, track, bit)}
            effects = {
                end and (*end[:2], end[2] if isinstance(end[2], Halt) else None) for end in ends
            }
            if len(effects) == 1 and (effect := effects.pop()):
                arrivals = frozenset(e[2] for e in ends if e and not isinstance(e[2], Halt))
                yield bit, (effect[0], effect[1], effect[2] or arrivals)

    return crawl(frozenset({(inner.start, 1)}), follow).to_machine((ZERO, ONE))


def _bit_step(
    inner: Machine, state: State, track: int, bit: Shape
) -> Iterator[Step[tuple[State, int]] | None]:
    """Each way that one bit's step can go. None is a way that breaks the folding."""
    rule = inner.rules[state].get(bit)
    if rule is None or not rule.move:
        yield bit, Move.STAY, Halt(inner.outcome(rule.next if rule else state))
        return
    if inner.is_halting(rule.next):
        yield rule.write, Move.STAY, Halt(inner.outcome(rule.next))
        return
    towards_cut = Move.RIGHT if track == 1 else Move.LEFT
    waiting = [(rule.next, track + rule.move, False, 1)]
    while waiting:
        state, at, turned, length = waiting.pop()
        if turned and at == 3 - track:
            yield rule.write, towards_cut, (state, at)
        elif not turned and abs(at - track) == 3:
            yield rule.write, towards_cut if at > track else towards_cut.opposite, (state, track)
        else:
            for read in ZERO + ONE if at % 3 or at == 3 else ZERO:
                passing = inner.rules[state].get(read)
                turns = turned or (at == 3 and read == ONE)
                if (
                    not passing
                    or passing.write != read
                    or not passing.move
                    or length == LONGEST_TRANSIT
                    or (turns and passing.move is Move.RIGHT)
                ):
                    yield None
                else:
                    waiting.append((passing.next, at + passing.move, turns, length + 1))
