"""A lesson's pack: every page that a teacher carries into the room, in the order of use."""

from collections.abc import Iterable, Iterator, Sequence

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import GREY, Picture, Placed, Point, beside, drawn
from mubc.kit import mats, sheet
from mubc.kit.answer_location import answer_among
from mubc.kit.closing_sheet import ClosingSheet
from mubc.kit.cut_outs import cut_out_pages
from mubc.kit.facilitator_sheet import FacilitatorSheet
from mubc.kit.first_step_sheet import FirstStepSheet
from mubc.kit.group_sheet import GroupSheet
from mubc.kit.group_tag import group_tag
from mubc.kit.kit_pages import PAPERS
from mubc.kit.performance import Performance
from mubc.kit.plan_sheet import Contents, PlanSheet
from mubc.kit.row_machine import row_machine
from mubc.kit.row_meanings import held_shapes
from mubc.kit.setup_sheet import SetupSheet
from mubc.model.lesson import LessonPlan
from mubc.text.errors import Progress, ignore
from mubc.wording import Message

TAG_SIZE = 13
# What a mat gives up of its half page for its group's tag.
TAG_ROOM = 20


def lesson_pages(
    performance: Performance,
    plan: LessonPlan,
    paper: str,
    typesetter: Typesetter,
    progress: Progress = ignore,
) -> list[Picture]:
    """The numbered pages. The plan comes first but is made last, since it cites the others."""
    performance = performance.in_lesson(plan.cuts_out_shapes)
    groups, size = [performance.groups[group.dance] for group in plan.groups], PAPERS[paper]
    warm_ups = [performance.groups[plan.warm_up.dance]] if plan.warm_up else []
    dances, shapes = [*warm_ups, *groups], held_shapes(performance.deck)
    pages: list[Picture] = []

    def add(more: Iterable[Picture]) -> range:
        first = len(pages) + 2
        pages.extend(more)
        return range(first, len(pages) + 2)

    cutting = enumerate(groups, 1) if plan.cuts_out_shapes else ()
    cut_outs = (cut_out_pages([*warm_ups, own], at, typesetter, size) for at, own in cutting)
    contents = Contents(
        add(SetupSheet(performance, typesetter, size, "mats", shapes, dances).pages()),
        add(FirstStepSheet(warm_ups * len(groups) or groups, typesetter, size).pages()),
        [add(each) for each in _group_sets(groups, warm_ups, typesetter, size, progress)],
        add(page for each in cut_outs for page in each),
        add(FacilitatorSheet(groups, typesetter, size, warm_ups).pages()),
        add(ClosingSheet(groups, warm_ups, typesetter, size).pages()),
    )
    pages[:0] = PlanSheet(groups, warm_ups, plan, contents, typesetter, size).pages()
    return [_numbered(page, number, typesetter) for number, page in enumerate(pages, 1)]


def _group_sets(
    groups: Sequence[Performance],
    warm_ups: Sequence[Performance],
    typesetter: Typesetter,
    paper: Point,
    progress: Progress,
) -> Iterator[list[Picture]]:
    """Each group's sheet, and its mats."""
    deck, words = groups[0].deck, groups[0].words
    width, height = paper
    answer = answer_among([*warm_ups, *groups])
    machine = row_machine(groups[0], typesetter, width - 2 * sheet.MARGIN) if deck.is_row else None
    painter, shapes = mats.MatPainter(groups[0], typesetter), held_shapes(deck)
    untagged = [
        painter.mat(stack, shapes, (width, height - 2 * TAG_ROOM)).repeated()
        for stack in range(1, deck.stacks + 1)
    ]
    for number, group in enumerate(groups, 1):
        progress(Message("kit.making_group_sheet", number=number, groups=len(groups)))
        tag, tagged = group_tag(number, TAG_SIZE, typesetter, words), []
        for stack, mat in enumerate(untagged, 1):
            which = typesetter.text(words.say("pack.mat_of", stack=stack, stacks=deck.stacks), 9)
            label = Placed(beside([tag, which], 8), mats.MARGIN, TAG_ROOM + 4)
            tagged.append(drawn(width, height / 2, [label, Placed(mat, 0, TAG_ROOM)]))
        title = words.say("kit.group_number", number=number)
        corner = Placed(tag, width - sheet.MARGIN - tag.width, sheet.MARGIN - tag.height - 2)
        own = GroupSheet(group, typesetter, paper, title, answer, machine, warm_ups).pages()
        yield [*(drawn(*paper, [page, corner]) for page in own), *mats.mat_pages(tagged, paper)]


def _numbered(page: Picture, number: int, typesetter: Typesetter) -> Picture:
    text = typesetter.text(str(number), 9, GREY, bold=True)
    corner = Placed(text, page.width - mats.MARGIN - text.width, page.height - mats.MARGIN)
    return drawn(page.width, page.height, [page, corner])
