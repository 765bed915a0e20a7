"""The set-up sheet, which all groups share: how to lay out the room and play."""

from collections.abc import Iterator, Sequence

from mubc.drawing import game_signs
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import CENTRE, END, GREY, START, Picture, Point, above, beside
from mubc.kit.answer_location import Answer, answer_among, may_be_given_away
from mubc.kit.performance import Performance
from mubc.kit.room_needs import combined
from mubc.kit.row_meanings import has_legend, held_shapes, shape_name, shapes_reached
from mubc.kit.sheet import BODY, Sheet
from mubc.model.deck import Scope
from mubc.model.lesson import ROLES
from mubc.model.shapes import BLOCKS
from mubc.rows.universal_deck import UniversalDeck


class SetupSheet(Sheet):
    def __init__(
        self,
        performance: Performance,
        typesetter: Typesetter,
        paper: Point,
        style: str,
        shapes: str,
        dances: Sequence[Performance],
    ) -> None:
        """`shapes` are those that the cards or mats have rules for."""
        super().__init__(performance, typesetter, paper, performance.words["kit.setup"])
        self.style, self.dances, words = style, dances, self.words
        self.heading(self.title, self.deck.name, is_described=not may_be_given_away(performance))
        self.blocks += [self._facts(shapes), *map(self.notice, self._notices())]
        spares = "blocks_paper" if performance.has_paper_shapes else "blocks"
        areas = [
            (words[f"kit.area_{area}"], words[f"kit.area_{area}_help"])
            for area in (spares, "shapes", "open", style)
        ]
        self.section(words["kit.areas"], [self.tiles(areas)])
        legend = list(self.legend()) if has_legend(self.deck) and not self.deck.is_row else []
        if legend and self.deck.width == 2:
            legend.append(self.prose(words["kit.halves_help"]))
        if self.deck.has_marks:
            legend += [self.prose(f"{words['kit.ring_rule']} {words['kit.marks_help']}")]
        self.section(words["kit.building"], [*self._shapes(shapes), *legend])
        roles = [(words[f"kit.role_{role}"], words[f"kit.role_{role}_help"]) for role in ROLES]
        advice = self.prose(words["kit.roles_help"])
        self.section(words["kit.roles"], [self.tiles(roles), advice], together=2)
        self.section(words["kit.how_to_play"], [self._how_to_play()])
        if performance.is_lesson:
            self.section(words["pack.time"], self.advice_on_time())

    def _facts(self, shapes: str) -> Picture:
        groups, words = self.dances, self.words
        made_of = words.say(f"kit.stacks_of_{self.style}", cards=len(shapes))
        stacks = words.say("kit.stacks", stacks=self.deck.stacks), made_of
        needs = combined((group.covered for group in groups), max)
        return self.facts(needs, [stacks], "any" if len(groups) > 1 else "own")

    def _notices(self) -> Iterator[str]:
        performance, words = self.performance, self.words
        if self.deck.scope is Scope.LISTED_INPUTS:
            yield words.say(
                "kit.row_for" if self.deck.is_row else "kit.tailored",
                inputs=performance.inputs_named,
            )
        elif self.deck.scope is Scope.MATCHING_INPUTS:
            yield words.say("kit.for_one_form", inputs=performance.inputs_named)
        universal = UniversalDeck.of(self.deck)
        if universal.is_reconstruction:
            yield words["kit.reconstruction"]
        elif universal.design and not universal.has_clock:
            yield words.say("kit.shipped_cards", deck=universal.design.name)
        yield from self.open_ends()

    def _shapes(self, printed: str) -> Iterator[Picture]:
        def column(shape: str) -> Picture:
            count = self.typesetter.text(self.words.count(BLOCKS[shape], "block"), 8.5)
            captions = [] if self.performance.has_paper_shapes else [count]
            name = self.typesetter.text(shape_name(self.deck, shape, self.words), 11, bold=True)
            whole = above([game_signs.shape(shape, 36), name, *captions], 3, CENTRE)
            return whole.in_box(self.width / len(BLOCKS))._replace(
                role="shape to learn", name=shape
            )

        deck, rows = self.deck, [group.deck.row for group in self.dances]
        # Without a legend, nothing but the groups' own rows says what may be laid.
        shapes = held_shapes(deck) if has_legend(deck) else shapes_reached(deck, rows)
        yield beside(map(column, shapes))
        if len(shapes) < len(printed):
            yield self.prose(self.words["kit.only_these_shapes"])

    def _ending(self) -> str:
        answer = answer_among(self.dances)
        if self.deck.is_row:
            return self.words[
                "kit.ends_with_tape" if answer is Answer.ROW else "kit.ends_with_table"
            ]
        return self.words[f"kit.ends_with_{answer}"]

    def _how_to_play(self) -> Picture:
        # Only a lesson has paper shapes, and its style is mats.
        style = "mats_paper" if self.performance.has_paper_shapes else self.style
        opening, *steps = self.words[f"kit.play_with_{style}"].split("\n")
        lettered = []
        for letter, step in zip("abcde", steps, strict=True):
            label = self.typesetter.text(f"{letter}.", BODY, bold=True).in_box(22, align=END)
            text = self.typesetter.paragraph(step, BODY, self.width - 28)
            lettered.append(beside([label, text], 6, START))
        stacks = self.deck.stacks
        samples = (
            beside([game_signs.numeral(number, 18), self.typesetter.text(str(number), 8, GREY)], 3)
            for number in sorted({0, min(3, stacks), min(7, stacks), stacks})
        )
        numerals = beside(samples, 10)
        highest = 20 if stacks >= 20 else 5 if stacks >= 5 else 1
        about = f"{self.words['kit.numerals']} {self.words[f'kit.numerals_{highest}']}"
        note = self.typesetter.paragraph(about, 8, self.width - numerals.width - 16, GREY)
        footnote = beside([numerals, note], 16).padded(0, 3)
        return above([self.prose(opening), *lettered, self.prose(self._ending()), footnote], 3)
