"""A group's sheet: one input's first row, what it needs and its checkpoints, but not its answer."""

from collections.abc import Iterator, Sequence
from itertools import islice

from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import (
    END,
    GREY,
    INK,
    START,
    Picture,
    Point,
    above,
    beside,
    in_lines,
    rule,
)
from mubc.kit.answer_location import Answer, may_be_given_away
from mubc.kit.checkpoints import HIDDEN, Checkpoint, checkpoints
from mubc.kit.performance import Performance
from mubc.kit.reading_picture import reading_picture
from mubc.kit.room_needs import Needs
from mubc.kit.row_meanings import has_legend
from mubc.kit.row_pictures import RowPainter
from mubc.kit.sheet import BODY, GAP, LONGEST_LEGEND, Sheet
from mubc.model.row_program import Layout

LONGEST_FIRST_ROW = 3_000
MOST_CHECKPOINTS = 12
# With room for fewer, the sheet takes another page.
FEWEST_CHECKPOINTS, FEWEST_IN_A_LESSON = 4, 2
LONGEST_CHECKPOINT = 600
LONGEST_BESIDE = 60
LINES_KEPT_TOGETHER = 4
SIDE = 102
HEADING_AND_NOTE = 48


class GroupSheet(Sheet):
    def __init__(
        self,
        group: Performance,
        typesetter: Typesetter,
        paper: Point,
        title: str,
        answer: Answer,
        machine: Picture | None = None,
        warm_ups: Sequence[Performance] = (),
    ) -> None:
        """`machine` is the drawing of a universal row's quintuples."""
        super().__init__(group, typesetter, paper, title)
        self.cost, words = group.covered, self.words
        self.rows = RowPainter(self.deck, words, typesetter)
        self.answer = answer
        over, name = title, self.deck.name
        if group.own_input and has_legend(self.deck) and not group.is_lesson:
            over = f"{title}  ·  {self.deck.name}"
            name = words.say("kit.input_is", input=group.own_input)
        # A row is written for one input, so to say what it does is to say its answer.
        self.heading(over, name, is_described=not (self.deck.is_row or may_be_given_away(group)))
        if group.is_lesson:
            self._add_rounds(warm_ups)
        else:
            self.blocks += [self.facts(Needs.of(self.cost)), *map(self.notice, self.open_end())]
            self.section(words["kit.first_row"], list(self._first_row(group)), together=2)
        if machine:
            is_plain = self.deck.layout is Layout.PLAIN
            notices = [] if is_plain else [self.notice(words[f"kit.machine_{self.deck.layout}"])]
            self.section(words["kit.row_machine"], [*notices, machine], together=2)
        if self.deck.is_row:
            picture, help = reading_picture(self.rows, self.width), words["kit.reading_help"]
            self.section(words["kit.reading"], [picture, self.prose(help), *self.legend()], 2)
        elif has_legend(self.deck) and not group.is_lesson:
            self.section(words["kit.legend"], list(self.legend()))
        if self.deck.lanes:
            self.blocks.append(self.prose(words["common.tapes_help"]))
        if self.deck.is_row and self.answer is not Answer.ROW:
            self.section(words["kit.outcomes"], list(self._outcomes()), together=2)
        blank = self._room_for_answer(group)
        self._add_checkpoints(blank.height + GAP)
        self.blocks[-1] = above([self.blocks[-1], blank], GAP)

    def _add_rounds(self, warm_ups: Sequence[Performance]) -> None:
        """Add how to keep time, the warm-up, and the first row of the group's own dance."""
        words, group = self.words, self.performance
        self.blocks += [above(self.advice_on_time(), 2), *map(self.notice, self.open_end())]
        self.blocks += self.legend() if has_legend(self.deck) and not self.deck.is_row else ()
        own = "pack.second_round" if warm_ups else "pack.only_round"
        for code, dance in *(("pack.warm_up", each) for each in warm_ups), (own, group):
            steps = dance.covered.end.steps
            length = words.say("pack.round_length", steps=steps, seconds=steps * dance.pace)
            blocks = list(self._first_row(dance))
            blocks += [self._room_for_answer(dance)] if dance is not group else []
            self.section(f"{words[code]}  ·  {length}", blocks, together=2)

    def _first_row(self, dance: Performance) -> Iterator[Picture]:
        deck, words, cost = dance.deck, self.words, dance.covered
        advice = words.say("kit.first_row_help", ring=deck.ring + 1)
        before, after = cost.shapes_before, cost.shapes - cost.shapes_before - len(deck.row)
        advice += f" {words.say('kit.room_left', shapes=before)}" if before else ""
        advice += f" {words.say('kit.room_right', shapes=after)}" if after else ""
        yield self.prose(f"{advice} {words['kit.marks_help']}" if deck.has_marks else advice)
        size = 26 if len(deck.row) <= 14 else 18 if len(deck.row) <= 100 else 12
        size = 15 if 20 < len(deck.row) <= 25 else size
        yield from RowPainter(deck, words, self.typesetter).lines(
            deck.row,
            deck.ring,
            size=size,
            width=self.width,
            most=LONGEST_FIRST_ROW,
            explained_after=0,
        )

    def _outcomes(self) -> Iterator[Picture]:
        """The table of outcomes. On a row, the last condition tells the outcome, and no card."""
        words, outcomes = self.words, self.deck.row_outcomes.items()
        yield self.prose(words["kit.outcomes_help"])
        entries = (self.legend_entry(bits, words.outcome(each)) for bits, each in outcomes)
        yield from in_lines(islice(entries, LONGEST_LEGEND), self.width, 6)
        if len(outcomes) > LONGEST_LEGEND:
            yield self.prose(words["kit.legend_more"])
        else:
            is_no = self.answer is Answer.YES_OR_NO
            yield self.prose(words["kit.other_condition_is_no" if is_no else "kit.other_condition"])

    def _add_checkpoints(self, kept_free: float) -> None:
        """Add as many checkpoints as fill the page."""
        cost, help = self.cost, self.prose(self.words["kit.checkpoints_help"])
        longest = Checkpoint(cost.end.steps, 1, cost.end.row or "", 0, 0)
        each = sum(block.height + GAP for block in self._checkpoint(longest))
        room = self.room_left() - kept_free - help.height - HEADING_AND_NOTE
        fewest = FEWEST_IN_A_LESSON if self.performance.is_lesson else FEWEST_CHECKPOINTS
        if room < each * min(fewest, cost.end.steps // 2):
            room += self.height - each
        most = max(fewest - 1, min(MOST_CHECKPOINTS, int(room / each)))
        moments = list(checkpoints(self.deck, cost, most))
        blocks = [block for moment in moments for block in self._checkpoint(moment)]
        if any(HIDDEN in moment.row for moment in moments):
            note = self.words["kit.hidden_help"]
            blocks.append(self.typesetter.paragraph(note, 8, self.width, GREY))
        if blocks:
            self.section(self.words["kit.checkpoints"], [help, *blocks], together=2)

    def _checkpoint(self, moment: Checkpoint) -> list[Picture]:
        words, shapes = self.words, self.cost.shapes
        after = words.say("kit.after", steps=moment.steps)
        named = self.typesetter.text(f"{words['kit.stack']} {moment.stack}", 8.5, GREY)
        stack = beside([game_signs.numeral(moment.stack, 13).within(13, 12), named], 5)
        where = [self.typesetter.text(after, 9, bold=True).within(SIDE - 8), stack]
        is_beside = shapes <= LONGEST_BESIDE
        width = self.width - SIDE if is_beside else self.width
        size = 15 if shapes <= 19 else 12
        *lines, last = self.rows.lines(
            moment.row, moment.ring, moment.added, size=size, width=width, most=LONGEST_CHECKPOINT
        )
        if is_beside:
            side = above(where, 2).in_box(SIDE, align=START)
            return [above([beside([side, above([*lines, last], 2)]), rule(self.width)], 3)]
        lines.append(above([last, rule(self.width)], 3))
        kept, rest = above(lines[:LINES_KEPT_TOGETHER], GAP), lines[LINES_KEPT_TOGETHER:]
        return [above([beside(where, 12), kept], 3), *rest]

    def _room_for_answer(self, dance: Performance) -> Picture:
        words, end = self.words, dance.covered.end
        when = words.say("kit.when_over" if end.halted else "kit.when_stopped", steps=end.steps)
        asked = words.say("kit.ask_tape" if has_legend(self.deck) else "kit.ask_row", when=when)
        shares = {asked: 1.0}
        if end.halted and self.answer is Answer.YES_OR_NO:
            shares = {words["kit.ask_answer"]: 0.38} | ({} if dance.is_lesson else {asked: 0.62})
        elif end.halted and self.answer is Answer.OUTCOME:
            shares = {asked: 0.65, words["kit.ask_outcome"]: 0.35}
        widths = (share * (self.width + 12) - 12 for share in shares.values())

        def blank(text: str, width: float) -> Picture:
            question = self.typesetter.text(text, BODY, bold=True)
            return beside([question, rule(width - question.width - 6, INK)], 6, END)

        return above([Picture(0, 16), beside(map(blank, shares, widths), 12)])
