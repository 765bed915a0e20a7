"""As few states as can be found: equal states first, then free cards, greedily and by SAT."""

from typing import NamedTuple

from mubc.compiler.greedy_minimizer import greedy_cover
from mubc.compiler.minimizer_input import Behaviour, merged
from mubc.compiler.normalization import Draft
from mubc.compiler.partition_refinement import equal_states
from mubc.compiler.sat_minimizer import CoverSearch, NoCover

SAT_CONFLICTS = 20_000
MOST_STATES_FOR_SAT = 400
MOST_GROUPS_FOR_SAT = 32


class Minimized(NamedTuple):
    draft: Draft
    is_minimal: bool


def without_equal_states(draft: Draft) -> Draft:
    cover = equal_states(Behaviour(draft))
    return draft if len(cover) == len(draft) else merged(draft, cover)


def minimize(draft: Draft, conflicts: int = SAT_CONFLICTS) -> Minimized:
    """The draft with its states merged. The solver gets `conflicts` for each stack to be saved."""
    reduced = without_equal_states(draft)
    behaviour = Behaviour(reduced)
    if len(set(behaviour.masks)) == 1:
        return Minimized(reduced, is_minimal=True)
    # The code search counted with the table as it came, so that count must not be lost here.
    tables = [reduced] if reduced is draft else [reduced, draft]
    best = min((merged(table, greedy_cover(Behaviour(table))) for table in tables), key=len)
    if len(reduced) > MOST_STATES_FOR_SAT:
        return Minimized(best, is_minimal=len(best) == 1)
    search = CoverSearch(behaviour)
    while len(best) > len(search.clique):
        size = min(len(best) - 1, MOST_GROUPS_FOR_SAT)
        answer = search.solve(size, conflicts)
        if isinstance(answer, NoCover):
            return Minimized(best, answer is NoCover.IMPOSSIBLE and size == len(best) - 1)
        best = merged(reduced, answer)
    return Minimized(best, is_minimal=True)
