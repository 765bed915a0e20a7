"""Lines that differ only in their digits are parsed once."""

import mubc
from tests.helpers import read, refusal

TEXT = """symbols _ '1' '2'
state q1:
  '1' -> write '2', right, q2
state q2:
  '2' -> write '1', right, q3
state q3:
example "12" -> "21"
example "21" -> "21"
"""


def test_each_line_keeps_its_own_digits():
    machine = read(TEXT)
    assert ["".join(each.input.cells) for each in machine.examples] == ["12", "21"]
    ending = mubc.run(machine)
    assert (ending.outcome, ending.tape) == ("q3", ("2", "1"))


def test_an_error_names_its_own_line_and_digits():
    found = refusal(read, TEXT.replace("right, q3", "right, q7"))
    assert (found.place.line, found.values["name"]) == (5, "q7")
