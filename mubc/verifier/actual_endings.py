"""How a machine or a deck really ends on one input, found by running it."""

from mubc.decks.playing import last_result, start
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.simulation import Simulation
from mubc.model.deck import Deck
from mubc.model.machine import FOREVER, MISTAKE, Halt, Tape
from mubc.verifier.cell_semantics import RuleSide


def machine_ending(side: RuleSide, tape: Tape, budget: Budget) -> Ending:
    """The machine's ending on a tape. As in a deck, endless stays are the outcome 'forever'."""
    run = budget.spend_on(Simulation(side.machine, tape.trimmed(side.machine.blank)))
    if run.halted:
        return Ending(run.steps, run.outcome, run.tape().cells)
    visit = side.visit(run.state, run.symbol_at(run.head))
    if visit and visit.target == Halt(FOREVER):
        return Ending(run.steps, FOREVER)
    return Ending(run.steps, None, repeat=run.repeat)


def deck_ending(deck: Deck, budget: Budget) -> Ending:
    """The deck's ending, found by playing its cards on its row."""
    effort = budget.effort
    return last_result(deck, budget.spend_on(start(deck)), effort)


def are_seen_to_differ(source: Ending, other: Ending) -> bool:
    """Whether both runs are settled and differ. One that reaches `never` is outside the proof."""
    are_settled = source.is_settled and other.is_settled
    return are_settled and source.result != other.result and source.outcome != MISTAKE
