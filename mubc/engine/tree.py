"""The tape as a tree of shared blocks, with each crossing of a block remembered, as in Hashlife."""

from collections.abc import Iterator
from functools import cache

from mubc.engine.rules import FRESH, Position, Rules

LEAF = 8
LEAF_STEPS = 4096
# Work is counted in plain steps. These are the measured costs of recalling and of working out.
RECALL_WORK = 6
CROSSING_WORK = 24

Node = int
# The block afterwards, the state, the head's index in the block (outside it, once it has left)
# and the steps taken.
Crossing = tuple[Node, int, int, int]


class Forest:
    """Blocks by number, equal ones shared, and what is known of crossing them."""

    def __init__(self) -> None:
        self.parts: list[bytes | tuple[Node, Node]] = []
        self.numbers: dict[bytes | tuple[Node, Node], Node] = {}
        self.crossings: dict[tuple[Node, int, int], Crossing] = {}

    def __len__(self) -> int:
        return len(self.parts) + len(self.crossings)

    def node(self, parts: bytes | tuple[Node, Node]) -> Node:
        number = self.numbers.setdefault(parts, len(self.parts))
        if number == len(self.parts):
            self.parts.append(parts)
        return number

    def fresh(self, size: int) -> Node:
        if size == LEAF:
            return self.node(bytes(LEAF))
        half = self.fresh(size // 2)
        return self.node((half, half))


class TreeGear:
    """`memory` is how many blocks and crossings may pile up before all but the tape is dropped."""

    def __init__(self, rules: Rules, position: Position, forest: Forest, memory: int) -> None:
        self.rules = rules
        self.forest = forest
        cells, self.first, self.head, self.state = position
        self.size = max(LEAF, 1 << (len(cells) - 1).bit_length())
        data = bytes(cells).ljust(self.size, bytes([FRESH]))
        level = [forest.node(data[at : at + LEAF]) for at in range(0, self.size, LEAF)]
        while len(level) > 1:
            level = [forest.node(pair) for pair in zip(level[::2], level[1::2], strict=True)]
        self.root = level[0]
        self._memory = memory
        self._full = min(len(forest), memory) + memory
        self._work_left = 0

    def cell(self, index: int) -> int:
        parts, size = self.forest.parts[self.root], self.size
        while not isinstance(parts, bytes):
            size //= 2
            side, index = divmod(index, size)
            parts = self.forest.parts[parts[side]]
        return parts[index]

    def advance(self, steps: int, work: int) -> tuple[int, int]:
        if len(self.forest) > self._full:
            self._forget()
        self._work_left = work
        crossing = self._cross(self.root, self.size, self.state, self.head, steps)
        self.root, self.state, self.head, taken = crossing
        if not 0 <= self.head < self.size:
            self._grow()
        return taken, work - self._work_left

    def position(self) -> Position:
        low, high = self.span(above=FRESH) or (self.head, self.head)
        low, high = min(low, self.head), max(high, self.head)
        return Position(self.read(low, high), self.first + low, self.head - low, self.state)

    def span(self, above: int) -> tuple[int, int] | None:
        """The first and last index of a cell whose code is greater than `above`."""

        @cache
        def within(node: Node, size: int) -> tuple[int, int] | None:
            parts = self.forest.parts[node]
            if isinstance(parts, bytes):
                ends = [at for at, cell in enumerate(parts) if cell > above]
            else:
                half = size // 2
                ends = [i * half + end for i in (0, 1) for end in within(parts[i], half) or ()]
            return (ends[0], ends[-1]) if ends else None

        return within(self.root, self.size)

    def read(self, low: int, high: int) -> bytes:
        @cache
        def whole(node: Node) -> bytes:
            parts = self.forest.parts[node]
            return parts if isinstance(parts, bytes) else whole(parts[0]) + whole(parts[1])

        def pieces(node: Node, start: int, size: int) -> Iterator[bytes]:
            if start > high or start + size <= low:
                return
            parts = self.forest.parts[node]
            if isinstance(parts, bytes) or low <= start <= high + 1 - size:
                yield whole(node)[max(0, low - start) : high + 1 - start]
            else:
                yield from pieces(parts[0], start, size // 2)
                yield from pieces(parts[1], start + size // 2, size // 2)

        return b"".join(pieces(self.root, 0, self.size))

    def _cross(self, node: Node, size: int, state: int, entry: int, allowed: int) -> Crossing:
        """Run until the head leaves the block, or stop inside it when steps, rules or work end."""
        forest = self.forest
        crossings, parts = forest.crossings, forest.parts[node]
        key, head, steps = (node, state, entry), entry, 0
        if isinstance(parts, bytes):
            cells, entries, allowed = bytearray(parts), self.rules.entries, min(allowed, LEAF_STEPS)
            while 0 <= head < LEAF and steps < allowed and (rule := entries[state + cells[head]]):
                cells[head], move, state = rule
                head += move
                steps += 1
            self._work_left -= CROSSING_WORK + 2 * steps
            result = forest.node(bytes(cells)), state, head, steps
        else:
            halves, half = list(parts), size >> 1
            while True:
                side = head >= half
                at = head - half if side else head
                known = crossings.get((halves[side], state, at))
                if known is None or known[3] > allowed - steps:
                    known = self._cross(halves[side], half, state, at, allowed - steps)
                halves[side], state, at, taken = known
                head = at + half if side else at
                steps += taken
                self._work_left -= RECALL_WORK
                if 0 <= at < half or not 0 <= head < size or self._work_left < 0:
                    break
            self._work_left -= CROSSING_WORK
            result = forest.node((halves[0], halves[1])), state, head, steps
        if not 0 <= head < size:
            crossings[key] = result
        return result

    def _grow(self) -> None:
        fresh = self.forest.fresh(self.size)
        if self.head < 0:
            self.root = self.forest.node((fresh, self.root))
            self.head += self.size
            self.first -= self.size
        else:
            self.root = self.forest.node((self.root, fresh))
        self.size *= 2

    def _forget(self) -> None:
        old, new = self.forest, Forest()

        @cache
        def copy(node: Node) -> Node:
            parts = old.parts[node]
            return new.node(parts if isinstance(parts, bytes) else (copy(parts[0]), copy(parts[1])))

        self.root, self.forest = copy(self.root), new
        # `copy` refers to itself, so without this the old forest would wait for the collector.
        old = new
        self._full = len(new) + self._memory
