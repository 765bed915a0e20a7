"""What was compiled, and what its dance costs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from mubc.decks.inputs import form_of
from mubc.model.deck import Deck, Scope
from mubc.model.row_program import Layout
from mubc.model.shapes import spaced
from mubc.report import Report, lines_of
from mubc.report.explanation_report import explanation_fields, explanation_lines
from mubc.report.row_report import row_report
from mubc.report.shared_phrases import deck_notes, inputs_of
from mubc.text.errors import Diagnostic
from mubc.text.tape_spelling import SHOWN_CELLS
from mubc.wording import Message, Wording

if TYPE_CHECKING:
    from mubc.jobs.building import Build


def compile_report(build: "Build", words: Wording) -> Report:
    lines = lines_of(
        [*deck_lines(build), *_dance(build, words), *_explanation(build, words)], words
    )
    return Report(lines=lines, cautions=tuple(build.warnings), fields=_fields(build))


def build_report(build: "Build", warnings: Iterable[Diagnostic], words: Wording) -> Report:
    """The report of a build and the `warnings` of its files, or of its failed proof alone."""
    from mubc.report.verify_report import example_errors, verify_report

    proof = verify_report(build.proof, words)
    lines: list[Message | str] = [*proof.lines]
    if build.proof:
        lines = [*deck_lines(build), *_short_row(build), *lines, *_dance(build, words)]
        lines += [*_default_end(build), *_explanation(build, words)]
    fit = {"short_of": [each.key for each in build.shortages]} if build.settings.room else {}
    return Report(
        lines=lines_of(lines, words),
        cautions=tuple(dict.fromkeys([*example_errors(build.proof), *build.warnings, *warnings])),
        fields={**_fields(build), **proof.fields, **fit},
    )


def _fields(build: "Build") -> dict[str, object]:
    deck, cost = build.compilation.deck, build.cost
    return {
        "target": "row" if deck.is_row else "deck",
        "scope": deck.scope,
        "stacks": deck.stacks,
        "shapes_per_symbol": deck.width,
        "minimal": build.compilation.is_minimal,
        "steps": cost.steps,
        "minutes": cost.minutes(build.settings.pace),
        "shapes": cost.shapes,
        "blocks": cost.blocks,
        **({"explanation": explanation_fields(build.fates)} if build.settings.explain else {}),
        **(_row_report(build, build.settings.words).fields if build.settings.explain else {}),
    }


def _explanation(build: "Build", words: Wording) -> list[str]:
    if not build.settings.explain:
        return []
    words = replace(words, language=build.settings.lang)
    return [*explanation_lines(build.fates, build.deck, words), *_row_report(build, words).lines]


def _row_report(build: "Build", words: Wording) -> Report:
    if not build.deck.is_row:
        return Report(lines=())
    return row_report(build.row_account, build.settings.pace, words)


def deck_lines(build: "Build") -> Iterator[Message]:
    machine, compiled, deck = build.machine, build.compilation, build.compilation.deck
    yield Message(
        "build.made",
        name=machine.name,
        states=len(machine.outline.working_states),
        symbols=len(machine.symbols),
        tapes=Message("build.tapes", tapes=machine.tapes) if machine.tapes > 1 else None,
        made=_row(deck) if deck.is_row else _own_deck(deck, compiled.is_minimal),
    )
    if deck.scope is Scope.LISTED_INPUTS:
        scope = Message(
            "build.written_for" if deck.is_row else "build.tailored_to", inputs=inputs_of(deck)
        )
        yield Message("build.scope", parts=[scope, *compiled.passed_over])
    elif form := form_of(deck):
        yield Message("build.for_form", like=form.shown)
    elif machine.input_terms.has_wildcards:
        yield Message("build.open_alphabet", symbols=deck.symbols, count=len(deck.symbols))
    yield from (*compiled.notes, *deck_notes(deck))


def _short_row(build: "Build") -> Iterator[Message]:
    if build.deck.is_row and len(build.deck.row) <= SHOWN_CELLS:
        yield Message("run.row", row=spaced(build.deck.row))


def _row(deck: Deck) -> Iterator[Message]:
    yield Message(
        "build.row", quintuples=len(deck.program.quintuples), bits=len(deck.program.state)
    )
    if deck.width > 1:
        yield Message("build.bits_per_symbol", bits=deck.width)
    if deck.layout is not Layout.PLAIN:
        yield Message("build.layout", layout=Message(f"build.{deck.layout}"))


def _own_deck(deck: Deck, is_minimal: bool) -> Iterator[Message]:
    yield Message("build.stacks", stacks=deck.stacks)
    if deck.width > 1:
        yield Message("build.two_shapes")
    if is_minimal:
        yield Message("build.minimal_for_code" if deck.width > 1 else "build.minimal")
    else:
        yield Message("build.fewest_found")


def _dance(build: "Build", words: Wording) -> Iterator[Message]:
    cost, pace = build.cost, build.settings.pace
    floor = Message(
        "build.floor",
        shapes=_at_least(words.count(cost.shapes, "shape"), cost.was_played_out),
        blocks=_at_least(words.count(cost.blocks, "block"), cost.blocks_are_exact),
    )
    if cost.steps is not None:
        yield Message(
            "build.cut_dance" if cost.is_cut_short else "build.dance",
            steps=cost.steps,
            time=cost.steps * pace,
            floor=floor,
        )
    elif cost.end.never_ends:
        yield Message("build.never_ends")
    else:
        yield Message("build.still_going", steps=cost.steps_seen, floor=floor)
    if steps := cost.steps_per_source_step:
        yield Message(
            "build.each_step_at_first" if cost.steps is None else "build.each_step",
            steps=round(steps),
            minutes=round(steps * pace / 60),
        )
    for settings, steps, is_whole_dance in build.savings:
        named = " ".join(words.setting(*each) for each in settings.items())
        if is_whole_dance:
            yield Message("build.quicker", settings=named, steps=steps, time=steps * pace)
        else:
            yield Message("build.quicker_steps", settings=named, steps=round(steps))


def _default_end(build: "Build") -> Iterator[Message]:
    if (kit := build.ended) is not build.performance:
        yield Message("build.kit_ends", steps=kit.max_steps, whole=kit.source_steps)


def _at_least(amount: str, is_exact: bool) -> Message | str:
    return amount if is_exact else Message("build.at_least", amount=amount)
