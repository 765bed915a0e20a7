import pytest

from mubc.jobs.reading import description_of
from mubc.kit.opening_comment import LONGEST_DESCRIPTION, opening_comment
from mubc.model.machine import Machine, Origin


@pytest.mark.parametrize(
    ("text", "format", "expected"),
    [
        ("# Add one\n#  to a number.\nmachine a\n# Not this.", "mub", "Add one to a number."),
        ("\n\n#####\n# Sort.\n#\n# Details.\nmachine a", "mub", "Sort."),
        ("machine a\n# The first state.", "mub", ""),
        ("---\n# Doubles.\ninput: 1", "turingmachine-io", "Doubles."),
        ("name: copy\nsource code: |\n  # Copies.\n  input: 1", "turingmachine-io", "Copies."),
        (";I\n; Adds\n; Input: 1+1", "morphett", "Adds. Input: 1+1"),
        ("//-------CONFIGURATION\nname: x", "turingmachinesimulator", ""),
        (";; Parity.\n;$INITIAL_TAPE: 11\n0 1 1 r 0", "morphett", "Parity."),
        ("# 1 1 r #", "morphett", ""),
        ("// Input: a; b\n// ------\nname: x", "turingmachinesimulator", "Input: a; b"),
        ("<!--Created with JFLAP 7.1.--><structure/>", "jflap", ""),
    ],
)
def test_the_opening_comment_is_its_first_paragraph(text, format, expected):
    machine = Machine("m", ("_",), "s", {"s": {}}, origin=Origin(text=text, format=format))
    assert description_of(machine) == expected


def test_a_long_opening_comment_is_cut_at_a_word():
    cut = opening_comment("# word\n" * 10_000)
    assert cut.endswith("word...")
    assert len(cut) <= LONGEST_DESCRIPTION
