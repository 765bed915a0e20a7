"""A lesson's plan, on one page: its timetable, what to bring, the groups and the floor."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import START, Picture, Point, above, beside
from mubc.kit.cut_outs import peak_shapes
from mubc.kit.floor_plan import floor_plan
from mubc.kit.performance import Performance
from mubc.kit.sheet import GAP, Sheet
from mubc.model.lesson import Group, LessonPlan
from mubc.wording import Message

SIZE = 9
SIDE = 98
SMALLEST_FLOOR = 150


class Contents(NamedTuple):
    """The numbers of the pages that each part of the pack is on."""

    setup: range
    first_step: range
    groups: Sequence[range]
    cut_outs: range
    key: range
    questions: range


class PlanSheet(Sheet):
    def __init__(
        self,
        groups: Sequence[Performance],
        warm_ups: Sequence[Performance],
        plan: LessonPlan,
        contents: Contents,
        typesetter: Typesetter,
        paper: Point,
    ) -> None:
        super().__init__(groups[0], typesetter, paper, groups[0].words["pack.plan"])
        self.groups, self.warm_ups, self.plan, self.contents = groups, warm_ups, plan, contents
        words = self.words
        who = words.say("pack.who", count=plan.people, groups=len(groups), minutes=plan.minutes)
        self.heading(f"{self.title}  ·  {who}", self.deck.name)
        self.blocks.append(typesetter.paragraph(words["pack.what_it_is"], SIZE, self.width))
        self.section(words["pack.before"], [self._table(self._preparations())])
        self.section(words["pack.timetable"], [self._table(self._timetable())])
        self.section(words["pack.groups"], [self._table(self._roles())])
        self.section(
            words["pack.floor"], [typesetter.paragraph(words["pack.floor_help"], SIZE, self.width)]
        )
        # However long the machine's description, the plan stays on one page.
        text = above(self.blocks, GAP).within(self.width, self.height - SMALLEST_FLOOR)
        captions = [
            words.say("pack.plot", count=group.people, first=pages[0], last=pages[-1])
            for group, pages in zip(plan.groups, contents.groups, strict=True)
        ]
        room = self.width, self.height - text.height - 2 * GAP
        shapes = max(dance.covered.shapes for dance in [*warm_ups, *groups])
        metres = self.performance.room.metres(shapes)
        self.blocks = [text, floor_plan(self.performance, captions, metres, typesetter, room)]

    def _table(self, rows: Iterable[tuple[Message, Message]]) -> Picture:
        def row(name: Message, text: Message) -> Picture:
            left = self.typesetter.paragraph(self.words(name), SIZE, SIDE - 6, bold=True)
            right = self.typesetter.paragraph(self.words(text), SIZE, self.width - SIDE)
            return beside([left.in_box(SIDE, align=START), right], align=START)

        return above((row(*each) for each in rows), 3)

    def _preparations(self) -> Iterator[tuple[Message, Message]]:
        contents, count = self.contents, len(self.groups)
        rounds = [[*self.warm_ups, group] for group in self.groups]
        yield (
            Message("pack.print"),
            Message("pack.print_help", pages=contents.questions[-1], key=contents.key[0]),
        )
        if self.plan.cuts_out_shapes:
            shapes = sum(sum(peak_shapes(each).values()) for each in rounds)
            pages = _pages(contents.cut_outs)
            yield (
                Message("pack.cut"),
                Message("pack.cut_help", count=count, shapes=shapes, pages=pages),
            )
            bring = Message("pack.bring_for_paper", count=count)
        else:
            each = [max(dance.covered.blocks for dance in own) for own in rounds]
            shares = None if count == 1 else Message("pack.blocks_by_group", blocks=map(str, each))
            if count > 1 and len(set(each)) == 1:
                shares = Message("pack.blocks_each", blocks=each[0])
            bring = Message("pack.bring_blocks", count=count, blocks=sum(each), shares=shares)
        yield Message("pack.bring"), bring
        yield Message("pack.screen"), Message("pack.screen_help")

    def _timetable(self) -> Iterator[tuple[Message, Message]]:
        contents, pace = self.contents, self.performance.pace
        ends = [group.covered.end for group in self.groups]
        steps = max(end.steps for end in ends)
        parts = [
            Message("pack.do_setting_up", pages=_pages(contents.setup)),
            Message("pack.do_first_step", pages=_pages(contents.first_step)),
            Message(
                "pack.do_dance" if all(end.halted for end in ends) else "pack.do_open_dance",
                steps=steps,
                seconds=steps * pace,
                pace=pace,
            ),
            Message(
                "pack.do_closing_talk", key=contents.key[0], questions=_pages(contents.questions)
            ),
        ]
        lengths = list(self.plan.timetable)
        if warm_up := self.plan.warm_up:
            lengths[2:3] = warm_up.minutes, self.plan.timetable.dance - warm_up.minutes
            parts.insert(2, Message("pack.do_warm_up", steps=self.warm_ups[0].covered.end.steps))
        for end, minutes, part in zip(accumulate(lengths), lengths, parts, strict=True):
            yield Message("pack.minutes", first=end - minutes, last=end), part

    def _roles(self) -> Iterator[tuple[Message, Message]]:
        numbered = enumerate(self.plan.groups, 1)
        for people, alike in groupby(numbered, lambda each: each[1].people):
            numbers, groups = zip(*alike, strict=True)
            count = len(numbers)
            name = Message("pack.group_range", count=count, first=numbers[0], last=numbers[-1])
            size = Message("pack.people", count=people)
            yield name, Message("pack.posts", count=count, people=size, posts=_posts(groups[0]))


def _posts(group: Group) -> Iterator[Message]:
    for roles, people in group.posts:
        names = [Message(f"kit.role_{role}") for role in roles]
        if len(roles) > 1:
            yield Message("pack.doubled_post", roles=names)
        else:
            yield Message("pack.post", count=people, role=names[0])


def _pages(pages: range) -> Message:
    return Message("pack.pages", count=len(pages), first=pages[0], last=pages[-1])
