"""turingmachine.io: a YAML mapping, bare or wrapped in an exported document."""

import re
from collections.abc import Iterator, Mapping

from mubc.formats.imported_machine import Import, Lines
from mubc.formats.turingmachine_io.js_yaml import as_text, entries, is_null
from mubc.model.machine import STUCK, Machine, Move, Rule, State, Symbol
from mubc.text.errors import MubcError, nearest
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import Message

KEYS = ("name", "source code", "input", "blank", "start state", "synonyms", "table", "tapes")
INSTRUCTION_HINT = Message("turingmachine_io.instruction_form")

_MOVES = {"L": Move.LEFT, "R": Move.RIGHT}

# The symbol to write and the state to go to are None where they stay as they are.
Instruction = tuple[Symbol | None, Move, State | None]


def read(source: Source, request: Request) -> Machine:
    given = _settings(source)
    name = given.get("name")
    if "source code" in given:
        source = _unwrapped(given["source code"])
        given = _settings(source)
    if "tapes" in given and as_text(given["tapes"]) != "1":
        raise given["tapes"].error(Message("turingmachine_io.several_tapes"))
    if "input" in given and isinstance(given["input"].value, list):
        raise given["input"].error(Message("turingmachine_io.several_tapes"))
    if "table" not in given:
        raise MubcError(Message("turingmachine_io.no_table"), source.place(1))
    if "blank" not in given:
        raise MubcError(Message("turingmachine_io.no_blank"), source.place(1))
    blank = _symbol(given["blank"], Message("turingmachine_io.the_blank"))
    table = entries(given["table"], Message("turingmachine_io.the_table"))
    if not table:
        raise given["table"].error(Message("turingmachine_io.no_states"))
    reader = _TableReader(table, given.get("synonyms"))
    rules = {state: reader.rules(state, body) for state, (_, body) in table.items()}
    source.check()

    if request.start is not None:
        start = request.start_among(table, source)
    elif "start state" in given:
        start = reader.state(given["start state"])
    else:
        message = Message("turingmachine_io.no_start", first=next(iter(table)))
        raise MubcError(message, source.place(1))
    named = {each for own in rules.values() for read, r in own.items() for each in (read, r.write)}
    imported = Import(source, request, blank, named, _own_inputs(given.get("input")))
    never_matching = {
        s: STUCK for s, (_, body) in table.items() if not rules[s] and _has_keys(body)
    }
    title = name.value if name and isinstance(name.value, str) else ""
    return imported.finish(title, start, rules, reader.lines, never_matching)


def _settings(source: Source) -> dict[str, Node]:
    """The values of KEYS. A key in another letter case, which the site ignores, comes second."""
    found = entries(read_yaml(source), Message("turingmachine_io.the_machine"))
    given = {}
    for text, (key, value) in found.items():
        name = " ".join(text.casefold().split())
        is_empty = is_null(value) and value.value != "~"
        if name in KEYS and not is_empty and (text == name or name not in found):
            given[name] = value
            if text != name:
                message = Message("turingmachine_io.key_case", text=text, key=name)
                source.warn(message, key.place)
    return given


def _unwrapped(code: Node) -> Source:
    text, place = code.text(Message("turingmachine_io.the_source_code")), code.place
    if not place.text[place.column - 1 :].startswith("|"):
        return code.source.inner(text, "source code")
    # A literal block keeps its lines, so errors can point into the file itself.
    return code.source.inner("\n" * code.line + text)


def _has_keys(body: Node) -> bool:
    return isinstance(body.value, tuple) and bool(body.value)


def _own_inputs(node: Node | None) -> list[str]:
    if node is None:
        return []
    text = node.text(Message("turingmachine_io.the_input"))
    on_the_site = as_text(node)
    if on_the_site != text or (node.plain and text == "0"):
        node.source.warn(Message("turingmachine_io.unquoted_input", text=text), node.place)
    return [text]


def _symbol(node: Node, what: Message) -> Symbol:
    text = node.text(what)
    if len(text) != 1:
        text = as_text(node)
    if len(text) != 1 or ord(text) > 0xFFFF:
        raise node.error(Message("turingmachine_io.not_a_symbol", what=what))
    return text


class _TableReader:
    def __init__(self, table: Mapping[State, object], synonyms: Node | None) -> None:
        self.table = table
        self.lines: Lines = {}
        self.synonyms: dict[str, Instruction] = {}
        what = Message("turingmachine_io.the_synonyms")
        found = entries(synonyms, what).items() if synonyms else ()
        self.synonyms = {name: self.instruction(value) for name, (_, value) in found}

    def state(self, node: Node) -> State:
        if (state := as_text(node)) not in self.table:
            message = Message("turingmachine_io.unknown_state", state=state)
            raise node.error(message, nearest(state, self.table))
        return state

    def rules(self, state: State, body: Node) -> dict[Symbol, Rule]:
        rules: dict[Symbol, Rule] = {}
        with body.source.recovering():
            what = Message("turingmachine_io.the_rules", state=state)
            keys = {} if is_null(body) else entries(body, what)
            # JavaScript lists a mapping's whole-number keys first, and the last key wins.
            for text in sorted(keys, key=lambda text: not re.fullmatch("[0-9]", text)):
                key, value = keys[text]
                write, move, target = self.instruction(value)
                for symbol in _symbols_of(text, key):
                    rule = Rule(write or symbol, move, state if target is None else target)
                    if rules.get(symbol, rule) != rule:
                        message = Message("turingmachine_io.two_rules", state=state, symbol=symbol)
                        key.source.warn(message, key.place)
                    rules[symbol], self.lines[state, symbol] = rule, key.line
        return rules

    def instruction(self, node: Node) -> Instruction:
        if isinstance(node.value, str):
            if node.value in _MOVES:
                return None, _MOVES[node.value], None
            if (name := as_text(node)) in self.synonyms:
                return self.synonyms[name]
            hint = nearest(name, [*_MOVES, *self.synonyms]) or INSTRUCTION_HINT
            raise node.error(Message("turingmachine_io.not_an_instruction", text=node.value), hint)
        parts = entries(node, Message("turingmachine_io.an_instruction"))
        for text, (key, _) in parts.items():
            if text not in (*_MOVES, "write"):
                raise key.error(Message("turingmachine_io.unknown_key", key=text), INSTRUCTION_HINT)
        moves = [letter for letter in _MOVES if letter in parts]
        if len(moves) != 1:
            raise node.error(Message("turingmachine_io.not_one_move"), INSTRUCTION_HINT)
        target, what = parts[moves[0]][1], Message("turingmachine_io.the_symbol_to_write")
        return (
            _symbol(parts["write"][1], what) if "write" in parts else None,
            _MOVES[moves[0]],
            None if is_null(target) else self.state(target),
        )


def _symbols_of(text: str, key: Node) -> Iterator[Symbol]:
    if key.plain and key.value == "~":
        key.source.warn(Message("turingmachine_io.bare_tilde"), key.place)
        text = "~"
    pieces: list[str] = []
    for piece in text.split(","):
        if piece == "" and pieces[-1:] == [""]:
            pieces[-1] = ","
        else:
            pieces.append(piece)
    for piece in pieces:
        if len(piece) == 1:
            yield piece
        elif len(meant := piece.strip()) == 1:
            message = Message("turingmachine_io.spaced_symbol", text=piece, symbol=meant)
            key.source.warn(message, key.place)
            yield meant
        else:
            key.source.warn(Message("turingmachine_io.never_matches", text=piece), key.place)
