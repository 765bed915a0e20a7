"""The data that the player's script reads. web/deck.js describes it from the other side."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from mubc.decks.inputs import form_of, places_ring_by_the_rules
from mubc.kit.group_tag import group_names
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import shape_name
from mubc.model.deck import Deck, Scope
from mubc.model.lesson import LessonPlan
from mubc.model.machine import Symbol, Tape
from mubc.model.shapes import BLANK, SHAPES, Row, typed_shape
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.tape_spelling import UNTYPABLE_BLANKS, visible
from mubc.wording import Wording

LARGEST_EXACT_NUMBER = 2**53 - 1
# What the player says in the same words as the printed cards.
CARD_WORDS = ("state", "active_shape", "new_shape", "move_ring", "new_state", "unchanged")
COMMON_WORDS = ("left", "right", "halt", "stuck", "stuck_means", "forever", "mistake")
LANE_WORDS = ("tape_number", "head_mark", "tapes_help")

_DIGITS = str.maketrans(SHAPES, "012345")
_KEYS_FOR_SHAPES = "01vVxX×*∗yY∇"


def player_words(words: Wording) -> dict[str, str]:
    cards = {key: words[f"kit.{key}"] for key in CARD_WORDS}
    common = {key: words[f"common.{key}"] for key in COMMON_WORDS + LANE_WORDS}
    return cards | common | words.topic("player")


def player_data(performance: Performance, plan: LessonPlan | None = None) -> dict[str, Any]:
    deck, words = performance.deck, performance.words
    as_on_mats = {f"shape_{at}": shape_name(deck, shape, words) for at, shape in enumerate(SHAPES)}
    universal = UniversalDeck.of(deck)
    data = {
        "shapes": SHAPES,
        "cards": [
            {
                "next": card.next,
                "write": SHAPES.index(card.write),
                "move": card.move,
                "outcome": card.outcome,
                "readable": deck.is_row and universal.can_read(card.stack, card.shape),
            }
            for card in deck.cards
        ],
        "legend": [_entry(deck, symbol) for symbol in deck.symbols],
        "width": deck.width,
        "layout": deck.layout if deck.is_row else None,
        "conditions": {_digits(bits): outcome for bits, outcome in deck.row_outcomes.items()},
        "lanes": _lanes(deck),
        "starts": list(_rounds(performance, plan) if plan else map(_start, performance.groups)),
        "takesAnyTape": deck.scope is Scope.EVERY_TAPE,
        "placesRingByRule": places_ring_by_the_rules(deck),
        "standIns": stand_ins(deck.symbols),
        # A limit in the source's steps is known only for the listed inputs.
        "maxSteps": _js_number(performance.max_steps) if performance.source_steps is None else None,
        "pace": performance.pace,
    }
    return data | {
        "fingerprint": sha256(json.dumps(data).encode()).hexdigest()[:16],
        "form": _form(performance),
        "phases": [universal.phases.get(card[:2]) for card in deck.cards] if deck.is_row else [],
        "cycleEndsOnWall": universal.has_clock,
        "hasMarks": deck.has_marks,
        "activities": [performance.activities[stack] for stack in range(1, deck.stacks + 1)],
        "words": player_words(words) | (as_on_mats if performance.is_lesson else {}),
    }


def _rounds(performance: Performance, plan: LessonPlan) -> Iterator[dict[str, Any]]:
    """A lesson's dances in the order of its pack, each named for who dances it."""
    words, dances = performance.words, performance.groups
    if plan.warm_up:
        yield _start(dances[plan.warm_up.dance], words["pack.warm_up_name"])
    for dance in dict.fromkeys(group.dance for group in plan.groups):
        numbers = [at for at, group in enumerate(plan.groups, 1) if group.dance == dance]
        yield _start(dances[dance], group_names(numbers, words))


def _start(group: Performance, title: str = "") -> dict[str, Any]:
    deck, cost = group.deck, group.whole
    return {
        "name": ": ".join(filter(None, [title, group.own_input])) or deck.row,
        "tapes": _tapes(deck),
        "row": _digits(deck.row),
        "ring": deck.ring,
        "steps": _js_number(group.max_steps if cost.steps is None else cost.steps),
        "maxSteps": _js_number(group.max_steps),
        "endless": cost.end.never_ends,
    }


def _form(performance: Performance) -> dict[str, Any] | None:
    """The pattern as an automaton, since JavaScript's regular expressions mean other things."""
    if (form := form_of(performance.deck)) is None:
        return None
    return {
        "arrows": {
            state: [own.get(symbol) for symbol in form.symbols]
            for state, own in form.arrows.items()
        },
        "finals": sorted(form.finals),
        "examples": performance.inputs_named,
    }


def _tapes(deck: Deck) -> list[dict[str, Any]] | None:
    if deck.tape is None:
        return None
    contents = deck.lanes and deck.lanes.input_of(deck.tape, deck.blank)
    tapes = map(Tape, contents) if contents else [deck.tape]
    return [tape.trimmed(deck.blank)._asdict() for tape in tapes]


def _entry(deck: Deck, symbol: Symbol) -> dict[str, Any]:
    return {
        "symbol": symbol,
        "shown": visible(symbol, deck.symbols),
        "code": _digits(deck.legend[symbol]),
        "isMark": deck.lanes is not None and symbol in deck.lanes.marks,
    }


def _lanes(deck: Deck) -> list[dict[str, int]]:
    if deck.lanes is None:
        return []
    # A universal row's cells are numbered back from its first ▽.
    shift = deck.lanes.width if deck.is_row else 0
    return [{"first": lane.first - shift, "last": lane.last - shift} for lane in deck.lanes.lanes]


def stand_ins(symbols: Sequence[Symbol]) -> dict[str, Symbol]:
    """The symbols that cannot be typed, by the keys that stand for them."""
    if symbols[0] in UNTYPABLE_BLANKS:
        return {"_": symbols[0]}
    keys = _KEYS_FOR_SHAPES if symbols[0] == BLANK else ""
    return {key: shape for key in keys if (shape := typed_shape(key)) and shape in symbols}


def _digits(row: Row) -> str:
    return row.translate(_DIGITS)


def _js_number(steps: int | None) -> int | None:
    return None if steps is None else min(steps, LARGEST_EXACT_NUMBER)
