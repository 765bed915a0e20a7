"""Asking about a cell that could be read in two ways: as a name, or as a sign for something."""

import re
from unicodedata import normalize

from mubc.formats.table.resolution import Declared
from mubc.formats.table.words import STATE_NAME, means, mentions
from mubc.model.machine import State
from mubc.wording import Message


def ask_about_symbols(declared: Declared, blank: str) -> None:
    """Refuse what may mean 'any symbol' or 'no change', unless it is declared to be a symbol."""
    draft, rules = declared.draft, declared.draft.rules
    read, undeclared = {rule.read for rule in rules}, declared.undeclared - {blank}
    unwritten = declared.maybe_variables - {blank}
    wildcards = {each for each in unwritten if means("maybe_any", each)} | draft.values("any")
    if any("{" in each.text for each in draft.declared("letters")):
        wildcards |= {each for each in unwritten if len(each) == 1 and each.islower()}
    # A later state whose only rule is for * would be a strange one, were that a symbol.
    others = {rule.state for rule in rules if rule.read != "*"} | {rules[0].state}
    is_only_rule = any(r.read == r.write == "*" and r.state not in others for r in rules)
    if (is_only_rule and "*" in unwritten) or any(rule.move == "*" for rule in rules):
        wildcards.add("*")
    wildcards &= undeclared
    marks = {each for each in undeclared - read if means("maybe_unchanged", each)}
    for rule in rules:
        if signs := {"*"} & {rule.state, rule.next} | {rule.read, rule.write} & wildcards:
            declared.ask(rule.line, Message("table.wildcard", symbol=min(signs)))
        if rule.write in marks:
            declared.ask(rule.line, Message("table.may_be_no_change", symbol=rule.write))
    if first := next((r for r in rules if r.read == "*" and "*" in undeclared), None):
        declared.source.warn(Message("table.literal_star"), declared.source.place(first.line))


def ask_about_states(declared: Declared, start: State, accepting: set[State]) -> None:
    """Refuse a halt that may mean another state, or that may not have the verdict it would get."""
    stopping = declared.listed("halt") | declared.listed("reject")
    sure = stopping | declared.listed("final") | accepting | {*declared.draft.states}
    in_doubt = accepting - declared.listed("accept") if len(accepting) > 1 else set()
    has_true = any(means("true_name", state) for state in accepting)
    is_a_comparison = any(mentions("different_word", state) for state in declared.states)
    entered = {start, *(rule.next for rule in declared.draft.rules if rule.next != rule.state)}
    for rule in declared.draft.rules:
        halt = rule.next
        if rule.state not in entered and re.fullmatch(r"q_?[ijk]?", rule.state):
            declared.ask(rule.line, Message("table.variable_state", state=rule.state))
        if rule.state in stopping:
            declared.ask(rule.line, Message("table.halt_has_rules", state=rule.state))
        if halt in in_doubt and (means("maybe_rejecting", halt) or (has_true and halt[-1] in "fF")):
            declared.ask(rule.line, Message("table.may_reject", state=halt))
        if halt in declared.working or halt in sure:
            continue
        is_a_sign = means("maybe_same_state", halt) or not re.search(r"[^\W_]", halt)
        may_stay = is_a_sign or (is_a_comparison and means("same_state", halt))
        if held := rule.state if may_stay else _held(declared, halt):
            declared.ask(rule.line, Message("table.may_be_no_halt", halt=halt, state=held))


def warn_of_misspelt_states(declared: Declared, start: State) -> None:
    """Nothing need declare a table's states, so a slip in a name makes a new one."""
    called = {start, *(rule.next for rule in declared.draft.rules)}
    working = {_loosely(state): state for state in declared.working if state in called}
    lines = {
        s: rule.line for rule in reversed(declared.draft.rules) for s in (rule.next, rule.state)
    }
    for state, line in sorted(lines.items(), key=lambda item: item[1]):
        if state in called and state in declared.working:
            continue
        meant, place = working.get(_loosely(state)), declared.source.place(line)
        hint = Message("basics.nearest", name=meant) if meant else None
        if state not in called:
            declared.source.warn(Message("table.unreached_state", state=state), place, hint)
        elif meant:
            declared.source.warn(Message("table.state_without_rules", state=state), place, hint)


def _held(declared: Declared, halt: State) -> State | None:
    """The working state whose name stands in the halt's, as in 'q1 - rewind', 'q1_a' or 'q_1'."""
    numbered = re.findall(r"[^\W\d_]_?\d+(?=\D)", halt)
    words = [*re.findall(r"\w+(?:-\w+)*", halt), *filter(STATE_NAME.fullmatch, numbered)]
    held = (declared.state(word) for word in [*words, f"{halt}_"])
    return next((state for state in held if state in declared.working), None)


def _loosely(state: State) -> str:
    return re.sub(r"\.0+$|[\W_]", "", normalize("NFKC", state).casefold())
