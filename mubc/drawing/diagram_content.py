"""What a state diagram says: its boxes, arrows and labels, before anything is drawn."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mubc.drawing.labels import (
    ELSE_FROM,
    Highlight,
    Label,
    Style,
    Token,
    labels_of,
    missing_rules,
    short,
    tapes_label,
)
from mubc.machines.outcome_synonyms import ACCEPT, known_answer
from mubc.model.deck import BEFORE_START, HALF_CELL, SHARED, Deck
from mubc.model.kinds import Subject
from mubc.model.machine import HALT, MISTAKE, STUCK, Outcome, Rule, State, Symbol
from mubc.text.tape_spelling import visible
from mubc.wording import Wording, quoted

MOST_ARROWS_TO_A_HALT = 4
# With more, a line in every box makes the type too small, so the key says it once.
MOST_STATES_TO_LABEL_MISSING_RULES = 12
LETTERS_ACROSS_A_CIRCLE = 10
STACK_SIGNS = {SHARED: "joined", HALF_CELL: "half_cell", BEFORE_START: "before_start"}

Marks = Mapping[tuple[State, Symbol], Highlight]


class Box(NamedTuple):
    """A state's box. A stack has a `number`. `labels` are rules written inside, not on arrows."""

    name: str
    number: int | None = None
    outcome: Outcome | None = None
    halts: bool = False
    labels: tuple[Label, ...] = ()
    accepts: bool = False

    def is_doubled(self, style: Style) -> bool:
        """Whether the box has two outlines, which textbooks keep for accepting."""
        return self.accepts if style is Style.TEXTBOOK else self.halts

    def title(self, words: Wording) -> str:
        """The name and the outcome, without the stack's number."""
        outcome = short(words.outcome(self.outcome or ""))
        if self.name and outcome:
            return f"{self.name} ({outcome})"
        # The source's states are often numbers too, which must not pass for the stack's.
        could_mislead = self.number is not None and self.name[:1].isdigit()
        return f"({self.name})" if could_mislead else self.name or outcome

    def title_lines(self, words: Wording) -> list[str]:
        """The title, broken between its words to fit a circle."""
        lines: list[str] = []
        for word in re.findall(r".+?(?:[-_ ]+(?=[^\W\d]|\()|$)", self.title(words), re.DOTALL):
            if lines and len((lines[-1] + word).rstrip()) <= LETTERS_ACROSS_A_CIRCLE:
                lines[-1] += word
            else:
                lines.append(word)
        return [line.rstrip() for line in lines]

    def heading(self, words: Wording) -> str:
        number = "" if self.number is None else f"{self.number} "
        return (number + self.title(words)).rstrip()


