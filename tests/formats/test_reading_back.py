"""Whatever is written reads back the same, or is refused with the cause."""

from random import Random
from unittest.mock import Mock

import pytest

import mubc
from mubc import formats
from mubc.formats.deck_file.deck_writer import deck_text, is_edited_deck
from mubc.formats.morphett import morphett_writer
from mubc.model.machine import Machine, Move, Rule, Tape
from mubc.text.errors import DoesNotFitError, ignore
from mubc.wording import Message
from tests.helpers import CASES, EXAMPLES, cli, read, refusal, seeds
from tests.support.golden import assert_golden

WITH_NAMES = [format for format in formats.WRITABLE if format != "bbchallenge"]
# Names that some reader can produce.
HOSTILE = [
    *"\n\t _*;,'\"#[]{}<>&|\\=+-@$%`~!:?/□01aBé😀\u0301\u0338\u200d\u1100\u1161‘’“”→",
    *("a\nb", "a b", "a  b", " a", "a ", "```", "a\n```\nb\n```\nc", "[a]", "'a'", "''", "]]>"),
    *("-->", "--", "->", "a->b", "<<", "01", "1e5", "1/2", "TRUE", "null", "=1+1", "'=1", "blank"),
    *("halt", "HALTED", "stop", "q0", "state", "else", "left", "R", "f(a, b)", "#B=", "#! start"),
    *("$INITIAL_TAPE: a", 'mubc: "a" stands for the symbol "b"', "x" * 1100, "長" * 5000),
]
# Names that no file can hold, but that a script can give.
UNSEEN = ["", "\xa0", "a\u2028b", "\r", "\u200b", "\ufeffa", "e\u0301", "\0", "\x85", "\ud800"]


def hostile_machine(random, names):
    """It writes each symbol in turn, so its result is known without running it."""
    blank, *symbols = random.sample(names, 4)
    *states, halt = random.sample(names, 4)
    rules = {
        state: {blank: Rule(symbol, Move.RIGHT, target), symbol: Rule(blank, Move.LEFT, state)}
        for state, symbol, target in zip(states, symbols, [*states[1:], halt], strict=True)
    }
    tape = tuple(random.choices(symbols, k=random.randint(0, 3)))
    machine = Machine(
        random.choice(names),
        (blank, *symbols),
        states[0],
        rules | {halt: {}},
        inputs=(Tape((blank,) * 4 + tape),),
        activities={states[0]: random.choice(names)},
    )
    return machine, halt, (*symbols, blank, *tape) if tape else tuple(symbols)


def assert_reads_back(machine, outcome, tape, format):
    found = mubc.run(mubc.loads(mubc.convert(machine, to=format).encode()))
    if format == "jflap":
        assert (found.tape, found.outcome in ("accept", "reject")) == (tape[:3], True)
    else:
        assert (found.tape, found.outcome) == (tape, outcome)


@pytest.mark.parametrize("format", WITH_NAMES)
@seeds(5)
def test_hostile_names_are_written(seed, format):
    random = Random(seed)
    for _ in range(20):
        machine, outcome, tape = hostile_machine(random, HOSTILE)
        if format == "mub" and "\n" in "".join([*machine.symbols, outcome]):
            with pytest.raises(DoesNotFitError) as raised:
                mubc.convert(machine, to=format)
            assert raised.value.diagnostics[0].code.startswith("language.unwritable")
        else:
            assert_reads_back(machine, outcome, tape, format)


@pytest.mark.parametrize("format", WITH_NAMES)
def test_names_that_no_file_holds_are_never_changed_in_silence(format):
    random, refused = Random(0), 0
    for _ in range(100):
        try:
            assert_reads_back(*hostile_machine(random, [*UNSEEN, *HOSTILE[:50]]), format)
        except DoesNotFitError:
            refused += 1
    assert 0 < refused < 100


@pytest.mark.parametrize("target", ["deck", "row"])
@seeds(3)
def test_a_deck_with_hostile_names_reads_back(seed, target):
    random = Random(seed)
    for _ in range(10):
        machine, outcome, _ = hostile_machine(random, HOSTILE)
        deck = mubc.compile(machine, target=target)
        text = deck_text(deck)
        back = mubc.loads(text.encode())
        assert (back, is_edited_deck(text)) == (deck, False)
        assert outcome in [*back.row_outcomes.values(), *(card.outcome for card in back.cards)]


@pytest.mark.parametrize("format", [each for each in WITH_NAMES if each not in ("mub", "jflap")])
def test_line_breaks_get_stand_ins(format):
    assert cli("convert", CASES / "newline-symbols.yaml", "--to", format, "-o", "m").status == 0
    found = cli("run", "m", "--json").json
    assert (found["tape"], found["outcome"]) == (["\n", "\t"], "d\ne")


def test_a_line_break_cannot_be_a_symbol_of_a_mub_file():
    reply = cli("convert", CASES / "newline-symbols.yaml", "--to", "mub")
    assert (reply.status, reply.out) == (1, "")
    found = refusal(mubc.convert, mubc.load(CASES / "newline-symbols.yaml"), to="mub")
    assert (found.code, found.values["name"]) == ("language.unwritable_symbol", "\n")


@pytest.mark.parametrize("format", WITH_NAMES)
def test_three_hundred_symbols(format):
    symbols = " ".join(f"s{number}" for number in range(300))
    machine = read(f"symbols _ {symbols}\nstate a:\n_ -> write s299, halt\nelse -> right")
    assert mubc.run(read(mubc.convert(machine, to=format))).tape == ("s299",)


def test_an_escape_is_tidied_like_the_text_around_it():
    machine = read('blank: _\nstart state: "e\\u0301"\ntable:\n  é:\n  "```\\na\\n```":')
    assert list(machine.rules) == ["é", "```\na\n```"]


FAULTS = [
    ("0 1 1 r", "0 1 1 l", Message("formats.rule_differs", state="seek", symbol="1")),
    ("0 1 1 r 0", "0 1 1 r carry", Message("formats.rule_differs", state="seek", symbol="_")),
    (
        "0 1 1 r 0",
        "0 1 1 r 0\n0 z z r 0",
        Message("formats.rule_differs", state="seek", symbol="z"),
    ),
    (
        'outcome "done"',
        'outcome "gone"',
        Message("formats.outcome_differs", meant="done", found="gone"),
    ),
    ("TAPE: 1", "TAPE: 0", Message("formats.input_differs")),
    (
        "0 1 1 r 0",
        '; mubc: "_" stands for the symbol "b"',
        Message("formats.blank_differs", meant="_", found="b"),
    ),
    (
        "0 1 1 r 0",
        "table: {a: R}",
        Message("formats.looks_like_another", format="turingmachine-io"),
    ),
    (
        "0 1 1 r 0",
        "0 1 1 r 0\n0 1 0 r 0",
        Message("formats.nondeterministic", state="0", symbol="1", first=9, second=10),
    ),
]


def test_a_faulty_writer_is_caught(monkeypatch):
    path, said = EXAMPLES / "increment.mub", ""
    text, meant = morphett_writer.write(mubc.load(path), ignore)
    for old, new, cause in FAULTS:
        monkeypatch.setattr(
            morphett_writer, "write", Mock(return_value=(text.replace(old, new), meant))
        )
        found = refusal(mubc.convert, mubc.load(path), to="morphett")
        assert found.cause == Message("formats.misread", format="morphett", cause=cause)
        reply = cli("convert", path, "--to", "morphett")
        assert (reply.status, reply.out) == (1, "")
        said += reply.err
    assert_golden(said, "format-diagnostics/faulty-writer.txt")
