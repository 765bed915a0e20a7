"""What each command may replace and remove."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image

import mubc
from mubc.drawing.state_diagram import TooLargeToDrawError
from mubc.jobs import pictures
from mubc.storage.ownership import is_own_output
from tests.helpers import (
    COUNT_ROW,
    INCREMENT,
    PALINDROME,
    ROOT,
    SAMPLES,
    TWO_TAPES,
    cli,
    refusal,
    write,
)

RELEASED = SAMPLES / "released-outputs"
KIT = ["cards.pdf", "dance.png", "deck.svg", "increment.deck.yaml", "machine.svg", "play.html"]
LESSON = ("lesson", INCREMENT, "--people", 12, "--minutes", 45)
DANCES = ("find", "dance", "--minutes", "2-5", "--count", 1, "--effort", 0.1, "-o", "out")
ROWS = ("find", "row", "--minutes", "20-60", "--count", 1, "--effort", 0.1, "-o", "out")


def files_here():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def assert_needs_force(command, name, code):
    before = files_here()
    reply = cli(*command)
    assert (reply.status, code in reply.codes, files_here()) == (2, True, before)
    assert f"{Path(name)}: error" in reply.err
    assert "--force" in reply.err
    assert cli(*command, "--force").status == 0
    assert Path(name).read_bytes() != before[Path(name)]


@pytest.mark.parametrize(
    ("name", "command"),
    [
        *((f"increment/{name}", ("build", INCREMENT)) for name in KIT),
        ("out/machine.svg", ("build", INCREMENT, "-o", "out")),
        ("increment.pdf", ("print", RELEASED / "increment.deck.yaml")),
        ("increment.html", ("play", RELEASED / "increment.deck.yaml")),
        ("increment-lesson/lesson.pdf", LESSON),
        ("out/increment.html", ("check", INCREMENT, "--feedback", "out")),
        ("out/dance-1.mub", DANCES),
        ("out/row-1.row", ROWS),
    ],
)
def test_a_name_that_mubc_chose_replaces_only_its_own_file(name, command):
    Path(name).parent.mkdir(exist_ok=True)
    write(name, "my own work")
    assert_needs_force(command, name, "files.not_made_by_mubc")
    with patch("mubc.storage.destination._holds", return_value=False):
        assert cli(*command).status == 0, "it is known by its marks, not for being the same"


@pytest.mark.parametrize(
    ("name", "command"), [("studio.html", ["studio"]), ("glyphmachine.html", ["glyph", "board"])]
)
def test_a_page_spares_a_file_of_its_usual_name(name, command):
    write(name, "<title>m.u.b.</title>")
    with patch("mubc.studio.page.assemble"), patch("mubc.studio.board_page.assemble") as board:
        assert "files.not_made_by_mubc" in cli(*command, "--no-open").codes
    board.assert_not_called()


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("b.mub", ("compile", INCREMENT, "-o")),
        ("b.mub", ("check", INCREMENT, "--csv")),
        ("b.mub", ("convert", INCREMENT, "--to", "jflap", "-o")),
        ("b.svg", ("graph", INCREMENT, "-o")),
        ("b.svg", ("verify", INCREMENT, INCREMENT, "--graph")),
        ("b.png", ("run", INCREMENT, "--picture")),
        ("b.html", ("play", RELEASED / "increment.deck.yaml", "-o")),
        ("b.svg", ("glyph", "status", SAMPLES / "format-1" / "game.log", "--picture")),
    ],
)
def test_a_named_output_replaces_anything_but_a_source(name, command):
    write(name, PALINDROME.read_bytes())
    assert_needs_force((*command, name), name, "files.holds_a_machine")
    assert cli(*command, name).status == 0
    write(name, "")
    assert cli(*command, name).status == 0


def sources():
    machine = mubc.load(INCREMENT)
    for format in ("jflap", "morphett", "turingmachine-io", "table", "bbchallenge"):
        yield pytest.param("b.txt", mubc.convert(machine, to=format), id=format)
    yield pytest.param("b.csv", mubc.convert(machine, to="table"), id="csv")
    yield pytest.param("b.row", COUNT_ROW, id="row")
    yield pytest.param("b", TWO_TAPES.read_bytes(), id="two tapes")
    yield pytest.param("b.txt", INCREMENT.read_text().encode("utf-16"), id="utf-16")
    yield pytest.param("b.txt", INCREMENT.read_text() + "  1 -> nowhere,,", id="with a mistake")
    yield pytest.param("b.mub", "# only an idea so far", id="unfinished")


@pytest.mark.parametrize(("name", "content"), list(sources()))
def test_a_source_is_known_in_any_format(name, content):
    write(name, content)
    assert_needs_force(("check", INCREMENT, "--csv", name), name, "files.holds_a_machine")


@pytest.mark.parametrize(
    ("name", "content", "command"),
    [
        ("b.svg", '<?xml version="1.0"?>\n<svg/>', ("graph", INCREMENT, "-o")),
        ("b.dot", "digraph {\na -> b\n}", ("graph", INCREMENT, "-o")),
        ("b.csv", "name,mark\nAna,7\nBo,9", ("check", INCREMENT, "--csv")),
        ("b.mub", PALINDROME.read_text(), ("convert", INCREMENT, "--to", "mub", "-o")),
    ],
    ids=["svg", "dot", "csv", "mub"],
)
def test_a_named_file_of_the_same_kind_needs_no_flag(name, content, command):
    assert cli(*command, write(name, content)).status == 0
    assert Path(name).read_text(encoding="utf-8") != content


def test_every_file_in_the_way_is_named_before_the_work_begins():
    write("cards.pdf", "mine")
    write("play.html", "mine")
    with patch("mubc.cli.build.Build") as build:
        reply = cli("build", INCREMENT, "-o", ".")
    build.assert_not_called()
    assert reply.codes.count("files.not_made_by_mubc") == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/stdin")
def test_a_file_on_standard_input_is_an_input():
    command = [sys.executable, "-m", "mubc", "convert", "-", "--to", "mub", "-o", "m.mub"]
    with Path(write("m.mub", INCREMENT.read_bytes())).open() as source:
        assert subprocess.run(command, stdin=source, check=False).returncode == 2
    assert Path("m.mub").read_bytes() == INCREMENT.read_bytes()


def test_save_spares_sources():
    machine = mubc.load(write("a.mub", INCREMENT.read_bytes()))
    deck, other = mubc.compile(machine), write("b.txt", PALINDROME.read_bytes())
    before = files_here()
    assert refusal(mubc.save, machine, "a.mub", force=True).code == "files.output_is_input"
    assert refusal(mubc.save, deck, "a.mub").code == "files.holds_a_machine"
    assert refusal(mubc.save, deck, other).code == "files.holds_a_machine"
    assert files_here() == before
    mubc.save(deck, other, force=True)
    assert mubc.load(other) == deck
    for _ in range(2):
        mubc.save(deck, "back.mub")


def test_the_files_of_earlier_releases_are_mubcs_own():
    assert all(map(is_own_output, RELEASED.iterdir()))
    shutil.copytree(RELEASED, "kit")
    assert cli("build", INCREMENT, "-o", "kit").status == 0
    assert names_in("kit") == sorted([*KIT, "feedback.html", "studio.html"])


@pytest.mark.parametrize("page", ["web/studio.html", "board/board.html"])
def test_the_pages_bear_their_marks(page):
    assert is_own_output(ROOT / "mubc" / "studio" / page)


@pytest.mark.parametrize("options", [(), ("--style", "textbook", "--page", "a4")])
def test_diagrams_in_text_bear_their_marks(options):
    cli("graph", PALINDROME, "-o", "g.tex", *options)
    cli("graph", PALINDROME, "-o", "g.dot", *options)
    cli("verify", PALINDROME, INCREMENT, "--graph", "both.dot")
    assert all(map(is_own_output, map(Path, ["g.tex", "g.dot", "both.dot"])))


def test_files_like_mubcs_are_not_its_own():
    photo = BytesIO()
    Image.new("RGB", (500, 500), "white").save(photo, "PNG")
    pdf, dot = ((RELEASED / name).read_bytes() for name in ("cards.pdf", "deck.dot"))
    for content in (
        photo.getvalue(),
        photo.getvalue()[:60],
        pdf.replace(b"(mubc)", b"(mine)"),
        pdf + b"99 0 obj\n<< /Subtype /Text >>\nendobj\n%%EOF\n",
        dot.replace(b"n0_0 [", b'n0_0 [pos="1,1" '),
        b'<svg xmlns="http://www.w3.org/2000/svg"><text>mubc</text></svg>',
        "<!DOCTYPE html>\n<title>increment · m.u.b.</title>".encode(),
    ):
        assert not is_own_output(Path(write("file", content)))


def build_too_large_to_draw():
    def draw(subject, name, *rest, real=pictures.draw):
        if name.name == "machine.svg":
            raise TooLargeToDrawError("too large")
        return real(subject, name, *rest)

    with patch.object(pictures, "draw", draw):
        assert cli("build", INCREMENT, "-o", "kit").status == 0


def test_a_rebuild_leaves_nothing_of_the_last_build():
    cli("build", PALINDROME, "-o", "kit")
    build_too_large_to_draw()
    assert names_in("kit") == [name.replace("machine.svg", "machine.dot") for name in KIT]
    assert "machine.dot" in cli("build", INCREMENT, "-o", "kit").err
    assert names_in("kit") == KIT


def test_a_rebuild_removes_nothing_of_the_users():
    cli("build", PALINDROME, "-o", "kit")
    cli("compile", PALINDROME, "-o", "kit/spare.deck.yaml")
    write("kit/machine.svg", "<svg>mine</svg>")
    write("kit/palindrome.deck.yaml", Path("kit/spare.deck.yaml").read_bytes() + b"# mine\n")
    build_too_large_to_draw()
    assert names_in("kit") == sorted(
        [*KIT, "machine.dot", "palindrome.deck.yaml", "spare.deck.yaml"]
    )
