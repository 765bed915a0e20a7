"""The engine against a C loop, a tight Python loop and automata-lib, as ratios from one run.

    python -m tests.benchmarks.engine

Needs gcc and the `benchmark` extra. A wrong answer or a missed target fails the run.
"""

import compileall
import json
import subprocess
import sys
import tempfile
from collections import deque
from itertools import islice
from pathlib import Path

import mubc
from tests.benchmarks.measuring import Targets, fastest, timed
from tests.helpers import EXAMPLES
from tests.support.beavers import BEAVERS

CHAOTIC = (
    "2RE1RA2RB_2RE2RC2RD_2RE2RA1RB_1RE1RC1RD_2LG1RZ1RZ_"
    "1LJ1LF2LG_2LJ2LH1LI_2LJ2LF1LG_2LJ2LH1LI_2RB1RZ1RZ"
)
LONG_RUN = 30_000_000
AUTOMATA_STEPS = 200_000
BYTES_PER_CELL = 200

C_LOOP = r"""
#include <stdio.h>
#include <string.h>
static unsigned char tape[1 << 20];
int main(int count, char **arguments) {
    const char *text = arguments[1];
    int width = strcspn(text, "_"), symbols = width / 3, states = (strlen(text) + 1) / (width + 1);
    struct { int write, move, next; } rules[26][10];
    for (int state = 0; state < states; state++)
        for (int symbol = 0; symbol < symbols; symbol++) {
            const char *cell = text + state * (width + 1) + 3 * symbol;
            rules[state][symbol].write = cell[0] - '0';
            rules[state][symbol].move = cell[1] == 'L' ? -1 : 1;
            rules[state][symbol].next = cell[2] - 'A';
        }
    long steps = 0, head = sizeof tape / 2, written = 0;
    for (int state = 0; state < states; steps++) {
        int symbol = tape[head];
        tape[head] = rules[state][symbol].write;
        head += rules[state][symbol].move;
        state = rules[state][symbol].next;
    }
    for (unsigned at = 0; at < sizeof tape; at++) written += tape[at] != 0;
    printf("%ld %ld\n", steps, written);
}
"""

PEAK_MEMORY = """
import sys, mubc
result = mubc.run(mubc.load(sys.argv[1]), max_steps=int(sys.argv[2]))
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
print(len(result.tape))
"""


def tight_loop(machine, limit):
    """The quickest plain loop that we know of in Python: flat lists, and no bounds to check."""
    code = {symbol: number for number, symbol in enumerate(machine.symbols)}
    base = {state: number * len(code) for number, state in enumerate(machine.rules)}
    table = [None] * (len(base) * len(code))
    for state, symbol, rule in machine.each_rule():
        table[base[state] + code[symbol]] = code[rule.write], int(rule.move), base[rule.next]
    margin = [0] * 200_000
    tape = margin + [code[cell] for cell in machine.tape.cells] + margin
    head, state = len(margin) + machine.tape.head, base[machine.start]
    for _ in range(limit):
        rule = table[state + tape[head]]
        if rule is None:
            break
        tape[head], move, state = rule
        head += move
    return "".join(machine.symbols[cell] for cell in tape).strip(machine.blank)


def automata_lib_rate(machine):
    from automata.tm.dtm import DTM

    dtm = DTM(
        states=set(machine.rules),
        input_symbols=set(machine.symbols[1:]),
        tape_symbols=set(machine.symbols),
        transitions={
            state: {read: (r.next, r.write, r.move.name[0]) for read, r in rules.items()}
            for state, rules in machine.rules.items()
            if rules
        },
        initial_state=machine.start,
        blank_symbol=machine.blank,
        final_states={"Z"},
    )
    steps = islice(dtm.read_input_stepwise(""), AUTOMATA_STEPS + 1)
    seconds, (last,) = timed(lambda: deque(steps, maxlen=1))
    ours = mubc.run(machine, max_steps=AUTOMATA_STEPS)
    assert "".join(last.tape).strip(machine.blank) == "".join(ours.tape)
    return AUTOMATA_STEPS / seconds


