"""A bug planted in the reader of .mub files is never proved, and a right reading always passes."""

import pickle
import random
from dataclasses import replace

import pytest

import mubc
from mubc.language import expansion, reader
from mubc.language.expansion import Expansion
from mubc.language.names import Names
from mubc.model.machine import Halt, Move, Rule, Tape
from mubc.text.errors import MubcError
from mubc.verifier.source_check import misreading
from mubc.verifier.two_machines import are_proved_equal
from tests.helpers import EXAMPLES, cli, write

SOURCE = """symbols _ a b
set first = a
set letter = first b
tape ab
start skip(letter, put(a, put(b, halt done)))
state skip(these, next):
  x in these -> write x, right
  else -> next
state put(x, next):
  _ -> write x, right, next
  a -> never
"""


def after(owner, name, change):
    """A bug that changes what a function returns."""
    right = getattr(owner, name)
    return owner, name, lambda *given, **named: change(right(*given, **named), *given)


def before(owner, name, change):
    """A bug that changes what a function is given."""
    right = getattr(owner, name)
    return owner, name, lambda *given: right(*change(*given))


def drop_inner_sets(names, name, members):
    members[:] = [each for each in members if each.text not in names.sets]
    return names, name, members


def changed_machine(**changes):
    return after(reader, "read", lambda machine, *_: replace(machine, **changes))


BUGS = {
    "a nested set loses a member": before(Names, "_declare_set", drop_inner_sets),
    "two instances are taken for one": after(
        Expansion, "_instance", lambda made, *_: replace(made, key=made.state)
    ),
    "a stay goes right": after(
        Expansion, "_step", lambda step, *_: (step[0], step[1] or Move.RIGHT, step[2])
    ),
    "a write is lost": after(Expansion, "_step", lambda step, _, __, read, *___: (read, *step[1:])),
    "else is lost": after(
        Expansion, "_matches", lambda found, *_: {s: r for s, r in found.items() if r.reads}
    ),
    "a halt loses its outcome": after(
        Expansion, "_target", lambda to, *_: Halt("halt") if isinstance(to, Halt) else to
    ),
    "the start is skipped": before(
        Expansion, "start_at", lambda self, start: (self, start.arguments[1])
    ),
    "never is lost": changed_machine(never=frozenset()),
    "the blank is another symbol": changed_machine(symbols=("a", "_", "b")),
    "the tape is lost": changed_machine(inputs=(Tape(),)),
}


def assert_readings_disagree(verdict):
    assert (verdict.verdict, verdict.cause.code) == ("unproved", "verify.readings_disagree")


