"""Checking every name in a .mub file, also in states that are never reached."""

from collections.abc import Mapping

from mubc.language.keywords import ACTION_WORDS
from mubc.language.syntax import Declarations, Name, RuleLine, StateBlock, Term
from mubc.model.machine import RESERVED_OUTCOMES, Symbol
from mubc.text.errors import counted, listing, suggest
from mubc.text.source import Source


class Names:
    """Symbols, sets and parameters share one namespace, and states have another."""

    def __init__(self, source: Source, declared: Declarations) -> None:
        self.source = source
        self.values: dict[str, Name] = {}
        self.sets: dict[str, tuple[Symbol, ...]] = {}
        self.states: dict[str, StateBlock] = {}
        self.used: set[str] = set()
        for symbol in declared.symbols:
            self._declare(symbol, self.values)
        self.symbols = tuple(self.values)
        for name, members in declared.sets:
            self._declare_set(name, members)
        for state in declared.states:
            self._declare_state(state)
        for state in declared.states:
            self._check_state(state)
        if declared.start:
            self._check_term(declared.start, {}, is_argument=False)
        elif declared.states[0].parameters:
            hint = "name the start with its arguments, as in: start copy(halt done)"
            source.report(declared.states[0].name.error("the first state takes parameters", hint))

    def check_symbol(self, name: Name, local: Mapping[str, Name], sets_too: bool = False) -> bool:
        self.used.add(name.text)
        if name.text in self.sets and not sets_too:
            hint = f"to write the symbol that was read, name it: x in {name.text} -> write x"
            self.source.report(name.error(f"{name} is a set, and one symbol is needed", hint))
        elif name.text not in self.values and name.text not in local:
            known = f"the symbols are {listing(self.symbols)}"
            hint = suggest(name.text, [*local, *self.values, "else"], known)
            self.source.report(name.error(f"no symbol is named {name}", hint))
        else:
            return True
        return False

    def check_state(self, name: Name, local: Mapping[str, Name]) -> bool:
        if name.text not in self.states:
            hint = f"declare it with 'state {name.text}:', or end the run with 'halt {name.text}'"
            if name.text in self.values:
                hint = f"to write this symbol, say: write {name.text}"
            elif name.text.upper() in ("L", "R"):
                hint = "moves are written 'left' and 'right'"
            hint = suggest(name.text, [*local, *ACTION_WORDS, *self.states], hint)
            self.source.report(name.error(f"no state is named {name}", hint))
        return name.text in self.states

    def _declare(self, name: Name, scope: dict[str, Name]) -> None:
        if earlier := scope.get(name.text) or self.values.get(name.text):
            hint = "symbols, sets and parameters all need different names"
            self.source.report(name.error(f"the name {name} is already taken", hint, earlier))
        scope.setdefault(name.text, name)

    def _declare_set(self, name: Name, members: list[Name]) -> None:
        known = [each.text for each in members if self.check_symbol(each, {}, sets_too=True)]
        self._declare(name, self.values)
        if self.values[name.text] is name:
            symbols = (symbol for each in known for symbol in self.sets.get(each, [each]))
            self.sets[name.text] = tuple(dict.fromkeys(symbols))

    def _declare_state(self, state: StateBlock) -> None:
        name = state.name
        if (earlier := self.states.setdefault(name.text, state)) is not state:
            hint = "put all its rules under one heading"
            self.source.report(name.error(f"state {name} is declared twice", hint, earlier.name))
        if not state.rules:
            self._check_outcome(name)

    def _check_state(self, state: StateBlock) -> None:
        parameters: dict[str, Name] = {}
        for parameter in state.parameters:
            self._declare(parameter, parameters)
        for name in (state.name, *state.parameters):
            if name.text.casefold() in ACTION_WORDS and not name.is_quoted:
                hint = f"choose another name, or write it in quotes everywhere: '{name.text}'"
                self.source.report(name.error(f"{name} is a keyword", hint))
        for rule in state.rules:
            self._check_rule(rule, dict(parameters))

    def _check_rule(self, rule: RuleLine, local: dict[str, Name]) -> None:
        for name in rule.reads:
            self.check_symbol(name, local, sets_too=True)
        if rule.binds:
            self._declare(rule.binds, local)
        if rule.write:
            self.check_symbol(rule.write, local)
        if rule.target:
            self._check_term(rule.target, local, is_argument=False)

    def _check_term(self, term: Term, local: Mapping[str, Name], is_argument: bool) -> None:
        name = term.name
        if term.halts:
            self._check_outcome(name)
            is_move = name.text.casefold() in ("left", "right", "stay")
            if (is_move or name.text in local) and not name.is_quoted:
                hint = f"to halt with a move, write: {name.text}, halt"
                if not is_move:
                    hint = (
                        "an outcome is a fixed name; pass a whole halt instead, as in f(halt yes)"
                    )
                self.source.report(name.error(f"{name} is not an outcome", hint))
            return
        value = local.get(name.text) or (self.values.get(name.text) if is_argument else None)
        if value and not term.arguments:
            self.used.add(name.text)
            if name.text in self.states:
                kind = "parameter" if name.text in local else "symbol"
                message = f"{name} could be the state or the {kind}"
                self.source.report(name.error(message, "rename one of them", value))
        elif self.check_state(name, local):
            state = self.states[name.text]
            if len(state.parameters) != len(term.arguments):
                takes = counted(len(state.parameters), "argument")
                message = f"state {name} takes {takes}, but is given {len(term.arguments)}"
                self.source.report(name.error(message, "give one for each parameter", state.name))
        for argument in term.arguments:
            self._check_term(argument, local, is_argument=True)

    def _check_outcome(self, name: Name) -> None:
        if name.text in RESERVED_OUTCOMES:
            hint = f"mubc itself gives {listing(RESERVED_OUTCOMES)}; choose another name"
            self.source.report(name.error(f"the outcome {name} is reserved", hint))
