"""The XML of JFLAP 4 to 8, read into one kind of automaton whose states may hold automata."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mubc.formats.imported_multitape import check_tapes
from mubc.model.limits import MAX_STATES
from mubc.model.machine import Move, Symbol, TapeAction
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source, plain_text
from mubc.text.xmltree import Element, read_xml
from mubc.wording import Message

BLANK = "□"
KEEP = "~"
MAX_BLOCK_DEPTH = 50

_MOVES = {"L": Move.LEFT, "R": Move.RIGHT, "S": Move.STAY, "": Move.RIGHT}


class Transition(NamedTuple):
    """An arrow that reads `symbols`, or if `negated` any other. A `write` of None keeps it."""

    symbols: tuple[Symbol, ...]
    negated: bool
    variable: str | None
    write: Symbol | None
    move: Move
    target: "Block"
    place: Place


class TapesTransition(NamedTuple):
    actions: tuple[TapeAction, ...]
    target: "Block"
    place: Place


@dataclass(eq=False)
class Block:
    """A state, which is a building block if it has a body."""

    name: str
    order: int
    final: bool
    transitions: list[Transition] = field(default_factory=list)
    body: "JflapAutomaton | None" = None
    # In a machine with several tapes, these stand in place of `transitions`.
    on_tapes: list[TapesTransition] = field(default_factory=list)


@dataclass(eq=False)
class JflapAutomaton:
    """A machine or a block's body. `size` counts states written out, and `depth` nested blocks."""

    blocks: list[Block]
    initial: Block | None
    size: int = 0
    depth: int = 0


