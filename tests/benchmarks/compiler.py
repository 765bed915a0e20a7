"""What each corpus machine compiles to, and how the time for a row grows with the machine.

    MUBC_SHARED=path/to/shared python -m tests.benchmarks.compiler

It prints the manual's tables. A deck that is not proved, or a missed target, fails the run.
"""

import sys
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

import mubc
from mubc.decks.cost import measure
from mubc.machines.reachability import reach_of
from mubc.text.input_pattern import InputForm
from tests.benchmarks.measuring import Targets, fastest, timed
from tests.helpers import SHARED, corpus, read, refusal


def proved(machine, **options):
    seconds, deck = timed(lambda: mubc.compile(machine, **options))
    assert mubc.verify(machine, deck)
    return seconds, deck


def steps(deck):
    found = measure(deck).steps
    return "too many" if found is None else f"{found:,}"


def corpus_table(targets):
    print("| machine | states | symbols | stacks | tailored | steps | steps as a row | seconds |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    times, over = [], 0
    for entry in (each for each in corpus("expected.json") if "cases" in each):
        machine = mubc.load(SHARED / "corpus" / entry["file"], inputs=[entry["cases"][0]["input"]])
        (seconds, deck), (_, tailored) = proved(machine), proved(machine, tailor=True)
        known = corpus("stacks.json").get(entry["file"], {})
        general = deck.stacks if deck.scope == "every-tape" else None
        over += (general or 24) > min(known.get("every_tape", 24), 24)
        over += tailored.stacks > (known.get("first_input") or 23)
        cells = (
            entry["file"],
            len(machine.working_states),
            len(machine.symbols),
            general or "-",
            tailored.stacks,
            steps(deck),
            steps(proved(machine, target="row")[1]),
            f"{seconds:.3f}",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
        times.append(seconds)
    targets.at_most("decks larger than the corpus allows", over, 0)
    targets.at_most("median seconds", median(times), 1)
    targets.at_most("most seconds", max(times), 20)
    return max(times)


def patterns_table(targets, slowest_compile):
    print("| machine | pattern | stacks | the corpus's | analysis, against the slowest compile |")
    print("|---|---|--:|--:|--:|")
    over, shares = 0, []
    for file, known in corpus("patterns.json").items():
        form = InputForm(known["pattern"], mubc.load(SHARED / "corpus" / file).symbols)
        machine = replace(mubc.load(SHARED / "corpus" / file), inputs=tuple(form.examples))
        seconds, _ = timed(partial(reach_of, machine, form.unread))
        _, deck = proved(machine, matching=form.pattern)
        over += deck.scope != "matching-inputs" or deck.stacks > known["stacks"]
        shares.append(seconds / slowest_compile)
        cells = file, f"`{form.pattern}`", deck.stacks, known["stacks"], f"{shares[-1]:.2f}"
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
    targets.at_most("decks for a pattern larger than the corpus's", over, 0)
    targets.at_most("the longest analysis against the slowest compile", max(shares), 1)


def several_tapes_table(targets):
    print("| machine | tapes | stacks | steps |")
    print("|---|--:|--:|--:|")
    over = 0
    for entry in corpus("multi-tape.json"):
        given = " | ".join(entry["cases"][0]["input"])
        _, deck = proved(
            mubc.load(SHARED / "corpus" / entry["file"], inputs=[given]), target="deck"
        )
        over += deck.stacks > (entry["known_stacks"] or 23)
        name = entry["file"].removeprefix("multi-tape/")
        print(f"| {name} | {entry['tapes']} | {deck.stacks} | {steps(deck)} |", flush=True)
    targets.at_most("decks of several tapes larger than the corpus allows", over, 0)


def generated(states):
    """It walks through all its states and halts, so neither tailoring nor merging can shrink it."""
    random = Random(states)
    lines = ["symbols 0 1"]
    for number in range(states):
        target = f"s{number + 1}" if number + 1 < states else "halt"
        lines.append(f"state s{number}:")
        for symbol in "01":
            write, move = random.choice("01"), random.choice(["left", "right"])
            lines.append(f"{symbol} -> write {write}, {move}, {target}")
    return "\n".join(lines)


def scaling(targets):
    seconds = {}
    for states in (1_000, 10_000):
        text = generated(states)
        seconds[states], deck = fastest(3, lambda text=text: mubc.compile(read(text)))
        assert mubc.verify(read(text), deck)
    targets.at_most(
        "a row of 10,000 states against one of 1,000", seconds[10_000] / seconds[1_000], 13
    )


def refusing(targets, states=90_000):
    next_states = [*(f"s{number}" for number in range(1, states)), "halt"]
    blocks = (f"state s{n}:\n0 -> write 1, right, {to}\n" for n, to in enumerate(next_states))
    reading, machine = timed(partial(read, "symbols 0 1\n" + "".join(blocks)))
    seconds, refused = timed(lambda: refusal(mubc.compile, machine))
    assert refused.code == "compile.chain_too_long"
    targets.at_most("refusing a chain of 90,000 states, against reading it", seconds / reading, 0.5)


if __name__ == "__main__":
    targets = Targets()
    if SHARED:
        patterns_table(targets, corpus_table(targets))
        several_tapes_table(targets)
    scaling(targets)
    refusing(targets)
    sys.exit(targets.missed)
