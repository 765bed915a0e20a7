"""The last rung: any machine, in two symbols, as a row for the universal deck."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from mubc.compiler.cell_encoding import Code, in_cells, with_inner_origins
from mubc.compiler.code_search import bit_codes
from mubc.compiler.lower_bound import longest_chain
from mubc.compiler.minimization import minimize, without_equal_states
from mubc.compiler.normalization import Draft, Origins, draft_of
from mubc.compiler.rule_usage import symbols_in, usage
from mubc.compiler.stack_numbering import name_after
from mubc.compiler.tape_folding import folded
from mubc.engine.survey import Survey, situations
from mubc.machines.walk import Step, Table, crawl, mirrored
from mubc.model.deck import Deck, RowKey, Scope, encode
from mubc.model.machine import STUCK, Halt, Machine, Move, Symbol, Tape
from mubc.model.row_program import Bits, Layout, Program, Quintuple
from mubc.model.shapes import ONE, ZERO
from mubc.rows.universal_deck import UniversalDeck, row_deck
from mubc.text.errors import DoesNotFitError
from mubc.wording import Message

# A deck file with a longer row would pass the limit on the size of files.
MAX_ROW = 3_000_000
ROW_CONFLICTS = 1_000
TIMING_EFFORT = 50_000
# The names of more would help nobody, and could take a file past its limit.
MOST_NAMED_STATES = 1_000


def universal_row(machine: Machine, surveys: Sequence[Survey], state_bits: int | None) -> Deck:
    """The quickest row found. `surveys` are of the listed inputs, or else of the empty tape."""
    met = situations(surveys) if machine.inputs else None
    layout, inputs = _layout(machine, surveys)
    draft = draft_of(machine, met)
    symbols = list(machine.symbols) if met is None else symbols_in(draft, machine.symbols, inputs)
    if met is not None and len(symbols) > 2:
        draft = draft_of(machine, met, by_arrival=True)
    draft = without_equal_states(draft)
    decks, refusals = [], []
    for code in bit_codes(draft, symbols):
        table = _quintuple_table(draft, code, layout)
        try:
            decks.append(_row(machine, table, code, layout, inputs, state_bits))
        except DoesNotFitError as refusal:
            refusals.append(refusal)
    if not decks:
        raise refusals[0]
    shortest = min(decks, key=_steps_per_move) if len(decks) > 1 else decks[0]
    return replace(shortest, name=machine.name, inputs_given=machine.input_terms.are_given)


def refuse_long_chain(machine: Machine, surveys: Callable[[], Sequence[Survey]]) -> None:
    """Refuse by counting, where a chain of states is too long for a row, and so for any deck."""
    if _least_shapes(len(machine.rules)) <= MAX_ROW:
        return
    met = situations(surveys()) if machine.inputs else None
    if (shapes := _least_shapes(longest_chain(draft_of(machine, met, by_arrival=True)))) > MAX_ROW:
        raise DoesNotFitError(Message("compile.chain_too_long", shapes=shapes, most=MAX_ROW))


def _least_shapes(states: int) -> int:
    """A lower bound on a row's length: each state but the last needs a quintuple."""
    return (states - 1) * (2 * (states - 1).bit_length() + 4)


def _layout(machine: Machine, surveys: Sequence[Survey]) -> tuple[Layout, tuple[Tape, ...]]:
    """The layout and the padded inputs. Runs that are bounded on one side need no folding."""
    inputs = [tape.padded(machine.blank) for tape in machine.inputs or [Tape()]]
    for layout, side in ((Layout.PLAIN, Move.RIGHT), (Layout.MIRRORED, Move.LEFT)):
        reaches = [reach for each in surveys if (reach := each.reach(side)) is not None]
        if len(reaches) == len(surveys):
            edges = (tape.head + side * reach for tape, reach in zip(inputs, reaches, strict=True))
            padded = (
                tape.padded(machine.blank, e, e) for tape, e in zip(inputs, edges, strict=True)
            )
            return layout, tuple(padded)
    return Layout.FOLDED, tuple(inputs)


