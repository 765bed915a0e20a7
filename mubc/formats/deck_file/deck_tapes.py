"""Reading a deck file's inputs, and the part of it that says where several tapes lie."""

import re
from dataclasses import replace

from mubc.model.deck import Deck, Scope
from mubc.model.machine import Tape
from mubc.model.row_program import Layout
from mubc.model.tape_lanes import Lane, Lanes
from mubc.text.tape_spelling import read_tape
from mubc.text.yamltree import Node
from mubc.wording import Message

KEYS = ("first", "last", "input", "mark", "marked")
TAPE_HINT = Message("deck_file.tape_form")
MOST_CELLS = 3_000_000


def tape_in(node: Node, what: Message, deck: Deck) -> Tape:
    return read_tape(node.text(what), deck.symbols, replace(node.place, column=0))


def with_lanes(deck: Deck, tapes: Node, inputs: Node) -> Deck:
    if deck.scope is not Scope.LISTED_INPUTS or deck.layout is not Layout.PLAIN:
        raise tapes.error(Message("deck_file.tapes_need_inputs"))
    listed = tuple(_lane(node, deck) for node in tapes.items(Message("deck_file.the_tapes")))
    try:
        lanes = Lanes(listed)
    except ValueError as error:
        raise tapes.error(Message(f"deck_file.{error}"), TAPE_HINT) from None
    nodes = inputs.items(Message("deck_file.the_inputs"))
    return replace(deck, lanes=lanes, inputs=tuple(_input(node, deck, lanes) for node in nodes))


def _lane(node: Node, deck: Deck) -> Lane:
    given = node.fields(Message("deck_file.a_tape"), KEYS)

    def cell(key: str) -> int:
        text = given[key].text(Message("deck_file.key", key=key)) if key in given else ""
        if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= MOST_CELLS:
            raise given.get(key, node).error(Message("deck_file.not_a_cell", key=key), TAPE_HINT)
        return int(text) - 1

    mark = given["mark"].text(Message("deck_file.the_mark")) if "mark" in given else ""
    if mark in ("", deck.blank) or ("marked" in given and mark not in deck.legend):
        raise given.get("mark", node).error(Message("deck_file.unknown_mark"), TAPE_HINT)
    marked_at = cell("marked") if "marked" in given else None
    return Lane(cell("first"), cell("last"), cell("input"), mark, marked_at)


def _input(node: Node, deck: Deck, lanes: Lanes) -> Tape:
    items = node.items(Message("deck_file.an_input"))
    parts = [tape_in(each, Message("deck_file.a_tape"), deck) for each in items]
    laid = lanes.lay(tuple(part.cells for part in parts), deck.blank)
    if laid is None or any(part.head for part in parts):
        raise node.error(Message("deck_file.input_does_not_fit"))
    return laid
