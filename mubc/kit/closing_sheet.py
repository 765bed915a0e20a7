"""The questions of a lesson's closing talk, with their answers."""

from collections.abc import Iterator, Sequence

from mubc.decks.inputs import input_text
from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter, in_prose
from mubc.drawing.labels import short
from mubc.drawing.picture import GREY, INK, RULE, START, Picture, Point, above, beside
from mubc.kit.closing_questions import (
    BusiestStack,
    ChangedCard,
    LongerInput,
    Question,
    RingTurns,
    UnplayedCards,
    closing_questions,
)
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import ending
from mubc.kit.row_pictures import RowPainter
from mubc.kit.sheet import BODY, GAP, Sheet, chip
from mubc.model.machine import MISTAKE
from mubc.wording import Message

INDENT = 20
LONGEST_LABEL = 34
MOST_BARS = 6
MOST_CARDS_NAMED = 6
SHAPES_SHOWN = 50


class ClosingSheet(Sheet):
    def __init__(self, groups: Sequence[Performance], typesetter: Typesetter, paper: Point) -> None:
        super().__init__(groups[0], typesetter, paper, groups[0].words["kit.facilitator"])
        self.groups = groups
        self.inner = self.width - INDENT
        self.heading(f"{self.title}  ·  {self.deck.name}", self.words["pack.closing_talk"], False)
        self.blocks.append(self.prose(self.words["pack.closing_help"]))
        for number, question in enumerate(closing_questions(groups), 1):
            label = typesetter.text(f"{number}.", 11, bold=True).in_box(INDENT, align=START)
            whole = beside([label, above(self._question(question), GAP)], align=START)
            self.blocks.append(whole.padded(0, 7)._replace(role="question"))
        self.blocks.append(self.notice(self.words["pack.last_word"]))

    def _question(self, question: Question) -> Iterator[Picture]:
        match question:
            case BusiestStack():
                return self._busiest_stack(question)
            case LongerInput():
                return self._longer_input(question)
            case ChangedCard():
                return self._changed_card(question)
            case UnplayedCards():
                return self._unplayed_cards(question)
            case RingTurns():
                return self._ring_turns(question)

    def _asked(self, message: Message) -> Picture:
        return self.typesetter.paragraph(self.words(message), 11, self.inner, bold=True)

    def _answered(self, *sentences: Message | str) -> Picture:
        text = " ".join(filter(None, map(self.words, sentences)))
        return self.typesetter.paragraph(text, BODY, self.inner)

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
        yield self._asked(
            Message(
                "pack.ask_longer", group=question.group, shorter=shorter, steps=steps, longer=longer
            )
        )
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
            change = Message(
                "pack.other_shape", new=in_prose(changed.write), old=in_prose(card.write)
            )
        stack, shape = card.stack, in_prose(card.shape)
        asked = Message("pack.ask_changed", stack=stack, shape=shape, change=change, group=number)
        yield self._asked(asked)
        if end.outcome == MISTAKE:
            yield self._answered(Message("pack.changed_breaks", steps=end.steps))
        elif end.halted:
            yield self._answered(
                Message("pack.changed_ends", steps=end.steps), ending(group.deck, end, words)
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
            yield self._answered(real, ending(group.deck, own, words))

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

    def _ring_turns(self, question: RingTurns) -> Iterator[Picture]:
        steps = self.groups[question.group - 1].covered.end.steps
        yield self._asked(Message("pack.ask_turns", group=question.group))
        yield self._answered(Message("pack.turns", count=question.turns, steps=steps))
