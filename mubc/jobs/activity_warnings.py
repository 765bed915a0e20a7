"""Where a compiled deck does not dance the activities as its source names them."""

from collections.abc import Iterator

from mubc.compiler.stack_numbering import JOINER
from mubc.machines.walk import reachable_states
from mubc.model.deck import MAX_STACKS, Deck
from mubc.model.machine import Machine, State
from mubc.text.errors import Diagnostic, warning
from mubc.wording import Message


def activity_warnings(machine: Machine, deck: Deck) -> Iterator[Diagnostic]:
    state_of = {activity: state for state, activity in machine.activities.items() if activity}
    if deck.is_row:
        if state_of:
            yield warning(Message("build.activities_in_row", activities=list(state_of)))
        return
    joined = {stack: each for stack, each in deck.activities.items() if each not in state_of}
    if joined:
        stacks = [Message("build.stack_dances", stack=n, activities=a) for n, a in joined.items()]
        yield warning(Message("build.activities_joined", most=MAX_STACKS, stacks=stacks))
    danced = [f"{JOINER}{each}{JOINER}" for each in joined.values()]
    for activity, state in state_of.items():
        is_joined = any(f"{JOINER}{activity}{JOINER}" in each for each in danced)
        if not (is_joined or activity in deck.activities.values()):
            yield warning(_never_danced(machine, state, activity))


def _never_danced(machine: Machine, state: State, activity: str) -> Message:
    named = {"state": machine.label(state), "activity": activity}
    if machine.is_halting(state):
        return Message("build.activity_halts", **named)
    others = (machine.rules[each] for each in reachable_states(machine) if each != state)
    moves = [rule.move for rules in others for rule in rules.values() if rule.next == state]
    if moves and not any(moves):
        return Message("build.activity_stays", **named)
    return Message("build.activity_unreached", **named)
