"""A quick answer to which states can share a stack through their free cards."""

from mubc.compiler.minimizer_input import Behaviour, Cover
from mubc.model.machine import Symbol

GREEDY_WORK = 1_000_000


def greedy_cover(behaviour: Behaviour) -> Cover:
    """A cover in which each state, fullest first, joins the group that it shares most with."""
    groups = _Groups(behaviour)
    masks, outputs, parents = groups.masks, groups.outputs, groups.parents
    leaders: list[int] = []
    for state in sorted(range(behaviour.size), key=lambda each: -masks[each].bit_count()):
        if groups.work > GREEDY_WORK:
            break
        if parents[state] != state or state in leaders:
            continue
        mask, output = masks[state], outputs[state]
        groups.work += len(leaders)
        candidates = [
            (-(mask & masks[leader]).bit_count(), index, leader)
            for index, leader in enumerate(leaders)
            if not (output ^ outputs[leader]) & mask & masks[leader]
        ]
        if any(groups.join(leader, state) for _, _, leader in sorted(candidates)):
            leaders = list(dict.fromkeys(map(groups.root, leaders)))
        else:
            leaders.append(state)
    members: dict[int, list[int]] = {}
    for state in range(behaviour.size):
        members.setdefault(groups.root(state), []).append(state)
    return list(members.values())


class _Groups:
    """A union-find over states, where joining two states also joins all that they lead to."""

    def __init__(self, behaviour: Behaviour) -> None:
        self.parents = list(range(behaviour.size))
        self.masks = behaviour.masks.copy()
        self.outputs = behaviour.outputs.copy()
        self.successors = behaviour.successors.copy()
        self.work = 0

    def root(self, state: int) -> int:
        while self.parents[state] != state:
            state = self.parents[state]
            self.work += 1
        return state

    def join(self, leader: int, state: int) -> bool:
        """Join two states and their successors, or undo it all and return False on a clash."""
        parents, successors = self.parents, self.successors
        masks, outputs = self.masks, self.outputs
        waiting = [(leader, state)]
        done: list[tuple[int, int, int, int, dict[Symbol, int]]] = []
        for kept, joined in waiting:
            if parents[kept] != kept:
                kept = self.root(kept)
            if parents[joined] != joined:
                joined = self.root(joined)
            if kept == joined:
                continue
            if (outputs[kept] ^ outputs[joined]) & masks[kept] & masks[joined]:
                for joined, kept, mask, output, leads_to in reversed(done):
                    parents[joined] = joined
                    masks[kept], outputs[kept], successors[kept] = mask, output, leads_to
                self.work += len(waiting)
                return False
            own = successors[kept]
            done.append((joined, kept, masks[kept], outputs[kept], own))
            parents[joined] = kept
            masks[kept] |= masks[joined]
            outputs[kept] |= outputs[joined]
            successors[kept] = successors[joined] | own
            for symbol, target in successors[joined].items():
                if symbol in own:
                    waiting.append((own[symbol], target))
        self.work += len(waiting)
        return True
