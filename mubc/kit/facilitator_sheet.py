"""The facilitator's key: the room's totals, each group's answer and score, and the diagram."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from mubc.decks.row_account import account_of
from mubc.drawing.diagram_content import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import GREY, START, Picture, Point, above, beside, rule
from mubc.drawing.state_diagram import DiagramPainter
from mubc.drawing.timeline import Timeline
from mubc.kit.answer_location import answer_among, answer_text
from mubc.kit.group_tag import group_names
from mubc.kit.performance import Performance
from mubc.kit.room_needs import Needs, combined
from mubc.kit.row_meanings import ending
from mubc.kit.row_pictures import RowPainter
from mubc.kit.row_words import ending_sentence, quintuple_sentence, step_columns
from mubc.kit.sheet import BODY, GAP, Sheet
from mubc.rows.universal_deck import UniversalDeck

SHAPES_IN_LAST_ROWS = 3_000
SHORTEST_LAST_ROW = 200
MOST_SCORES = 12
MOST_ROW_STEPS = 40
# In letters. A longer tape goes on in another line.
WIDEST_COLUMN = 60
# The heading of each column of the table, and its share of the width.
COLUMNS = {"group": 0.08, "input": 0.22, "time": 0.15, "blocks": 0.1, "metres": 0.1, "answer": 0.35}
# The diagram shares a page only if it is then drawn at least this large.
SMALLEST_SCALE = 0.7


class FacilitatorSheet(Sheet):
    def __init__(
        self,
        groups: Sequence[Performance],
        typesetter: Typesetter,
        paper: Point,
        warm_ups: Sequence[Performance] = (),
    ) -> None:
        """Several `groups` may have the same dance. A lesson's key has only the answers."""
        super().__init__(groups[0], typesetter, paper, groups[0].words["kit.facilitator"])
        self.groups, self.answer = groups, answer_among([*warm_ups, *groups])
        words, is_lesson = self.words, self.performance.is_lesson
        self.heading(self.title, self.deck.name)
        if not is_lesson:
            totals = combined((group.covered for group in groups), sum)
            count = words.count(len(groups), "group"), words["kit.fact_groups"]
            facts = self.facts(totals, [count], "all") if len(groups) > 1 else self.facts(totals)
            self.blocks += [facts, *map(self.notice, self.open_ends())]
        if UniversalDeck.of(self.deck).is_reconstruction:
            self.blocks.append(self.notice(words["kit.own_cards"]))
        if len(groups) > 1 and not is_lesson:
            self.section(words["kit.answers"], list(self._table(groups)), together=2)
        dances = [*warm_ups, *{id(group): group for group in groups}.values()]
        rows = [block for dance in dances for block in self._last_row(dance)]
        self.section(words["kit.last_rows" if len(dances) > 1 else "kit.last_row"], rows)
        if is_lesson:
            return
        if self.deck.is_row:
            told = [block for dance in dances[:MOST_SCORES] for block in self._row_steps(dance)]
            self.section(words["kit.row_steps"], [*self._quintuples(), *told])
        self.section(words["score.title"], list(self._scores(dances)), together=2)
        # The cards matter more than the diagram, and the command says what to install.
        with suppress(NoGraphvizError):
            self.section(words["kit.diagram"], [self._diagram()])

    def _table(self, groups: Sequence[Performance]) -> Iterator[Picture]:
        words = self.words

        def table_row(texts: Mapping[str, str], bold: bool = False) -> Picture:
            return self._table_row(((texts[name], part) for name, part in COLUMNS.items()), bold)

        yield table_row({name: words[f"kit.{name}"] for name in COLUMNS}, bold=True)
        for number, group in enumerate(groups, 1):
            needs, end = Needs.of(group.covered), group.covered.end
            yield table_row(
                {
                    "group": str(number),
                    "input": group.own_input,
                    "time": words.duration(needs.steps * group.pace),
                    "blocks": words.number(needs.blocks) + ("" if needs.blocks_are_exact else "+"),
                    "metres": words.number(group.room.metres(needs.shapes)),
                    "answer": answer_text(group.deck, end, self.answer, words),
                }
            )

    def _table_row(self, cells: Iterable[tuple[str, float]], bold: bool) -> Picture:
        """Each cell is a text, and its share of the width."""
        widths = ((text, share * self.width) for text, share in cells)
        boxes = (
            self.typesetter.paragraph(text, 8.5, width - 6, bold=bold).in_box(width, align=START)
            for text, width in widths
        )
        return above([beside(boxes, align=START), rule(self.width)], 3)

    def _quintuples(self) -> Iterator[Picture]:
        quintuples, words = self.deck.program.quintuples, self.words
        for number, each in enumerate(quintuples[:MOST_ROW_STEPS], 1):
            name = words.say("kit.part_quintuple", number=number).capitalize()
            yield self.prose(f"{name}.  {words(quintuple_sentence(each))}")
        if len(quintuples) > MOST_ROW_STEPS:
            yield self.prose(words.say("kit.more_quintuples", most=MOST_ROW_STEPS))
        yield self.prose(words["kit.row_steps_help"])

    def _row_steps(self, group: Performance) -> Iterator[Picture]:
        account = account_of(group.deck, group.covered.end.steps, MOST_ROW_STEPS)
        columns = step_columns(account, group.pace, self.words).values()
        sizes = [min(WIDEST_COLUMN, max(map(len, column))) + 3 for column in columns]
        shares = [size / sum(sizes) for size in sizes]
        heading, first, *rest = (
            self._table_row(zip(line, shares, strict=True), bold=not number)
            for number, line in enumerate(zip(*columns, strict=True))
        )
        titles = [self._title(group)] if len(self.groups) > 1 else []
        yield from (above([*titles, heading, first], GAP), *rest)
        yield self.prose(self.words(ending_sentence(account, group.pace)))

    def _last_row(self, group: Performance) -> list[Picture]:
        words, cost, groups = self.words, group.covered, len(self.groups)
        end = cost.end
        assert end.row is not None and end.ring is not None
        stack = "" if end.halted else f"{words['kit.stack']} {end.state}"
        first, *rest = RowPainter(group.deck, words, self.typesetter).lines(
            end.row,
            end.ring,
            cost.shapes_before,
            size=18 if cost.shapes <= 20 else 12,
            width=self.width,
            most=max(SHORTEST_LAST_ROW, SHAPES_IN_LAST_ROWS // groups),
            explained_after=end.steps if end.tape is not None or group.deck.is_row else None,
        )
        captions = [self._title(group, words.say("kit.after", steps=end.steps), stack)]
        told = ending(group.deck, end, words)
        if group.is_lesson and end.halted:
            told = words.say(
                "pack.answer_is", answer=answer_text(group.deck, end, self.answer, words)
            )
        captions += map(self.prose, filter(None, [told]))
        return [above([Picture(0, 1), *captions, first], 3), *rest]

    def _scores(self, groups: Sequence[Performance]) -> Iterator[Picture]:
        words = self.words
        yield self.typesetter.paragraph(words["score.help"], 8, self.width, GREY)
        for group in groups[:MOST_SCORES]:
            if not group.score.holds:
                continue
            timeline = Timeline(group.score, group.pace, self.width, self.typesetter, words)
            first, *rest = timeline.systems()
            titles = [self._title(group)] if len(groups) > 1 else []
            yield from (above([*titles, self.prose(timeline.caption()), first], 3), *rest)
        if len(groups) > MOST_SCORES:
            yield self.prose(words.say("score.first_groups", groups=MOST_SCORES))

    def _title(self, group: Performance, *more: str) -> Picture:
        numbers = [number for number, each in enumerate(self.groups, 1) if each is group]
        name = group_names(numbers, self.words) if numbers else self.words["pack.warm_up"]
        parts = [name if len(self.groups) > 1 or group.is_lesson else "", group.own_input, *more]
        return self.typesetter.paragraph(
            "  ·  ".join(filter(None, parts)), BODY, self.width, bold=True
        )

    def _diagram(self) -> Picture:
        painter = DiagramPainter(self.typesetter, self.words, self.performance.layout)
        diagram = diagram_of(self.deck)
        key = painter.key(diagram, self.width)
        around = key.height + 8 * GAP
        height = self.height - around
        graph = painter.graph(diagram, (self.width, height)).within(self.width, height)
        if (room := self.room_left() - around) >= SMALLEST_SCALE * graph.height:
            graph = graph.within(self.width, room)
        return above([graph.in_box(self.width), key], 8)
