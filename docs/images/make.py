"""Redraw the manual's pictures with the product. Needs the `dev` extra and Chromium."""

import shutil
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import mubc
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import PAPER, RULE, above, beside
from mubc.drawing.png import to_png
from mubc.drawing.svg import to_svg
from mubc.engine.stepping import Stepper
from mubc.jobs.lessons.planning import Lesson, plan_lesson
from mubc.jobs.settings import Settings
from mubc.kit.cards import CardPainter
from mubc.kit.lesson_pages import lesson_pages
from mubc.kit.performance import Performance
from mubc.kit.row_pictures import RowPainter
from mubc.wording import ENGLISH

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PALINDROME = ROOT / "examples" / "palindrome.mub"


def command(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "mubc", *map(str, arguments)], check=True)


def cards() -> None:
    painter = CardPainter(Performance(mubc.compile(mubc.load(PALINDROME)), 10), Typesetter())
    faces = (face.framed(RULE, PAPER, 8) for face in painter.stack(4)[:3])
    (HERE / "cards.png").write_bytes(to_png(beside(faces, 14).padded(8), zoom=1.4))


def lesson() -> None:
    planned = plan_lesson(mubc.load(PALINDROME), Settings(), people=28, minutes=45)
    assert isinstance(planned, Lesson)
    pages = lesson_pages(planned.build.performance, planned.plan, "a4", Typesetter())
    # The plan, group 1's sheet, two of its mats, and the last group's last shapes.
    shown = (pages[at].framed(RULE, PAPER) for at in (0, 3, 4, -4))
    (HERE / "lesson.png").write_bytes(to_png(beside(shown, 14).padded(8), zoom=0.8))


def count() -> None:
    """The published row, and how it lies as each phase of its first cycle ends."""
    deck = mubc.compile(mubc.load(ROOT / "examples" / "count.mub"), target="row")
    typesetter = Typesetter(for_screen=True)
    painter = RowPainter(deck, ENGLISH, typesetter)
    sizes = {"size": 22, "width": 900, "most": 40}
    (first,) = painter.lines(deck.row, deck.ring, explained_after=0, **sizes)
    (HERE / "count.svg").write_text(to_svg(first.padded(8)), encoding="utf-8")
    rows = []
    for steps, caption in (
        (25, "Found: the quintuple starts as the condition does, and those two bits are marked."),
        (67, "Copied: the new state and the new symbol are in the condition."),
        (99, "Moved: the new symbol is on the tape, and the head is one place further left."),
    ):
        dance = Stepper(deck.machine, deck.machine.tape)
        deque(islice(dance, steps), maxlen=0)
        row = "".join(dance.cells[at] for at in range(len(deck.row)))
        heading = typesetter.text(f"After {steps} steps. {caption}", 11)
        rows.append(above([heading, *painter.lines(row, dance.head, **sizes)], 4))
    (HERE / "count-phases.svg").write_text(to_svg(above(rows, 14).padded(8)), encoding="utf-8")


@contextmanager
def photographed(name: str, width: int, height: int) -> Iterator[tuple[Page, Path]]:
    """A browser's page, whose last look is saved as `name`, and a folder for what it opens."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": width, "height": height}, locale="en-GB")
        yield page, Path(folder)
        page.screenshot(path=HERE / name)


def player() -> None:
    with photographed("player.png", 1200, 660) as (page, folder):
        command("build", PALINDROME, "-o", folder)
        page.goto((folder / "play.html").as_uri())
        for _ in range(5):
            page.keyboard.press("ArrowRight")


def studio() -> None:
    with photographed("studio.png", 1280, 720) as (page, folder):
        command("studio", "--no-open", "-o", folder / "studio.html")
        page.goto((folder / "studio.html").as_uri())
        page.locator("#gallery .tile").first.click()
        page.mouse.move(0, 0)
        page.wait_for_selector("#player[aria-busy=false]", timeout=120_000)
        page.frame_locator("#player iframe").locator("#row .shape").nth(1).wait_for()


if __name__ == "__main__":
    cards()
    count()
    lesson()
    player()
    studio()
    command("graph", PALINDROME, "-o", HERE / "palindrome.svg")
    command("graph", PALINDROME, "--style", "textbook", "-o", HERE / "palindrome-textbook.svg")
    command(
        "glyph", "status", ROOT / "tests/samples/format-1/game.log", "--picture", HERE / "glyph.png"
    )
