"""A run step by step, and where its steps are spent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice

from mubc.decks.activity_score import Hold, Score
from mubc.jobs.run_frames import RunFrame, Window
from mubc.jobs.running import TRACE_LIMIT, Stats, TapeGrowth
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import HALT, State, Symbol, TapeAction
from mubc.model.multitape import ANY
from mubc.model.tape_lanes import BAR
from mubc.report import Report, lines_of
from mubc.text.tape_spelling import SHOWN_CELLS, show_tape, visible
from mubc.wording import Message, Wording

WIDEST_NAME = 24
WIDEST_TAPE = 60
HOLDS_SHOWN = 12


def trace_lines(subject: Subject, frames: Iterator[RunFrame], words: Wording) -> Iterator[str]:
    """A heading, then a line for each frame, with the rule that is applied there."""
    machine, headings = subject.outline, _headings(subject, words)
    symbols = machine.symbols if isinstance(subject, Deck) else subject.symbols
    state, rule = (words[f"steps.{noun}"] for noun in _nouns(subject)[:2])
    names = min(WIDEST_NAME, max(len(state), *map(len, map(machine.label, machine.rules))))
    rows = ((frame, [_tape(each, symbols) for each in frame.tapes]) for frame in frames)
    # The first rows set the widths, so that the rest of a long trace is not held in memory.
    first = list(islice(rows, TRACE_LIMIT + 1))
    columns = zip(headings, *(tapes for _, tapes in first), strict=True)
    widths = [min(WIDEST_TAPE, max(map(len, column))) for column in columns]

    def line(step: object, name: str, tapes: list[str]) -> str:
        return "  ".join([f"{step:>6}", name.ljust(names), *map(str.ljust, tapes, widths)])

    yield f"{line(words['steps.step'], state, headings)}  {rule}"
    text_of = cache(partial(_rule_text, subject, words=words))
    for frame, tapes in chain(first, rows):
        text = line(frame.steps, machine.label(frame.state), tapes)
        yield f"{text}  {text_of(*frame.pair)}" if frame.pair else text.rstrip()


def stats_report(subject: Subject, stats: Stats, words: Wording) -> Report:
    by_state, lines = Counter[State](), subject.outline.origin.lines
    for (state, _), steps in stats.steps_by_rule.items():
        by_state[state] += steps
    fields = {
        "states": dict(by_state.most_common()),
        "rules": [
            {"state": pair[0], "symbol": pair[1], "line": lines.get(pair), "steps": steps}
            for pair, steps in stats.steps_by_rule.most_common()
        ],
        "cells": {
            "first": sum(each.first for each in stats.tapes),
            "last": sum(each.last for each in stats.tapes),
        },
        "score": _score_fields(stats.score),
    }
    named = zip(_headings(subject, words), stats.tapes, strict=True)
    growths = (_growth(name, growth, _nouns(subject)[2]) for name, growth in named)
    table, score = _table(subject, by_state, stats, words), _score(subject, stats.score, words)
    return Report(lines=lines_of([*table, *growths, *score], words), fields=fields)


def _score_fields(score: Score) -> dict[str, object]:
    return {
        "holds": [hold._asdict() for hold in score.holds],
        "hold_count": score.hold_count,
        "longest": score.longest and score.longest._asdict(),
        "steps": score.steps,
        "whole": score.is_whole,
    }


def _score(subject: Subject, score: Score, words: Wording) -> Iterator[Message | str]:
    def name(hold: Hold) -> Message:
        if hold.activity:
            return Message("score.named", activity=hold.activity)
        return Message(
            "score.of_stack" if isinstance(subject, Deck) else "score.of_state", state=hold.state
        )

    if score.longest is None:
        return
    yield Message("score.figures", figures=score.figures(name(score.longest)))
    yield Message("score.heading")
    for hold in score.holds[:HOLDS_SHOWN]:
        first, steps = words.number(hold.start + 1), words.number(hold.steps)
        yield f"{first:>11} {steps:>6}  {words(name(hold))}"
    if score.hold_count > HOLDS_SHOWN:
        yield " " * 20 + words.say("score.more", holds=score.hold_count - HOLDS_SHOWN)


def _nouns(subject: Subject) -> tuple[str, str, str]:
    return ("stack", "card", "shape") if isinstance(subject, Deck) else ("state", "rule", "cell")


def _headings(subject: Subject, words: Wording) -> list[str]:
    if isinstance(subject, Deck):
        return [words["steps.row"]]
    numbered = [words.say("steps.numbered_tape", number=n + 1) for n in range(subject.tapes)]
    return numbered if subject.tapes > 1 else [words["steps.tape"]]


def _table(
    subject: Subject, by_state: Counter[State], stats: Stats, words: Wording
) -> Iterator[Message | str]:
    rules: dict[State, list[str]] = {}
    for (state, symbol), steps in stats.steps_by_rule.most_common():
        text = f"{words.number(steps):>11}           {_rule_text(subject, state, symbol, words)}"
        rules.setdefault(state, []).append(text)
    is_deck = isinstance(subject, Deck)
    yield Message("steps.by_card" if is_deck else "steps.by_rule")
    for state, steps in by_state.most_common():
        name = words.say("run.in_stack", state=state) if is_deck else state
        yield f"{words.number(steps):>11}  {steps / by_state.total():>5.0%}  {name}"
        yield from rules[state]


def _growth(name: str, growth: TapeGrowth, noun: str) -> Message:
    first, last, left = growth
    sides = {"first": first, "left": left, "right": last - first - left}
    return Message(
        "steps.kept" if last == first else "steps.grew", name=name, last=last, noun=noun, **sides
    )


def _rule_text(subject: Subject, state: State, symbol: Symbol, words: Wording) -> str:
    """The rule as a .mub file would have it, with the line that it stands on; or the card."""
    if isinstance(subject, Deck):
        return str(subject.card(int(state), symbol))
    machine, parts = subject.outline, subject.actions(state, symbol)
    reads = BAR.join(
        ANY if read is None else visible(read, subject.symbols) for read, _, _ in parts
    )
    actions = [", ".join(_actions(part, subject.symbols)) for part in parts]
    actions = [BAR.join(each or "stay" for each in actions)] if len(parts) > 1 else actions
    if machine.is_halting(target := machine.rules[state][symbol].next):
        actions.append(f"{HALT} {machine.outcome(target)}".removesuffix(f" {HALT}"))
    elif target != state:
        actions.append(machine.label(target))
    text = f"{reads} -> {', '.join(filter(None, actions)) or 'stay'}"
    line = machine.origin.lines.get((state, symbol))
    text = words.say("steps.on_line", rule=text, line=line) if line else text
    if len(rivals := _rivals(subject, state, symbol)) > 1:
        return words.say("steps.choice", rule=text, number=rivals.index(symbol) + 1, of=len(rivals))
    return text


def _rivals(machine: AnyMachine, state: State, key: Symbol) -> list[Symbol]:
    """The keys of the state's rules that read the same as this one, which is among them."""

    def reads(each: Symbol) -> list[Symbol | None]:
        return [action.read for action in machine.actions(state, each)]

    wanted = reads(key)
    return [each for each in machine.outline.rules[state] if reads(each) == wanted]


def _actions(action: TapeAction, symbols: Sequence[Symbol]) -> Iterator[str]:
    if action.write is not None and action.write != action.read:
        yield f"write {visible(action.write, symbols)}"
    if action.move:
        yield action.move.word


def _tape(window: Window, symbols: Sequence[Symbol]) -> str:
    """At most `SHOWN_CELLS` of the window, with the head as near their middle as can be."""
    head, held = window.head - window.first, len(window.cells)
    start = max(0, min(head - SHOWN_CELLS // 2, held - SHOWN_CELLS))
    shown = show_tape(window.cells[start : start + SHOWN_CELLS], symbols, head - start)
    return f"{'... ' if start else ''}{shown}{' ...' if start + SHOWN_CELLS < held else ''}"
