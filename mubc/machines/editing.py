"""What the passes that add states to a machine have in common."""

from collections.abc import Mapping

from mubc.machines.walk import fresh_name
from mubc.model.machine import Rule, State, Symbol


class EditableRules(dict[State, dict[Symbol, Rule]]):
    """A machine's rules, open to change."""

    def __init__(self, rules: Mapping[State, Mapping[Symbol, Rule]]) -> None:
        super().__init__((state, dict(by_symbol)) for state, by_symbol in rules.items())
        self._helpers: dict[str, State] = {}

    def helper(self, name: str, rules: Mapping[Symbol, Rule]) -> State:
        """A new state, made once for each name."""
        if name not in self._helpers:
            self._helpers[name] = state = fresh_name(name, self)
            self[state] = dict(rules)
        return self._helpers[name]