class Document:
    """A parsed JFLAP file, whose machine is `top`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.blank = BLANK
        self.tapes = 1
        self.automata: list[JflapAutomaton] = []
        self._bodies: dict[Element, JflapAutomaton | None] = {}
        self._holders: dict[Element, Element | None] = {}
        root = read_xml(source)
        self.is_version_8 = "type" in root.attributes
        self._by_tag = {each.tag: each for each in reversed(list(root.descendants()))}
        self.top = self._version_8(root) if self.is_version_8 else self._classic(root)

    def _error(self, element: Element, message: Message) -> MubcError:
        return MubcError(message, self._place(element))

    def _not_turing(self, element: Element, kind: str) -> MubcError:
        return self._error(element, Message("jflap.not_turing", kind=kind))

    def _place(self, element: Element) -> Place:
        return self.source.place(element.line)

    def _count_tapes(self, holder: Element) -> None:
        if tapes := holder.first("tapes"):
            text = holder.text_of("tapes").strip()
            self.tapes = int(text) if re.fullmatch("[0-9]{1,9}", text) else 0
            check_tapes(self.tapes, self._place(tapes))

    def _classic(self, root: Element) -> JflapAutomaton:
        if (kind := root.text_of("type").strip()).lower() not in ("turing", "turingbb"):
            raise self._not_turing(root.first("type") or root, kind or root.tag)
        self._count_tapes(root)
        return self._automaton(root.first("automaton") or root, 0)

    def _automaton(self, holder: Element, depth: int) -> JflapAutomaton:
        self._bodies[holder] = None
        automaton = JflapAutomaton([], None)
        by_id: dict[str, Block] = {}
        siblings = {child.tag: child for child in holder.children}
        for element in holder.all("state", "block"):
            number = element.attributes.get("id", "").strip()
            block = self._declare(element, number, element.attributes.get("name"), by_id)
            block.final = element.first("final") is not None
            if element.first("initial"):
                if automaton.initial:
                    raise self._error(element, Message("jflap.second_start"))
                automaton.initial = block
            block.body = self._body(element, siblings, depth)
            automaton.size += block.body.size if block.body else 1
            automaton.depth = max(automaton.depth, block.body.depth + 1 if block.body else 0)
            if automaton.size > MAX_STATES or automaton.depth > MAX_BLOCK_DEPTH:
                raise self._too_large(element)
        for element in holder.all("transition"):
            origin, target = (
                self._state(element, element.text_of(e), by_id) for e in ("from", "to")
            )
            fields = self._by_tape(element)
            if self.tapes > 1:
                actions = tuple(map(self._classic_action, fields))
                origin.on_tapes.append(TapesTransition(actions, target, self._place(element)))
            else:
                origin.transitions.append(self._classic_transition(element, target))
        automaton.blocks = list(by_id.values())
        self.automata.append(automaton)
        self._bodies[holder] = automaton
        return automaton

    def _body(
        self, block: Element, siblings: dict[str, Element], depth: int
    ) -> JflapAutomaton | None:
        tag = block.text_of("tag").strip()
        # JFLAP keeps a name's spaces in the tag, and drops them in the body's element.
        name = "".join(tag.split())
        holder = siblings.get(name) or self._by_tag.get(name)
        if holder is None and tag and not tag.startswith("Machine"):
            raise self._error(block, Message("jflap.missing_body", block=tag))
        if holder is None or (holder := self._states_holder(holder)) is None:
            return None
        if holder not in self._bodies:
            if depth >= MAX_BLOCK_DEPTH:
                raise self._too_large(block)
            self._automaton(holder, depth + 1)
        if (body := self._bodies[holder]) is None:
            raise self._error(block, Message("jflap.recursive_block", block=tag))
        if not body.initial:
            raise self._error(holder, Message("jflap.block_without_start", block=tag))
        return body

    def _states_holder(self, named: Element) -> Element | None:
        """The element with a body's states, if any. It is cached: many blocks may name one body."""
        if named not in self._holders:
            holder = named.first("automaton") or named
            self._holders[named] = holder if holder.all("state", "block") else None
        return self._holders[named]

    def _too_large(self, element: Element) -> MubcError:
        message = Message("jflap.blocks_too_large", states=MAX_STATES, depth=MAX_BLOCK_DEPTH)
        return self._error(element, message)

    def _declare(
        self, element: Element, number: str, name: str | None, by_id: dict[str, Block]
    ) -> Block:
        if not number or number in by_id:
            raise self._error(element, Message("jflap.no_id"))
        by_id[number] = Block(self._text(name or f"q{number}"), len(by_id), final=False)
        return by_id[number]

    def _state(self, element: Element, number: str, by_id: dict[str, Block]) -> Block:
        if number.strip() not in by_id:
            raise self._error(element, Message("jflap.unknown_id", id=number))
        return by_id[number.strip()]

    def _text(self, text: str) -> str:
        """The text tidied again, since character references get past the tidying of the file."""
        return plain_text(text, self.source.place()).replace("\n", " ")

    def _symbol(self, element: Element, text: str) -> Symbol:
        if len(text := self._text(text)) > 1:
            raise self._error(element, Message("jflap.not_a_symbol", text=text))
        return text or self.blank

    def _move(self, element: Element, tag: str) -> Move:
        if (text := element.text_of(tag).strip().upper()) not in _MOVES:
            raise self._error(element, Message("jflap.not_a_move", text=text))
        return _MOVES[text]

    def _by_tape(self, transition: Element) -> list[Element]:
        """For each tape, a transition that has only its fields."""
        parts = {str(n + 1): replace(transition, children=[]) for n in range(self.tapes)}
        for each in transition.all("read", "write", "move"):
            part = parts.get(each.attributes.get("tape", "1").strip())
            if part is None or (part.first(each.tag) and (each.tag == "read" or self.tapes > 1)):
                message = Message("jflap.stray_field", tag=each.tag, tapes=self.tapes)
                raise self._error(each, message)
            part.children.append(each)
        return list(parts.values())

    def _classic_action(self, part: Element) -> TapeAction:
        if len(read := part.text_of("read")) > 1:
            message = Message("jflap.read_cut_short", text=read, kept=read[0])
            self.source.warn(message, self._place(part))
        read, write = self._symbol(part, read[:1]), self._symbol(part, part.text_of("write"))
        move = self._move(part, "move")
        return TapeAction(None if read == KEEP else read, None if write == KEEP else write, move)

    def _classic_transition(self, element: Element, target: Block) -> Transition:
        read, variable = element.text_of("read"), None
        place = self._place(element)
        symbols: tuple[Symbol, ...]
        if "}" in read[1:] and not read.startswith("!}"):
            listed, _, variable = read.rpartition("}")
            pieces = [piece.strip() or piece for piece in listed.split(",")]
            symbols = tuple(piece for piece in pieces if len(piece) == 1 and piece != KEEP)
            negated, variable = KEEP in pieces, self._symbol(element, variable.strip())
            symbols = () if negated else symbols
        elif read.startswith("!"):
            symbols, negated = (self._symbol(element, read[1:2]),), True
            if len(read) > 2:
                self.source.warn(Message("jflap.read_cut_short", text=read, kept=read[:2]), place)
        else:
            negated = read == KEEP
            symbols = () if negated else (self._symbol(element, read),)
        if element.attributes.get("block") == "true":
            return Transition(symbols, negated, variable, None, Move.STAY, target, place)
        write, move = self._symbol(element, element.text_of("write")), self._move(element, "move")
        return Transition(
            symbols, negated, variable, None if write == KEEP else write, move, target, place
        )

    def _version_8(self, root: Element) -> JflapAutomaton:
        kinds = {each.attributes.get("type"): each for each in reversed(list(root.descendants()))}
        if "block_tm" in kinds:
            raise self._error(kinds["block_tm"], Message("jflap.blocks_of_version_8"))
        if "turing" not in kinds:
            inner = root.first("structure") if root.attributes["type"] == "editor_panel" else None
            raise self._not_turing(root, (inner or root).attributes.get("type", ""))
        machine = kinds["turing"]
        self._count_tapes(machine)
        parts = {each.attributes.get("type"): each for each in machine.all("structure")}

        def within(part: str, tag: str) -> list[Element]:
            return parts[part].all(tag) if part in parts else []

        if "blank_symbol" in parts:
            self.blank = self._symbol(machine, parts["blank_symbol"].text_of("value"))
        by_id: dict[str, Block] = {}

        def state(element: Element | None) -> Block:
            return self._state(element or machine, element.text_of("id") if element else "", by_id)

        for element in within("state_set", "state"):
            self._declare(element, element.text_of("id").strip(), element.text_of("name"), by_id)
        for element in within("final_states", "state"):
            state(element).final = True
        for element in within("transition_set", "transition"):
            self._count_tapes(element)
            origin, target = state(element.first("from")), state(element.first("to"))
            actions = tuple(self._action_8(element, tape) for tape in range(self.tapes))
            if self.tapes > 1:
                origin.on_tapes.append(TapesTransition(actions, target, self._place(element)))
            else:
                ((read, write, move),) = actions
                transition = Transition(
                    (read or "",), False, None, write, move, target, self._place(element)
                )
                origin.transitions.append(transition)
        initial = next(map(state, within("start_state", "state")), None)
        self.automata.append(JflapAutomaton(list(by_id.values()), initial))
        return self.automata[-1]

    def _action_8(self, element: Element, tape: int) -> TapeAction:
        read, write = (
            self._symbol(element, element.text_of(f"{e}{tape}")) for e in ("read", "write")
        )
        return TapeAction(read, write, self._move(element, f"move{tape}"))
