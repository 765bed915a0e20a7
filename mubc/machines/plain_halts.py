"""Turning outcomes into halting states, for formats that have no other way to name them."""

from dataclasses import replace

from mubc.machines.state_naming import EditableRules
from mubc.machines.walk import fresh_name
from mubc.model.machine import FOREVER, MISTAKE, STUCK, Machine, Move, Rule, State, Symbol


def with_plain_halts(machine: Machine, to_show: bool = False) -> Machine:
    """The machine with each outcome as a halting state, a missing rule, `never` or a loop.

    No format can say that a rule leads to being stuck. A picture can, so `to_show` keeps the rule.
    """
    endings = {machine.outcome(state) for state in machine.rules} - {STUCK, FOREVER, MISTAKE}
    working = machine.working_states
    if machine.start not in working and machine.outcome(machine.start) not in endings:
        working = [machine.start]
    taken = {*machine.rules, *endings}
    name = {state: fresh_name(state, taken) if state in endings else state for state in working}
    rules = EditableRules(
        {name[state]: {} for state in working} | {end: {} for end in sorted(endings)}
    )
    symbols = list(machine.symbols)
    never = {(name[state], symbol) for state, symbol in machine.never}

    def stuck_on(symbol: Symbol) -> State:
        """A state that is stuck on `symbol`. It needs a rule for another, or it would halt."""
        if len(symbols) == 1:
            symbols.append(fresh_name("x", symbols))
        other = symbols[1] if symbol == symbols[0] else symbols[0]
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
            elif to_show and (write, move) != (symbol, Move.STAY):
                own[symbol] = Rule(write, move, rules.helper(STUCK, {}))
            elif write != symbol:
                own[symbol] = Rule(write, Move.STAY, stuck_on(write))
        if not own and not any((name[state], symbol) in never for symbol in symbols):
            own[machine.blank] = Rule(machine.blank, Move.STAY, stuck_on(machine.blank))
    return replace(
        machine,
        symbols=tuple(symbols),
        start=name.get(machine.start, machine.outcome(machine.start)),
        rules=rules,
        never=frozenset(never),
        outcomes={},
        origin=replace(machine.origin, labels={}, lines={}),
        activities={name[s]: activity for s, activity in machine.activities.items() if s in name},
    )
