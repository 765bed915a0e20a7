"""Checking every name in a .mub file, also in states that are never reached."""

from collections.abc import Mapping

from mubc.language.keywords import ACTION_WORDS
from mubc.language.repair_hints import long_arrow, misspelt_statement, name_hint
from mubc.language.syntax import Declarations, Name, RuleLine, StateBlock, Term
from mubc.model.machine import RESERVED_OUTCOMES, Symbol
from mubc.text.source import Source
from mubc.wording import Message


class Names:
    """A file's checked names. Symbols, sets and parameters share a namespace; states another."""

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
            self.report(declared.states[0].name, Message("language.first_state_parameters"))

    def report(
        self, name: Name, message: Message, hint: Message | None = None, earlier: Name | None = None
    ) -> None:
        self.source.report(name.error(message, hint, earlier))

    def check_symbol(self, name: Name, local: Mapping[str, Name], sets_too: bool = False) -> bool:
        self.used.add(name.text)
        if name.text in self.sets and not sets_too:
            self.report(name, Message("language.set_for_symbol", name=name.text))
        elif name.text not in self.values and name.text not in local:
            message = Message("tapes.unknown_symbol", name=name.text, symbols=self.symbols)
            hint: Message | None
            if sets_too and set(name.text) <= self.values.keys() and not name.is_quoted:
                hint = Message("language.symbols_apart", symbols=" ".join(name.text))
            else:
                is_first = not name.place.text[: name.place.column - 1].strip()
                hint = name_hint(name.place, [*local, *self.values], ["else"] if is_first else [])
            self.source.report(long_arrow(name.place) or name.error(message, hint))
        else:
            return True
        return False

    def check_state(self, name: Name, local: Mapping[str, Name]) -> bool:
        if name.text not in self.states:
            spelt = name.place.underlined
            hint = Message("language.declare_state", name=spelt)
            if name.text in self.values:
                hint = Message("language.say_write", name=spelt)
            elif name.text.upper() in ("L", "R"):
                hint = Message("language.spell_moves")
            hint = name_hint(name.place, [*local, *self.states], ACTION_WORDS) or hint
            self.report(name, Message("language.unknown_state", name=name.text), hint)
        return name.text in self.states

    def _declare(self, name: Name, scope: dict[str, Name]) -> None:
        if earlier := scope.get(name.text) or self.values.get(name.text):
            self.report(name, Message("language.name_taken", name=name.text), earlier=earlier)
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
            self.report(name, Message("language.state_twice", name=name.text), earlier=earlier.name)
        if not state.rules:
            self._check_outcome(name)

    def _check_state(self, state: StateBlock) -> None:
        parameters: dict[str, Name] = {}
        for parameter in state.parameters:
            self._declare(parameter, parameters)
        for name in (state.name, *state.parameters):
            if name.text.casefold() in ACTION_WORDS and not name.is_quoted:
                self.report(name, Message("language.keyword", name=name.text))
        for rule in state.rules:
            self._check_rule(rule, dict(parameters))

    def _check_rule(self, rule: RuleLine, local: dict[str, Name]) -> None:
        is_known = rule.first.text in self.values or rule.first.text in local
        if not is_known and (slip := misspelt_statement(rule.first.place)):
            self.source.report(slip)
            return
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
                hint = None if is_move else Message("language.pass_a_halt")
                self.report(name, Message("language.not_an_outcome", name=name.text), hint)
            return
        value = local.get(name.text) or (self.values.get(name.text) if is_argument else None)
        if value and not term.arguments:
            self.used.add(name.text)
            if name.text in self.states:
                kind = "parameter" if name.text in local else "symbol"
                message = Message(f"language.state_or_{kind}", name=name.text)
                self.report(name, message, Message("language.rename_one"), value)
        elif self.check_state(name, local):
            state = self.states[name.text]
            takes, given = len(state.parameters), len(term.arguments)
            if takes != given:
                message = Message("language.arity", name=name.text, takes=takes, given=given)
                self.report(name, message, earlier=state.name)
        for argument in term.arguments:
            self._check_term(argument, local, is_argument=True)

    def _check_outcome(self, name: Name) -> None:
        if name.text in RESERVED_OUTCOMES:
            message = Message("language.reserved", name=name.text, outcomes=RESERVED_OUTCOMES)
            self.report(name, message)
