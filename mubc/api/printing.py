"""The kit to print."""

from collections.abc import Iterable

from mubc.api import arguments
from mubc.api.pictures import Look
from mubc.drawing.fonts import Typesetter
from mubc.drawing.pdf import to_pdf
from mubc.kit.performance import Performance
from mubc.kit.printing import PAPERS, Selection, kit_pages

PARTS = ("sheets", "cards")


def selection_of(
    paper: str = "a4", only: str | None = None, stacks: Iterable[int] = ()
) -> Selection:
    arguments.expect(stacks, Iterable, "a list of stacks")
    return Selection(
        arguments.choice(paper, PAPERS, "paper"),
        None if only is None else arguments.choice(only, PARTS, "part"),
        sorted({arguments.whole_number(stack, "a stack") for stack in stacks}),
    )


def printed_kit(performance: Performance, selection: Selection, look: Look) -> bytes:
    """The sheets and the cards, as PDF."""
    typesetter = Typesetter(look.font)
    pages = kit_pages(performance, selection, typesetter)
    for complaint in typesetter.complaints():
        look.warn(complaint)
    return to_pdf(pages, performance.deck.name)
