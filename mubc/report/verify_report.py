"""What a proof found, and whether a deck is universal."""

from collections.abc import Iterable, Iterator
from itertools import islice

from mubc.checking.counterexample import Counterexample
from mubc.checking.examples import FailedExample
from mubc.engine.ending import Cells, Ending
from mubc.jobs.machine_kinds import ordinary
from mubc.jobs.universal_decks import failure_lines, shipped_title
from mubc.jobs.verifying import Proof
from mubc.model.deck import Card, Deck, Scope
from mubc.model.kinds import AnyMachine
from mubc.model.machine import FOREVER, MISTAKE, Machine, Outcome, Tape
from mubc.model.shapes import spaced
from mubc.model.tape_lanes import BAR, parted
from mubc.report import Report, lines_of
from mubc.report.shared_phrases import how_to_trace, inputs_of, where_it_stopped
from mubc.rows.shipped_decks import MINSKY
from mubc.rows.trial_rows import STATE_BITS
from mubc.text.errors import Diagnostic, Place, warning
from mubc.text.several_tapes import spell_as_input
from mubc.text.tape_spelling import show_tape, spell_tape
from mubc.verifier.universality import EQUAL, Universality
from mubc.verifier.verdict import UNPROVED, Typo, Verdict
from mubc.wording import Message, Wording

MOST_SYMBOLS_NAMED = 12


def verify_report(proof: Proof, words: Wording) -> Report:
    verdict, found, errors = proof.verdict, proof.verdict.counterexample, example_errors(proof)
    fields = {
        "verdict": verdict.verdict,
        "scope": verdict.scope,
        "counterexample": found
        and {
            "input": spell_as_input(proof.machine, found.input),
            "step": found.step,
            "card": found.card and str(found.card),
        },
        "wrong_cards": [
            {"card": str(card), "should_be": str(should_be), "outcome": should_be.outcome}
            for card, should_be in verdict.wrong_cards
        ],
        "wrong_shapes": [
            {"position": position, "shapes": spaced(shapes), "should_be": spaced(should_be)}
            for position, shapes, should_be in verdict.wrong_shapes
        ],
        "failed_examples": [words(each.cause) for each in errors],
    }
    lines = lines_of([*failed_count(proof), *agreement(proof, words)], words)
    misdanced = [warning(verdict.misdanced)] if verdict.misdanced else []
    return Report(lines=lines, cautions=(*errors, *misdanced), fields=fields)


def universality_report(deck: Deck, found: Universality, words: Wording) -> Report:
    if failure := found.failure:
        lines = list(failure_lines(deck, found, failure))
    elif found.verdict == EQUAL:
        title = shipped_title(found.like or MINSKY)
        lines = [Message("universality.equal", name=deck.name, title=title)]
    else:
        bits = {"least": STATE_BITS[0], "most": STATE_BITS[-1]}
        lines = [Message("universality.passes", name=deck.name, rows=found.rows, **bits)]
    suspects = list(map(str, failure.suspects if failure else ()))
    fields = {
        "verdict": found.verdict,
        "like": found.like,
        "rows": found.rows,
        "counterexample": failure
        and {"input": spaced(failure.trial.row), "step": failure.step, "card": suspects[0]},
        "likely_cards": suspects,
    }
    return Report(lines=lines_of(lines, words), fields=fields)


def failed_count(proof: Proof) -> Iterator[Message]:
    if failed := len(proof.failed_examples):
        examples = len(proof.machine.outline.examples)
        yield Message("verify.fails", name=proof.machine.name, failed=failed, examples=examples)


def agreement(proof: Proof, words: Wording) -> Iterator[Message]:
    """Whether the two sides agree, and then where they do not."""
    verdict, found, other = proof.verdict, proof.verdict.counterexample, proof.other
    if verdict:
        yield _proved(proof)
    elif not (found and found.endings):
        yield Message(f"verify.{verdict.verdict}", why=verdict.cause)
        yield from _repairs(verdict)
    elif isinstance(other, Deck):
        yield from _difference_lines(verdict, found, proof.machine, ("source", "deck"), words)
        yield from filter(None, [verdict.cause])
        machine = proof.machine.outline
        first = other.stack_names.get(1, machine.start)
        is_own = not other.is_row and other.tapes == 1 and ordinary(proof.machine)
        if is_own and first in machine.rules and first != machine.start:
            yield Message("verify.other_start", state=first)
    else:
        yield from _difference_lines(verdict, found, proof.machine, ("first", "second"), words)
    yield from typo_lines(verdict.wrong_shapes)
    if proof.has_compilers_reading and isinstance(other, Deck):
        legend = islice(other.legend.items(), MOST_SYMBOLS_NAMED)
        codes = [Message("verify.symbol_is", symbol=s, code=spaced(code)) for s, code in legend]
        yield Message(
            "verify.read_as_compiled", layout=Message(f"build.{other.layout}"), codes=codes
        )


def typo_lines(typos: Iterable[Typo]) -> Iterator[Message]:
    for position, shapes, should_be in typos:
        kind = "wrong" if shapes and should_be else "extra" if shapes else "missing"
        values = {"shapes": spaced(shapes), "should_be": spaced(should_be)}
        yield Message(f"verify.{kind}_shape", position=position, **values)


def example_errors(proof: Proof) -> list[Diagnostic]:
    machine = proof.machine.outline
    return [
        Diagnostic(
            _failure(machine, each),
            Place(machine.origin.file or machine.name, each.example.line),
            how_to_trace(machine, each.example.input),
        )
        for each in proof.failed_examples
    ]


