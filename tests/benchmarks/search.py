"""How few states the search reaches on known tasks, and how soon it finds dances.

    python -m tests.benchmarks.search [WORD...]

Each machine is read from its file, and run by the tests' own interpreter on random inputs that are
longer than any that the search saw. A wrong one fails the benchmark.
"""

import sys
from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

import mubc
from mubc import find_dance, find_machine
from tests.benchmarks.measuring import Targets
from tests.search.helpers import danced_holds, keeps_time, random_score

LONG_INPUTS = 60
SCORES = 20


class Task(NamedTuple):
    """`states` is the most that the machine found may have. `long` makes a long input."""

    name: str
    states: int | None
    matching: str
    answer: Callable[[str], object]
    long: Callable[[Random], str]


def word(letters, first=""):
    return lambda random: first + "".join(random.choices(letters, k=random.randint(25, 40)))


def ones(random):
    return "1" * random.randint(30, 50)


def nearly(make):
    """Random words are nearly all rejected, so these are members, half of them with one change."""

    def long(random):
        letters = list(make(random))
        if random.random() < 0.5:
            letters[random.randrange(len(letters))] = random.choice(["", *sorted(set(letters))])
        return "".join(letters)

    return long


def brackets(random):
    text = ""
    while len(text) < 30:
        at = random.randint(0, len(text))
        text = text[:at] + "()" + text[at:]
    return text


def is_balanced(text):
    while "()" in text:
        text = text.replace("()", "")
    return not text


def a_then_b(count):
    return "a" * count + "b" * count


def mirrored(random):
    half = word("ab")(random)
    return half + random.choice(["", "a", "b"]) + half[::-1]


def twos_complement(bits):
    return format(-int(bits, 2) % 2 ** len(bits), f"0{len(bits)}b")


TASKS = [
    Task("invert", 1, "[01]*", lambda w: w.translate({48: 49, 49: 48}), word("01")),
    Task("binary increment", 2, "1[01]*", lambda w: f"{int(w, 2) + 1:b}", word("01", "1")),
    Task("two's complement", 2, "[01]+", twos_complement, word("01")),
    Task(
        "unary addition",
        2,
        r"1+\+1+",
        lambda w: w.replace("+", ""),
        lambda r: f"{ones(r)}+{ones(r)}",
    ),
    Task("divisible by three", 3, "[01]+", lambda w: int(w, 2) % 3 == 0, word("01")),
    Task("sort a before b", 3, "[ab]*", lambda w: "".join(sorted(w)), word("ab")),
    Task("double a unary number", 3, "1+", lambda w: w * 2, ones),
    Task("first letter to the end", 3, "[ab]+", lambda w: w[1:] + w[0], word("ab")),
    Task("first letter equals last", 4, "[ab]+", lambda w: w[0] == w[-1], word("ab")),
    Task("balanced brackets", 5, "[()]*", is_balanced, nearly(brackets)),
    Task("leave 11_11_11", 5, "", lambda _: "11_11_11", lambda _: ""),
    Task("even number of a", None, "[ab]*", lambda w: w.count("a") % 2 == 0, word("ab")),
    Task(
        "contains abb",
        None,
        "[ab]*",
        lambda w: "abb" in w,
        nearly(lambda r: "ab" * r.randint(15, 20)),
    ),
    Task(
        "a^n b^n",
        None,
        "[ab]*",
        lambda w: w == a_then_b(len(w) // 2),
        nearly(lambda r: a_then_b(r.randint(13, 25))),
    ),
    Task("palindromes", None, "[ab]*", lambda w: w == w[::-1], nearly(mirrored)),
]


def found_for(task, **options):
    if task.matching:
        return find_machine(expect=task.answer, matching=task.matching, **options)
    return find_machine(leaves=task.answer(""), **options)


def result_of(machine, text):
    """The last tape and the outcome."""
    cells, head, state = dict(enumerate(text)), 0, machine.start
    for _ in range(10**6):
        if (rule := machine.rules[state].get(cells.get(head, "_"))) is None:
            return "".join(cells[place] for place in sorted(cells)).strip("_"), state
        cells[head], head, state = rule.write, head + rule.move, rule.next
    return None, None


def wrong_inputs(task, text):
    machine, random = mubc.loads(text), Random(1)
    for each in (task.long(random) for _ in range(LONG_INPUTS)):
        (tape, outcome), wanted = result_of(machine, each), task.answer(each)
        if outcome is None or wanted != (tape if isinstance(wanted, str) else outcome == "yes"):
            yield each


def timed(action):
    """In seconds of the processor, which other work on the computer hardly changes."""
    started = process_time()
    result = action()
    return process_time() - started, result


def timed_search(task):
    """Also how soon it had as few states as the prototype."""
    started, reached = process_time(), []

    def note(best):
        if best.found[0].states <= (task.states or 0):
            reached.append(process_time() - started)

    return *timed(lambda: found_for(task, so_far=note)), min(reached, default=inf)


def time_scores(targets):
    """Scores of 4 to 12 holds, of up to 60 steps each, on 10, 15 or 30 shapes of floor."""
    random, times, exact = Random(2027), [], 0
    for _ in range(SCORES):
        score, floor = random_score(random, random.randint(4, 12), 60), random.choice((10, 15, 30))
        pairs = [(activity, steps / 6) for activity, steps in score]
        seconds, search = timed(partial(find_dance, score=pairs, floor=floor))
        danced = [danced_holds(each.deck) for each in search.found]
        assert all(keeps_time(each, score) for each in danced), score
        times.append(seconds if search else inf)
        exact += score in danced
    print(f"scores: {exact} of {SCORES} exact; median {median(times):.1f} s, most {max(times):.1f}")
    targets.at_most("scores not found in five seconds", sum(each > 5 for each in times), 1)


def main(words):
    targets, times = Targets(), []
    for task in TASKS:
        if words and not any(each in task.name for each in words):
            continue
        seconds, search, reached = timed_search(task)
        assert search, f"{task.name}: {search}"
        (found,) = search.found
        wrong = next(wrong_inputs(task, found.text), None)
        assert wrong is None, f"{task.name} is wrong on {wrong!r}"
        fewest = "fewest within the bounds" if search.fields["fewest"] else "fewest found"
        print(f"{task.name}: {found.states} states ({fewest}), {seconds:.2f} s", flush=True)
        times.append(seconds)
        if task.states:
            targets.at_most("  states", found.states, task.states)
            targets.at_most("  seconds to reach the target", reached, 7)
    targets.at_most("median seconds for a machine", median(times), 2)
    seconds, search = timed(lambda: find_dance("20-40", count=10))
    assert [120 <= mubc.run(each.deck).steps <= 240 for each in search.found] == [True] * 10
    targets.at_most("seconds for ten dances of 20 to 40 minutes", seconds, 10)
    time_scores(targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(1 if main(sys.argv[1:]) else 0)
