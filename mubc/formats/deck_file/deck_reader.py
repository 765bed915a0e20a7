"""Reading a deck file, as mubc wrote it or as someone edited it."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar

from mubc.decks.inputs import input_text, with_inputs
from mubc.formats.deck_file.deck_tapes import tape_in, with_lanes
from mubc.formats.deck_file.deck_writer import FORMAT, FORMAT_WITH_TAPES
from mubc.formats.row import read_program, read_shapes
from mubc.model.deck import MAX_STACKS, SHAPES_AS_SYMBOLS, Card, Deck, Legend, RowKey, Scope, Stack
from mubc.model.machine import HALT, Move, Outcome, Symbol, Tape
from mubc.model.row_program import Layout, ring_by_the_rules
from mubc.model.shapes import BLANK, ONE, SHAPES, START_MARKS, ZERO, Row, Shape, spaced, typed_shape
from mubc.text.errors import MubcError, nearest
from mubc.text.input_pattern import InputForm
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import Message

KEYS = (
    *("format", "name", "cards", "row", "ring", "symbols", "outcomes", "scope", "inputs"),
    *("inputs_given", "stack_names", "activities", "universal", "tapes", "marks", "matching"),
    "checksum",
)
READING_KEYS = ("scope", "inputs", "inputs_given", "symbols", "tapes", "universal")
MAYA_ZERO = 0x1D2E0

_MOVES = dict.fromkeys(("left", "l", "←"), Move.LEFT) | dict.fromkeys(
    ("right", "r", "→"), Move.RIGHT
)

Choice = TypeVar("Choice", bound=StrEnum)


def read(source: Source, request: Request) -> Deck:
    root = read_yaml(source)
    version = _format(root)
    empty = Node.absent(source)
    given = dict.fromkeys(KEYS, empty) | root.fields(Message("deck_file.a_deck"), KEYS)
    cards = _cards(given["cards"])
    source.check()
    stacks = range(1, len(cards) // len(SHAPES) + 1)
    _add_outcomes(cards, given["outcomes"])
    key = None if given["universal"] is empty else _row_key(given["universal"])
    legend = _legend(given["symbols"], is_row=key is not None)
    row = _shapes(given["row"], Message("deck_file.the_row")) or BLANK
    if key:
        read_program(row, lambda _: given["row"].place)
    has_marks = _is_yes(given, "marks")
    width = 1 if key else len(next(iter(legend.values())))
    ring = _ring(given["ring"], given["row"], row, 1 if has_marks else width)
    if has_marks and (key or (ring + 1) % width or not row[: ring + 1].endswith(START_MARKS)):
        raise given["row"].error(Message("deck_file.no_marks"))
    scope, matching = _choice(given["scope"], Scope.EVERY_TAPE), None
    if (scope is Scope.MATCHING_INPUTS) != (given["matching"] is not empty and not key):
        at_fault = given["matching"] if given["scope"] is empty else given["scope"]
        raise at_fault.error(Message("deck_file.scope_and_pattern"))
    if scope is Scope.MATCHING_INPUTS:
        matching = given["matching"].text(Message("deck_file.key", key="matching"))
    deck = Deck(
        given["name"].text(Message("deck_file.the_name")) or source.stem or "deck",
        tuple(cards[stack, shape] for stack in stacks for shape in SHAPES),
        row,
        ring,
        legend,
        scope,
        inputs_given=_is_yes(given, "inputs_given"),
        stack_names=dict(_by_stack(given["stack_names"], stacks)),
        activities=dict(_by_stack(given["activities"], stacks)),
        key=key,
        has_row=given["row"] is not empty,
        has_marks=has_marks,
        matching=matching,
    )
    if (version == FORMAT_WITH_TAPES) != (given["tapes"] is not empty):
        raise root.error(Message("deck_file.tapes_mismatch", format=FORMAT_WITH_TAPES))
    return with_inputs(_with_listed(deck, given, has_tapes=version == FORMAT_WITH_TAPES), request)


def with_reading(row: Deck, given: dict[str, Node]) -> Deck:
    """A published row, with what the `READING_KEYS` of a deck file say of it."""
    if (scope := _choice(given["scope"], Scope.EVERY_TAPE)) is Scope.MATCHING_INPUTS:
        raise given["scope"].error(Message("deck_file.scope_and_pattern"))
    legend, key = _legend(given["symbols"], is_row=True), _row_key(given["universal"])
    are_given = _is_yes(given, "inputs_given")
    row = replace(row, legend=legend, key=key, scope=scope, inputs_given=are_given)
    return _with_listed(row, given, has_tapes=not given["tapes"].is_empty)


def _with_listed(deck: Deck, given: dict[str, Node], has_tapes: bool) -> Deck:
    if has_tapes:
        return with_lanes(deck, given["tapes"], given["inputs"])
    form = None
    if deck.matching is not None:
        form = InputForm.checked(deck.matching, deck.symbols, given["matching"].place)
    listed = given["inputs"].items(Message("deck_file.the_inputs"))
    return replace(deck, inputs=tuple(_input(node, deck, form) for node in listed))


def _input(node: Node, deck: Deck, form: InputForm | None) -> Tape:
    tape = tape_in(node, Message("deck_file.an_input"), deck)
    if form and not form.allows(tape):
        raise node.error(form.refusal(input_text(deck, tape)))
    return tape


def _is_yes(given: dict[str, Node], key: str) -> bool:
    return given[key].text(Message("deck_file.key", key=key)).casefold() in ("yes", "true")


def _format(root: Node) -> str:
    """The version, which is read before all else since a later one may have other keys."""
    pairs = root.pairs(Message("deck_file.a_deck"))
    node = next((value for key, value in pairs if str(key.value).lower() == "format"), None)
    if node is None:
        raise root.error(Message("deck_file.no_format", format=FORMAT))
    version = node.text(Message("deck_file.the_format"))
    if version.casefold() not in (FORMAT, FORMAT_WITH_TAPES):
        known = {"oldest": FORMAT, "newest": FORMAT_WITH_TAPES}
        raise node.error(Message("deck_file.unknown_format", format=version, **known))
    return version.casefold()


def _cards(node: Node) -> dict[tuple[Stack, Shape], Card]:
    source = node.source
    cards: dict[tuple[Stack, Shape], Card] = {}
    lines: dict[tuple[Stack, Shape], Node] = {}
    if not (items := node.items(Message("deck_file.the_cards"))):
        raise node.error(Message("deck_file.no_cards"))
    for line in items:
        with source.recovering():
            card = _card(line)
            if card[:2] in cards:
                message = Message("deck_file.second_card", stack=card.stack, shape=card.shape)
                raise MubcError(message, line.place, earlier=lines[card[:2]].place)
            cards[card[:2]], lines[card[:2]] = card, line
    source.check()
    stacks = max(card.stack for card in cards.values())
    for stack in range(1, stacks + 1):
        if missing := [shape for shape in SHAPES if (stack, shape) not in cards]:
            near = next(line for (other, _), line in lines.items() if other >= stack)
            filler = str(Card(stack, missing[0], 0, missing[0], Move.LEFT))
            shapes = spaced("".join(missing))
            message = Message("deck_file.missing_card", stack=stack, shapes=shapes, filler=filler)
            source.report(near.error(message))
    for pair, card in cards.items():
        if card.next > stacks:
            message = Message("deck_file.unknown_stack", stack=card.next, stacks=stacks)
            source.report(lines[pair].error(message))
    return cards


def _card(line: Node) -> Card:
    words = line.text(Message("deck_file.a_card")).split()
    if len(words) != 5:
        raise line.error(Message("deck_file.field_count", count=len(words)))
    stack, target = _stack(words[0], line), _stack(words[2], line)
    if stack == 0:
        raise line.error(Message("deck_file.card_for_halt"))
    if (move := _MOVES.get(words[4].casefold())) is None:
        raise line.error(Message("deck_file.not_a_direction", text=words[4]))
    outcome = None if target else HALT
    return Card(stack, _shape(words[1], line), target, _shape(words[3], line), move, outcome)


def _stack(word: str, node: Node) -> Stack:
    if len(word) == 1 and 0 <= ord(word) - MAYA_ZERO < 20:
        return ord(word) - MAYA_ZERO
    if not re.fullmatch("[0-9]{1,9}", word):
        raise node.error(Message("deck_file.not_a_stack", text=word))
    if int(word) > MAX_STACKS:
        raise node.error(Message("deck_file.stack_too_high", text=word, limit=MAX_STACKS))
    return int(word)


def _shape(word: str, node: Node) -> Shape:
    if shape := typed_shape(word):
        return shape
    raise node.error(Message("row_file.not_a_shape", text=word))


def _shapes(node: Node, what: Message) -> Row:
    return read_shapes(node.text(what), lambda _: node.place)


def _add_outcomes(cards: dict[tuple[Stack, Shape], Card], node: Node) -> None:
    seen: set[tuple[Stack, Shape]] = set()
    for key, value in node.pairs(Message("deck_file.the_outcomes")):
        words = key.text(Message("deck_file.a_halting_card")).split()
        pair = (_stack(words[0], key), _shape(words[1], key)) if len(words) == 2 else None
        if pair is None or pair not in cards:
            raise key.error(Message("deck_file.unknown_card"))
        _refuse_repeat(pair, seen, key)
        seen.add(pair)
        if cards[pair].next:
            node.source.warn(Message("deck_file.outcome_without_halt"), key.place)
        else:
            cards[pair] = cards[pair]._replace(outcome=_outcome(value))


def _outcome(node: Node) -> Outcome:
    return node.text(Message("deck_file.an_outcome")) or HALT


def _legend(node: Node, is_row: bool) -> Legend:
    if not (pairs := node.pairs(Message("deck_file.the_symbols"))):
        return {"0": ZERO, "1": ONE} if is_row else SHAPES_AS_SYMBOLS
    legend: dict[Symbol, Row] = {}
    width = 0
    for key, value in pairs:
        symbol = key.text(Message("deck_file.a_symbol"))
        code = _shapes(value, Message("deck_file.a_code"))
        width = width or len(code)
        _refuse_repeat(symbol, legend, key)
        if not symbol or not code or len(code) != width:
            raise value.error(Message("deck_file.code_length", symbol=symbol, length=len(code)))
        if code in legend.values():
            raise value.error(Message("deck_file.shared_code", shapes=spaced(code)))
        if is_row and code.strip(ZERO + ONE):
            raise value.error(Message("deck_file.code_not_bits"))
        legend[symbol] = code
    if BLANK * width not in legend.values():
        raise node.error(Message("deck_file.no_blank", shapes=spaced(BLANK * width)))
    return legend


def _ring(node: Node, row_node: Node, row: Row, width: int) -> int:
    if node.is_empty:
        ring = ring_by_the_rules(row) if len(row) > 1 else 0
        if ring is None:
            raise row_node.error(Message("deck_file.no_ring"))
    else:
        text = node.text(Message("deck_file.the_ring"))
        ring = int(text) - 1 if re.fullmatch("[0-9]{1,9}", text) else -1
    if not 0 <= ring < len(row):
        raise node.error(Message("deck_file.ring_off_row", length=len(row)))
    if ring % width:
        raise node.error(Message("deck_file.ring_inside_cell", width=width))
    return ring


def _row_key(node: Node) -> RowKey:
    given = node.fields(Message("deck_file.key", key="universal"), ("layout", "outcomes", "states"))
    empty = Node.absent(node.source)
    outcomes: dict[Row, Outcome] = {}
    for key, value in given.get("outcomes", empty).pairs(Message("deck_file.the_outcomes")):
        _refuse_repeat(condition := _shapes(key, Message("deck_file.a_condition")), outcomes, key)
        outcomes[condition] = _outcome(value)
    names: dict[Row, str] = {}
    for key, value in given.get("states", empty).pairs(Message("deck_file.key", key="states")):
        _refuse_repeat(bits := _shapes(key, Message("formats.this")), names, key)
        if name := value.text(Message("formats.this")):
            names[bits] = name
    return RowKey(_choice(given.get("layout", empty), Layout.PLAIN), outcomes, names)


def _choice(node: Node, default: Choice) -> Choice:
    text = node.text(Message("formats.this")).casefold()
    try:
        return type(default)(text or default)
    except ValueError:
        names = list(map(str, type(default)))
        message = Message("deck_file.not_a_choice", text=text, choices=names)
        raise node.error(message, nearest(text, names)) from None


def _by_stack(node: Node, stacks: range) -> Iterator[tuple[Stack, str]]:
    seen: set[Stack] = set()
    for key, value in node.pairs(Message("formats.this")):
        _refuse_repeat(stack := _stack(key.text(Message("deck_file.a_stack")), key), seen, key)
        seen.add(stack)
        if stack not in stacks:
            node.source.warn(Message("deck_file.ignored_stack", stack=stack), key.place)
        elif text := value.text(Message("formats.this")):
            yield stack, text


def _refuse_repeat(item: object, seen: Container[object], key: Node) -> None:
    if item in seen:
        raise key.error(Message("deck_file.given_twice"))
