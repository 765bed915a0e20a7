"""Whether a deck dances the source's activities in their turn. No verdict depends on it."""

from collections.abc import Iterable

from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.verifier.product_machine import JointStep
from mubc.wording import Message


def misdanced(machine: Machine, deck: Deck, links: Iterable[JointStep]) -> Message | None:
    """The first card that is played for a state with a named activity, and has another."""
    if deck.is_row:
        named = list(dict.fromkeys(machine.activities.values()))
        return Message("build.activities_in_row", activities=named)
    for link in links:
        state = link.pair.source
        if not (isinstance(state, str) and state in machine.activities and link.source):
            continue
        meant = machine.activities[state]
        for stack, _ in link.other.played if link.other else ():
            danced = deck.activities.get(int(stack))
            if danced is None:
                return Message("verify.no_activity", state=state, meant=meant, stack=stack)
            if danced.casefold() != meant.casefold():
                where = {"state": state, "stack": stack}
                return Message("verify.other_activity", meant=meant, danced=danced, **where)
    return None
