"""The printed kit: the set-up sheet, a sheet for each group, the key, then cards or mats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Picture
from mubc.kit.answer_location import answer_among
from mubc.kit.card_faces import MM
from mubc.kit.cards import CardPainter, card_pages
from mubc.kit.facilitator_sheet import FacilitatorSheet
from mubc.kit.group_sheet import GroupSheet
from mubc.kit.mats import MatPainter, mat_pages
from mubc.kit.performance import Performance
from mubc.kit.row_machine import row_machine
from mubc.kit.row_meanings import held_shapes
from mubc.kit.setup_sheet import SetupSheet
from mubc.model.deck import Stack
from mubc.model.shapes import SHAPES
from mubc.text.errors import MubcError, Progress, ignore
from mubc.wording import Message

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
STYLES = ("cards", "mats")


@dataclass(frozen=True)
class Selection:
    """What to print of a kit. `only` is 'sheets' or 'cards', and `stacks` imply 'cards'."""

    paper: str = "a4"
    only: str | None = None
    stacks: Sequence[Stack] = ()
    style: str = "cards"
    skip_unused: bool = False


def kit_pages(
    performance: Performance,
    selection: Selection,
    typesetter: Typesetter,
    progress: Progress = ignore,
) -> Iterator[Picture]:
    """The pages, made one at a time so that a kit for many groups takes little memory."""
    deck, paper = performance.deck, PAPERS[selection.paper]
    if unknown := [stack for stack in selection.stacks if not 1 <= stack <= deck.stacks]:
        raise MubcError(Message("kit.no_such_stack", stack=unknown[0], stacks=deck.stacks))
    if selection.stacks and selection.only == "sheets":
        raise MubcError(Message("kit.stacks_without_cards"))
    shapes = held_shapes(deck) if selection.skip_unused or selection.style == "mats" else SHAPES
    if selection.only != "cards" and not selection.stacks:
        yield from _sheets(performance, selection, shapes, typesetter, progress)
    if selection.only == "sheets":
        return
    stacks = selection.stacks or range(1, deck.stacks + 1)
    if selection.style == "mats":
        progress(Message("kit.making_mats"))
        mats = MatPainter(performance, typesetter)
        yield from mat_pages([mats.mat(stack, shapes, paper) for stack in stacks], paper)
    else:
        progress(Message("kit.making_cards"))
        cards = CardPainter(performance, typesetter)
        yield from card_pages([c for stack in stacks for c in cards.stack(stack, shapes)], paper)


def _sheets(
    performance: Performance,
    selection: Selection,
    shapes: str,
    typesetter: Typesetter,
    progress: Progress,
) -> Iterator[Picture]:
    groups, words, paper = performance.groups, performance.words, PAPERS[selection.paper]
    for number, group in enumerate(groups, 1):
        progress(Message("kit.timing_dance", number=number, groups=len(groups)))
        _ = group.covered
    setup = SetupSheet(performance, typesetter, paper, selection.style, shapes, groups)
    yield from setup.pages()
    answer = answer_among(groups)
    machine = row_machine(performance, typesetter, setup.width) if performance.deck.is_row else None
    for number, group in enumerate(groups, 1):
        progress(Message("kit.making_group_sheet", number=number, groups=len(groups)))
        title = words.say(
            "kit.group_number" if len(groups) > 1 else "kit.group_sheet", number=number
        )
        yield from GroupSheet(group, typesetter, paper, title, answer, machine).pages()
    progress(Message("kit.making_key"))
    yield from FacilitatorSheet(groups, typesetter, paper).pages()