def _proved(proof: Proof) -> Message:
    """Says just what is proved, since a learner would take 'proved' for 'my machine is right'."""
    machine, other = proof.machine.outline, proof.other
    scope = Message("verify.without_never" if machine.never else "verify.every_tape")
    examples = Message("verify.examples", count=len(machine.examples))
    if isinstance(other, Deck) and proof.verdict.scope is Scope.LISTED_INPUTS:
        scope = Message("verify.listed", inputs=inputs_of(other))
        if other.inputs_given:
            examples = Message("verify.examples_on_source", count=len(machine.examples))
    if isinstance(other, Deck) and other.matching is not None:
        scope = Message(
            "verify.matches_without_never" if machine.never else "verify.every_match",
            pattern=other.matching,
        )
    if not isinstance(other, Deck) and len(other.symbols) > len(machine.symbols):
        scope = Message("verify.of_first_symbols", scope=scope)
    if danced := proof.verdict.danced:
        return Message("verify.dance_proved", danced=danced, scope=scope)
    all_hold = machine.examples and not proof.failed_examples
    return Message(
        "verify.cards_proved" if isinstance(other, Deck) else "verify.machines_proved",
        scope=scope,
        examples=examples if all_hold else None,
    )


def _difference_lines(
    verdict: Verdict,
    found: Counterexample,
    machine: AnyMachine,
    sides: tuple[str, str],
    words: Wording,
) -> Iterator[Message]:
    text = spell_as_input(machine, found.input)
    input = Message("verify.the_input", input=text) if text else Message("phrases.empty_tape")
    yield Message(
        "verify.differs_at" if found.step else "verify.differs_on", input=input, step=found.step
    )
    for side, tape in zip(sides, found.tapes or (), strict=False):
        shown = show_tape(tape.cells, machine.symbols, tape.head, words)
        yield Message(f"verify.tape_of_{side}", tape=shown)
    if (card := found.card) and not found.repair:
        yield Message("verify.suspect", card=_card(card), stack=card.stack, shape=card.shape)
    elif found.rule and not card:
        yield Message("verify.part_ways", state=found.rule[0], symbol=found.rule[1])
    yield from _repairs(verdict)
    for side, ending in zip(sides, found.sides, strict=True):
        yield _ending(Message(f"verify.{side}"), ending, machine, words)


def _repairs(verdict: Verdict) -> Iterator[Message]:
    repairs, is_unproved = verdict.wrong_cards, verdict.verdict == UNPROVED
    if is_unproved and repairs:
        yield Message("verify.would_prove", count=len(repairs))
    elif len(repairs) > 1:
        yield Message("verify.several_at_fault", count=len(repairs))
    width = max((len(_card(card)) for card, _ in repairs), default=0)
    for card, should_be in repairs:
        yield Message(
            "verify.repair" if is_unproved or len(repairs) > 1 else "verify.only_repair",
            card=_card(card).ljust(width),
            should_be=_card(should_be),
            stack=card.stack,
            shape=card.shape,
            says=_instruction(card),
            should_say=_instruction(should_be),
        )


def _card(card: Card) -> str:
    return str(card) if card.outcome is None else f"{card} ({card.outcome})"


def _instruction(card: Card) -> Message:
    move = Message(f"common.{card.move.word}")
    return Message(
        "verify.card_goes_on" if card.outcome is None else "verify.card_ends",
        write=card.write,
        move=move,
        next=card.next,
        outcome=card.outcome,
    )


def _ending(side: Message, ending: Ending, machine: AnyMachine, words: Wording) -> Message:
    outcome, cells = ending.result
    if outcome is None:
        return Message("verify.never_halts" if ending.never_ends else "verify.not_seen", side=side)
    if outcome == FOREVER:
        return Message("verify.ends", side=side, outcome=outcome)
    tape: Message | str = Message("verify.no_tape" if cells is None else "phrases.empty_tape")
    if cells:
        tape = BAR.join(show_tape(each, machine.symbols, None, words) for each in parted(cells))
    return Message("verify.ends_on", side=side, outcome=outcome, tape=tape)


def _failure(machine: Machine, failed: FailedExample) -> Message:
    example, got, stop = failed
    input = _spelled(machine, example.input)
    if stop is None:
        return Message(
            "verify.example_never_halts" if got.never_ends else "verify.example_still_running",
            input=input,
            steps=got.steps,
        )
    where = where_it_stopped(machine, stop)
    if got.outcome == MISTAKE:
        return Message("verify.example_reaches_never", input=input, where=where)
    tape, outcome = None if example.tape is None else got.tape, example.outcome and got.outcome
    return Message(
        "verify.example_gives",
        input=input,
        got=_result(machine, tape, outcome),
        expected=_result(machine, example.tape, example.outcome),
        where=where,
    )


def _result(machine: Machine, cells: Cells | None, outcome: Outcome | None) -> Message:
    if cells is None:
        return Message("verify.outcome" if outcome else "check.no_outcome_yet", outcome=outcome)
    return Message(
        "verify.tape_with_outcome" if outcome else "verify.tape",
        tape=_spelled(machine, Tape(cells)),
        outcome=outcome,
    )


def _spelled(machine: Machine, tape: Tape) -> str:
    if tape.cells and max(map(len, machine.symbols)) > 1:
        return show_tape(tape.cells, machine.symbols, tape.head or None)
    return spell_tape(tape, machine.symbols)
