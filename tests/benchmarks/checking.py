"""How quickly `check` marks, against automata-lib, and how that grows with the machines.

    python -m tests.benchmarks.checking

Needs the `benchmark` extra. A wrong answer or a missed target fails the run.
"""

import sys
from itertools import product

from automata.tm.dtm import DTM

import mubc
from tests.benchmarks.measuring import Targets, fastest
from tests.helpers import CASES

WORDS = ["".join(word) for length in range(9) for word in product("abc", repeat=length)]
CLASS = 30


def is_in_the_language(word):
    third = len(word) // 3
    return word == "a" * third + "b" * third + "c" * third


def by_automata_lib(machine):
    moves = {"LEFT": "L", "RIGHT": "R", "STAY": "N"}
    dtm = DTM(
        states=set(machine.rules),
        input_symbols=set("abc"),
        tape_symbols=set(machine.symbols),
        transitions={
            state: {read: (r.next, r.write, moves[r.move.name]) for read, r in rules.items()}
            for state, rules in machine.rules.items()
            if state != "accept"
        },
        initial_state=machine.start,
        blank_symbol=machine.blank,
        final_states={"accept"},
    )
    return all(dtm.accepts_input(word) == is_in_the_language(word) for word in WORDS)


def by_check(machines, **task):
    checked = mubc.check(machines, alphabet="abc", up_to=8, **task)
    return all((each.verdict, each.inputs) == ("passes", len(WORDS)) for each in checked.machines)


if __name__ == "__main__":
    targets, machine = Targets(), mubc.load(CASES / "abc-right.mub")
    theirs, they_agree = fastest(5, lambda: by_automata_lib(machine))
    ours, we_agree = fastest(5, lambda: by_check(machine, expect=is_in_the_language))
    assert they_agree and we_agree
    targets.at_least(f"{len(WORDS):,} words, against automata-lib's rate", theirs / ours, 3)

    one, _ = fastest(5, lambda: by_check(machine, like=machine))
    many, all_pass = fastest(2, lambda: by_check([machine] * CLASS, like=machine))
    assert all_pass
    targets.at_most(f"{CLASS} machines against one", many / one, CLASS)
    sys.exit(targets.missed)
