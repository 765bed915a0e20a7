"""`check` and `find input` on a machine or a deck that says what its inputs are."""

import re
import shlex
from itertools import pairwise, product
from random import Random

import pytest

from mubc.machines.reachability import reach_of
from mubc.model.closed_views import ClosedSet
from mubc.text.input_pattern import InputForm
from mubc.verifier.machine_properties import Assurances, assurances
from tests.helpers import cli, read, write
from tests.support.checks import found

pytestmark = pytest.mark.usefixtures("short_search")

SHORE = """symbols calm sand foam rock
inputs "sand+_(foam)+"
state first:
  sand -> right
  calm -> write sand, second
  rock -> right
state second:
  sand -> right
  foam -> write sand, right
  calm -> halt done
  rock -> never
""".replace("sand+", "(sand)+")
QUICKLY = "--minutes", "1-3", "--effort", "0.02"


@pytest.fixture(params=["source", "deck"])
def shore(request):
    write("m.mub", SHORE)
    if request.param == "source":
        return "m.mub"
    return write("d.yaml", cli("compile", "m.mub").out)


def test_the_pattern_gives_the_inputs(shore):
    write("any.mub", re.sub("inputs.*", "tape rock", SHORE).replace("calm", "_"))
    filled = "' '.join('sand' for _ in w.split())"
    for machine, *task in (
        (shore, "--like", "any.mub"),
        ("any.mub", "--like", shore),
        (shore, "--expect", filled),
    ):
        mark = found(machine, *task, "--up-to", 5)
        assert (mark["verdict"], mark["inputs"]) == ("passes", 1 + 2 + 3)


def test_one_files_pattern_does_not_narrow_a_class():
    write("any.mub", re.sub("inputs.*", "tape rock", SHORE))
    reply = cli(
        "check", write("m.mub", SHORE), "any.mub", "--like", "any.mub", "--up-to", 2, "--json"
    )
    assert [each["inputs"] for each in reply.json["machines"]] == [3, 3]


@pytest.mark.parametrize("other", [(), ("--matching", "sand_(foamfoam)+")])
def test_the_inputs_that_are_found_can_be_built(shore, other):
    reply = cli("find", "input", shore, *QUICKLY, *other)
    settings = shlex.split(reply.out.partition("give:")[2].splitlines()[0])
    inputs = [value for flag, value in pairwise(settings) if flag == "--input"]
    pattern = other[1] if other else "(sand)+_(foam)+"
    assert inputs
    assert all(re.fullmatch(pattern, each.replace(" ", "").replace("calm", "_")) for each in inputs)
    assert ("--matching" in settings) == (bool(other) and shore == "m.mub")
    assert cli("compile" if shore == "m.mub" else "run", shore, *settings).status == 0


def test_what_is_proved_of_every_match_is_reported():
    write("m.mub", SHORE + 'example "sand calm foam" -> done')
    assert found("m.mub")["every_match"] == {
        "pattern": "(sand)+_(foam)+",
        "symbols": None,
        "reaches_no_never": True,
        "never_gets_stuck": True,
        "unusable_rules": [["first", "rock"]],
    }


def test_a_fault_beyond_the_inputs_tried_is_not_denied():
    text = SHORE.replace("(foam)+", "(foam)+((foam){30}rock)?")
    mark = found(write("m.mub", text), "--like", "m.mub", "--up-to", 4)
    assert (mark["verdict"], mark["every_match"]["reaches_no_never"]) == ("passes", False)


def test_a_set_that_is_not_closed_proves_nothing():
    machine = read(SHORE)
    unread = InputForm(machine.matching, machine.symbols).unread
    views, beyond = reach_of(machine, unread).proof[0]
    assert assurances(machine, unread, [ClosedSet(sorted(views)[1:], beyond)]) == Assurances()


def pairs_met(rules, word):
    tape, head, state, met = dict(enumerate(word)), 0, "s0", set()
    for _ in range(60):
        met.add(pair := (state, tape.get(head, "_")))
        if rules.get(pair, "never") == "never" or rules[pair][2] == "halt":
            break
        tape[head], move, state = rules[pair]
        head += {"left": -1, "stay": 0, "right": 1}[move]
    return met


def test_no_run_of_a_random_machine_belies_a_claim():
    random, claims = Random(0), [0, 0, 0]
    states, words = ["s0", "s1", "s2"], [w for n in range(6) for w in product("_ab", repeat=n)]
    for _ in range(120):
        rules, text = {}, "symbols _ a b\n"
        for state in states:
            text += f"state {state}:\n"
            for symbol in random.sample("_ab", random.choice([2, 3, 3])):
                rule = tuple(
                    map(random.choice, ("_ab", ["left", "stay", "right"], [*states, "halt"]))
                )
                rules[state, symbol] = rule = "never" if random.random() < 0.1 else rule
                text += f"{symbol} -> {rule if rule == 'never' else 'write ' + ', '.join(rule)}\n"
        machine, pattern = read(text), random.choice(["a+", "a+b+", "(ab)*", "a+_b+", "_?b(aa)*"])
        unread = InputForm(pattern, machine.symbols).unread
        proved = assurances(machine, unread, reach_of(machine, unread, 3_000).proof)
        matches = (word for word in words if re.fullmatch(pattern, "".join(word)))
        met = set().union(*(pairs_met(rules, word) for word in matches))
        assert not (proved.reaches_no_never and "never" in map(rules.get, met)), text
        assert not (proved.never_gets_stuck and met - rules.keys()), text
        assert met.isdisjoint(proved.unusable_rules), text
        claims = [count + bool(claim) for count, claim in zip(claims, proved, strict=True)]
    assert min(claims) > 10


def test_a_machine_that_is_found_keeps_its_sketchs_pattern():
    write("s.mub", 'symbols _ a b\ninputs "a+b"')
    reply = cli("find", "machine", "s.mub", "--expect", "len(w) % 2 == 0", "--up-to", 5)
    assert read(reply.out).matching == "a+b"
