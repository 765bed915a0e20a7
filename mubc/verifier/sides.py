"""Running source and deck side by side on one input."""

from collections.abc import Iterator
from dataclasses import replace

from mubc.decks.playing import result_of, start
from mubc.engine.simulation import Simulation
from mubc.engine.survey import Survey
from mubc.machines.walk import cell_visit
from mubc.model.deck import Card, Deck
from mubc.model.machine import FOREVER, MISTAKE, Symbol, Tape
from mubc.model.shapes import spaced
from mubc.rows.clock import last_cycle
from mubc.verifier.blame import find_repair
from mubc.verifier.product import Product
from mubc.verifier.verdict import Counterexample, Ending

TIMED_CYCLES = 1_000_000


def source_ending(survey: Survey) -> Ending:
    run = survey.run
    return Ending(survey.outcome, run.tape().cells if run.halted else None, run.is_settled)


def deck_ending(deck: Deck, effort: int) -> Ending:
    """By playing the real cards on the real row."""
    run = start(deck).advance(effort=effort, until_repeat=True).look_further()
    if not run.halted:
        return Ending(None, None, run.is_settled)
    result = result_of(deck, run)
    return Ending(result.outcome, None if result.outcome == FOREVER else result.tape)


def is_outside_proof(source: Ending) -> bool:
    return source.outcome == MISTAKE


def run_to_first_fault(paired: Product, tape: Tape, effort: int) -> Simulation | None:
    """Compare every step, at the engine's full speed, and stop just before the first fault."""
    run = Simulation(paired.machine, tape).advance(effort=effort, until_repeat=True)
    at_fault = run.halted and (int(run.state), run.symbol_at(run.head)) in paired.faults
    return run if at_fault else None


def explain(paired: Product, deck: Deck, tape: Tape, effort: int) -> Counterexample:
    """Where the two part ways on `tape`, which `deck` has as its row."""
    run = run_to_first_fault(paired, tape, effort)
    if run is None:
        return Counterexample(tape)
    source, symbol = paired.comparison.machine, run.symbol_at(run.head)
    pair = paired.table.keys[int(run.state)]
    step, crossing = (
        cell_visit(source, pair.state, symbol),
        paired.comparison.crossing(pair.entry, symbol),
    )
    found = Counterexample(tape, run.steps + 1, rule=(pair.state, symbol))
    if step is None or crossing is None:
        return found
    before = run.visited()
    written = deck.symbol_of.get(crossing.code) or f"({spaced(crossing.code)})"
    tapes = (
        _after(before, *step[:2], deck.blank),
        _after(before, written, crossing.move, deck.blank),
    )
    if deck.is_row:
        return replace(found, step=_cards_before(deck, run.steps), tapes=tapes)
    last_played = [deck.card(int(stack), shape) for stack, shape in crossing.played]
    suspects = dict.fromkeys([*last_played, *_played(deck, run.steps)])
    card, repair = find_repair(paired, deck, suspects) or (last_played[-1], None)
    step_of_card = run.steps + (last_played.index(card) + 1 if card in last_played else 1)
    return replace(found, step=step_of_card, card=card, repair=repair, tapes=tapes)


def _after(before: Tape, write: Symbol, move: int, blank: Symbol) -> Tape:
    cells, head = before
    return Tape((*cells[:head], write, *cells[head + 1 :]), head + move).padded(blank)


def _played(deck: Deck, steps: int) -> Iterator[Card]:
    met = {(state, shape) for state, _, shape in start(deck).advance(steps).met}
    return (card for card in deck.cards if (str(card.stack), card.shape) in met)


def _cards_before(deck: Deck, quintuples: int) -> int:
    """The step by which a row has carried out so many quintuples, or as near as was followed."""
    return last_cycle(deck, min(quintuples, TIMED_CYCLES) + 1).steps + 1