def published_machines(targets):
    in_c = ours = 0
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "loop")
        subprocess.run(
            ["gcc", "-O2", "-xc", "-o", program, "-"], input=C_LOOP, text=True, check=True
        )
        for text, steps, written in BEAVERS:
            seconds, answer = timed(lambda text=text: subprocess.check_output([program, text]))
            assert answer.split() == [b"%d" % steps, b"%d" % written]
            in_c += seconds
            seconds, result = timed(lambda text=text: mubc.run(mubc.load(text), max_steps=10**10))
            assert (result.steps, len(result.tape) - result.tape.count("0")) == (steps, written)
            ours += seconds
    rate = sum(steps for _, steps, _ in BEAVERS) / ours
    targets.at_least(f"{len(BEAVERS)} busy beavers, against gcc -O2", in_c / ours, 2)
    five_states = mubc.load("1RB1LC_1RC1RB_1RD0LE_1LA1LD_1RZ0LA")
    targets.at_least("the same, against automata-lib", rate / automata_lib_rate(five_states), 1000)


def against_tight_loop(subject):
    machine = subject.machine if isinstance(subject, mubc.Deck) else subject
    plain, expected = fastest(2, lambda: tight_loop(machine, LONG_RUN))
    ours, result = fastest(2, lambda: mubc.run(subject, max_steps=LONG_RUN))
    assert result.steps == LONG_RUN
    assert "".join(result.row or result.tape).strip(machine.blank) == expected
    return plain / ours


def chaotic_machine(targets):
    targets.at_least("chaotic machine, against Python", against_tight_loop(mubc.load(CHAOTIC)), 0.7)
    (short, short_tape), (long, long_tape) = (
        map(
            int,
            subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, CHAOTIC, str(n)]).split(),
        )
        for n in (LONG_RUN, 10 * LONG_RUN)
    )
    targets.at_most(f"its peak memory in MB, with {short_tape:,} cells", short / 1e3, 400)
    targets.at_most(f"at ten times the steps, with {long_tape:,} cells", long / 1e3, 400)
    # The tape itself must grow, and is held in a few forms at once. Nothing else may.
    per_cell = 1e3 * (long - short) / (long_tape - short_tape)
    targets.at_most("the difference, in bytes for each new cell", per_cell, BYTES_PER_CELL)


def universal_rows(targets):
    for name, source in (
        ("5-state beaver", "1RB1LC_1RC1RB_1RD0LE_1LA1LD_1RZ0LA"),
        ("counter", EXAMPLES / "counter.mub"),
        ("chaotic machine", CHAOTIC),
    ):
        row = mubc.compile(mubc.load(source), target="row")
        label = f"row of the {name} ({len(row.row):,} shapes), against Python"
        targets.at_least(label, against_tight_loop(row), 3)


def start_up(targets):
    # An installed package has its bytecode, as the four libraries do.
    compileall.compile_dir(Path(mubc.__file__).parent, quiet=1)
    command = [sys.executable, "-m", "mubc", "run", EXAMPLES / "increment.mub", "--json"]
    imports = [sys.executable, "-c", "import bs4, click, lark, yaml"]
    pairs = [
        [timed(lambda c=c: subprocess.check_output(c)) for c in (command, imports)]
        for _ in range(20)
    ]
    assert json.loads(pairs[0][0][1])["tape"] == list("11000")
    ours, floor = (min(pair[side][0] for pair in pairs) for side in (0, 1))
    targets.at_most("mubc run, against importing bs4, click, lark and yaml", ours / floor, 2)


if __name__ == "__main__":
    targets = Targets()
    for part in (published_machines, chaotic_machine, universal_rows, start_up):
        part(targets)
    sys.exit(targets.missed)
