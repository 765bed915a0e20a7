"""A row with the comments that say how to read it, and the builds that write one."""

from pathlib import Path

import pytest

import mubc
from mubc.decks.decompiling import as_machine
from mubc.formats.row_file import row_text
from tests.helpers import CASES, COUNT, COUNT_ROW, SAMPLES, TWO_TAPES, cli, read, refusal, write

STORED = SAMPLES / "format-1" / "commented.row"
TEXT = STORED.read_text(encoding="utf-8")
WIDENING = """symbols 0 1
state east:
  0 -> write 1, left, west
  1 -> right
state west:
  0 -> write 1, right, east
  1 -> left
"""


def build_count(*more):
    return cli("build", COUNT, "--only", "cards", "--stacks", "1", *more)


@pytest.mark.parametrize(
    "text", [TEXT, f"# Mine: layout: folded\n{TEXT}# Note: [\n", TEXT.replace("\n", "\r\n\r\n")]
)
def test_a_stored_row_is_read_through_its_comments(text):
    end = mubc.run(read(text))
    assert (end.outcome, end.tape) == ("full", ("0", "0"))


def test_other_comments_say_nothing_of_a_row():
    row = read(f"# layout: mirrored\n# symbols: {{a: '▯', b: '◫'}}\n- {COUNT_ROW} (count)\n")
    assert row == read(f"- {COUNT_ROW} (count)")


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("mub-row/1", "mub-row/2", "row_file.unknown_format", 2),
        ("layout: plain", "layout: plane", "deck_file.not_a_choice", 11),
        ("symbols:", "simbols:", "yaml.unknown_key", 6),
    ],
)
def test_a_mistake_in_the_comments_has_its_line(old, new, code, line):
    found = refusal(read, TEXT.replace(old, new))
    assert (found.code, found.place.line) == (code, line)


@pytest.mark.parametrize("path", [CASES / "pairs.mub", CASES / "binary.mub", TWO_TAPES])
def test_the_file_keeps_all_that_the_deck_file_does(path):
    row = mubc.compile(mubc.load(path), target="row")
    assert read(row_text(row)) == row


@pytest.mark.parametrize(
    ("text", "layout", "moves"),
    [
        ((CASES / "pairs.mub").read_text("utf-8"), "mirrored", {"a": "b", "b": "c", "c": "d"}),
        ((CASES / "third.mub").read_text("utf-8"), "plain", {"one": "two", "two": "three"}),
        (WIDENING, "folded", {"east": "west", "west": "east"}),
    ],
)
def test_the_machine_read_back_has_the_sources_names(text, layout, moves):
    row = read(row_text(mubc.compile(read(text), target="row")))
    machine = as_machine(row)
    assert row.layout == layout
    # Folding may split a state in two, such as east and east_2.
    assert {state: machine.rules[state]["0"].next.split("_")[0] for state in moves} == moves


def test_a_build_shows_a_short_row_and_writes_it():
    reply = build_count("--target", "row")
    assert COUNT_ROW in reply.out
    assert (reply.out + reply.err).count("reconstruction") == 1
    written = Path("count/count.row").read_bytes()
    assert written.decode().startswith(f"- {COUNT_ROW} (count)\n#")
    assert mubc.build(mubc.load(COUNT), target="row").files["count.row"] == written


def test_a_rebuild_replaces_or_removes_only_its_own_row():
    path = Path("count/count.row")
    build_count("--target", "row")
    assert build_count("--target", "row", "--input", "10[0]").status == 0
    edited = path.read_text("utf-8") + "# for Friday\n"
    build_count()
    assert not path.exists()
    for own in (edited, f"- {COUNT_ROW} (count)\n"):
        write(path, own)
        assert "files.not_made_by_mubc" in build_count("--target", "row").codes
        assert build_count().status == 0
        assert path.read_text("utf-8") == own


def test_a_row_is_built_into_the_folder_that_it_lies_in():
    write("count.row", COUNT_ROW)
    assert cli("build", "count.row", "--target", "row", "-o", ".", "--only", "cards").status == 0
    assert Path("count.row").read_text("utf-8") == COUNT_ROW
