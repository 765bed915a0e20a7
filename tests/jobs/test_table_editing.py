"""A machine as a table, and changing its text by way of that table."""

from random import Random

import pytest

import mubc
from mubc.jobs.table_editing import Editor, TableEntry, never, tabulate
from mubc.model.machine import RESERVED_OUTCOMES, Halt, Move, Tape
from mubc.wording import Message
from tests.helpers import EXAMPLES, refusal, seeds

LEFT, STAY, RIGHT = Move
TEXT = """\
# What it is for.
machine sample
symbols _ a b '#'        # the first is the blank
set letter = a b
tape [a] b               # two letters

state seek:              # the start
  letter -> right        # over the word
  _      -> left, it's   # at its end

state it's:
  x in a '#' → write x, left   # 'quoted' # twice
  else       → halt done

activity it's = "wait # here"

example "ab" -> done     # it ends
"""


def edited(action, *arguments, text=TEXT):
    editor = Editor(text)
    getattr(editor, action)(*arguments)
    return editor.text


def with_lines(old, *new):
    assert TEXT.count(old + "\n") == 1
    return TEXT.replace(old + "\n", "".join(line + "\n" for line in new))


def table(text):
    return tabulate(mubc.loads(text)).table


def test_a_table_has_an_entry_for_each_pair_with_a_rule():
    assert table(TEXT).entries == {
        "seek": {
            "_": ("_", LEFT, "it's"),
            "a": ("a", RIGHT, "seek"),
            "b": ("b", RIGHT, "seek"),
        },
        "it's": {
            "_": ("_", STAY, Halt("done")),
            "a": ("a", LEFT, "it's"),
            "b": ("b", STAY, Halt("done")),
            "#": ("#", LEFT, "it's"),
        },
    }


@pytest.mark.parametrize(
    ("state", "symbol", "entry", "old", "new"),
    [
        (
            *("seek", "_", TableEntry("b", RIGHT, Halt("halt"))),
            "  _      -> left, it's   # at its end",
            ["  _      -> write b, right, halt # at its end"],
        ),
        (
            *("seek", "_", never("_")),
            "  _      -> left, it's   # at its end",
            ["  _      -> never        # at its end"],
        ),
        (
            *("seek", "a", TableEntry("#", LEFT, "seek")),
            "  letter -> right        # over the word",
            ["  b      -> right        # over the word", "  a      -> write '#', left"],
        ),
        (
            *("seek", "#", TableEntry("#", STAY, Halt("left"))),
            "  _      -> left, it's   # at its end",
            ["  _      -> left, it's   # at its end", "  '#'    -> halt 'left'"],
        ),
        (
            *("it's", "a", TableEntry("a", RIGHT, "seek")),
            "  x in a '#' → write x, left   # 'quoted' # twice",
            ["  x in '#'   → write x, left   # 'quoted' # twice", "  a          → right, seek"],
        ),
        (
            *("it's", "b", TableEntry("b", RIGHT, "seek")),
            "  else       → halt done",
            ["  b          → right, seek", "  else       → halt done"],
        ),
    ],
)
def test_changing_an_entry_leaves_the_rest_as_written(state, symbol, entry, old, new):
    assert edited("set_entry", state, symbol, entry) == with_lines(old, *new)


@pytest.mark.parametrize("outcome", ["yes", "'not so'"])
def test_a_state_with_no_rules_keeps_its_outcome_on_the_other_symbols(outcome):
    text = f"symbols _ a b\nstate go:\n  else -> right, {outcome}\nstate {outcome}:  # the end\n"
    name = outcome.strip("'")
    changed = edited("set_entry", name, "a", TableEntry("b", LEFT, Halt("no")), text=text)
    assert table(text).entries[name]["b"] == TableEntry("b", STAY, Halt(name))
    outcomes = [mubc.run(mubc.loads(changed), input=each).outcome for each in ("a", "aa", "ab")]
    assert outcomes == [name, "no", name]


def test_an_entry_that_stays_the_same_changes_nothing():
    assert edited("set_entry", "seek", "a", TableEntry("a", RIGHT, "seek")) == TEXT


@seeds(3)
@pytest.mark.parametrize("name", ["brackets", "busy-beaver", "cielo", "countdown", "increment"])
def test_any_changes_give_the_machine_that_was_meant_and_keep_every_comment(name, seed):
    text, random = (EXAMPLES / f"{name}.mub").read_text(encoding="utf-8"), Random(seed)
    machine, editor = mubc.loads(text), Editor(text)
    meant = {(state, symbol): tuple(rule) for state, symbol, rule in machine.each_rule()}
    for _ in range(8):
        state, target = random.choices(machine.working_states, k=2)
        symbol, write = random.choices(machine.symbols, k=2)
        meant[state, symbol] = write, random.choice(list(Move)), target
        editor.set_entry(state, symbol, TableEntry(*meant[state, symbol]))
    changed = mubc.loads(editor.text)
    assert {(state, symbol): rule for state, symbol, rule in changed.each_rule()} == {
        pair: rule for pair, rule in meant.items() if pair[0] in changed.rules
    }
    assert changed.examples == machine.examples
    comments = [line.rpartition("# ")[2] for line in text.splitlines() if "# " in line]
    assert comments and all(comment in editor.text for comment in comments)


def test_the_first_row_is_written_in_its_line_or_in_a_new_one():
    assert edited("set_tape", ["_", "b", "a"], 2) == with_lines(
        "tape [a] b               # two letters", "tape _b[a]               # two letters"
    )
    assert mubc.loads(edited("set_tape", ["#", "a", "#"], 1)).tape == Tape(("#", "a", "#"), 1)
    text = (EXAMPLES / "palindrome.mub").read_text(encoding="utf-8")
    assert edited("set_tape", ["b", "b"], 0, text=text) == text.replace(
        "symbols _ a b\n", "symbols _ a b\ntape bb\n"
    )


