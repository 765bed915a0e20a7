"""What a reader gets for rules that may have rivals."""

import pytest

from mubc.formats.imported_machine import Import, WrittenRule
from mubc.model.machine import Machine, Move, Rule
from mubc.model.nondeterministic import NondeterministicMachine
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.text.source import Source

ON, OFF = Rule("a", Move.RIGHT, "q"), Rule("b", Move.LEFT, "yes")


def handed_over(rules, accepting):
    warnings = []
    source = Source("m.txt", "1\n2\n3\n4", warnings.append)
    written = {
        state: [WrittenRule("a", rule, source.place(line)) for line, rule in enumerate(own, 1)]
        for state, own in rules.items()
    }
    imported = Import(source, Request(), "_", "ab")
    return imported.finish_with_rivals("m", "q", written, accepting), warnings


def test_a_repeated_rule_is_no_rival():
    machine, warnings = handed_over({"q": [OFF, OFF], "yes": []}, {"yes"})
    assert (type(machine), warnings) == (Machine, [])
    assert machine.outcomes == {"q": "reject", "yes": "accept"}
    assert machine.origin.lines == {("q", "a"): 1}


def test_rivals_are_choices_and_two_are_shown():
    machine, (warning,) = handed_over({"q": [ON, ON, OFF], "yes": [ON]}, {"yes"})
    assert type(machine) is NondeterministicMachine
    assert machine.rules == {"q": (("a", ON, 1), ("a", OFF, 3)), "yes": ()}
    assert warning.code == "formats.rivals"
    assert [warning.values[each].values["line"] for each in ("one", "other")] == [1, 3]


def test_rivals_are_an_error_where_no_state_is_known_to_accept():
    with pytest.raises(MubcError) as caught:
        handed_over({"q": [ON, OFF], "yes": []}, None)
    assert [each.code for each in caught.value.diagnostics] == ["formats.nondeterministic"]
