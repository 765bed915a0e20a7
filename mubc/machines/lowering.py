"""Saying what a machine means with fewer means, for formats that lack some. Results are kept."""

from collections.abc import Mapping
from dataclasses import replace

from mubc.machines.walk import cell_visit, fresh_name
from mubc.model.machine import FOREVER, MISTAKE, STUCK, Machine, Move, Rule, State, Symbol, Tape
from mubc.text.errors import Warn, warning

NEVER_STATE = f"halt-{MISTAKE}"


class _Rules(dict[State, dict[Symbol, Rule]]):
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


def with_plain_halts(machine: Machine) -> Machine:
    """Every outcome is the name of a halting state, a missing rule, `never`, or a real loop."""
    endings = {machine.outcome(state) for state in machine.rules} - {STUCK, FOREVER, MISTAKE}
    working = machine.working_states
    if machine.start not in working and machine.outcome(machine.start) not in endings:
        working = [machine.start]
    taken = {*machine.rules, *endings}
    name = {state: fresh_name(state, taken) if state in endings else state for state in working}
    rules = _Rules({name[state]: {} for state in working} | {end: {} for end in sorted(endings)})
    symbols = list(machine.symbols)
    never = {(name[state], symbol) for state, symbol in machine.never}

    def stuck_on(symbol: Symbol) -> State:
        """Only a state with some rule can be stuck, so this has one for another symbol."""
        if len(symbols) == 1:
            symbols.append(fresh_name("x", symbols))
        other = symbols[symbol == symbols[0]]
        state = rules.helper(f"stuck_on_{symbol}", {})
        rules[state][other] = Rule(other, Move.RIGHT, state)
        return state

    def looping() -> State:
        state = rules.helper("endless", {})
        rules[state] = {symbol: Rule(symbol, Move.STAY, state) for symbol in machine.symbols}
        return state

    for state in working:
        own = rules[name[state]]
        for symbol in machine.symbols:
            write, move, target = machine.rules[state].get(symbol) or (symbol, Move.STAY, state)
            if symbol in machine.rules[state] and not machine.is_halting(target):
                own[symbol] = Rule(write, move, name[target])
            elif (outcome := machine.outcome(target, symbol)) == MISTAKE:
                never.add((name[state], symbol))
            elif outcome == FOREVER:
                own[symbol] = Rule(write, move, looping())
            elif outcome != STUCK:
                own[symbol] = Rule(write, move, outcome)
            elif write != symbol:
                own[symbol] = Rule(write, Move.STAY, stuck_on(write))
        if not own and not any((name[state], symbol) in never for symbol in symbols):
            own[machine.blank] = Rule(machine.blank, Move.STAY, stuck_on(machine.blank))
    return replace(
        machine,
        symbols=tuple(symbols),
        start=name.get(machine.start) or machine.outcome(machine.start),
        rules=rules,
        never=frozenset(never),
        outcomes={},
        labels={},
        activities={name[s]: activity for s, activity in machine.activities.items() if s in name},
    )


def without_never(machine: Machine) -> Machine:
    rules = _Rules(machine.rules)
    for state, symbol in sorted(machine.never):
        rules[state][symbol] = Rule(symbol, Move.RIGHT, rules.helper(NEVER_STATE, {}))
    return replace(machine, rules=rules, never=frozenset())


def without_stays(machine: Machine) -> Machine:
    """A chain of stays that leads on becomes one rule; any other stay steps right and back."""
    rules = _Rules(machine.rules)
    for state, symbol, (write, move, target) in machine.each_rule():
        if move:
            continue
        step = cell_visit(machine, state, symbol)
        assert step
        if isinstance(step[2], str):
            rules[state][symbol] = Rule(step[0], step[1], step[2])
        elif step[2].outcome in machine.rules and machine.is_halting(step[2].outcome):
            rules[state][symbol] = Rule(step[0], step[1] or Move.RIGHT, step[2].outcome)
        else:
            back = {each: Rule(each, Move.LEFT, target) for each in machine.symbols}
            rules[state][symbol] = Rule(write, Move.RIGHT, rules.helper(f"back_to_{target}", back))
    return replace(machine, rules=rules)


def with_head_first(machine: Machine, warn: Warn) -> Machine:
    """For tools that start on the input's first cell: new first states walk to the head."""
    cells, head = machine.tape.padded(machine.blank)
    if not head:
        return machine
    message = (
        f"this format starts on the first cell, so new first states walk {head:,} to the right"
    )
    warn(warning(message, "with another input, remove them or start as far from its head"))
    rules, start = _Rules(machine.rules), machine.start
    for distance in range(1, head + 1):
        walk = {symbol: Rule(symbol, Move.RIGHT, start) for symbol in machine.symbols}
        start = rules.helper(f"skip_{distance}", walk)
    return replace(machine, start=start, rules=rules, inputs=(Tape(cells),))


def grouped_rules(
    machine: Machine, state: State
) -> dict[tuple[Symbol | None, Move, State], list[Symbol]]:
    """The symbols that a state treats alike, by (what is written if it changes, move, next)."""
    groups: dict[tuple[Symbol | None, Move, State], list[Symbol]] = {}
    rules = [(s, machine.rules[state][s]) for s in machine.symbols if s in machine.rules[state]]
    changes = {rule for symbol, rule in rules if rule.write != symbol}
    keeps = [rule[1:] for symbol, rule in rules if rule.write == symbol]
    for symbol, rule in rules:
        # '0 -> write 1' and a lone '1 -> keep' with the same move read better as '0 1 -> write 1'.
        joins = rule in changes and keeps.count(rule[1:]) == 1
        write = rule.write if rule.write != symbol or joins else None
        groups.setdefault((write, rule.move, rule.next), []).append(symbol)
    return groups
