"""The verifier's own reading of a .mub file: its syntax tree, run as it is written.

The compiler's is in `language/`, which writes every set and call out. The two share only the
parser, so a slip in either makes them disagree.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mubc.language.bare_syntax import BareRule, BareState, BareSyntax, BareTerm
from mubc.model.machine import HALT, STUCK, Halt, Move, Outcome, Symbol


class MeaninglessError(Exception):
    """A breach of the language's rules, in a text that no reader should have taken."""


@dataclass(frozen=True, eq=False, slots=True)
class Call:
    """A state with its arguments. Equal calls are one object, so deep ones compare at once."""

    state: BareState
    arguments: "tuple[Value, ...]"
    spelling: str


Target = Call | Halt
# A string names a symbol or a set.
Value = str | Target
Scope = Mapping[str, Value]


class Step(NamedTuple):
    write: Symbol
    move: Move
    target: Target


class Interpreter:
    def __init__(self, syntax: BareSyntax) -> None:
        self._syntax = syntax
        self._symbols = frozenset(syntax.symbols)
        self._sets = dict(syntax.sets)
        self._states = {state.name: state for state in syntax.states}
        self._members = {symbol: frozenset([symbol]) for symbol in syntax.symbols}
        self._calls: dict[tuple[str, tuple[Value, ...]], Call] = {}

    def start(self, state: str | None = None) -> Target:
        """The start state's call. `state`, if given, replaces the file's own start."""
        own = self._syntax.start or BareTerm(self._syntax.states[0].name)
        return self._target(own if state is None else BareTerm(state), {})

    def outcome(self, at: Target) -> Outcome:
        """The outcome of stopping here, on a symbol that has no rule."""
        if isinstance(at, Halt):
            return at.outcome
        return STUCK if at.state.rules else at.spelling

    def steps(self, at: Target) -> dict[Symbol, Step | None]:
        """What happens on each symbol that has a rule. None stands for `never`."""
        steps: dict[Symbol, Step | None] = {}
        if isinstance(at, Call):
            scope = dict(zip(at.state.parameters, at.arguments, strict=True))
            for rule, symbol in self._matches(at.state, scope):
                step = None if rule.never else self._step(rule, symbol, at, scope)
                if steps.setdefault(symbol, step) != step:
                    raise MeaninglessError
        return steps

    def _matches(self, state: BareState, scope: Scope) -> Iterator[tuple[BareRule, Symbol]]:
        named: set[Symbol] = set()
        for rule in state.rules:
            for name in rule.reads:
                symbols = self._members_of(scope.get(name, name))
                named |= symbols
                yield from ((rule, symbol) for symbol in symbols)
        for rule in state.rules:
            if not rule.reads:
                yield from ((rule, symbol) for symbol in self._symbols - named)

    def _members_of(self, name: Value) -> frozenset[Symbol]:
        """The symbols of a set, found without recursion, since sets may nest to any depth."""
        if not isinstance(name, str):
            raise MeaninglessError
        waiting, opened = [name], set()
        while name not in self._members:
            inner = waiting.pop()
            if inner in self._members:
                continue
            if inner not in self._sets:
                raise MeaninglessError
            parts = self._sets[inner]
            if not (unknown := [part for part in parts if part not in self._members]):
                self._members[inner] = frozenset().union(*(self._members[part] for part in parts))
            elif inner in opened:
                raise MeaninglessError
            else:
                opened.add(inner)
                waiting += [inner, *unknown]
        return self._members[name]

    def _step(self, rule: BareRule, read: Symbol, at: Call, scope: Scope) -> Step:
        if rule.binds:
            scope = {**scope, rule.binds: read}
        write = scope.get(rule.write, rule.write) if rule.write else read
        if not isinstance(write, str) or write not in self._symbols:
            raise MeaninglessError
        return Step(write, rule.move, self._target(rule.target, scope) if rule.target else at)

    def _target(self, term: BareTerm, scope: Scope) -> Target:
        if term.halts:
            return Halt(term.name)
        if term.arguments or term.name not in scope:
            arguments = tuple(self._argument(each, scope) for each in term.arguments)
            return self._call(term.name, arguments)
        if isinstance(passed := scope[term.name], str):
            raise MeaninglessError
        return passed

    def _argument(self, term: BareTerm, scope: Scope) -> Value:
        if not (term.halts or term.arguments):
            if term.name in scope:
                return scope[term.name]
            if term.name in self._symbols or term.name in self._sets:
                return term.name
        return self._target(term, scope)

    def _call(self, name: str, arguments: tuple[Value, ...]) -> Call:
        if (name, arguments) not in self._calls:
            state = self._states.get(name)
            if state is None or len(state.parameters) != len(arguments):
                raise MeaninglessError
            spelling = f"{name}({', '.join(map(_spell, arguments))})" if arguments else name
            self._calls[name, arguments] = Call(state, arguments, spelling)
        return self._calls[name, arguments]


def _spell(value: Value) -> str:
    if isinstance(value, Halt):
        return HALT if value.outcome == HALT else f"{HALT} {value.outcome}"
    return value if isinstance(value, str) else value.spelling
