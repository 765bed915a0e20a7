"""A table as the minimizers see it: what each state shows, and where it leads."""

from collections.abc import Collection, Iterator, Sequence

from mubc.compiler.normalization import Draft, Origins
from mubc.machines.walk import Step, Table, crawl
from mubc.model.machine import Halt, Move, Symbol

# Groups of states, each of which can share one stack. They may overlap.
Cover = Sequence[Collection[int]]


class Behaviour:
    """Each state's outputs and successors. Outputs are packed in one number, to compare quickly.

    An output is what a step writes and its move, or its outcome: a halt may move either way. A
    state's activity is one more output.
    """

    def __init__(self, draft: Draft) -> None:
        self.size = len(draft)
        self.masks: list[int] = []
        self.outputs: list[int] = []
        self.successors: list[dict[Symbol, int]] = []
        columns: dict[Symbol | None, int] = {}
        numbers: dict[tuple[Symbol, Move | str] | str, int] = {}
        width = (sum(map(len, draft.rows)) + self.size).bit_length()
        field = (1 << width) - 1
        for key, row in zip(draft.keys, draft.rows, strict=True):
            mask = output = 0
            if key.required_activity:
                shift = columns.setdefault(None, len(columns) * width)
                mask = field << shift
                output = numbers.setdefault(key.required_activity, len(numbers)) << shift
            successors = {}
            for symbol, (write, move, target) in row.items():
                shift = columns.setdefault(symbol, len(columns) * width)
                if isinstance(target, Halt):
                    number = numbers.setdefault((write, target.outcome), len(numbers))
                else:
                    number = numbers.setdefault((write, move), len(numbers))
                    successors[symbol] = target
                mask |= field << shift
                output |= number << shift
            self.masks.append(mask)
            self.outputs.append(output)
            self.successors.append(successors)

    def clash(self, one: int, other: int) -> bool:
        return bool((self.outputs[one] ^ self.outputs[other]) & self.masks[one] & self.masks[other])

    def predecessors(self) -> list[dict[Symbol, list[int]]]:
        found: list[dict[Symbol, list[int]]] = [{} for _ in range(self.size)]
        for state, successors in enumerate(self.successors):
            for symbol, target in successors.items():
                found[target].setdefault(symbol, []).append(state)
        return found


def merged(draft: Draft, cover: Cover) -> Draft:
    """One state for each group of a closed cover, with only the steps that play can reach."""
    groups = [sorted(group) for group in cover]
    homes: list[set[int]] = [set() for _ in range(len(draft))]
    for number, group in enumerate(groups):
        for state in group:
            homes[state].add(number)
    leads_to: dict[tuple[int, Symbol], int] = {}

    def follow_pair(pair: tuple[int, int]) -> Iterator[tuple[Symbol, Step[tuple[int, int]]]]:
        state, number = pair
        for symbol, (write, move, target) in draft.rows[state].items():
            if isinstance(target, Halt):
                continue
            if (number, symbol) not in leads_to:
                steps = (draft.rows[each].get(symbol) for each in groups[number])
                shared = (homes[s[2]] for s in steps if s and not isinstance(s[2], Halt))
                leads_to[number, symbol] = min(homes[target].intersection(*shared))
            yield symbol, (write, move, (target, leads_to[number, symbol]))

    start = min(homes[0])
    members: dict[int, list[int]] = {}
    for state, number in sorted(crawl((0, start), follow_pair).keys):
        members.setdefault(number, []).append(state)

    def follow_group(number: int) -> Iterator[tuple[Symbol, Step[int]]]:
        row: dict[Symbol, Step[int]] = {}
        for state in members[number]:
            for symbol, (write, move, target) in draft.rows[state].items():
                if symbol not in row or not row[symbol][1]:
                    row[symbol] = write, move, leads_to.get((number, symbol), target)
        yield from row.items()

    table = crawl(start, follow_group)
    origins = [Origins.joined([draft.keys[state] for state in members[n]]) for n in table.keys]
    return Table(origins, table.rows)
