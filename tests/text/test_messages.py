"""The sentences about bad files, as the command line words them, held by one golden file."""

import sys
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, SAMPLES, cli, write
from tests.support.golden import assert_golden

MACHINE = "symbols _ a\ntape a[a]\nstate go:\n  a -> halt\n"
DECK = (SAMPLES / "format-1" / "row.deck.yaml").read_text(encoding="utf-8")

FILES = {
    "document": b"%PDF-1.7",
    "control": b"symbols _\n\x07",
    "picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "mixed": "é".encode("utf-8-sig") + b"\n\xe9",
    "windows": f"{MACHINE}# é".encode("cp1252"),
    "fenced": f"Try this:\n```\n{MACHINE}```\n",
    "lines": "\n" * 400_001,
    "escape": 'table: "\\a"',
    "indentation": "table:\n  a: b\n c: d",
    "star": "table:\n  a: *",
    "anchor": "table: *a",
    "curly": "table:\n  ‘a: b’: c",
    "tab": "table:\n\ta: b\n c: d",
    "documents": "table: {}\n---\ntable: {}",
    "deep": "table: " + "[" * 50,
    "repeated": "format: mub-deck/1\nname: a\nname: b\ncards: []",
    "misspelt": "format: mub-deck/1\nnamme: a\ncards: []",
    "unknown": "format: mub-deck/1\ncolour: red\ncards: a",
    "cut": "<structure><type>",
    "entities": '<!DOCTYPE s [<!ENTITY a "b">]><structure/>',
    "nested": "<structure>" + "<a>" * 101,
}
CASES = {
    "lines.csv": 'aa,yes\naaa\na,yes,no\n1.5E+20,yes\naaaa,ye"s\n',
    "none.csv": "input,answer\n",
    "columns.csv": "input,answer,result\na,yes,no\n",
    "outcomes.csv": "a,yes\na,no\n",
    "tapes.csv": "a,aa\na,aaa\n",
}
COMMANDS = [
    *(f"run {name}" for name in FILES),
    *(f"check m.mub --cases {name}" for name in CASES),
    "check m.mub --like m.mub --matching (a",
    "check m.mub --like m.mub --matching aaa --up-to 2",
    "check m.mub --like m.mub --alphabet ab --up-to 30",
    "check m.mub --like m.mub --alphabet ab --up-to 90",
    "check m.mub --like m.mub --alphabet ab --matching .*a.{20}",
    "run absent.txt",
    "run folder",
    "run m.mub --start elsewhere",
    "run m.mub --input ax",
    "run two.tm --input a|b|a",
    "convert m.mub --to turingmachine-io",
    "compile m.mub -o m.mub",
    "compile m.mub -o m.mub/deck.yaml",
    "compile m.mub -o edited.yaml",
    "graph m.mub -o m.doc",
]


def transcript(run):
    for name, content in (FILES | CASES).items():
        write(name, content)
    write("m.mub", MACHINE)
    write("two.tm", (EXAMPLES / "two-tapes.tm").read_bytes())
    write("edited.yaml", DECK.replace("name: ", "name: my "))
    Path("folder").mkdir()
    return "\n".join(f"$ mubc {command}\n{run(*command.split()).err}" for command in COMMANDS)


@pytest.mark.skipif(sys.platform == "win32", reason="the system's own causes differ")
def test_the_sentences_are_as_in_the_golden_file():
    assert_golden(transcript(cli), "diagnostics/files.txt")