@dataclass(frozen=True)
class Diagram:
    """A state diagram before layout. `hidden` are the outcomes whose arrows are left out."""

    title: str
    is_deck: bool
    style: Style
    boxes: Mapping[State, Box]
    arrows: Mapping[tuple[State, State], tuple[Label, ...]]
    start: State
    leaves_cards_out: bool
    hidden: tuple[Outcome, ...]
    # There may be symbols that have no rule, and no label that says so.
    leaves_halts_out: bool
    blank: str

    @property
    def labels(self) -> list[Label]:
        groups = [*self.arrows.values(), *(box.labels for box in self.boxes.values())]
        return [label for group in groups for label in group]

    @property
    def kinds(self) -> set[str]:
        """The kinds of token that its labels have."""
        return {token.kind for label in self.labels for token in label.tokens}

    def notes(self, words: Wording) -> Iterator[str]:
        """The notes of the key, which every format prints."""
        if self.style is Style.TEXTBOOK:
            if any(box.accepts for box in self.boxes.values()):
                yield words["diagrams.key_accepts"]
            if any(box.halts for box in self.boxes.values()):
                yield words["diagrams.key_halts"]
        elif any(box.halts for box in self.boxes.values()):
            yield words["diagrams.key_double_box"]
        yield from self._signs(words)
        if self.leaves_halts_out:
            yield words["diagrams.key_no_rule"]
        if self.hidden:
            outcomes = ", ".join(quoted(short(words.outcome(each))) for each in self.hidden)
            yield words.say("diagrams.key_hidden", outcomes=outcomes)
        if any(label.has_tapes for label in self.labels):
            yield words["diagrams.key_tapes"]
        if self.leaves_cards_out:
            yield words["diagrams.key_unlisted"]
        ends = {box.outcome for box in self.boxes.values()}
        ends |= {text for label in self.labels for kind, text in label.tokens if kind == "halt"}
        if STUCK in ends:
            yield words.say("diagrams.key_stuck", outcome=words.outcome(STUCK))
        marks = {label.mark for label in self.labels}
        yield from (words[f"diagrams.key_{mark}"] for mark in Highlight if mark in marks)

    def _signs(self, words: Wording) -> Iterator[str]:
        """What the words and signs in its labels, and in its stacks' names, stand for."""
        yield from (words[f"diagrams.key_{kind}"] for kind in ("else", "any") if kind in self.kinds)
        if any(Token("symbol", self.blank) in label.tokens for label in self.labels):
            yield words.say("diagrams.key_blank", blank=self.blank)
        names = [box.name for box in self.boxes.values() if self.is_deck]
        for sign, meaning in STACK_SIGNS.items():
            if any(sign in name for name in names):
                yield words.say(f"diagrams.key_{meaning}", sign=sign.strip())


def diagram_of(
    subject: Subject,
    marks: Marks | None = None,
    style: Style = Style.BOXES,
    hide: Collection[Outcome] = (),
) -> Diagram:
    return _DiagramBuilder(subject, marks or {}, style, hide).diagram()


