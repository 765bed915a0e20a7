"""A verdict owes nothing to the compiler, so a bug planted there is refused."""

import pytest

import mubc
from mubc.compiler import normalization
from mubc.engine import survey
from mubc.machines.walk import cell_visit
from mubc.model.machine import Halt, Move
from tests.helpers import EXAMPLES, cli, write

pytestmark = pytest.mark.usefixtures("short_search")

# Its own tape meets none of the bugs, so only the proof can find them.
EXPOSED = """symbols _ a b
tape _
state s:
  _ -> halt empty
  a -> write b, t
state t:
  b -> left, u
state u:
  _ -> write a, halt done
"""


def halt_drops_its_write(machine, state, symbol):
    step = cell_visit(machine, state, symbol)
    return (symbol, *step[1:]) if step and isinstance(step[2], Halt) else step


def missing_rule_is_free(machine, state, symbol):
    return cell_visit(machine, state, symbol) if symbol in machine.rules[state] else None


def stay_goes_right(machine, state, symbol):
    rule = machine.rules[state].get(symbol)
    if rule and not rule.move and machine.rules[rule.next]:
        return rule.write, Move.RIGHT, rule.next
    return cell_visit(machine, state, symbol)


@pytest.mark.parametrize("bug", [halt_drops_its_write, missing_rule_is_free, stay_goes_right])
def test_a_bug_in_the_compilers_reading_of_rules_is_refused(bug, monkeypatch):
    write("m.mub", EXPOSED)
    assert cli("build", "m.mub", "--only", "cards").status == 0
    for module in (normalization, survey, mubc.machines.walk):
        monkeypatch.setattr(module, "cell_visit", bug)
    reply = cli("build", "m.mub", "--json")
    assert (reply.status, reply.json["verdict"]) == (1, "differs")


@pytest.mark.parametrize("source", ["1RA1RA", "1LB1RA_1RA1LB", "1RB1LB_1LA0LC_1RZ1LD_1RD0RA"])
def test_a_survey_that_finds_every_reach_bounded_is_refused(source, monkeypatch):
    machine = mubc.load(source)
    assert mubc.verify(machine, mubc.compile(machine, target="row"))
    monkeypatch.setattr(survey.Survey, "reach", lambda self, side: 1)
    assert not mubc.verify(machine, mubc.compile(machine, target="row"))


@pytest.mark.parametrize("options", [{"tailor": True}, {"target": "row"}])
def test_a_survey_that_loses_a_situation_is_refused(options, monkeypatch):
    def forgetful(surveys):
        return {each for each in survey.situations(surveys) if each[::2] != ("carry", "1")}

    for module in ("ladder", "universal_rows"):
        monkeypatch.setattr(f"mubc.compiler.{module}.situations", forgetful)
    machine = mubc.load(EXAMPLES / "increment.mub", inputs=["10", "101"])
    assert not mubc.verify(machine, mubc.compile(machine, **options))
