"""The tape as a tree of shared blocks, with each passage through one remembered (Hashlife)."""

from mubc.engine.numbered_rules import FRESH, Position, Rules

LEAF = 8
LEAF_STEPS = 4096
# Work is counted in plain steps. These are the measured costs of recalling and of working out.
RECALL_WORK = 6
PASSAGE_WORK = 24

Node = int
Span = tuple[int, int]
# The block afterwards, the state, the head's index in the block (outside it, once it has left)
# and the steps taken.
Passage = tuple[Node, int, int, int]


class Forest:
    """The blocks of trees by number, equal ones shared, and the known passages through them."""

    def __init__(self) -> None:
        self.parts: list[bytes | tuple[Node, Node]] = []
        self.numbers: dict[bytes | tuple[Node, Node], Node] = {}
        self.passages: dict[tuple[Node, int, int], Passage] = {}

    def __len__(self) -> int:
        return len(self.parts) + len(self.passages)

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

    def span(
        self, node: Node, size: int, above: int, known: dict[Node, Span | None]
    ) -> Span | None:
        if node not in known:
            parts, half = self.parts[node], size // 2
            if isinstance(parts, bytes):
                ends = [at for at, cell in enumerate(parts) if cell > above]
            else:
                left, right = (self.span(part, half, above, known) or () for part in parts)
                ends = [*left, *(half + end for end in right)]
            known[node] = (ends[0], ends[-1]) if ends else None
        return known[node]

    def read(self, node: Node, size: int, low: int, high: int, known: dict[Node, bytes]) -> bytes:
        """The cells of a block from index `low` to `high`, as far as it has them."""
        parts, half, is_whole = self.parts[node], size // 2, low <= 0 and high >= size - 1
        if high < 0 or low >= size:
            return b""
        if isinstance(parts, bytes):
            return parts[max(0, low) : high + 1]
        if is_whole and node in known:
            return known[node]
        cells = self.read(parts[0], half, low, high, known)
        cells += self.read(parts[1], half, low - half, high - half, known)
        return known.setdefault(node, cells) if is_whole else cells

    def copy(self, other: "Forest", node: Node, known: dict[Node, Node]) -> Node:
        if node not in known:
            parts = other.parts[node]
            if not isinstance(parts, bytes):
                parts = self.copy(other, parts[0], known), self.copy(other, parts[1], known)
            known[node] = self.node(parts)
        return known[node]


class TreeGear:
    """The engine that keeps the tape as a tree, and reuses each passage through a block.

    `memory` is how many blocks and passages may pile up before all but the tape is dropped. The
    tree is first cut at the place `seam`. That is best where the head seldom passes, and it is the
    same place each time, so that what is remembered still applies.
    """

    def __init__(
        self, rules: Rules, position: Position, forest: Forest, memory: int, seam: int
    ) -> None:
        self.rules = rules
        self.forest = forest
        cells, first, head, self.state = position
        half = 1 << (max(LEAF, seam - first, first + len(cells) - seam) - 1).bit_length()
        self.size, self.first = 2 * half, seam - half
        self.head = first + head - self.first
        data = (bytes(first - self.first) + bytes(cells)).ljust(self.size, bytes([FRESH]))
        level = [forest.node(data[at : at + LEAF]) for at in range(0, self.size, LEAF)]
        while len(level) > 1:
            level = [forest.node(pair) for pair in zip(level[::2], level[1::2], strict=True)]
        self.root = level[0]
        self._memory = memory
        self._forget_at = min(len(forest), memory) + memory
        self._work_left = 0

    def cell(self, index: int) -> int:
        parts, size = self.forest.parts[self.root], self.size
        while not isinstance(parts, bytes):
            size //= 2
            side, index = divmod(index, size)
            parts = self.forest.parts[parts[side]]
        return parts[index]

    def advance(self, steps: int, work: int) -> tuple[int, int]:
        if len(self.forest) > self._forget_at:
            self._forget()
        self._work_left = work
        passage = self._cross(self.root, self.size, self.state, self.head, steps)
        self.root, self.state, self.head, taken = passage
        if not 0 <= self.head < self.size:
            self._grow()
        return taken, work - self._work_left

    def position(self) -> Position:
        low, high = self.span(above=FRESH) or (self.head, self.head)
        low, high = min(low, self.head), max(high, self.head)
        return Position(self.read(low, high), self.first + low, self.head - low, self.state)

    def span(self, above: int) -> Span | None:
        """The first and last index of a cell whose code is greater than `above`."""
        return self.forest.span(self.root, self.size, above, {})

    def read(self, low: int, high: int) -> bytes:
        return self.forest.read(self.root, self.size, low, high, {})

    def _cross(self, node: Node, size: int, state: int, entry: int, allowed: int) -> Passage:
        """Run until the head leaves the block, or stop inside it when steps, rules or work end."""
        forest = self.forest
        passages, parts = forest.passages, forest.parts[node]
        key, head, steps = (node, state, entry), entry, 0
        if isinstance(parts, bytes):
            cells, entries, allowed = bytearray(parts), self.rules.entries, min(allowed, LEAF_STEPS)
            while 0 <= head < LEAF and steps < allowed and (rule := entries[state + cells[head]]):
                cells[head], move, state = rule
                head += move
                steps += 1
            self._work_left -= PASSAGE_WORK + 2 * steps
            result = forest.node(bytes(cells)), state, head, steps
        else:
            halves, half = list(parts), size >> 1
            while True:
                side = head >= half
                at = head - half if side else head
                known = passages.get((halves[side], state, at))
                if known is None or known[3] > allowed - steps:
                    known = self._cross(halves[side], half, state, at, allowed - steps)
                halves[side], state, at, taken = known
                head = at + half if side else at
                steps += taken
                self._work_left -= RECALL_WORK
                if 0 <= at < half or not 0 <= head < size or self._work_left < 0:
                    break
            self._work_left -= PASSAGE_WORK
            result = forest.node((halves[0], halves[1])), state, head, steps
        if not 0 <= head < size:
            passages[key] = result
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
        old, self.forest = self.forest, Forest()
        self.root = self.forest.copy(old, self.root, {})
        self._forget_at = len(self.forest) + self._memory