def test_a_new_state_shows_before_any_rule_leads_to_it_and_can_be_removed_again():
    editor = Editor(TEXT)
    assert editor.add_state("stack") == "stack-3"
    assert table(editor.text).entries["stack-3"]["b"] == ("b", RIGHT, Halt("halt"))
    editor.remove_state("stack-3")
    assert editor.text == TEXT


def test_rules_that_led_to_a_removed_state_halt():
    text = edited("remove_state", "it's")
    assert list(table(text).entries) == ["seek"]
    assert "  _      -> left, halt   # at its end\n" in text
    assert "# 'quoted' # twice" in text


def test_a_state_is_renamed_wherever_it_is_named():
    text = edited("describe_state", "it's", " go  back ", 'say "no"')
    assert text == TEXT.replace("it's   #", "'go back' #").replace("it's", "'go back'").replace(
        '"wait # here"', '"say ""no"""'
    )
    assert table(edited("describe_state", "it's", "it's", "")).activities == {}
    assert table(edited("describe_state", "seek", "seek", "hop")).activities["seek"] == "hop"


def test_new_symbols_take_the_free_shapes_in_turn():
    editor = Editor("symbols 0 1\nshape 1 = ◫\nstate a:\n  else -> right, halt\n")
    assert [editor.add_symbol() for _ in range(6)] == ["v", "x", "*", "y", "2", "3"]
    assert "".join(tabulate(mubc.loads(editor.text)).shapes.values()) == "▯◫vx*▽"


def test_a_change_pins_the_shown_shapes_that_are_still_open():
    editor = Editor(TEXT + "shape b = x\n", [("_", "▯"), ("a", "v"), ("#", "x"), ("gone", "◫")])
    editor.set_entry("seek", "a", TableEntry("a", RIGHT, "seek"))
    assert editor.text == TEXT + "shape b = x\n"
    assert editor.add_symbol() == "1"
    assert mubc.loads(editor.text).pinned_shapes == {"b": "x", "a": "v", "1": "◫"}


@pytest.mark.parametrize("name", ["brackets", "busy-beaver", "cielo", "countdown", "increment"])
def test_any_symbol_can_be_removed_and_the_other_entries_stay(name):
    for text in (TEXT, (EXAMPLES / f"{name}.mub").read_text(encoding="utf-8")):
        before = table(text)
        blank = before.symbols[0]
        for gone in before.symbols[1:]:
            after = table(edited("remove_symbol", gone, text=text))
            assert after.symbols == tuple(each for each in before.symbols if each != gone)
            assert after.entries == {
                state: {
                    symbol: entry._replace(write=blank) if entry.write == gone else entry
                    for symbol, entry in entries.items()
                    if symbol != gone
                }
                for state, entries in before.entries.items()
            }


def test_removing_symbols_clears_the_tape_the_examples_and_a_set_that_is_left_empty():
    machine = mubc.loads(text := edited("remove_symbol", "a"))
    assert (machine.tape, machine.examples) == (Tape(("_", "b")), ())
    assert "set letter" not in (text := edited("remove_symbol", "b", text=text))
    assert mubc.loads(edited("remove_symbol", "#", text=text)).symbols == ("_",)
    assert refusal(edited, "remove_symbol", "_").code == "editing.blank_stays"


def test_the_name_and_an_example():
    assert edited("set_name", "my dance") == with_lines("machine sample", "machine 'my dance'")
    assert mubc.loads(edited("set_name", "x", text=with_lines("machine sample"))).name == "x"
    assert edited("remove_example", 17) == with_lines(
        'example "ab" -> done     # it ends', " " * 25 + "# it ends"
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("describe_state", "it's", "seek", ""), Message("editing.name_taken", name="seek")),
        (("describe_state", "seek", " ", ""), Message("language.empty_name")),
        (("remove_state", "seek"), Message("editing.start_stays")),
        (
            ("set_entry", "seek", "a", TableEntry("a", LEFT, Halt("stuck"))),
            Message("language.reserved", name="stuck", outcomes=RESERVED_OUTCOMES),
        ),
        (
            ("set_entry", "gone", "a", TableEntry("a", LEFT, "seek")),
            Message("language.unknown_state", name="gone"),
        ),
    ],
)
def test_a_change_that_would_break_the_text_is_refused(change, message):
    assert refusal(edited, *change).cause == message


@pytest.mark.parametrize(
    ("text", "why", "states"),
    [
        ((EXAMPLES / "palindrome.mub").read_text(encoding="utf-8"), "parameters", 6),
        ("1RB1LB_1LA1RZ", "format", 2),
        ((EXAMPLES / "forty-minutes.row").read_text(encoding="utf-8"), None, 1),
        (mubc.convert(mubc.compile(mubc.loads("1RB1LB_1LA1RZ")), to="deck"), "deck", 2),
    ],
)
def test_some_tables_are_only_for_reading_but_their_plain_copies_are_not(text, why, states):
    subject = mubc.loads(text)
    assert (tabulate(subject).fixed, len(tabulate(subject).table.entries)) == (why, states)
    assert tabulate(mubc.loads(mubc.convert(subject, to="mub"))).fixed is None


def test_a_very_large_machine_has_no_table():
    states = "".join(f"state s{n}:\n  else -> right, s{(n + 1) % 700}\n" for n in range(700))
    assert tabulate(mubc.loads("symbols _ a\n" + states)) is None
