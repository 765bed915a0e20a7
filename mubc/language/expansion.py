"""Expanding states with parameters, from the start, as far as they are reached."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mubc.language.names import Names
from mubc.language.syntax import Name, RuleLine, Term
from mubc.machines.walk import Step, crawl, fresh_name
from mubc.model.limits import MAX_RULES, MAX_STATES
from mubc.model.machine import HALT, Halt, Outcome, Rule, State, Symbol
from mubc.text.errors import MubcError
from mubc.wording import Message

MAX_CALL_LENGTH = 4_000


@dataclass(frozen=True)
class Instance:
    """A state with its arguments. `key` spells them out, and alone tells instances apart."""

    state: str = field(compare=False)
    arguments: "tuple[Value, ...]" = field(compare=False)
    title: str = field(compare=False)
    key: str


# A string is a symbol or a set.
Value = str | Instance | Halt
Local = Mapping[str, Value]


class Expansion:
    """The rules of a .mub file written out in full, with one state for each instance reached."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.rules: dict[State, dict[Symbol, Rule]] = {}
        self.never: set[tuple[State, Symbol]] = set()
        self.outcomes: dict[State, Outcome] = {}
        self.lines: dict[tuple[State, Symbol], int] = {}
        self.declared_as: dict[State, str] = {}
        self._never: list[tuple[Instance, Symbol]] = []
        self._lines: dict[tuple[Instance, Symbol], int] = {}
        self._titles: dict[Instance | Halt, State] = {}
        self._states = self._rules = 0
        # States without parameters can be checked for overlapping rules before any is reached.
        for state in names.states.values():
            if not state.parameters:
                self._rules_by_read(self._instance(state.name, ()), {})

    def start_at(self, start: Term) -> State:
        first = self._target(start, {})
        if isinstance(first, Instance):
            self._expand(first)
        return self._state_for(first)

    def expand_unreached(self) -> None:
        """Also expand the states without parameters that the start does not lead to."""
        for state in self.names.states.values():
            if not state.parameters and self._instance(state.name, ()) not in self._titles:
                self.start_at(Term(state.name))

    def _expand(self, first: Instance) -> None:
        table = crawl(first, self._follow)
        order = {name: index for index, name in enumerate(self.names.states)}
        # A state keeps its own name before an instance or a halt can take it.
        for instance in sorted(table.keys, key=lambda each: (order[each.state], each.title)):
            self.declared_as[self._state_for(instance)] = instance.state
        for instance, row in zip(table.keys, table.rows, strict=True):
            for symbol, (write, move, target) in row.items():
                state = self._state_for(target if isinstance(target, Halt) else table.keys[target])
                self.rules[self._titles[instance]][symbol] = Rule(write, move, state)
        self.never = {(self._titles[instance], symbol) for instance, symbol in self._never}
        self.lines = {(self._titles[each], read): n for (each, read), n in self._lines.items()}

    def _state_for(self, target: Instance | Halt) -> State:
        if target not in self._titles:
            wanted = target.outcome if isinstance(target, Halt) else target.title
            clashes = isinstance(target, Halt) and wanted in self.rules
            state = fresh_name(f"{HALT} {wanted}" if clashes else wanted, self.rules)
            self._titles[target] = state
            self.rules[state] = {}
            halts = isinstance(target, Halt) or not self.names.states[target.state].rules
            if halts and state != wanted:
                self.outcomes[state] = wanted
        return self._titles[target]

    def _follow(self, instance: Instance) -> Iterator[tuple[Symbol, Step[Instance]]]:
        state = self.names.states[instance.state]
        parameters = (parameter.text for parameter in state.parameters)
        arguments = dict(zip(parameters, instance.arguments, strict=True))
        matches = self._matches(instance, arguments)
        self._count(state.name, len(matches))
        for symbol, rule in matches.items():
            self._lines[instance, symbol] = rule.first.place.line
            if rule.never:
                self._never.append((instance, symbol))
                continue
            try:
                yield symbol, self._step(rule, symbol, instance, arguments)
            except _WrongKindError as error:
                self.names.source.report(error)

    def _matches(self, instance: Instance, arguments: Local) -> dict[Symbol, RuleLine]:
        """The rule for each symbol, in the order of the symbols."""
        found = self._rules_by_read(instance, arguments)
        matches = ((symbol, found.get(symbol) or found.get(None)) for symbol in self.names.symbols)
        return {symbol: rule for symbol, rule in matches if rule}

    def _rules_by_read(self, instance: Instance, arguments: Local) -> dict[Symbol | None, RuleLine]:
        """The rule for each symbol that is named, and `else` under None. Overlaps are reported."""
        source = self.names.source
        found: dict[Symbol | None, RuleLine] = {}
        for rule in self.names.states[instance.state].rules:
            for name in rule.reads or [rule.first]:
                try:
                    symbols = self._symbols(name, arguments) if rule.reads else [None]
                except _WrongKindError as error:
                    source.report(error)
                    continue
                for symbol in symbols:
                    earlier = found.setdefault(symbol, rule)
                    if earlier is not rule and not self._agree(earlier, rule, symbol, instance):
                        read = "else" if symbol is None else symbol
                        message = Message("language.two_rules", state=instance.title, symbol=read)
                        source.report(name.error(message, earlier=earlier.first))
        return found

    def _agree(self, one: RuleLine, other: RuleLine, symbol: Symbol | None, of: Instance) -> bool:
        """Whether two rules meet only through their arguments, as in swap(a, a), and are alike."""
        parameters = [each.text for each in self.names.states[of.state].parameters]
        if symbol is None or not any(n.text in parameters for n in (*one.reads, *other.reads)):
            return False
        arguments = dict(zip(parameters, of.arguments, strict=True))
        try:
            steps = [rule.never or self._step(rule, symbol, of, arguments) for rule in (one, other)]
        except _WrongKindError:
            return False
        return steps[0] == steps[1]

    def _step(
        self, rule: RuleLine, symbol: Symbol, of: Instance, arguments: Local
    ) -> Step[Instance]:
        local = {**arguments, rule.binds.text: symbol} if rule.binds else arguments
        write = self._symbols(rule.write, local, one=True)[0] if rule.write else symbol
        return write, rule.move, self._target(rule.target, local) if rule.target else of

    def _symbols(self, name: Name, local: Local, one: bool = False) -> tuple[Symbol, ...]:
        value = local.get(name.text, name.text)
        if not isinstance(value, str) or (one and value in self.names.sets):
            raise self._wrong_kind(name, value, Message("language.a_symbol"))
        return self.names.sets.get(value, (value,))

    def _target(self, term: Term, local: Local) -> Instance | Halt:
        value = self._value(term, local, is_argument=False)
        if isinstance(value, str):
            raise self._wrong_kind(term.name, value, Message("language.a_state"))
        return value

    def _value(self, term: Term, local: Local, is_argument: bool = True) -> Value:
        name = term.name.text
        if term.halts:
            return Halt(name)
        if not term.arguments and name in local:
            return local[name]
        if not term.arguments and is_argument and name in self.names.values:
            return name
        return self._instance(term.name, tuple(self._value(each, local) for each in term.arguments))

    def _instance(self, name: Name, arguments: tuple[Value, ...]) -> Instance:
        title = f"{name.text}({', '.join(map(_title, arguments))})" if arguments else name.text
        if len(title) > MAX_CALL_LENGTH:
            raise name.error(
                Message(
                    "language.endless_expansion", name=name.text, limit=MAX_CALL_LENGTH, call=title
                )
            )
        keys = (each.key if isinstance(each, Instance) else repr(each) for each in arguments)
        return Instance(name.text, arguments, title, f"{name.text!r}({','.join(keys)})")

    def _wrong_kind(self, name: Name, value: Value, needed: Message) -> MubcError:
        if not isinstance(value, str):
            given = Message("language.the_state", name=_title(value))
        elif value in self.names.sets:
            given = Message("language.the_set", name=value)
        else:
            given = Message("language.the_symbol", name=value)
        message = Message("language.wrong_kind", name=name.text, given=given, needed=needed)
        return _WrongKindError(message, name.place)

    def _count(self, name: Name, rules: int) -> None:
        self._states += 1
        self._rules += rules
        if self._states > MAX_STATES or self._rules > MAX_RULES:
            raise name.error(
                Message("language.large_expansion", states=MAX_STATES, rules=MAX_RULES)
            )


class _WrongKindError(MubcError):
    """An argument that does not suit its use. Unlike a limit, it need not stop the expansion."""


def _title(value: Value) -> str:
    if isinstance(value, Halt):
        return HALT if value.outcome == HALT else f"{HALT} {value.outcome}"
    return value.title if isinstance(value, Instance) else value
