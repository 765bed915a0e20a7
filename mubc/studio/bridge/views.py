"""The diagram, the player and the score, as the page shows them."""

from pathlib import PurePath
from typing import Any

from mubc.jobs.pictures import draw, state_diagram
from mubc.studio.bridge.work import Work
from mubc.text.errors import ignore

THUMBNAIL = (200, 100)


def diagram(**fields: Any) -> str:
    work = Work(**fields)
    settings = work.settings()
    made = state_diagram(work.reading.subject, settings, ignore)
    return draw(made, PurePath("diagram.svg"), settings, ignore).decode()


def player(**fields: Any) -> str:
    from mubc.jobs.outputs import OUTPUTS

    return OUTPUTS["player"](Work(**fields).build(), ignore).content.decode()


def score(width: float, **fields: Any) -> dict[str, str]:
    """The timeline of the first input's dance, `width` points wide, and what is said under it."""
    from mubc.jobs.outputs import score_picture

    svg, caption = score_picture(Work(**fields).build(), width)
    return {"svg": svg, "caption": caption}