class _DiagramBuilder:
    def __init__(
        self, subject: Subject, marks: Marks, style: Style, hide: Collection[Outcome]
    ) -> None:
        self.deck = subject if isinstance(subject, Deck) else None
        self.machine = subject.outline
        self.source = subject.machine if isinstance(subject, Deck) else subject
        self.marks = marks
        self.style = style
        self.hide = hide
        is_small = len(self.machine.working_states) <= MOST_STATES_TO_LABEL_MISSING_RULES
        self.labels_missing_rules = (
            self.source is self.machine and style is Style.BOXES and is_small
        )
        self.shown = {state: self._shown_rules(state) for state in self.machine.rules}
        self.arrows_into = Counter(to for state in self.shown for to in self._targets(state))

    def diagram(self) -> Diagram:
        machine = self.machine
        left_out = {
            machine.outcome(rule.next)
            for state, symbol, rule in machine.each_rule()
            if symbol not in self.shown[state]
        }
        working = machine.working_states
        left_out |= {
            machine.outcome(state)
            for state in working
            if len(machine.rules[state]) < len(machine.symbols)
        }
        may_lack_rules = self.source is not machine or any(map(self._lacking, working))
        return Diagram(
            short(machine.name),
            self.deck is not None,
            self.style,
            {state: self._box(state) for state in machine.rules if self._has_box(state)},
            {
                (state, target): self._labels(state, target)
                for state in machine.rules
                for target in self._targets(state)
                if not self._is_written_inside(state, target)
            },
            machine.start,
            leaves_cards_out=MISTAKE in left_out and MISTAKE not in self.hide,
            hidden=tuple(outcome for outcome in self.hide if outcome in left_out),
            leaves_halts_out=may_lack_rules and not self.labels_missing_rules,
            blank=short(visible(machine.blank, machine.symbols)),
        )

    def _shown_rules(self, state: State) -> dict[Symbol, Rule]:
        rules = self.machine.rules[state]
        return {
            symbol: rules[symbol]
            for symbol in self.machine.symbols
            if symbol in rules
            and ((state, symbol) in self.marks or not self._is_hidden(rules[symbol].next))
        }

    def _is_hidden(self, state: State) -> bool:
        # A card that correct play never reaches would only be clutter.
        outcome = self.machine.outcome(state) if self.machine.is_halting(state) else None
        return outcome in self.hide or (self.deck is not None and outcome == MISTAKE)

    def _targets(self, state: State) -> list[State]:
        return list(dict.fromkeys(rule.next for rule in self.shown[state].values()))

    def _is_common_halt(self, state: State) -> bool:
        """Whether the state is a halt with so many arrows that they would tangle the rest."""
        if self.style is Style.TEXTBOOK or not self.machine.is_halting(state):
            return False
        most = 1 if self.machine.outcome(state) == STUCK else MOST_ARROWS_TO_A_HALT
        return self.arrows_into[state] > most

    def _is_written_inside(self, state: State, target: State) -> bool:
        return self._is_common_halt(target) or (target == state and self.style is Style.BOXES)

    def _has_box(self, state: State) -> bool:
        if state == self.machine.start or not self.machine.is_halting(state):
            return True
        return self.arrows_into[state] > 0 and not self._is_common_halt(state)

    def _box(self, state: State) -> Box:
        halts, outcome = self.machine.is_halting(state), self.machine.outcome(state)
        accepts = known_answer(outcome) == ACCEPT
        box = Box("", None, outcome, halts, tuple(self._labels_inside(state)), accepts)
        if self.deck:
            number = int(self.machine.label(state))
            name = short(self.deck.stack_names.get(number, ""))
            return box._replace(name=name, number=number, outcome=outcome if halts else None)
        if halts and state in (outcome, f"{HALT} {outcome}"):
            return box
        says_more = outcome not in state and (halts or outcome == ACCEPT)
        return box._replace(name=short(state), outcome=outcome if says_more else None)

    def _labels_inside(self, state: State) -> Iterator[Label]:
        """A box's labels: loops, then common halts, then the halts where there is no rule."""
        machine, targets = self.machine, self._targets(state)
        if state in targets and self._is_written_inside(state, state):
            reads = Counter(self._symbol_read(state, key) for key in self.shown[state])
            is_complete = reads == Counter(self.source.symbols)
            yield from self._labels(state, state, may_say_else=is_complete)
        for target in filter(self._is_common_halt, targets):
            outcome = machine.outcome(target)
            yield from (each.halting(outcome) for each in self._labels(state, target))
        for symbol, mark in self._marks_in(state).items():
            if symbol not in self.shown[state]:
                yield missing_rules(machine, state, [symbol], mark)
        if self.labels_missing_rules and (lacking := self._lacking(state)):
            is_the_rest = len(lacking) + len(self.shown[state]) == len(machine.symbols)
            says_else = is_the_rest and len(lacking) >= ELSE_FROM
            yield missing_rules(machine, state, [] if says_else else lacking)

    def _lacking(self, state: State) -> list[Symbol]:
        """The symbols on which a working state halts for want of a rule, unless they are marked."""
        machine = self.machine
        if machine.is_halting(state) or machine.outcome(state) in self.hide:
            return []
        pairs = (
            (state, symbol) for symbol in machine.symbols if symbol not in machine.rules[state]
        )
        return [pair[1] for pair in pairs if pair not in machine.never and pair not in self.marks]

    def _labels(self, state: State, target: State, may_say_else: bool = False) -> tuple[Label, ...]:
        if (source := self.source).tapes > 1:
            own = (read for read, rule in self.machine.rules[state].items() if rule.next == target)
            actions = (source.actions(state, read) for read in own)
            return tuple(tapes_label(each, source.symbols, self.style) for each in actions)
        shown = self.shown[state].items()
        rules = [
            (self._symbol_read(state, key), rule) for key, rule in shown if rule.next == target
        ]
        marks = self._marks_in(state)
        return tuple(labels_of(self.machine, rules, marks, self.style, may_say_else))

    def _symbol_read(self, state: State, key: Symbol) -> Symbol:
        """The symbol that a rule of the outline reads on the first tape."""
        return self.source.actions(state, key)[0].read or key

    def _marks_in(self, state: State) -> dict[Symbol, Highlight]:
        return {symbol: mark for (where, symbol), mark in self.marks.items() if where == state}
