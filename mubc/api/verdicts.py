"""A verdict in words, and as JSON."""

from collections.abc import Iterator

from mubc.api.summary import inputs_of
from mubc.model.deck import Card, Deck, Scope
from mubc.model.machine import FOREVER, Machine
from mubc.text.errors import Diagnostic, Place, counted, quoted
from mubc.text.spelling import show_tape, spell_input
from mubc.verifier.verdict import PROVED, UNPROVED, Counterexample, Ending, Verdict


def verdict_lines(verdict: Verdict, machine: Machine, deck: Deck) -> Iterator[str]:
    if verdict.verdict == PROVED:
        scope = "every tape" if verdict.scope is Scope.EVERY_TAPE else inputs_of(deck)
        provided = (
            " that meets no 'never'" if machine.never and verdict.scope is Scope.EVERY_TAPE else ""
        )
        checked = machine.examples and not verdict.failed_examples
        examples = f"; {counted(len(machine.examples), 'example')} checked" if checked else ""
        if examples and verdict.scope is Scope.LISTED_INPUTS and deck.inputs_given:
            examples += " on the source"
        yield f"proved equal to the source on {scope}{provided}{examples}"
    elif not (verdict.counterexample and verdict.counterexample.endings):
        yield f"{verdict.verdict}: {verdict.reason}"
        yield from _repair_lines(verdict)
    else:
        yield from _counterexample_lines(verdict, verdict.counterexample, machine)
        yield from filter(None, [verdict.reason])
        first = deck.stack_names.get(1, machine.start)
        if not deck.is_row and first in machine.rules and first != machine.start:
            yield f"stack 1 is named after the state {quoted(first)}; was it compiled with --start?"


def example_errors(verdict: Verdict, source: str) -> Iterator[Diagnostic]:
    for example, message in verdict.failed_examples:
        yield Diagnostic(message, Place(source, example.line), "mubc run --trace shows each step")


def verdict_fields(verdict: Verdict, machine: Machine) -> dict[str, object]:
    found = verdict.counterexample
    return {
        "verdict": verdict.verdict,
        "scope": verdict.scope,
        "counterexample": found
        and {
            "input": spell_input(machine, found.input),
            "step": found.step,
            "card": found.card and str(found.card),
        },
        "wrong_cards": [
            {"card": str(card), "should_be": str(should_be), "outcome": should_be.outcome}
            for card, should_be in verdict.wrong_cards
        ],
        "failed_examples": [message for _, message in verdict.failed_examples],
    }


def _counterexample_lines(
    verdict: Verdict, found: Counterexample, machine: Machine
) -> Iterator[str]:
    text = spell_input(machine, found.input)
    where = f"the input {quoted(text, 200)}" if text else "the empty tape"
    yield f"differs on {where}" + (f", at step {found.step:,}" if found.step else "")
    for side, tape in zip(("source", "deck"), found.tapes or (), strict=False):
        yield f"  {side + ':':<8}{show_tape(tape.cells, machine.symbols, tape.head)}"
    if found.card and not found.repair:
        yield f"they part ways on the card {_card(found.card)}"
        yield "that is only a guess at the fault, which may lie in a card played before it"
    elif found.rule and not found.card:
        state, symbol = found.rule
        yield f"they part ways in state {quoted(state)}, on {quoted(symbol)}"
    yield from _repair_lines(verdict)
    for side, ending in zip(("source", "deck"), found.endings or (), strict=False):
        yield f"the {side} {_ending(ending, machine)}"


def _repair_lines(verdict: Verdict) -> Iterator[str]:
    repairs = verdict.wrong_cards
    if verdict.verdict == UNPROVED and repairs:
        yield f"changing {counted(len(repairs), 'card')} would make it proved:"
    elif len(repairs) > 1:
        yield f"{len(repairs)} cards are at fault:"
    elif repairs:
        yield f"the card at fault is: {_card(repairs[0].card)}"
        yield f"it should be:         {_card(repairs[0].should_be)}"
        return
    width = max((len(_card(card)) for card, _ in repairs), default=0)
    for card, should_be in repairs:
        yield f"  {_card(card):<{width}}  should be  {_card(should_be)}"


def _card(card: Card) -> str:
    return str(card) + ("" if card.outcome is None else f" ({card.outcome})")


def _ending(ending: Ending, machine: Machine) -> str:
    if ending.outcome is None:
        return "never halts" if ending.is_certain else "is not seen to halt"
    ends = f"ends with the outcome {quoted(ending.outcome)}"
    if ending.tape is None:
        return ends if ending.outcome == FOREVER else f"{ends} on a row that spells no tape"
    return (
        f"{ends} on {show_tape(ending.tape, machine.symbols) if ending.tape else 'the empty tape'}"
    )
