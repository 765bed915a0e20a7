import json

import pytest

import mubc
from mubc.model.machine import Machine
from tests.helpers import codes, read, refusal


def project(*transitions, indent=2, **others):
    keys = ("from", "to", "read", "write", "direction")
    whole = {
        "projectType": "TM",
        "states": [
            {"id": 0, "isFinal": False, "x": 1.5, "y": -2},
            {"id": 1, "isFinal": True, "name": "done", "label": "a note"},
        ],
        "transitions": [dict(zip(keys, each, strict=True)) for each in transitions],
        "comments": [{"text": "two\nlines\tand 🙂"}],
        "initialState": 0,
    }
    return json.dumps(whole | others, indent=indent, ensure_ascii=False)


def reads(text):
    machine = read(project((0, 1, text, "", "R")), "abcdAB19!(")
    return "".join(sorted(machine.rules["q0"]))


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("", "□"),
        ("ab", "ab"),
        ("1[b-d]", "1bcd"),
        ("[8-b]", "89ab"),
        ("[z-B]", "ABz"),
        ("!", "!"),
        ("!a", "!(19ABbcd□"),
        ("!(", "!19ABabcd□"),
        ("!(a&B&9)", "!(1Abcd□"),
        ("![a-A]!1", "!(9B□"),
    ],
)
def test_a_read_is_a_set(text, symbols):
    assert reads(text) == symbols


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_a_project_without_rivals_is_an_ordinary_machine(indent):
    others = {"meta": {"name": "rub"}, "config": {"statePrefix": "s"}, "tests": {"single": "aa"}}
    warnings = []
    rules = (0, 0, "a", "", "R"), (0, 1, "", "x", "S"), (1, 0, "x", "x", "L")
    machine = read(project(*rules, indent=indent, **others), warnings=warnings)
    assert (type(machine), machine.name, machine.start) == (Machine, "rub", "s0")
    assert codes(warnings) == ["automatarium.leaves_final_state"]
    ending = mubc.run(machine)
    assert (ending.outcome, ending.state, ending.tape, ending.steps) == (
        "accept",
        "done",
        ("x",),
        3,
    )


def test_sets_that_overlap_are_choices():
    warnings = []
    text = project((0, 0, "!x", "y", "R"), (0, 1, "b", "z", "S"))
    assert mubc.run(read(text, "cb", warnings=warnings)).tape == ("y", "z")
    assert "formats.rivals" in codes(warnings)


STEP = 0, 1, "a", "b", "R"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (project(STEP, projectType="FSA"), "not_turing"),
        (project(STEP, initialState=None), "no_start"),
        (project(STEP, initialState=7), "unknown_id"),
        (project((0, 7, "a", "b", "R")), "unknown_id"),
        (project((0, 1, "a", "bb", "R")), "not_a_symbol"),
        (project((0, 1, "a", "b", "U")), "not_a_move"),
        (project((0, 1, "a!b", "b", "R")), "unclear_read"),
        (project((0, 1, "!ab", "b", "R")), "unclear_read"),
        (project((0, 1, "[c-a]", "b", "R")), "empty_range"),
        (project(STEP, states=[{"id": 0}, {"id": 0}]), "id_twice"),
        (project(STEP, states=[{"id": 0, "isFinal": "perhaps"}]), "not_a_truth"),
        (project(STEP).replace('"write"', '"wrote"'), "missing_key"),
    ],
    ids=lambda each: each if len(each) < 20 else "",
)
def test_a_fault_is_refused(text, code):
    assert refusal(read, text).code == f"automatarium.{code}"


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_module_is_named_as_such(count, indent):
    projects = [json.loads(project((0, 1, "a", "b", "R")))] * count
    module = {"_id": "1", "description": "Week 3", "projects": projects, "questions": {}}
    text = json.dumps(module | {"meta": {"automatariumVersion": "2.1"}}, indent=indent)
    assert refusal(read, text).code == "automatarium.module"
