from pathlib import Path

import pytest

import mubc
from mubc.wording import Message
from tests.helpers import CASES, EXAMPLES, SAMPLES, cli, read, refusal, write
from tests.support.golden import assert_golden


def result(text, *inputs):
    found = mubc.run(read(text, *inputs))
    return found.outcome, " ".join(found.tape)


@pytest.mark.parametrize(
    "path", sorted((SAMPLES / "diagnostics").glob("*.mub")), ids=lambda p: p.stem
)
def test_diagnostics_are_as_in_their_golden_files(path):
    reply = cli("run", write(path.name, path.read_bytes()))
    assert_golden(reply.err, f"diagnostics/{path.stem}.txt")
    assert reply.status == (2 if "error:" in reply.err else 0)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.mub")), ids=lambda path: path.stem)
def test_every_example_is_proved_and_worth_dancing(path):
    made = cli("compile", path, "-o", "deck.yaml", "--json")
    assert ("warning" in made.err) == (path.stem == "counter")
    assert cli("verify", path, "deck.yaml").status == 0
    by_the_makers = ("count", "alternated-count", "contador", "la-primera")
    if path.stem not in (*by_the_makers, "universal", "brisk", "swift", "counter"):
        assert 10 <= made.json["steps"] <= 200


def test_parameters_expand_as_far_as_they_are_reached():
    machine = mubc.load(EXAMPLES / "palindrome.mub")
    assert machine.working_states == [
        *("take", "carry(a)", "carry(b)", "check(a)", "check(b)", "rewind(take)")
    ]
    assert machine.activities["carry(b)"] == machine.activities["carry(a)"]


def test_calls_nest_and_take_halts_and_sets():
    text = """
        symbols _ a b
        set letter = a b
        set all = letter _
        start skip(letter, put(b, put(a, halt done)))
        state skip(these, next):
          these -> right
          else -> next
        state put(x, next):
          all -> write x, right, next
    """
    assert result(text, "ab") == ("done", "a b b a")


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("a -> halt", ("halt", "a")),
        ("a -> write b", ("stuck", "b")),
        ("a -> never", ("mistake", "a")),
        ("a -> end", ("end", "a")),
        ("a -> halt go", ("go", "a")),
        ("x in else -> right, write x, halt 'left'", ("left", "a")),
        ("A -> halt", ("stuck", "a")),
        ("a → WRITE b, Right, HALT Done", ("Done", "b")),
    ],
)
def test_what_a_rule_means(rule, expected):
    assert result(f"symbols _ a b A\ntape a\nstate go:\n{rule}\nstate end:") == expected


def test_names_in_any_script_and_quotes_for_the_rest():
    text = """
        symbols ' ' '#' 'left' 月 = ''''
        tape '#' ['left'] 月 ' ' = ''''
        state start:
          'left' -> write '#', right, états-unis
        state états-unis:
          月 -> write 'left', halt ‘c'est tout’
    """
    found = mubc.run(read(text))
    assert (found.outcome, found.tape) == ("c'est tout", ("#", "#", "left", " ", "=", "'"))


@pytest.mark.parametrize(
    "rules",
    [
        "_ -> right, f(f(next))",
        "_ -> right, f(f(next))\na -> left, f(g(next, next))",
        "_ -> right, f(g(next, next))",
    ],
)
def test_an_expansion_without_end_is_refused(rules):
    text = f"symbols _ a\nstart f(halt)\nstate f(next):\n{rules}\nstate g(p, q):\n_ -> p\na -> q"
    assert refusal(read, text).code == "language.endless_expansion"


def test_the_language_page_shows_programs_that_work():
    blocks = [
        block.removeprefix("mub\n")
        for page in (Path(mubc.__file__).parent.parent / "docs").rglob("*.md")
        for block in page.read_text(encoding="utf-8").split("```")
        if block.startswith("mub\n")
    ]
    assert blocks
    for block in blocks:
        machine = read(block)
        assert mubc.verify(machine, mubc.compile(machine))


def test_rules_that_meet_through_their_arguments_may_agree():
    source = CASES / "same-argument-twice.mub"
    assert cli("run", source, "--json").json["tape"] == list("baba")
    text = source.read_text(encoding="utf-8").replace("write x, right", "write x, left")
    error = refusal(read, text)
    assert (error.code, error.values["symbol"]) == ("language.two_rules", "a")


@pytest.mark.parametrize(
    ("rule", "spelled"),
    [
        ("a -> X, R, q1", "a -> write X, right, q1"),
        ("a → q1, X, L", "a -> write X, left, q1"),
        ("a -> (q1, X, R)", "a -> write X, right, q1"),
        ("a -> X R q1", "a -> write X, right, q1"),
        ("a -> X, right, q1", "a -> write X, right, q1"),
        ("a -> R, q1", "a -> right, q1"),
        ("a/X,R", "a -> write X, right"),
    ],
)
def test_a_textbooks_rule_gets_a_hint_with_our_spelling(rule, spelled):
    text = f"symbols _ a X\nstate q0:\n{rule}\nstate q1:\n_ -> halt"
    assert refusal(read, text, format="mub").advice == Message(
        "language.our_spelling", rule=spelled
    )
