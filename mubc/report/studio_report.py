"""A build at a glance, as the studio shows it beside the machine."""

from collections.abc import Callable, Iterable, Iterator

from mubc.checking.examples import FailedExample
from mubc.checking.judging import FAILS, PASSES
from mubc.decks.inputs import form_of
from mubc.engine.ending import Cells, Ending
from mubc.jobs.building import Build
from mubc.jobs.machine_kinds import ordinary
from mubc.jobs.verifying import Proof
from mubc.model.deck import Deck, Scope
from mubc.model.kinds import AnyMachine
from mubc.model.machine import FOREVER, HALT, Example, Machine, Outcome, Symbol, Tape
from mubc.model.shapes import WALL
from mubc.report import Report, lines_of
from mubc.report.explanation_report import explanation_table
from mubc.report.verify_report import agreement, failed_count
from mubc.rows.shipped_decks import MINSKY
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.tape_spelling import spell_tape
from mubc.verifier.verdict import DIFFERS, PROVED, UNPROVED
from mubc.wording import Message, Wording

EXAMPLES_SHOWN = 60
LONGEST_TAPE = 60
LONGEST_ROW = 400

_TONES = {PROVED: "good", PASSES: "good", DIFFERS: "bad", FAILS: "bad", "": "plain"}

# A machine's tape, as the page's list of inputs takes it, or None if it does not.
Spelling = Callable[[AnyMachine, Tape], str | None]


def page_report(build: Build, words: Wording, spelling: Spelling) -> dict[str, object]:
    deck = build.deck
    return {
        "figures": list(_figures(build, words)),
        "verdict": _verdict(build, words),
        "examples": [] if build.as_written else _examples(build.proof, words, spelling),
        "notes": lines_of(_notes(build), words),
        "explanation": explanation_table(build.fates, deck, words) if build.fates else None,
        "legend": legend_of(deck),
        "stacks": deck.stacks,
        "row": _row(build, words) if deck.is_row else None,
        "mayFitByPattern": _may_fit_by_pattern(build),
    }


def verdict_box(verdict: str, lines: Iterable[Message | str], words: Wording) -> dict[str, object]:
    """The first line is the heading."""
    heading, *others = (_capitalized(each.strip()) for each in lines_of(lines, words))
    return {"tone": _TONES.get(verdict, "unsure"), "heading": heading, "lines": others}


def proof_box(proof: Proof, words: Wording) -> dict[str, object]:
    """The verdict of a comparison. A difference is named before the step at which it shows."""
    lines, found = list(lines_of(agreement(proof, words), words)), proof.verdict.counterexample
    if found and found.endings:
        lines.insert(1, words(_difference(*found.endings)))
    return verdict_box(proof.verdict.verdict, lines, words)


def search_box(search: Report, words: Wording) -> dict[str, object]:
    """Why a search found nothing, and what to try."""
    return verdict_box(UNPROVED, search.lines, words)


def legend_of(deck: Deck) -> list[tuple[Symbol, str]]:
    """The shapes for the table's symbols. Where each takes many, its name is clearer."""
    return [(symbol, code if deck.width <= 2 else "") for symbol, code in deck.legend.items()]


def length(build: Build, words: Wording) -> str:
    """How long the dance takes, in a word or two."""
    if (steps := build.cost.steps) is None:
        return words["page.endless" if build.cost.end.never_ends else "page.no_end_seen"]
    return words.duration(steps * build.settings.pace)


def _capitalized(line: str) -> str:
    return line[:1].upper() + line[1:]


def _verdict(build: Build, words: Wording) -> dict[str, object]:
    if build.as_written:
        return verdict_box("", [Message("page.as_written")], words)
    proof = build.proof
    verdict = FAILS if proof.failed_examples else proof.verdict.verdict
    return verdict_box(verdict, [*failed_count(proof), *agreement(proof, words)], words)


def _difference(one: Ending, other: Ending) -> Message:
    first, second = (each.outcome not in (None, FOREVER) for each in (one, other))
    if first != second:
        return Message("page.only_one_ends")
    if not first:
        return Message("page.other_rows_on_the_way")
    return Message("page.other_rows" if one.outcome == other.outcome else "page.other_endings")


