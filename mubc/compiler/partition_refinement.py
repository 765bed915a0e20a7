"""Finding the states that behave exactly alike, by Hopcroft's partition refinement."""

from mubc.compiler.minimizer_input import Behaviour, Cover
from mubc.model.machine import Symbol


def equal_states(behaviour: Behaviour) -> Cover:
    by_output: dict[tuple[int, int], set[int]] = {}
    for state, shown in enumerate(zip(behaviour.masks, behaviour.outputs, strict=True)):
        by_output.setdefault(shown, set()).add(state)
    blocks = list(by_output.values())
    block_of = {state: number for number, block in enumerate(blocks) for state in block}
    predecessors = behaviour.predecessors()
    splitters = list(range(len(blocks)))
    while splitters:
        leading_in: dict[Symbol, list[int]] = {}
        for target in blocks[splitters.pop()]:
            for symbol, states in predecessors[target].items():
                leading_in.setdefault(symbol, []).extend(states)
        for states in leading_in.values():
            touched: dict[int, set[int]] = {}
            for state in states:
                touched.setdefault(block_of[state], set()).add(state)
            for number, part in touched.items():
                if len(part) < len(blocks[number]):
                    blocks[number] -= part
                    if len(part) > len(blocks[number]):
                        part, blocks[number] = blocks[number], part
                    block_of.update(dict.fromkeys(part, len(blocks)))
                    splitters.append(len(blocks))
                    blocks.append(part)
    return blocks
