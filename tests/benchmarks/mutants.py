"""Whether the default `check` fails machines with one wrong rule, and what its longer inputs cost.

    python -m tests.benchmarks.mutants

Needs MUBC_SHARED. A plain interpreter says which changes are wrong, on well-formed inputs of up to
30 symbols and on words one edit away from them.
"""

import os
import re
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import mubc
from mubc.model.machine import Move
from tests.benchmarks.measuring import Targets

CHANGES = 120
LONGEST = 30
NEAR_MISSES = 6
STEPS = 5_000
CORPUS = Path(os.environ["MUBC_SHARED"]) / "corpus"
EXAMPLES = Path(__file__).parents[2] / "examples"


def word(letters, random, size):
    return "".join(random.choices(letters, k=size))


def palindrome(letters, random, size):
    half = word(letters, random, size // 2)
    return half + word(letters, random, size % 2) + half[::-1]


def brackets(random, size):
    text = ""
    for _ in range(size // 2):
        at = random.randint(0, len(text))
        text = text[:at] + "()" + text[at:]
    return text


def two_numbers(random, size):
    return f"1{word('01', random, size // 2 - 1)}_1{word('01', random, size // 2 - 2)}"


def abc(_, size):
    return "".join(letter * (size // 3) for letter in "abc")


# Each machine, its inputs, what is compared, and a maker of well-formed inputs.
MACHINES = [
    (CORPUS / "jflap/ex9-anbncn.jff", "[abc]*", "outcome", abc),
    (CORPUS / "morphett/palindrome.txt", "[01]*", "outcome", partial(palindrome, "01")),
    (CORPUS / "morphett/parentheses.txt", "[()]*", "outcome", brackets),
    (CORPUS / "morphett/binaryadd.txt", "[01]+_[01]+", "tape", two_numbers),
    (CORPUS / "turingmachine-io/binaryIncrement.yaml", "[01]+", "tape", partial(word, "01")),
    (CORPUS / "turingmachine-io/copy1s.yaml", "1*", "tape", partial(word, "1")),
    (CORPUS / "turingmachine-io/palindrome.yaml", "[ab]*", "outcome", partial(palindrome, "ab")),
    (EXAMPLES / "brackets.mub", "[()]*", "outcome", brackets),
    (EXAMPLES / "palindrome.mub", "[ab]*", "outcome", partial(palindrome, "ab")),
]


def result(machine, text, compare):
    """The last tape or the outcome, or None if there is no halt in sight."""
    cells = {at: machine.blank if each == "_" else each for at, each in enumerate(text)}
    head, state = 0, machine.start
    for _ in range(STEPS):
        if (rule := machine.rules[state].get(cells.get(head, machine.blank))) is None:
            if compare == "tape":
                return "".join(cells[at] for at in sorted(cells)).strip(machine.blank)
            name = "reject" if machine.rules[state] else machine.outcome(state)
            return {"no": "reject", "halt-reject": "reject"}.get(name, name)
        cells[head], head, state = rule.write, head + rule.move, rule.next
    return None


def inputs(pattern, make, random):
    formed = [make(random, size) for size in range(LONGEST + 1) for _ in range(3)]
    letters, near = ["", *sorted(set("".join(formed)))], []
    for text in formed * NEAR_MISSES:
        at = random.randint(0, len(text))
        near.append(text[:at] + random.choice(letters) + text[at + random.randint(0, 1) :])
    fitting = {text for text in formed + near if re.fullmatch(pattern, text)}
    return sorted(fitting, key=lambda text: (len(text), text))


def changes(machine):
    fields = {"write": machine.symbols, "move": (Move.LEFT, Move.RIGHT), "next": machine.rules}
    for state, read, rule in machine.each_rule():
        for field, values in fields.items():
            for value in values:
                if value != getattr(rule, field):
                    yield state, read, rule._replace(**{field: value})


def wrong_machines(machine, texts, compare, random):
    wanted = {text: result(machine, text, compare) for text in texts}
    every = list(changes(machine))
    for state, read, rule in random.sample(every, min(CHANGES, len(every))):
        rules = {**machine.rules, state: {**machine.rules[state], read: rule}}
        changed = replace(machine, rules=rules)
        if any(result(changed, text, compare) != wanted[text] for text in texts):
            yield changed


def command_seconds(path, pattern, *options):
    """In seconds of the processor, which other work on the computer hardly changes."""
    command = [sys.executable, "-m", "mubc", "check", path, "--like", path, "--matching", pattern]
    run = partial(subprocess.run, [*command, *options], capture_output=True, check=True)
    times = []
    for _ in range(5):
        before = os.times().children_user
        run()
        times.append(os.times().children_user - before)
    return min(times)


def main():
    targets = Targets()
    for path, pattern, compare, make in MACHINES:
        machine, random = mubc.load(path), Random(1)
        wrong = list(wrong_machines(machine, inputs(pattern, make, random), compare, random))
        task = {"like": machine, "matching": pattern, "compare": compare}
        up_to = int(re.search(r"up to length (\d+)", str(mubc.check(machine, **task)))[1])
        marks = mubc.check(wrong, **task).machines
        verdicts = [each.verdict for each in marks]
        long = sum(len(each.counterexample.input) > up_to for each in marks if each.counterexample)
        print(f"{path.name}: {len(wrong)} wrong, {long} of them only beyond the short words")
        targets.at_most("  not failed", len(wrong) - verdicts.count("fails"), 0)
        assert "passes" not in verdicts
        before = command_seconds(path, pattern, "--up-to", str(up_to))
        ratio = command_seconds(path, pattern) / before
        targets.at_most("  the command's time, against the short words alone", ratio, 2)
    return targets.missed


if __name__ == "__main__":
    sys.exit(1 if main() else 0)
