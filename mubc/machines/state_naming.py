"""Adding states to a machine and renaming them, for the passes that do so."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from mubc.machines.walk import fresh_name
from mubc.model.machine import Machine, Rule, State, Symbol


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


def state_names(machine: Machine, wanted: Callable[[State], str]) -> dict[State, str]:
    """A different name for each state. The start chooses first, then those that keep their own."""
    names = {state: wanted(state) for state in machine.rules}
    states: dict[str, State] = {}
    for state in sorted(names, key=lambda state: (state != machine.start, names[state] != state)):
        states[fresh_name(names[state], states)] = state
    return {state: name for name, state in states.items()}


def with_state_names(machine: Machine, name: Mapping[State, str]) -> Machine:
    return replace(
        machine,
        start=name[machine.start],
        rules={
            name[state]: {read: rule._replace(next=name[rule.next]) for read, rule in own.items()}
            for state, own in machine.rules.items()
        },
        never=frozenset((name[state], symbol) for state, symbol in machine.never),
        outcomes={name[state]: outcome for state, outcome in machine.outcomes.items()},
        activities={name[state]: activity for state, activity in machine.activities.items()},
        origin=replace(machine.origin, labels={}, lines={}),
    )
