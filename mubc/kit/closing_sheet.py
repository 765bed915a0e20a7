"""The questions of a lesson's closing talk, with their answers."""

from collections.abc import Iterator, Sequence

from mubc.decks.inputs import input_text
from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.labels import short
from mubc.drawing.picture import GREY, INK, RULE, START, Picture, Point, above, beside
from mubc.engine.ending import Ending
from mubc.kit.answer_location import answer_among, answer_text
from mubc.kit.checkpoints import checkpoint_after
from mubc.kit.closing_questions import (
    BusiestStack,
    ChangedCard,
    HowItWorks,
    LongerInput,
    Question,
    UnplayedCards,
    closing_questions,
)
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import named_shape
from mubc.kit.row_pictures import RowPainter
from mubc.kit.sheet import BODY, GAP, Sheet, chip
from mubc.model.machine import MISTAKE
from mubc.model.shapes import BLANK
from mubc.wording import Message

INDENT = 20
CAPTION = 160
LONGEST_LABEL = 34
MOST_BARS = 6
MOST_CARDS_NAMED = 6
SHAPES_SHOWN = 50


class ClosingSheet(Sheet):
    def __init__(
        self,
        groups: Sequence[Performance],
        warm_ups: Sequence[Performance],
        typesetter: Typesetter,
        paper: Point,
    ) -> None:
        super().__init__(groups[0], typesetter, paper, groups[0].words["kit.facilitator"])
        self.groups, self.answer = groups, answer_among([*warm_ups, *groups])
        self.inner = self.width - INDENT
        self.heading(f"{self.title}  ·  {self.deck.name}", self.words["pack.closing_talk"], False)
        self.blocks.append(self.prose(self.words["pack.closing_help"]))
        last_word = self.notice(self.words["pack.last_word"])
        for number, question in enumerate(closing_questions(groups, warm_ups), 1):
            label = typesetter.text(f"{number}.", 11, bold=True).in_box(INDENT, align=START)
            whole = beside([label, above(self._question(question), GAP)], align=START).padded(0, 3)
            if number > 1 and whole.height + GAP + last_word.height > self.room_left():
                break
            self.blocks.append(whole._replace(role="question"))
        self.blocks.append(last_word)

    def _question(self, question: Question) -> Iterator[Picture]:
        match question:
            case HowItWorks():
                return self._how_it_works(question)
            case BusiestStack():
                return self._busiest_stack(question)
            case LongerInput():
                return self._longer_input(question)
            case ChangedCard():
                return self._changed_card(question)
            case UnplayedCards():
                return self._unplayed_cards(question)

    def _asked(self, message: Message) -> Picture:
        return self.typesetter.paragraph(self.words(message), 11, self.inner, bold=True)

    def _answered(self, *sentences: Message | str) -> Picture:
        text = " ".join(filter(None, map(self.words, sentences)))
        return self.typesetter.paragraph(text, BODY, self.inner)

    def _result(self, group: Performance, end: Ending) -> Message | str:
        answer = answer_text(group.deck, end, self.answer, self.words)
        return Message("pack.answer_is", answer=answer) if end.halted else ""

    def _how_it_works(self, question: HowItWorks) -> Iterator[Picture]:
        group, words = self.groups[question.group - 1], self.words
        cost, rows = group.covered, RowPainter(group.deck, words, self.typesetter)
        width, captions = self.inner - CAPTION, {0: Message("pack.at_start")}
        size = max(8, min(14, width / (1.4 * cost.shapes)))
        for step, card in question.cards.items():
            old, new = (named_shape(self.deck, each, words) for each in (card.shape, card.write))
            values = {"step": step, "stack": card.stack, "shape": old, "new": new}
            captions[step] = Message(
                "pack.step_keeps" if old == new else "pack.step_swaps", **values
            )
        yield self._asked(Message("pack.ask_how"))
        yield self._answered(group.description, Message("pack.how", group=question.group))
        for step, caption in captions.items():
            _, _, row, ring, added = checkpoint_after(group.deck, None, step)
            ring -= question.cards[step].move if step else 0
            # Blanks that are laid later are drawn too, so that each shape keeps its column.
            later = cost.shapes_before - added
            row = (BLANK * later + row).ljust(cost.shapes, BLANK)
            lines = rows.lines(
                row, ring + later, cost.shapes_before, size=size, width=width, most=SHAPES_SHOWN
            )
            text = self.typesetter.paragraph(words(caption), 8.5, CAPTION - 8)
            yield beside([text.in_box(CAPTION, align=START), above(lines)])
        yield self._answered(self._result(group, cost.end))

    def _busiest_stack(self, question: BusiestStack) -> Iterator[Picture]:
        steps, busiest = question.steps, question.stacks
        most = steps[busiest[0]]
        yield self._asked(Message("pack.ask_busiest"))
        stacks, total = list(map(str, busiest)), sum(steps.values())
        answer = Message("pack.busiest", count=len(stacks), stacks=stacks, steps=most, total=total)
        yield self._answered(answer)
        bars = []
        for stack in sorted(steps, key=lambda stack: -steps[stack])[:MOST_BARS]:
            name = short(f"{stack}  {self.performance.activities[stack]}", LONGEST_LABEL)
            label = self.typesetter.text(name, 8.5).within(150).in_box(150, align=START)
            bar = Picture(260 * steps[stack] / most, 8)
            count = self.typesetter.text(self.words.number(steps[stack]), 8.5, GREY)
            bars.append(
                beside([label, bar.framed(None, INK if stack in busiest else RULE), count], 5)
            )
        yield above(bars, 2)

    def _longer_input(self, question: LongerInput) -> Iterator[Picture]:
        group = self.groups[question.group - 1]
        assert group.deck.tape is not None
        shorter, longer = (
            len(tape.trimmed(self.deck.blank).cells) for tape in (group.deck.tape, question.tape)
        )
        steps = group.covered.end.steps
        sizes = {"shorter": shorter, "longer": longer}
        yield self._asked(Message("pack.ask_longer", group=question.group, steps=steps, **sizes))
        yield self._answered(
            Message(
                "pack.longer",
                input=input_text(self.deck, question.tape),
                steps=question.steps,
                seconds=question.steps * group.pace,
                each=round(question.steps / longer),
                before=round(steps / shorter),
            )
        )

    def _changed_card(self, question: ChangedCard) -> Iterator[Picture]:
        number, card, changed, end = question
        group, words = self.groups[number - 1], self.words
        if changed.move != card.move:
            change = Message("pack.other_move", move=Message(f"common.{changed.move.word}"))
        else:
            new, old = (named_shape(self.deck, each.write, words) for each in (changed, card))
            change = Message("pack.other_shape", new=new, old=old)
        stack, shape = card.stack, named_shape(self.deck, card.shape, words)
        asked = Message("pack.ask_changed", stack=stack, shape=shape, change=change, group=number)
        yield self._asked(asked)
        if end.outcome == MISTAKE:
            yield self._answered(Message("pack.changed_breaks", steps=end.steps))
        elif end.halted:
            yield self._answered(
                Message("pack.changed_ends", steps=end.steps), self._result(group, end)
            )
        else:
            yield self._answered(Message("pack.changed_goes_on", steps=end.steps))
        assert end.row is not None and end.ring is not None
        rows = RowPainter(group.deck, words, self.typesetter)
        # Where the ring has wandered is not known, so pairs of shapes are not shaded.
        rows.cell = 1
        yield from rows.lines(end.row, end.ring, size=12, width=self.inner, most=SHAPES_SHOWN)
        own = group.covered.end
        if own.halted:
            real = Message("pack.unchanged_ends", steps=own.steps)
            yield self._answered(real, self._result(group, own))

    def _unplayed_cards(self, question: UnplayedCards) -> Iterator[Picture]:
        cards, printed = question
        yield self._asked(Message("pack.ask_unplayed"))
        if not cards:
            yield self._answered(Message("pack.all_played", printed=printed))
            return
        yield self._answered(Message("pack.unplayed", count=len(cards), printed=printed))
        entries = []
        for card in cards[:MOST_CARDS_NAMED]:
            mat = self.typesetter.text(self.words.say("pack.mat", stack=card.stack), 8.5)
            entries.append(chip([mat, game_signs.shape(card.shape, 13)]))
        if len(cards) > len(entries):
            more = self.words.say("basics.more", count=len(cards) - len(entries))
            entries.append(self.typesetter.text(f"+ {more}", 8.5, GREY))
        yield beside(entries, 6)
