"""The fewest stacks by SAT: a closed cover of compatible states, as in MeMin (Abel, Reineke)."""

from collections.abc import Iterator
from contextlib import closing
from enum import Enum, auto
from itertools import combinations, product

from mubc.compiler.minimizer_input import Behaviour, Cover
from mubc.compiler.sat import Sat

CLIQUE_STARTS = 40


class NoCover(Enum):
    IMPOSSIBLE = auto()
    OUT_OF_BUDGET = auto()


class CoverSearch:
    def __init__(self, behaviour: Behaviour) -> None:
        self.behaviour = behaviour
        self.rivals = _incompatible(behaviour)
        # No two of these can share a stack, so each fixes one, and their number is a lower bound.
        self.clique = _large_clique(self.rivals)

    def solve(self, size: int, conflicts: int) -> Cover | NoCover:
        """A cover of `size` groups, or why none was found."""
        if size < len(self.clique):
            return NoCover.IMPOSSIBLE
        member: list[dict[int, int]] = []
        variables = 0
        for rivals in self.rivals:
            fixed = [group for group, leader in enumerate(self.clique) if leader not in rivals]
            groups = [*fixed, *range(len(self.clique), size)]
            member.append({group: variables + n for n, group in enumerate(groups, 1)})
            variables += len(groups)
        with closing(Sat(self._clauses(size, member, variables))) as solver:
            answer = solver.solve(conflicts)
            if not answer:
                return NoCover.OUT_OF_BUDGET if answer is None else NoCover.IMPOSSIBLE
            true = solver.true_literals()
        states = range(self.behaviour.size)
        return [[s for s in states if member[s].get(group) in true] for group in range(size)]

    def _clauses(self, size: int, member: list[dict[int, int]], used: int) -> Iterator[list[int]]:
        yield from ([member[leader][group]] for group, leader in enumerate(self.clique))
        for state, groups in enumerate(member):
            yield list(groups.values())
            for rival in sorted(each for each in self.rivals[state] if each > state):
                theirs = member[rival]
                yield from ([-groups[g], -theirs[g]] for g in groups if g in theirs)
        # Closure: for each symbol, a group leads to some group that holds all its successors.
        for group in range(size):
            steps: dict[str, list[tuple[int, int]]] = {}
            for state, groups in enumerate(member):
                if group in groups:
                    for symbol, target in self.behaviour.successors[state].items():
                        steps.setdefault(symbol, []).append((groups[group], target))
            for pairs in steps.values():
                options = sorted({option for _, target in pairs for option in member[target]})
                chosen = {option: used + n for n, option in enumerate(options, 1)}
                used += len(options)
                for inside, target in pairs:
                    # One option at most is chosen, so only those open to the target need a clause.
                    yield [-inside, *(chosen[option] for option in member[target])]
                    for option, holds in member[target].items():
                        yield [-inside, -chosen[option], holds]
                yield from ([-one, -other] for one, other in combinations(chosen.values(), 2))


def _incompatible(behaviour: Behaviour) -> list[set[int]]:
    """For each state, those that some tape tells apart from it."""
    rivals: list[set[int]] = [set() for _ in range(behaviour.size)]
    waiting = [pair for pair in combinations(range(behaviour.size), 2) if behaviour.clash(*pair)]
    predecessors = behaviour.predecessors()
    while waiting:
        one, other = waiting.pop()
        if other not in rivals[one]:
            rivals[one].add(other)
            rivals[other].add(one)
            for symbol, states in predecessors[one].items():
                waiting += product(states, predecessors[other].get(symbol, ()))
    return rivals


def _large_clique(rivals: list[set[int]]) -> list[int]:
    def grown_from(state: int) -> list[int]:
        clique, common = [state], rivals[state]
        while common:
            clique.append(max(sorted(common), key=lambda each: len(rivals[each] & common)))
            common = common & rivals[clique[-1]]
        return clique

    most_opposed = sorted(range(len(rivals)), key=lambda state: -len(rivals[state]))
    return max(map(grown_from, most_opposed[:CLIQUE_STARTS]), key=len)
