"""The rungs that make a deck of the machine's own."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mubc.compiler.cell_encoding import Code, in_cells, with_inner_origins
from mubc.compiler.code_search import two_shape_codes
from mubc.compiler.minimization import SAT_CONFLICTS, Minimized, minimize, without_equal_states
from mubc.compiler.normalization import Draft, Provenance, draft_of, with_activities
from mubc.compiler.rule_usage import symbols_in, usage
from mubc.compiler.shape_assignment import cheapest_shapes
from mubc.compiler.stack_numbering import as_deck, rubbing_out_marks, stack_origins
from mubc.decks.inputs import starting_on
from mubc.machines.walk import Table
from mubc.model.deck import MAX_STACKS, SHAPES_AS_SYMBOLS, Deck, Scope, encode
from mubc.model.machine import Machine, Situation, State, Tape
from mubc.model.row_program import ring_by_the_rules
from mubc.model.shapes import BLANK, SHAPES, START_MARKS
from mubc.text.errors import Progress
from mubc.text.input_pattern import InputForm
from mubc.wording import Message

MAX_DECK_SYMBOLS = len(SHAPES) ** 2
FINALIST_CONFLICTS = 3_000
MOST_TRIES_AT_JOINING = 120


class Fit(NamedTuple):
    """A deck that fits in the game's stacks."""

    deck: Deck
    is_minimal: bool
    provenance: Provenance


class Misfit(NamedTuple):
    """Why a deck does not fit, in words that follow 'a deck ...'."""

    reason: Message


def own_deck(
    machine: Machine,
    scope: Scope,
    met: Collection[Situation] | None,
    by_ring_rule: bool,
    progress: Progress,
) -> Fit | Misfit:
    """A deck of the machine's own, or why none fits. With `met`, only for those situations."""
    matching = machine.matching if scope is Scope.MATCHING_INPUTS else None
    rung = _Rung(machine, met, matching, by_ring_rule, progress)
    if (excess := len(rung.symbols) - MAX_DECK_SYMBOLS) > 0:
        return Misfit(Message("compile.too_many_symbols", symbols=len(rung.symbols), excess=excess))
    named = [
        state for key in rung.draft.keys for state in key.states if state in machine.activities
    ]
    coded = rung.with_best_code(named)
    best = coded.smallest(named)
    if len(best.draft) > MAX_STACKS and len({machine.activities[state] for state in named}) > 1:
        coded = rung.with_best_code(())
        best = coded.smallest(())
        if len(best.draft) <= MAX_STACKS:
            progress(Message("compile.joining_activities"))
            draft = _separate_activities(named, best.draft, coded.quick_draft)
            best = Minimized(draft, is_minimal=False)
    if matching is not None:
        # Some of the situations may never occur, and a deck without them could be smaller.
        best = best._replace(is_minimal=len(best.draft) == 1)
    if (excess := len(best.draft) - MAX_STACKS) > 0:
        size = {"stacks": len(best.draft), "excess": excess, "most": MAX_STACKS}
        if best.is_minimal and rung.has_one_shape:
            return Misfit(Message("compile.needs_stacks", **size))
        return Misfit(Message("compile.came_to_stacks", **size))
    deck = as_deck(machine, best.draft, coded.legend)
    deck = replace(deck, scope=scope, matching=matching, inputs=rung.inputs)
    if coded.has_marks:
        deck = replace(deck, has_marks=True, row=START_MARKS + BLANK * deck.width, ring=1)
    # Laying each input out refuses one that leaves the marks no room.
    rows = [starting_on(deck, tape) for tape in rung.inputs]
    origins = list(stack_origins(machine, best.draft).values())
    return Fit(rows[0], best.is_minimal, Provenance(machine, met, origins))


