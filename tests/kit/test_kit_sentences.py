"""The refusals, warnings and progress of the kit and the drawings, held by a golden file."""

import sys

import mubc
from mubc.cli.console import WORDS
from mubc.drawing import fonts
from mubc.kit.kit_pages import Selection, kit_pages
from mubc.kit.performance import Performance
from tests.helpers import COUNT_ROW, cli, write
from tests.support.golden import assert_golden

COMMANDS = [
    "print d.yaml --stacks 7 -o k.pdf",
    "print d.yaml --stacks 1 --only sheets -o k.pdf",
    "print d.yaml --activities long.txt -o k.pdf",
    "print d.yaml --font one.txt -o k.pdf",
    "print d.yaml --only cards -o k.pdf",
    "graph d.yaml -o g.tex",
    "graph large.txt -o g.svg",
]


def warnings_of(command):
    lines = cli(*command.split()).err.splitlines()
    return [f"$ {command}", *(line for line in lines if not line.startswith("wrote "))]


def test_the_sentences(monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    machine = "machine 月\nsymbols _ a\nstate s:\n_ -> write a, right, t\nstate t:\n_ -> left, s"
    mubc.save(mubc.compile(mubc.loads(machine)), "d.yaml")
    write("one.txt", "sway")
    write("long.txt", "sway " * 50)
    write("large.txt", "\n".join(f"{n} _ a r {n + 1}" for n in range(400)))
    said = [line for command in COMMANDS for line in warnings_of(command)]

    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    said += warnings_of("graph d.yaml -o g.svg")

    performance = Performance(mubc.load(COUNT_ROW), pace=10)
    for selection in Selection(), Selection(only="cards", style="mats"):
        steps = []
        list(kit_pages(performance, selection, fonts.Typesetter(), steps.append))
        said += map(WORDS, steps)
    assert_golden("\n".join(said) + "\n", "diagnostics/kit.txt")
