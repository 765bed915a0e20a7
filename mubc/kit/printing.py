"""The printed kit: two sheets, then the cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Picture
from mubc.kit.cards import MM, CardPainter, card_pages
from mubc.kit.facilitator_sheet import FacilitatorSheet
from mubc.kit.performance import Performance
from mubc.kit.setup_sheet import SetupSheet
from mubc.model.deck import Stack
from mubc.text.errors import MubcError, counted

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}


@dataclass(frozen=True)
class Selection:
    """`only` is 'sheets' or 'cards'. Naming `stacks` asks for just their cards."""

    paper: str = "a4"
    only: str | None = None
    stacks: Sequence[Stack] = ()


def kit_pages(
    performance: Performance, selection: Selection, typesetter: Typesetter
) -> list[Picture]:
    paper, last = PAPERS[selection.paper], performance.deck.stacks
    if unknown := [stack for stack in selection.stacks if not 1 <= stack <= last]:
        raise MubcError(
            f"there is no stack {unknown[0]}", hint=f"the deck has {counted(last, 'stack')}"
        )
    if selection.stacks and selection.only == "sheets":
        raise MubcError("--stacks chooses cards, and --only sheets prints none", hint="give one")
    pages: list[Picture] = []
    if selection.only != "cards" and not selection.stacks:
        pages += SetupSheet(performance, typesetter, paper).pages()
        pages += FacilitatorSheet(performance, typesetter, paper).pages()
    if selection.only != "sheets":
        painter = CardPainter(performance, typesetter)
        stacks = selection.stacks or range(1, last + 1)
        pages += card_pages([card for stack in stacks for card in painter.stack(stack)], paper)
    return pages
