"""Where two sides part ways on an input that is known to tell them apart."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mubc.checking.counterexample import Counterexample
from mubc.decks.playing import start
from mubc.engine.budget import RUN_EFFORT, Budget
from mubc.model.deck import STEPS_FOR_MARKS, Deck
from mubc.model.machine import Symbol, Tape
from mubc.rows.universal_deck import UniversalDeck
from mubc.verifier.cell_semantics import UNSPELLED, Visit
from mubc.verifier.product_run import Product
from mubc.verifier.verdict import Repair

PLAY_EFFORT = 3 * RUN_EFFORT


def explain(
    product: Product, tape: Tape, deck: Deck | None = None, repairs: Sequence[Repair] = ()
) -> Counterexample:
    """The counterexample for this tape. `deck`, if given, is the other side, laid out on it."""
    run = product.run_to_first_fault(tape, Budget(PLAY_EFFORT))
    if run is None:
        return Counterexample(tape)
    link = product.last_link(run)
    rule = (link.pair.source, link.symbol) if isinstance(link.pair.source, str) else None
    found = Counterexample(tape, run.steps + 1, rule=rule)
    if link.source is None or link.other is None:
        return found
    before = run.visited()
    after = (_after(before, link.source, product.blank), _after(before, link.other, product.blank))
    found = replace(found, tapes=after)
    if deck is None:
        return found
    if deck.is_row:
        # The step by which so many quintuples are carried out, or as near as is followed.
        cycles = islice(UniversalDeck.of(deck).cycles(deck), run.steps + 1)
        return replace(found, step=max(cycle.steps for cycle in cycles) + 1)
    return _with_card(found, deck, link.other, repairs)


def _with_card(
    found: Counterexample, deck: Deck, visit: Visit, repairs: Sequence[Repair]
) -> Counterexample:
    """The counterexample with a wrong card that it plays, or else the last card, as a guess."""
    last = [deck.card(int(stack), shape) for stack, shape in visit.played]
    before = found.step - 1 + (STEPS_FOR_MARKS if deck.has_marks else 0)
    run = start(deck).advance(before)
    earlier = {(state, shape) for state, _, shape in run.met}
    played = [*last, *(card for card in deck.cards if (str(card.stack), card.shape) in earlier)]
    should_be = dict(repairs)
    card = next((each for each in played if each in should_be), last[-1] if last else None)
    step = before + 1 + (last.index(card) if card in last else 0)
    return replace(found, step=step, card=card, repair=should_be.get(card) if card else None)


def _after(before: Tape, visit: Visit, blank: Symbol) -> Tape:
    cells, head = before
    written = visit.write.removeprefix(UNSPELLED) or "?"
    return Tape((*cells[:head], written, *cells[head + 1 :]), head + visit.move).padded(blank)