def _figures(build: Build, words: Wording) -> Iterator[dict[str, str]]:
    cost, deck = build.cost, build.deck

    def figure(name: str, value: str, note: str) -> dict[str, str]:
        return {"name": name, "value": value, "note": note}

    is_minimal = build.compilation.is_minimal and deck.width == 1
    about = "universal_deck" if deck.is_row else "fewest" if is_minimal else "of_six_cards"
    yield figure("stacks", words.count(deck.stacks, "stack"), words[f"page.{about}"])
    if cost.steps is not None:
        steps = words.count(cost.steps, "step")
    elif cost.end.never_ends:
        steps = words["page.stop_any_time"]
    else:
        steps = words.say("page.more_than", steps=cost.steps_seen)
    yield figure("time", length(build, words), steps)
    wood = words["page.of_wood" if cost.blocks_are_exact else "page.or_more"]
    yield figure("blocks", words.count(cost.blocks, "block"), wood)
    metres = words.count(build.performance.room.metres(cost.shapes), "metre")
    floor = words.say(
        "page.of_floor" if cost.was_played_out else "page.of_floor_or_more", shapes=cost.shapes
    )
    yield figure("floor", metres, floor)


def _row(build: Build, words: Wording) -> dict[str, object]:
    """A universal row's size, and its parts as labels and shapes unless it is too long to show."""
    row, program = build.deck.row, build.deck.program
    tape, condition = row.partition(WALL)[0], program.state + program.tape.cells[program.tape.head]
    parts = [
        (words["page.part_tape"], tape),
        ("", WALL),
        (words["player.part_condition"], condition),
    ]
    for number, quintuple in enumerate(program.quintuples, 1):
        parts.append((words.say("player.part_quintuple", number=number), quintuple.row))
    return {
        "size": f"{words.count(len(row), 'shape')} · {length(build, words)}",
        "parts": [*parts, ("", row[row.rindex(WALL) :])] if len(row) <= LONGEST_ROW else [],
    }


def _may_fit_by_pattern(build: Build) -> bool:
    """Whether a deck for every tape did not fit, and one for a pattern was not tried."""
    if not build.compilation.passed_over or (machine := ordinary(build.machine)) is None:
        return False
    return machine.matching is None and not machine.input_terms.listed_only


def _notes(build: Build) -> Iterator[Message]:
    deck = build.deck
    yield from build.compilation.notes
    if form := form_of(deck):
        yield Message("page.for_one_form", like=form.shown)
    elif build.compilation.passed_over and deck.is_row:
        yield Message("page.became_row")
    elif build.compilation.passed_over:
        had_pattern = build.machine.outline.matching is not None
        yield Message("page.pattern_became_tailored" if had_pattern else "page.became_tailored")
    elif deck.scope is Scope.LISTED_INPUTS and not deck.is_row:
        yield Message("page.is_tailored")
    if deck.is_row:
        universal = UniversalDeck.of(deck)
        if universal.is_reconstruction:
            yield Message("page.reconstruction")
        elif universal.design and universal.design.name != MINSKY:
            yield Message("page.quicker_deck", name=universal.design.name)
    elif deck.width > 1 and deck.tapes == 1:
        yield Message("page.two_shapes")
    if deck.tapes > 1:
        yield Message("page.tapes_on_one_row")
    if build.cost.is_cut_short:
        yield Message("page.cut_short")


def _examples(proof: Proof, words: Wording, spelling: Spelling) -> list[dict[str, object]]:
    """The examples for the page, with those that fail first."""
    machine, failures = proof.machine.outline, {e.example: e for e in proof.failed_examples}
    shown = sorted(machine.examples, key=lambda each: each not in failures)[:EXAMPLES_SHOWN]
    return [
        _example(machine, each, failures.get(each), words)
        | ({"toRehearse": spelling(proof.machine, each.input)} if each in failures else {})
        for each in shown
    ]


def _example(
    machine: Machine, example: Example, failed: FailedExample | None, words: Wording
) -> dict[str, object]:
    def spelled(tape: Tape) -> str:
        text = spell_tape(tape, machine.symbols) or words["page.empty"]
        return text if len(text) <= LONGEST_TAPE else text[:LONGEST_TAPE] + "…"

    def result(cells: Cells | None, outcome: Outcome | None) -> str:
        parts = [] if cells is None else [spelled(Tape(cells))]
        return ", ".join(parts if outcome is None else [*parts, words.outcome(outcome)])

    input, instead = spelled(example.input), None
    if example.after is not None:
        input = words.say("page.after", input=input, steps=example.after)
    if failed and failed.stop:
        got = failed.got
        outcome = got.outcome if example.outcome or got.outcome != HALT else None
        instead = words.say("page.gives_instead", result=result(got.tape, outcome))
    elif failed:
        instead = words.say(
            "page.never_ends" if failed.got.never_ends else "page.still_running",
            steps=failed.got.steps,
        )
    expected = result(example.tape, example.outcome)
    return {"input": input, "expected": expected, "instead": instead, "line": example.line}
