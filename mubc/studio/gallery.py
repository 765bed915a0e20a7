"""The machines that the page can start on, worked out here so that they show before Python does."""

from mubc.jobs.building import Build
from mubc.jobs.pictures import run_thumbnail
from mubc.report.studio_report import legend_of, length
from mubc.studio.bridge.documents import read
from mubc.studio.bridge.views import THUMBNAIL
from mubc.studio.bridge.work import QUICKER_DECKS, Work
from mubc.text.shipped_files import shipped_path
from mubc.wording import LANGUAGES, Wording

SUFFIXES = (".mub", ".row")
UNIVERSAL_DECKS = ("universal", *QUICKER_DECKS)
PUBLISHED_ROWS = ("count.mub", "alternated-count.mub")
PICTURED_STEPS = 120

_BLANK = """\
machine {name}
symbols 0 1
shape 1 = ◫
tape 0 0 0 1

state {stem}-1:
  0 -> right, halt
  1 -> right, halt
"""


def gallery() -> list[dict[str, object]]:
    """Every example that is a dance, in the order in which the wording describes them."""
    described = list(Wording("en").topic("gallery"))
    paths = [
        path
        for path in sorted(shipped_path("examples").iterdir())
        if path.suffix in SUFFIXES and path.stem not in UNIVERSAL_DECKS
    ]
    paths.sort(key=lambda path: described.index(path.stem))
    return [_gallery_entry(path.name, path.read_text(encoding="utf-8")) for path in paths]


def blank_machines() -> dict[str, dict[str, object]]:
    """The machine that 'Start from nothing' opens, for each language."""
    words = {lang: Wording(lang).topic("studio") for lang in LANGUAGES}
    return {
        lang: _start(f"{each['blank']}.mub", _BLANK.format(name=each["blank"], stem=each["stem"]))
        for lang, each in words.items()
    }


def _start(name: str, text: str) -> dict[str, object]:
    return {"name": name, "text": text, "reading": read(name=name, text=text)}


def _gallery_entry(name: str, text: str) -> dict[str, object]:
    rung = "row" if name in PUBLISHED_ROWS else ""
    build = Work(text, name, rung).build()
    steps = min(build.cost.steps or PICTURED_STEPS, PICTURED_STEPS)
    return _start(name, text) | {
        "options": {"rung": rung},
        "legend": legend_of(build.deck),
        "picture": run_thumbnail(build.deck, steps, *THUMBNAIL).decode(),
        "captions": {lang: _caption(name, build, Wording(lang)) for lang in LANGUAGES},
    }


def _caption(name: str, build: Build, words: Wording) -> dict[str, str]:
    title, about = words.topic("gallery")[name.partition(".")[0]]
    stacks = words.count(build.deck.stacks, "stack")
    return {"title": title, "about": about, "size": f"{length(build, words)} · {stacks}"}
