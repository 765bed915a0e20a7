"""ft_turing's JSON."""

import json

import pytest

import mubc
from tests.formats.cases import each_case, error, outcome, warning
from tests.helpers import SHARED, corpus, needs_shared


def rule(read, to_state, write, action="RIGHT"):
    return {"read": read, "to_state": to_state, "write": write, "action": action}


FLIP = {
    "name": "flip",
    "alphabet": ["0", "1", ".", "?"],
    "blank": ".",
    "states": ["table", "lost", "HALT"],
    "initial": "table",
    "finals": ["HALT"],
    "transitions": {
        "table": [
            rule("0", "table", "1"),
            rule("1", "table", "0"),
            rule("?", "lost", "?"),
            rule(".", "HALT", ".", "LEFT"),
        ]
    },
}


def flip(**changes):
    return json.dumps({k: v for k, v in (FLIP | changes).items() if v is not None}, indent=1)


def with_rules(*rules):
    return flip(transitions={"table": rules})


@pytest.mark.parametrize(
    "layout",
    [{}, {"separators": (",", ":")}, {"indent": "\t", "separators": (",", "\t:\t")}],
    ids=["line", "tight", "tabs"],
)
@pytest.mark.parametrize("sort_keys", [False, True])
def test_any_layout_is_recognised_and_runs(layout, sort_keys):
    text = json.dumps(FLIP, sort_keys=sort_keys, **layout)
    assert outcome(text, "011") == (4, "HALT", "100")
    assert outcome(text, "0?1") == (2, "stuck", "1?1")


def test_a_character_may_be_escaped_in_two_halves():
    assert mubc.loads(flip(name="flip 🎨")).name == "flip 🎨"


def test_scratch_symbols_and_the_blank_need_not_be_listed():
    rules = rule("x", "HALT", "y"), rule("a", "table", "x"), rule(".", "table", "z", "LEFT")
    text = flip(alphabet=["a"], transitions={"table": rules})
    assert outcome(text, "aa") == (4, "HALT", "xyz")


@each_case(
    [
        error(flip(blank=None), "yaml.missing_key", name="blank"),
        error(flip(blank="_"), "ft_turing.not_listed", text="_", key="alphabet"),
        error(with_rules(rule("O", "HALT", "1")), "ft_turing.not_listed", text="O", key="alphabet"),
        error(flip(alphabet=["ab"]), "ft_turing.not_a_symbol", text="ab", at="4:3"),
        error(with_rules(rule("0", "HLT", "1")), "ft_turing.not_listed", text="HLT", key="states"),
        error(with_rules(rule("0", "HALT", "1", "UP")), "ft_turing.not_a_move", text="UP"),
        error(
            with_rules(rule("0", "HALT", "1"), rule("0", "lost", "1")), "formats.nondeterministic"
        ),
        warning(flip(finals=["table"]), "ft_turing.rules_of_final", state="table"),
    ]
)
def test_a_slip_is_named(case):
    case.check()


@needs_shared
def test_a_real_file_runs_as_in_its_own_tool():
    (entry,) = (each for each in corpus("written.json") if "json-ft-" in each["file"])
    machine = mubc.load(SHARED / "corpus" / entry["file"])
    for case in entry["cases"]:
        end = mubc.run(machine, input=case["input"])
        assert (end.steps, "".join(end.tape)) == (case["steps"], case["tape"].replace("_", "."))
