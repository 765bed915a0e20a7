"""One group's first step, in pictures: the row and the ring, the rule, and the row after."""

from collections.abc import Iterator, Sequence

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Picture, Point, above
from mubc.kit.checkpoints import HIDDEN, Checkpoint, checkpoint_after
from mubc.kit.mats import MatPainter
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import held_shapes, named_shape
from mubc.kit.row_pictures import RowPainter
from mubc.kit.sheet import GAP, Sheet
from mubc.model.deck import Card
from mubc.wording import Message

SHAPES_SHOWN = 30
SMALLEST_MAT = 150


class FirstStepSheet(Sheet):
    def __init__(self, groups: Sequence[Performance], typesetter: Typesetter, paper: Point) -> None:
        moments = [checkpoint_after(group.deck, group.covered, 1) for group in groups]
        # The first group whose answer this step does not give away.
        at = min(range(len(groups)), key=lambda at: HIDDEN in moments[at].row)
        super().__init__(groups[at], typesetter, paper, groups[at].words["pack.first_step"])
        deck, words = self.deck, self.words
        card = deck.card(1, deck.row[deck.ring])
        shape = named_shape(self.deck, card.shape, words)
        self.heading(deck.name, self.title, is_described=False)
        opening = [words.say("pack.first_step_help", group=at + 1)]
        if any(group.deck.row != deck.row for group in groups):
            opening.append(words["pack.own_first_step"])
        elif len(groups) > 1:
            opening.append(words["pack.same_first_step"])
        self.blocks.append(self.prose(" ".join(opening)))
        look = words.say("pack.look_help", place=deck.ring + 1, shape=shape)
        look += f" {words['kit.marks_help']}" if deck.has_marks else ""
        self.section(words["pack.look"], [self.prose(look), self._row(deck.row, deck.ring)])
        activity = self.performance.activities[1]
        find = words.say("pack.find_help", activity=activity, shape=shape)
        self.section(words["pack.find"], [self.prose(find)])
        place_of_mat = len(self.blocks)
        self.section(
            words["pack.follow"], [above(map(self.prose, self._instructions(card, moments[at])), 2)]
        )
        self.section(words["pack.after"], list(self._after(card, moments[at])))
        mat = MatPainter(self.performance, typesetter).mat(1, held_shapes(deck), paper, card.shape)
        height = max(SMALLEST_MAT, self.room_left() - 2 * GAP)
        self.blocks.insert(place_of_mat, mat.within(self.width, height).in_box(self.width))

    def _row(self, row: str, ring: int, added: int = 0) -> Picture:
        size = 26 if len(self.deck.row) < 14 else 18 if len(self.deck.row) < 20 else 12
        rows = RowPainter(self.deck, self.words, self.typesetter)
        return above(rows.lines(row, ring, added, size=size, width=self.width, most=SHAPES_SHOWN))

    def _instructions(self, card: Card, after: Checkpoint) -> Iterator[str]:
        words, shape = self.words, named_shape(self.deck, card.shape, self.words)
        if card.write == card.shape:
            builder = Message("pack.keep_shape", shape=shape)
        else:
            builder = Message(
                "pack.swap_shape", shape=shape, new=named_shape(self.deck, card.write, words)
            )
        ring = words.say("pack.move_ring", move=Message(f"common.{card.move.word}"))
        if len(after.row) > len(self.deck.row):
            ring += f" {words['pack.add_blank']}"
        if card.next > 1:
            activity = self.performance.activities[card.next]
            leader = Message("pack.go_to_mat", stack=card.next, activity=activity)
        else:
            leader = Message("pack.stay_on_mat" if card.next else "pack.dance_is_over")
        yield f"{words['kit.role_builder']}: {words(builder)}"
        yield f"{words['kit.role_ring_bearer']}: {ring}"
        yield f"{words['kit.role_leader']}: {words(leader)}"
        yield f"{words['kit.role_counter']}: {words['pack.count_one']}"

    def _after(self, card: Card, after: Checkpoint) -> Iterator[Picture]:
        yield self._row(after.row, after.ring, after.added)
        if HIDDEN in after.row:
            yield self.prose(self.words["kit.hidden_help"])
        if card.next:
            yield self.prose(self.words.say("pack.after_help", stack=card.next))
