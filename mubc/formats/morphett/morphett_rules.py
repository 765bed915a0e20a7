"""The rules of a program for Morphett's simulator or its French fork, and their wildcards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mubc.formats.imported_machine import Import, Lines, check_size, nondeterministic
from mubc.model.machine import Move, Rule, State, Symbol
from mubc.text.source import Source
from mubc.wording import Message

ANY = "*"
BLANK = "_"


class Dialect(NamedTuple):
    """How the simulator or its French fork starts, moves and halts."""

    start: State
    moves: Mapping[str, Move]
    halting_prefixes: tuple[str, ...]

    def halts(self, state: State) -> bool:
        return state.lower().startswith(self.halting_prefixes)

    def fault(self, fields: list[str]) -> Message | None:
        """Why these fields are not a rule."""
        if len(fields) < 5 or fields[5:] not in ([], ["!"]):
            return Message("morphett.not_five_fields")
        if fields[3].lower() not in self.moves:
            return Message("morphett.not_a_direction")
        return None if len(fields[1]) == len(fields[2]) == 1 else Message("morphett.long_symbol")


ORIGINAL = Dialect("0", {"l": Move.LEFT, "r": Move.RIGHT, ANY: Move.STAY}, ("halt",))
FRENCH = Dialect("q0", {**ORIGINAL.moves, "g": Move.LEFT, "d": Move.RIGHT}, ("halt", "stop"))


def lines_of_fields(source: Source) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(source.lines, 1):
        if fields := line.partition(";")[0].split():
            yield number, fields


class MorphettProgram:
    """A program's rules as `written`, with `*` in them, and why each `skipped` line is no rule."""

    def __init__(self, source: Source, dialect: Dialect) -> None:
        self.source = source
        self.dialect = dialect
        self.written: dict[State, dict[Symbol, Rule]] = {}
        self.lines: Lines = {}
        self.skipped: dict[int, Message] = {}
        for number, fields in lines_of_fields(source):
            if fault := dialect.fault(fields):
                self.skipped[number] = fault
            elif not dialect.halts(fields[0]):
                state, symbol, write, move, target = fields[:5]
                self._add(number, state, symbol, Rule(write, dialect.moves[move.lower()], target))

    def _add(self, number: int, state: State, symbol: Symbol, rule: Rule) -> None:
        earlier = self.written.setdefault(state, {}).setdefault(symbol, rule)
        first_line = self.lines.setdefault((state, symbol), number)
        check_size(self.source, len(self.written))
        if _resolved(earlier, state, symbol) != _resolved(rule, state, symbol):
            places = self.source.place(number), self.source.place(first_line)
            self.source.report(nondeterministic(state, symbol, *places))

    @property
    def states_with_rules(self) -> list[State]:
        return [state for state in self.written if state != ANY]

    @property
    def states(self) -> list[State]:
        targets = (self.written[state][symbol].next for state, symbol in self.lines)
        return [state for state in dict.fromkeys([*self.written, *targets]) if state != ANY]

    @property
    def symbols(self) -> set[Symbol]:
        """What the rules read and write, `*` included."""
        rules = (pair for own in self.written.values() for pair in own.items())
        return {each for read, rule in rules for each in (read, rule.write)}

    @property
    def reads_any_symbol(self) -> bool:
        return any(ANY in own for own in self.written.values())

    def written_out(
        self, start: State, imported: Import
    ) -> tuple[dict[State, dict[Symbol, Rule]], Lines]:
        """Every state's rules without wildcards, and the line that each comes from."""
        rules: dict[State, dict[Symbol, Rule]] = {state: {} for state in (*self.states, start)}
        lines: Lines = {}
        for state in (state for state in rules if not self.dialect.halts(state)):
            reads = {*self.written.get(state, ()), *self.written.get(ANY, ())}
            for symbol in imported.symbols if ANY in reads else sorted(reads):
                by_rank = ((state, symbol), (state, ANY), (ANY, symbol), (ANY, ANY))
                owner, read = next(pair for pair in by_rank if pair in self.lines)
                rules[state][symbol] = _resolved(self.written[owner][read], state, symbol)
                lines[state, symbol] = self.lines[owner, read]
            imported.check_size(len(rules), len(lines))
        return rules, lines


def _resolved(rule: Rule, state: State, symbol: Symbol) -> Rule:
    write, move, target = rule
    return Rule(symbol if write == ANY else write, move, state if target == ANY else target)
