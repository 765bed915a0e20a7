"""The smallest type in a state diagram on a slide, and the time that drawing it takes.

    python -m tests.benchmarks.diagrams

An arrow that crosses a label or a box, or a missed target, fails the run.
"""

import sys
from statistics import median

import mubc
from mubc.jobs.pictures import STYLES
from tests.benchmarks.measuring import Targets, fastest
from tests.helpers import CASES
from tests.support.geometry import clashes, smallest_text
from tests.support.machines import corpus_machines

LONG = "turingmachine-io/binaryMult.yaml"


def measured(machine, style):
    seconds, svg = fastest(3, lambda: mubc.diagram(machine, page="slide", style=style))
    assert clashes(svg, style) == []
    return smallest_text(svg), seconds


if __name__ == "__main__":
    targets, corpus = Targets(), corpus_machines()
    named = {"twenty.mub": mubc.load(CASES / "twenty.mub"), "minsky": mubc.load("minsky")}
    for style in STYLES:
        for name, machine in (named | {LONG: corpus[LONG]}).items():
            print("{}, {}: {:.1f} pt, {:.2f} s".format(name, style, *measured(machine, style)))
        sizes, times = zip(*(measured(each, style) for each in corpus.values()), strict=True)
        print(f"{len(corpus)} machines, {style}: {median(times):.2f} s, at most {max(times):.2f} s")
        targets.at_least(f"the least size, {style}", min(sizes), 4)
        targets.at_least(f"the median size, {style}", median(sizes), 13)
    sys.exit(targets.missed)
