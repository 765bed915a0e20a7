"""Automatarium's projects: one JSON object, read as the YAML that it also is."""

import re
from collections.abc import Mapping
from string import ascii_letters, digits
from typing import NamedTuple

from mubc.formats.imported_machine import Import, WrittenRule
from mubc.machines.walk import fresh_name
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Move, Rule, State, Symbol
from mubc.text.errors import MubcError, Place
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import Message

BLANK = "□"

_MOVES = {"L": Move.LEFT, "R": Move.RIGHT, "S": Move.STAY}
_IN_ORDER = digits + ascii_letters
_RANGE = r"\[[0-9a-zA-Z]-[0-9a-zA-Z]\]"
_EXCLUSIONS = re.compile(rf"(?:!(?:{_RANGE}|\([^!](?:&[^!])*\)|[^!]))+")


class _Object:
    """A JSON object. The app keeps much else in one, so keys not asked for are ignored."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._values: dict[str, Node] = {}
        for key, value in node.pairs(Message("automatarium.this_value")):
            name = key.text(Message("yaml.a_key")).casefold()
            if self._values.setdefault(name, value) is not value:
                raise key.error(Message("yaml.repeated_key", name=name))

    def __getitem__(self, key: str) -> Node:
        if key.casefold() not in self._values:
            raise self.node.error(Message("automatarium.missing_key", key=key))
        return self.get(key)

    def get(self, key: str) -> Node:
        """The key's value, which is empty if the key is missing or null."""
        node = self._values.get(key.casefold())
        if node is None or (node.plain and node.value == "null"):
            return Node("", self.node.source, (node or self.node).line, 0, plain=True)
        return node

    def text(self, key: str) -> str:
        return self.get(key).text(f"'{key}'").strip()

    def objects(self, key: str) -> "list[_Object]":
        return list(map(_Object, self[key].items(f"'{key}'")))


class _Transition(NamedTuple):
    """An arrow of the project. It reads `symbols`, or if `negated` all others."""

    state: State
    symbols: tuple[Symbol, ...]
    negated: bool
    rule: Rule
    place: Place


def read(source: Source, request: Request) -> AnyMachine:
    project = _Object(read_yaml(source))
    if not project.get("projects").is_empty:
        raise MubcError(Message("automatarium.module"), source.place())
    config = _Object(project.get("config"))
    kind = project.get("projectType") if project.text("projectType") else config["type"]
    if (text := kind.text("'type'").strip()).upper() != "TM":
        raise kind.error(Message("automatarium.not_turing", kind=text))
    names, labels, final = _states(project, config.text("statePrefix") or "q")
    transitions = []
    for each in project.objects("transitions"):
        with source.recovering():
            transitions.append(_transition(each, names))
    source.check()

    named = {symbol for each in transitions for symbol in (*each.symbols, each.rule.write)}
    own_inputs = [*filter(None, [_Object(project.get("tests")).text("single")])]
    wildcards = any(each.negated for each in transitions)
    imported = Import(source, request, BLANK, named, own_inputs, wildcards=wildcards)
    rules: dict[State, list[WrittenRule]] = {name: [] for name in names.values()}
    written = 0
    for state, symbols, negated, rule, place in transitions:
        if state in final:
            source.warn(Message("automatarium.leaves_final_state", state=state), place)
            continue
        reads = [each for each in imported.symbols if each not in symbols] if negated else symbols
        rules[state] += (WrittenRule(symbol, rule, place) for symbol in reads)
        imported.check_size(len(rules), written := written + len(reads))
    start = _start(project, names) if request.start is None else request.start_among(rules, source)
    name = _Object(project.get("meta")).text("name")
    return imported.finish_with_rivals(name, start, rules, final, labels)


def _states(project: _Object, prefix: str) -> tuple[dict[str, State], dict[State, str], set[State]]:
    """Each state's name by its id, the labels of namesakes, and the final states."""
    names: dict[str, State] = {}
    wanted: dict[State, str] = {}
    final = set()
    for each in project.objects("states"):
        if (number := each["id"].text("'id'")) in names:
            raise each["id"].error(Message("automatarium.id_twice", id=number))
        label = " ".join(each.text("name").split()) or prefix + number
        names[number] = name = fresh_name(label, wanted)
        wanted[name] = label
        if (is_final := each.text("isFinal").lower()) not in ("true", "false", ""):
            raise each["isFinal"].error(Message("automatarium.not_a_truth", text=is_final))
        if is_final == "true":
            final.add(name)
    return names, {name: label for name, label in wanted.items() if name != label}, final


def _start(project: _Object, names: Mapping[str, State]) -> State:
    if not project.text("initialState"):
        first = next(iter(names.values()), None)
        hint = None if first is None else Message("automatarium.mark_a_start", state=first)
        raise MubcError(Message("automatarium.no_start"), project.node.source.place(), hint)
    return _state(project["initialState"], names)


def _state(node: Node, names: Mapping[str, State]) -> State:
    if (number := node.text(Message("automatarium.this_value"))) not in names:
        raise node.error(Message("automatarium.unknown_id", id=number))
    return names[number]


def _transition(given: _Object, names: Mapping[str, State]) -> _Transition:
    state, target = (_state(given[key], names) for key in ("from", "to"))
    if len(write := given["write"].text("'write'").strip()) > 1:
        raise given["write"].error(Message("automatarium.not_a_symbol", text=write))
    if (direction := given["direction"].text("'direction'").strip().upper()) not in _MOVES:
        raise given["direction"].error(Message("automatarium.not_a_move", text=direction))
    rule = Rule(write or BLANK, _MOVES[direction], target)
    return _Transition(state, *_reads(given["read"]), rule, given["read"].place)


def _reads(node: Node) -> tuple[tuple[Symbol, ...], bool]:
    """The symbols that it names, and whether it reads all others instead."""
    text = "".join(node.text("'read'").split())
    if "!" not in text or text == "!":
        return _spelled_out(node, text) or (BLANK,), False
    if not _EXCLUSIONS.fullmatch(text):
        raise node.error(Message("automatarium.unclear_read", text=text))
    parts = (part[1::2] if part[0] == "(" and part[1:] else part for part in text.split("!")[1:])
    return tuple(symbol for part in parts for symbol in _spelled_out(node, part)), True


def _spelled_out(node: Node, text: str) -> tuple[Symbol, ...]:
    def in_full(found: re.Match[str]) -> str:
        first, last = map(_IN_ORDER.index, found[0][1::2])
        if first > last:
            raise node.error(Message("automatarium.empty_range", text=found[0]))
        return _IN_ORDER[first : last + 1]

    return tuple(dict.fromkeys(re.sub(_RANGE, in_full, text)))
