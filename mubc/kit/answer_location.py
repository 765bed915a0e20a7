"""Where a group finds its answer when the dance is over: in the row, or in how it ended."""

import re
from collections.abc import Sequence
from enum import StrEnum

from mubc.engine.ending import Ending
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import held_shapes, spelling
from mubc.machines.outcome_synonyms import known_answer
from mubc.model.deck import Deck, Scope
from mubc.model.machine import FOREVER, HALT, MISTAKE, STUCK
from mubc.model.shapes import BLANK, ONE
from mubc.wording import Wording

# Outcomes such as balanced and unbalanced, or par and impar, are a yes and a no.
NEGATION = re.compile(r"(?:un|in|im|des|no[nt]?)[-_ ]?")


class Answer(StrEnum):
    """The kind of answer that a deck gives."""

    ROW = "row"
    YES_OR_NO = "yes_or_no"
    # The outcome tells something, and the cards do not show whether the row does too.
    OUTCOME = "outcome"


def kind_of_answer(deck: Deck) -> Answer:
    if deck.is_row:
        outcomes = set(deck.row_outcomes.values())
    else:
        held = held_shapes(deck)
        outcomes = {card.outcome for card in deck.cards if card.outcome and card.shape in held}
    outcomes -= {MISTAKE, FOREVER}
    named = outcomes - {HALT, STUCK}
    denied = {each[prefix.end() :] for each in named if (prefix := NEGATION.match(each))}
    if any(map(known_answer, named)) or denied & named:
        return Answer.YES_OR_NO
    # A deck for some inputs may have lost the outcomes of the others.
    may_differ = len(outcomes) > 1 or deck.scope is not Scope.EVERY_TAPE
    return Answer.OUTCOME if named and may_differ else Answer.ROW


def answer_among(dances: Sequence[Performance]) -> Answer:
    """The kind of answer of these dances. A machine that only accepts may well compute a row."""
    only_accepts = {each.covered.end.outcome for each in dances} == {"accept"}
    return Answer.OUTCOME if only_accepts else kind_of_answer(dances[0].deck)


def answer_text(deck: Deck, end: Ending, kind: Answer, words: Wording) -> str:
    """A dance's answer as it is said aloud: only that part of its result which tells it."""
    if end.outcome is None:
        outcome = words.say("kit.after", steps=end.steps)
    elif kind is Answer.YES_OR_NO:
        return words["kit.no"] if end.outcome == STUCK else words.outcome(end.outcome)
    else:
        outcome = words.outcome(end.outcome)
    if (tape := spelling(deck, end, words)) is None:
        return outcome
    tape = tape or words["kit.empty"]
    return tape if kind is Answer.ROW and end.halted else f"{outcome}: {tape}"


def may_be_given_away(performance: Performance) -> bool:
    """Whether the description may tell an answer, as "It turns ◫ into ◫ ◫" and "13 ones" do."""
    text = "".join(performance.description.split())
    if performance.deck.is_row:
        return re.search(rf"[{BLANK}{ONE}\d]", text) is not None
    last_rows = (group.covered.end.row or "" for group in performance.groups)
    return (BLANK in text or ONE in text) and any(row.strip(BLANK) in text for row in last_rows)