def _quintuple_table(draft: Draft, code: Code, layout: Layout) -> Draft:
    bits = with_inner_origins(in_cells(draft, code))
    if layout is Layout.FOLDED:
        laid = folded(minimize(bits, ROW_CONFLICTS).draft)
        return without_equal_states(_without_writing_halts(laid))
    laid = mirrored(bits) if layout is Layout.MIRRORED else bits
    return minimize(_without_writing_halts(laid), ROW_CONFLICTS).draft


def _without_writing_halts(draft: Draft) -> Draft:
    """The draft with no halt that writes, since a row halts by finding no quintuple.

    Such a halt takes one more step: leftwards, where there is always room.
    """

    def follow(state: int | str) -> Iterator[tuple[Symbol, Step[int | str]]]:
        if isinstance(state, str):
            yield from ((bit, (bit, Move.STAY, Halt(state))) for bit in ZERO + ONE)
            return
        for bit, (write, move, target) in draft.rows[state].items():
            if isinstance(target, Halt) and write != bit:
                yield bit, (write, Move.LEFT, target.outcome)
            else:
                yield bit, (write, move, target)

    first: int | str = 0
    table = crawl(first, follow)
    origins = [Origins() if isinstance(key, str) else draft.keys[key] for key in table.keys]
    return Table(origins, table.rows)


def _row(
    machine: Machine,
    draft: Draft,
    code: Code,
    layout: Layout,
    inputs: tuple[Tape, ...],
    state_bits: int | None,
) -> Deck:
    tapes = [layout.lay(encode(tape, code)) for tape in inputs]
    used = usage(draft, (ZERO, ONE), tapes)
    spelled = _state_codes(draft, used, state_bits)
    quintuples, outcomes = [], {}
    pairs = [
        (state, bit) for state, row in enumerate(draft.rows) for bit in ZERO + ONE if bit in row
    ]
    for state, bit in sorted(pairs, key=lambda pair: -used[pair]):
        write, move, target = draft.rows[state][bit]
        if isinstance(target, Halt):
            outcomes[spelled[state] + bit] = target.outcome
        else:
            quintuples.append(Quintuple(spelled[state], bit, spelled[target], write, move))
    quintuples = quintuples or [_unused_quintuple(spelled[0], outcomes)]
    row = Program(tapes[0], spelled[0], tuple(quintuples)).row
    if len(row) > MAX_ROW:
        raise DoesNotFitError(Message("compile.row_too_long", shapes=len(row), most=MAX_ROW))
    named = enumerate(draft.keys if len(draft) <= MOST_NAMED_STATES else ())
    names = {spelled[state]: name_after(machine, of) for state, of in named if of != Origins()}
    key = RowKey(layout, {bits: each for bits, each in outcomes.items() if each != STUCK}, names)
    return replace(
        row_deck("", row), legend=code, scope=Scope.LISTED_INPUTS, inputs=inputs, key=key
    )


def _state_codes(
    draft: Draft, used: Counter[tuple[int, Symbol]], bits: int | None
) -> dict[int, Bits]:
    """Each state's bits, lowest first: busy states differ early, which shortens comparisons."""
    needed = (len(draft) - 1).bit_length()
    if bits is not None and bits < needed:
        size = {"states": len(draft), "needed": needed, "excess": needed - bits}
        raise DoesNotFitError(Message("compile.too_few_bits", **size))
    width = max(1, needed) if bits is None else bits
    others = sorted(range(1, len(draft)), key=lambda state: -used[state, ZERO] - used[state, ONE])
    codes = ("".join(reversed(each)) for each in product(ZERO + ONE, repeat=width))
    return dict(zip([0, *others], codes, strict=False))


def _unused_quintuple(start: Bits, outcomes: dict[Bits, str]) -> Quintuple:
    """A quintuple that is never used, for a machine that only halts: the ring must start on one."""
    state = start.replace(ZERO, ONE)
    for bit in ZERO + ONE:
        if state + bit not in outcomes:
            return Quintuple(state, bit, state, bit, Move.LEFT)
    raise DoesNotFitError(Message("compile.needs_a_bit"))


def _steps_per_move(deck: Deck) -> float:
    last = UniversalDeck.of(deck).last_cycle(deck, TIMING_EFFORT)
    return last.steps / max(1, last.source_moves)