@dataclass
class _Rung:
    """One attempt at a deck: the draft and the symbols that its scope needs."""

    machine: Machine
    met: Collection[Situation] | None
    matching: str | None
    by_ring_rule: bool
    progress: Progress

    def __post_init__(self) -> None:
        machine, met, matching = self.machine, self.met, self.matching
        self.inputs = machine.inputs or (Tape(),)
        self.draft = draft_of(machine, met)
        self.symbols = list(machine.symbols)
        if met is not None:
            laid = list(self.inputs)
            if matching is not None:
                laid.append(Tape(tuple(InputForm(matching, machine.symbols).input_symbols)))
            self.symbols = symbols_in(self.draft, machine.symbols, laid)
        self.has_one_shape = len(self.symbols) <= len(SHAPES)
        if met is not None and not self.has_one_shape:
            self.draft = draft_of(machine, met, by_arrival=True)

    def draft_for(self, kept_apart: Collection[State]) -> Draft:
        draft = with_activities(self.draft, self.machine, set(kept_apart))
        return draft if self.has_one_shape else without_equal_states(draft)

    def with_best_code(self, kept_apart: Collection[State]) -> "_EncodedRung":
        """This rung with the code that gives the fewest stacks, and then the shortest dance."""
        if self.has_one_shape:
            self.progress(Message("compile.minimizing"))
            return _EncodedRung(self, dict(zip(self.symbols, SHAPES, strict=False)))
        draft = self.draft_for(kept_apart) if kept_apart else without_equal_states(self.draft)

        def cost(code: Code) -> tuple[int, int]:
            self.progress(Message("compile.minimizing_codes"))
            found = minimize(in_cells(draft, code), FINALIST_CONFLICTS)
            tapes = [encode(tape, code) for tape in self.inputs]
            return len(found.draft), usage(found.draft, SHAPES, tapes).total()

        codes = two_shape_codes(draft, self.symbols, self.progress)
        return _EncodedRung(self, min(codes, key=cost) if len(codes) > 1 else codes[0])


class _EncodedRung:
    """A rung with a chosen code of shapes."""

    def __init__(self, rung: _Rung, code: Code) -> None:
        self.rung = rung
        self.code = code
        self.palette = cheapest_shapes(rung.machine, code)
        self.legend = {s: "".join(map(self.palette.__getitem__, each)) for s, each in code.items()}
        is_by_the_rule = self.legend == SHAPES_AS_SYMBOLS and all(
            ring_by_the_rules("".join(cells)) == head for cells, head in rung.inputs
        )
        self.has_marks = rung.by_ring_rule and not is_by_the_rule

    def smallest(self, kept_apart: Collection[State], conflicts: int = SAT_CONFLICTS) -> Minimized:
        draft = self.rung.draft_for(kept_apart)
        if self.rung.has_one_shape:
            shapes = _renamed(draft, self.code)
        else:
            shapes = with_inner_origins(in_cells(draft, self.code))
        best = minimize(shapes, conflicts)
        draft = _renamed(best.draft, self.palette)
        if self.has_marks:
            draft = rubbing_out_marks(draft)
        return Minimized(draft, best.is_minimal and len(draft) == len(best.draft))

    def quick_draft(self, kept_apart: Collection[State]) -> Draft:
        return self.smallest(kept_apart, FINALIST_CONFLICTS).draft


def _separate_activities(
    states: Sequence[State], joined: Draft, draft_for: Callable[[list[State]], Draft]
) -> Draft:
    """Keep more and more states apart while the deck fits, and halve a batch that does not."""
    kept: list[State] = []
    batches = [list(dict.fromkeys(states))]
    for _ in range(MOST_TRIES_AT_JOINING):
        if not batches:
            break
        batch = batches.pop()
        if len(draft := draft_for(kept + batch)) <= MAX_STACKS:
            kept, joined = kept + batch, draft
        elif (half := len(batch) // 2) > 0:
            batches += [batch[half:], batch[:half]]
    return joined


def _renamed(draft: Draft, names: Code) -> Draft:
    rows = [
        {names[read]: (names[w], m, n) for read, (w, m, n) in row.items()} for row in draft.rows
    ]
    return Table(draft.keys, rows)
