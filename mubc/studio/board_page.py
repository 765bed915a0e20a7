"""The live board of glyphmachine: the studio's runtime, with only what the referee needs."""

from html import escape

from mubc.jobs import refereeing
from mubc.studio.assembly import WEB, Page, assemble
from mubc.studio.bridge.live_board import floor
from mubc.studio.parts import pinned_parts
from mubc.text.errors import Progress, Warn, ignore
from mubc.text.source import Source
from mubc.wording import LANGUAGES, Wording

BOARD = WEB.with_name("board")

LIBRARIES = ("beautifulsoup4", "lark", "PyYAML", "soupsieve", "typing_extensions")
OWN_FILES = (
    "mubc/__init__.py",
    "mubc/drawing/__init__.py",
    "mubc/drawing/colours.py",
    "mubc/glyph/",
    "mubc/jobs/__init__.py",
    "mubc/jobs/refereeing.py",
    "mubc/model/",
    "mubc/report/__init__.py",
    "mubc/report/glyph_",
    "mubc/shipped/grammar/glyph.lark",
    "mubc/studio/__init__.py",
    "mubc/studio/bridge/",
    "mubc/text/",
    "mubc/wording/",
)
STUDIO_SCRIPTS = ("dom", "files", "notices", "python", "storage", "words")
STUDIO_WORDS = (
    *("close", "credits", "credits_more", "language_name"),
    *("line", "starting", "undo", "warning"),
)


def board_page(
    given: Source | None = None, progress: Progress = ignore, warn: Warn = ignore
) -> bytes:
    """It opens on the log `given`, or else on the game that was played last."""
    if given:
        refereeing.read_log(given)
    wordings = {lang: Wording(lang) for lang in LANGUAGES}
    page = Page(
        template=BOARD / "board.html",
        styles=[WEB / "base.css", WEB / "dialogs.css", *sorted(BOARD.glob("*.css"))],
        scripts=[*(WEB / f"{name}.js" for name in STUDIO_SCRIPTS), *sorted(BOARD.glob("*.js"))],
        parts=[part for part in pinned_parts() if part.name == "pyodide"],
        libraries=LIBRARIES,
        own_files=OWN_FILES,
        words={
            lang: {key: words[f"studio.{key}"] for key in STUDIO_WORDS} | words.topic("board")
            for lang, words in wordings.items()
        },
        given=given,
        data={"builtIn": floor(None)},
        markup={"how_to_play": "".join(map(_how_to_play, wordings.values()))},
    )
    return assemble(page, progress, warn)


def _how_to_play(words: Wording) -> str:
    text = words.topic("how_to_play")
    sections = "".join(
        f"<section><h2>{escape(each['heading'])}</h2><p>{escape(each['rule'])}</p>"
        f'<p class="ruling"><b>{escape(text["ruling"])}</b> {escape(each["ruling"])}</p></section>'
        for each in text["sections"]
    )
    introduction = f"<p>{escape(text['introduction'])}</p>"
    return f'<article lang="{words.language}">{introduction}<div>{sections}</div></article>'
