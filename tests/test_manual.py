"""The manual says what the product does."""

import re
import shlex
from pathlib import Path

import pytest

import mubc
from tests.helpers import EXAMPLES, ROOT, cli, write

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text("utf-8"))


def commands(page):
    """The arguments of each line of its `sh` blocks that calls mubc."""
    lines = "".join(text for kind, text in blocks(page) if kind == "sh").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("mubc ")]


def links(page):
    """Each link's file and anchor."""
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        yield (page.parent / path).resolve() if path else page, anchor


def each_page(pages):
    return pytest.mark.parametrize(
        "page", list(pages), ids=lambda p: p.relative_to(ROOT).as_posix()
    )


@pytest.fixture
def examples():
    Path("examples").symlink_to(EXAMPLES)


@pytest.mark.parametrize(("guide", "sessions"), [("tutorial", 4), ("designing-a-row", 2)])
def test_a_guide_goes_as_it_is_written(guide, sessions):
    shown = 0
    for kind, text in blocks(DOCS / f"guides/{guide}.md"):
        if kind == "mub":
            write(f"{text.split()[1]}.mub", text)
        elif kind == "console":
            command, _, output = text.partition("\n")
            assert cli(*shlex.split(command)[2:]).out.replace("\\", "/") == output
            shown += 1
    assert shown == sessions


def test_the_choreographers_guide_goes_as_it_is_written():
    score, room, *sessions, machine = (text for _, text in blocks(DOCS / "guides/choreography.md"))
    write("piece.txt", score)
    write("hall.room.yaml", room)
    assert len(sessions) == 2
    assert len(mubc.compile(mubc.loads(machine)).activities) == 2
    for command, _, output in (text.partition("\n") for text in sessions):
        reply = cli(*shlex.split(command)[2:])
        assert (reply.out + reply.err).replace("\\", "/") == output


def test_the_readmes_first_command_prints_what_it_shows(examples):
    (_, command), (_, output), *_ = blocks(ROOT / "README.md")
    assert cli(*command.partition("/mubc ")[2].split()).out.replace("\\", "/") == output


# The studio's page is left out: its commands download parts and open a browser.
@pytest.mark.slow
@each_page(page for page in PAGES if commands(page) and page.name != "studio.md")
def test_the_commands_run(page, examples):
    for arguments in commands(page):
        assert cli(*arguments).status == 0, arguments


def test_the_python_examples_run(examples, capsys):
    for page in (DOCS / "reference/python.md", DOCS / "internals/wording.md"):
        for _, code in blocks(page):
            exec(code, {})
    assert capsys.readouterr().out.startswith("('1', '0', '0', '0')")


@each_page(PAGES)
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    assert {index, *(target for target, _ in links(index))} == set(DOCS.rglob("*.md"))


def test_no_two_pages_share_a_name_or_a_title():
    pages = list(DOCS.rglob("*.md"))
    titles = {page.read_text("utf-8").partition("\n")[0].lower() for page in pages}
    assert len({page.name for page in pages}) == len(titles) == len(pages)


def test_the_files_that_the_pages_name_exist():
    tops = ("mubc", "tests", "docs", "grammar", ".github")
    paths = [*ROOT.iterdir(), *(path for top in tops for path in (ROOT / top).rglob("*"))]
    files = [path.as_posix() for path in paths]
    missing = [
        (page.name, name)
        for page in PAGES
        for name in re.findall(r"`([a-z_./]+\.(?:py|js|toml|lark|yml))`", page.read_text("utf-8"))
        if not any(file.endswith(f"/{name}") for file in files)
    ]
    assert missing == []
