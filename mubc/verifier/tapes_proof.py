"""The verdict on a source with several tapes, whose deck is good for listed inputs that halt.

The source is run here, by a plain reading of its own, and the deck is played to its end. So the
pass to one tape is inside the proof, and nothing need be known of how it works.
"""

from collections import defaultdict
from dataclasses import replace

from mubc.checking.counterexample import Counterexample
from mubc.decks.inputs import starting_on
from mubc.decks.playing import last_result, start
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.simulation import Simulation
from mubc.model.deck import Deck, Scope
from mubc.model.machine import Tape
from mubc.model.multitape import MultiMachine
from mubc.model.row_program import ring_by_the_rules
from mubc.model.shapes import WALL
from mubc.model.tape_lanes import Contents, Lanes, joined, stripped
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.several_tapes import spell_contents
from mubc.verifier.divergence import PLAY_EFFORT
from mubc.verifier.verdict import DIFFERS, PROVED, UNPROVED, Verdict
from mubc.wording import Message

SOURCE_STEPS = 500_000


def verify_tapes(source: MultiMachine, deck: Deck) -> Verdict:
    lanes = deck.lanes
    if lanes is None or deck.tapes != source.tapes:
        return _differs(Message("verify.no_lanes", tapes=source.tapes), source.input)
    if deck.blank != source.blank:
        said = Message("verify.other_blank", blank=deck.blank, meant=source.blank)
        return _differs(said, source.input)
    own = deck.tape and lanes.input_of(deck.tape, deck.blank)
    listed = [each for tape in deck.inputs if (each := lanes.input_of(tape, deck.blank))]
    if own is None or own not in (listed[:1] or [own]) or not _ring_is_right(deck):
        return _differs(Message("verify.not_the_first_input"), (listed or [source.input])[0])

    doubt, budget = None, Budget(PLAY_EFFORT)
    for contents in dict.fromkeys([own, *listed, *source.inputs]):
        name = spell_contents(contents, source.symbols)
        laid = lanes.lay(contents, deck.blank)
        if laid is None or not deck.legend.keys() >= set(laid.cells):
            return _differs(Message("verify.no_room", input=name), contents)
        endings = (
            _source_ending(source, contents),
            _deck_ending(starting_on(deck, laid), lanes, budget),
        )
        if not all(each.is_settled for each in endings):
            doubt = doubt or Message("verify.not_seen_to_end", input=name)
        elif endings[0].result != endings[1].result:
            return _differs(None, contents, endings)
    return Verdict(UNPROVED if doubt else PROVED, Scope.LISTED_INPUTS, doubt)


def _differs(
    reason: Message | None, contents: Contents, endings: tuple[Ending, Ending] | None = None
) -> Verdict:
    found = Counterexample(Tape(joined(contents)), endings=endings)
    return Verdict(DIFFERS, Scope.LISTED_INPUTS, reason, found)


def _ring_is_right(deck: Deck) -> bool:
    return not deck.is_row or deck.ring == ring_by_the_rules(deck.row)


def _source_ending(source: MultiMachine, contents: Contents) -> Ending:
    tapes = [defaultdict(lambda: source.blank, enumerate(cells)) for cells in contents]
    heads, state = [0] * source.tapes, source.start
    for steps in range(SOURCE_STEPS):
        read = [tape[head] for tape, head in zip(tapes, heads, strict=True)]
        for actions, target, _ in source.rules[state]:
            if all(each.read is None or each.read == read[n] for n, each in enumerate(actions)):
                state = target
                break
        else:
            cells = (tuple(tape[at] for at in sorted(tape)) for tape in tapes)
            last = tuple(stripped(each, source.blank) for each in cells)
            return Ending(steps, source.outcomes[state], last[0], tapes=last)
        for n, (_, write, move) in enumerate(actions):
            tapes[n][heads[n]] = read[n] if write is None else write
            heads[n] += move
    return Ending(SOURCE_STEPS, None)


def _deck_ending(deck: Deck, lanes: Lanes, budget: Budget) -> Ending:
    if deck.is_row and UniversalDeck.of(deck).design:
        return _quintuples_ending(deck, lanes, budget)
    return last_result(deck, budget.spend_on(start(deck)))


def _quintuples_ending(row: Deck, lanes: Lanes, budget: Budget) -> Ending:
    """The row's ending by its quintuples. Playing the cards could take billions of steps."""
    inner, (cells, head) = row.inner_machine, row.program.tape
    walled = replace(inner, symbols=(*inner.symbols, WALL))
    run = budget.spend_on(Simulation(walled, Tape((*cells, WALL), head)))
    if not run.halted or run.head == len(cells):
        return Ending(run.steps, None, simulated_repeat=run.repeat)
    bits = row.layout.lift(Tape(run.visited().cells[:-1]), row.width)
    whole = bits and row.decode(bits)
    tapes = whole and lanes.split(whole.cells, lanes.width - len(whole.cells), row.blank)
    return Ending(run.steps, run.outcome, tapes[0] if tapes else None, tapes=tapes)