@pytest.mark.parametrize("options", [{}, {"tailor": True}, {"target": "row"}])
@pytest.mark.parametrize("bug", BUGS)
def test_the_deck_of_a_misread_source_is_refused(bug, options, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(*BUGS[bug])
        machine = mubc.loads(SOURCE)
    assert_readings_disagree(mubc.verify(machine, mubc.compile(machine, **options)))


@pytest.mark.parametrize("bug", BUGS)
def test_either_of_two_machines_may_be_the_misread_one(bug, monkeypatch):
    monkeypatch.setattr(*BUGS[bug])
    machine = pickle.loads(pickle.dumps(mubc.loads(SOURCE)))
    textless = replace(machine, origin=type(machine.origin)())
    assert mubc.verify(textless, textless)
    for sides in ((machine, textless), (textless, machine)):
        assert_readings_disagree(mubc.verify(*sides))
        assert not are_proved_equal(*sides)


def test_build_refuses_a_misread_source(monkeypatch):
    write("m.mub", SOURCE)
    assert cli("build", "m.mub", "--only", "cards").status == 0
    monkeypatch.setattr(*BUGS["a nested set loses a member"])
    reply = cli("build", "m.mub", "--json")
    assert (reply.status, reply.json["verdict"]) == (1, "unproved")


@pytest.mark.parametrize(
    "text",
    [
        "state s:\n a -> left\n a -> right",
        "set x = y\nset y = x\nstate s:\n x -> left\n a -> left",
        "state s:\n a -> write z\n a -> left",
    ],
)
def test_a_source_that_should_have_been_refused_is_not_proved(text, monkeypatch):
    monkeypatch.setattr("mubc.text.source.Source.report", lambda *_: None)
    monkeypatch.setattr(Expansion, "_step", lambda *given: ("a", Move.LEFT, given[3]))
    doubt = misreading(mubc.loads(f"symbols _ a\n{text}"))
    assert doubt.values["where"].code == "verify.about_validity"


def test_calls_without_end_that_are_taken_for_one_do_not_hang(monkeypatch):
    monkeypatch.setattr(*BUGS["two instances are taken for one"])
    assert misreading(mubc.loads("symbols _\nstart f(halt)\nstate f(k):\n _ -> right, f(f(k))"))


def test_a_machine_that_its_caller_changed_is_proved_as_it_now_is():
    machine = mubc.load(EXAMPLES / "increment.mub")
    rules = {**machine.rules, machine.start: {"0": Rule("1", Move.LEFT, machine.start)}}
    changed = replace(machine, rules=rules, examples=())
    assert mubc.verify(changed, mubc.compile(changed))
    assert mubc.verify(changed, mubc.compile(machine)).verdict == "differs"


DEEP_SETS = "".join(f"set s{n + 1} = s{n}\n" for n in range(3_000))
DEEP_CALLS = "".join(f"state s{n}(k):\n _ -> s{n + 1}(f(k))\n" for n in range(1_300))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("start halt done\nstate s:", {}),
        ("state s:\n _ -> t\nstate é:\n else -> s\nstate t:", {"start": "e\u0301"}),
        ("tape a\nstate s:\n _ -> halt s\n a -> s", {"inputs": ["aa"]}),
        ('tape\nstate s:\n a -> never\nexample "a" -> mistake\nexample "[_]a" -> stuck', {}),
        ("state s:\n _ -> end(a)\n a -> 'end(a)'\nstate end(x):\nstate 'end(a)':", {}),
        ("state s:\n _ -> a\nstate a:\n else -> halt a", {}),
        (f"set s0 = a\n{DEEP_SETS}state s:\n s3000 -> left", {}),
        (f"start s0(halt)\n{DEEP_CALLS}state s1300(k):\n _ -> k\nstate f(k):\n _ -> k", {}),
    ],
    ids=["halt", "start", "inputs", "examples", "one spelling", "one name", "sets", "calls"],
)
def test_the_readings_agree_in_the_corners_of_the_language(text, options):
    machine = mubc.loads(f"symbols _ a\n{text}", **options)
    assert machine.origin.as_read and misreading(machine) is None


def random_source(choose):
    """Its arguments suit their uses, but its rules may overlap and its calls may grow."""
    symbols = ["_", "a", "'b c'", "'left'"][: choose.randint(2, 4)]
    sets = []
    lines = [f"symbols {' '.join(symbols)}"]
    for name in ("u", "v", "w"):
        lines.append(f"set {name} = {' '.join(choose.sample(symbols + sets, 2))}")
        sets.append(name)
    kinds = ("symbol", "group", "next")
    states = {f"q{n}": choose.sample(kinds, choose.randint(0, 3)) for n in range(4)}

    def value(kind, local, depth=0):
        passed = [name for name in local if name.startswith(kind)]
        if kind != "next":
            return choose.choice(2 * passed + symbols + (sets if kind == "group" else []))
        if depth > 2 or choose.random() < 0.3:
            return choose.choice([*passed, *passed, "halt", "halt yes", "halt q0"])
        name = choose.choice(list(states))
        arguments = ", ".join(value(each, local, depth + 1) for each in states[name])
        return f"{name}({arguments})" if arguments else name

    def rule(pattern, local):
        if choose.random() < 0.4:
            pattern, local = f"symbol_read in {pattern}", [*local, "symbol_read"]
        move = choose.choice(["left", "right", "stay"])
        actions = [f"write {value('symbol', local)}", move, value("next", local)]
        some = ", ".join(choose.sample(actions, choose.choice([1, 2, 3, 3])))
        return f"{pattern} -> {'never' if choose.random() < 0.1 else some}"

    lines.append(f"start {value('next', [])}")
    for name, local in states.items():
        lines.append(f"state {name}({', '.join(local)}):" if local else f"state {name}:")
        patterns = [value("group", local), value("symbol", local), "else"]
        lines += [rule(each, local) for each in choose.sample(patterns, choose.randint(0, 3))]
    return "\n".join(lines)


def test_the_readings_agree_on_random_sources(monkeypatch):
    monkeypatch.setattr(expansion, "MAX_STATES", 200)
    choose, with_instances = random.Random(20), 0
    for _ in range(600):
        text = random_source(choose)
        try:
            machine = mubc.loads(text)
        except MubcError:
            continue
        assert misreading(machine) is None, text
        with_instances += sum("(" in state for state in machine.rules) > 1
    assert with_instances > 50
