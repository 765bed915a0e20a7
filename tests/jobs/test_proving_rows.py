"""Proving rows as people get them: with comments, bare, or mistyped. And ending an endless one."""

from random import Random

import pytest

import mubc
from mubc.engine.survey import Survey
from mubc.formats.row import published
from mubc.formats.row_file import row_text
from mubc.jobs.building import Build
from mubc.jobs.settings import Settings
from tests.helpers import CASES, COUNT, COUNT_ROW, INCREMENT, TWO_TAPES, cli, read, seeds, write
from tests.support.reference import halting_machine, random_machine

pytestmark = pytest.mark.usefixtures("short_search")

PAIRS, BINARY = CASES / "pairs.mub", CASES / "binary.mub"


@seeds(5)
@pytest.mark.parametrize("symbols", [2, 4])
@pytest.mark.parametrize(
    ("layout", "unbounded"), [("plain", ()), ("mirrored", (1,)), ("folded", (-1, 1))]
)
def test_every_row_that_is_written_is_proved_with_its_comments_and_without(
    layout, unbounded, symbols, seed, monkeypatch
):
    reach, random = Survey.reach, Random(seed)
    monkeypatch.setattr(
        Survey, "reach", lambda s, side: None if side in unbounded else reach(s, side)
    )
    plain = halting_machine(random, random.randint(1, 3), symbols, halts=0.2, at_least=3)
    machine = read(plain.text)
    row = mubc.compile(machine, target="row", state_bits=random.choice([None, None, 8]))
    assert row.layout == layout
    assert mubc.verify(machine, read(row_text(row)))
    assert mubc.verify(machine, read(published(row)))


@pytest.mark.slow
@seeds(40)
def test_so_is_the_row_of_a_machine_that_may_never_halt(seed):
    random = Random(seed)
    machine = read(random_machine(random, random.randint(1, 4), random.randint(1, 3)).text)
    row = mubc.compile(machine, target="row")
    assert mubc.verify(machine, read(row_text(row)))
    assert mubc.verify(machine, read(published(row)))


@pytest.mark.parametrize("path", [PAIRS, BINARY, INCREMENT, TWO_TAPES])
def test_a_converted_row_is_proved_and_a_bare_one_says_how_it_was_read(path):
    text = cli("convert", path, "--to", "row").out
    commented = cli("verify", path, write("with.row", text))
    bare = cli("verify", path, write("without.row", text.partition("\n")[0]))
    assert (commented.status, bare.status) == (0, 0)
    assert "verify.read_as_compiled" in set(bare.codes) - set(commented.codes)


def test_the_compilers_reading_does_not_prove_another_machines_row():
    found = mubc.verify(mubc.load(BINARY), read(COUNT_ROW))
    assert (found.verdict, found.wrong_shapes) == ("unproved", ())


@pytest.mark.parametrize("spell", [row_text, published])
@pytest.mark.parametrize(("path", "position"), [(COUNT, 14), (PAIRS, 12), (BINARY, 48)])
def test_a_changed_bit_is_found(path, position, spell):
    machine = mubc.load(path)
    words = spell(mubc.compile(machine, target="row")).split(" ")
    right = words[position]
    words[position] = wrong = {"▯": "◫", "◫": "▯"}[right]
    found = mubc.verify(machine, read(" ".join(words)))
    assert (bool(found), found.wrong_shapes) == (False, ((position, wrong, right),))


@pytest.mark.parametrize(
    ("typed", "status", "code", "position"),
    [
        ("010000*y00*00000y0", 1, "verify.wrong_shape", 15),
        ("01000*y00*00010y0", 1, "verify.missing_shape", 6),
        ("010000*y00*0000y0", 2, "verify.missing_shape", 15),
        ("010000*y00*000110y0", 2, "verify.extra_shape", 16),
        ("010000*y00*000x0y0", 2, "verify.wrong_shape", 15),
    ],
)
def test_a_slip_in_count_is_placed(typed, status, code, position):
    reply = cli("verify", COUNT, typed)
    assert (reply.status, reply.values(code)["position"]) == (status, position)


@pytest.mark.parametrize("deck", ["minsky", "brisk"])
@pytest.mark.parametrize(
    "text", [PAIRS.read_text("utf-8"), "symbols _ a b\nstate s:\n _ -> write b, left"]
)
def test_an_endless_rows_kit_ends_on_its_machines_tape(text, deck):
    machine = read(text)
    kit = Build(machine, Settings(target="row", deck=deck)).ended
    assert kit.covered.end.tape == mubc.run(machine, max_steps=kit.source_steps).tape != ()


def test_an_end_that_was_asked_for_is_kept():
    assert Build(mubc.load(PAIRS), Settings(target="row", max_steps=50)).ended.max_steps == 50


def test_an_endless_input_beside_one_that_halts_also_stops_where_its_tape_can_be_read():
    source = "symbols 0 1\nstate s:\n0 -> write 1, left"
    build = Build(mubc.loads(source, inputs=["1[0]", "0"]), Settings(target="row"))
    halting, endless = (group.covered.end for group in build.ended.groups)
    assert (halting.halted, endless.halted) == (True, False)
    assert set(endless.tape) == {"1"}
