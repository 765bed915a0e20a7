"""A state's rules as people write them: one line for the symbols that it treats alike."""

from mubc.model.machine import Machine, Move, State, Symbol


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
