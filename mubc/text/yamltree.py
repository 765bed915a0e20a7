"""YAML, and so JSON, as a tree of text that knows its places, read within limits.

No scalar is turned into a number or a truth value, and a list may be a key.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import yaml

from mubc.text.errors import MubcError, Place, nearest
from mubc.text.source import Source, plain_text
from mubc.text.yaml_events import parsers
from mubc.wording import Message

MAX_DEPTH = 40
MAX_NODES = 500_000

_CURLY_QUOTED = re.compile("‘.*’|“.*”")
_STAR_HINT = Message("yaml.quote_star")


@dataclass(frozen=True, slots=True)
class Node:
    """A YAML value and its place. `plain` is unquoted. `size` and `height` expand aliases."""

    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    source: Source
    line: int
    column: int
    plain: bool = False
    size: int = 1
    height: int = 0

    @classmethod
    def absent(cls, source: Source) -> "Node":
        """An empty node, which stands for a missing value."""
        return cls("", source, 1, 1, plain=True)

    @property
    def place(self) -> Place:
        length = len(self.value) + (0 if self.plain else 2) if isinstance(self.value, str) else 1
        return self.source.place(self.line, self.column, length)

    @property
    def is_empty(self) -> bool:
        return self.plain and self.value == ""

    def error(self, message: Message, hint: Message | None = None) -> MubcError:
        return MubcError(message, self.place, hint)

    def text(self, what: Message | str) -> str:
        if not isinstance(self.value, str):
            raise self.error(Message("yaml.not_text", what=what))
        return self.value

    def items(self, what: Message | str) -> "list[Node]":
        if self.is_empty:
            return []
        if not isinstance(self.value, list):
            raise self.error(Message("yaml.not_list", what=what))
        return self.value

    def pairs(self, what: Message | str) -> "tuple[tuple[Node, Node], ...]":
        if self.is_empty:
            return ()
        if not isinstance(self.value, tuple):
            raise self.error(Message("yaml.not_mapping", what=what))
        return self.value

    def fields(
        self, what: Message | str, known: Collection[str], is_strict: bool = False
    ) -> "dict[str, Node]":
        """The values for the `known` keys, in any letter case.

        A misspelt key is an error. Any other is ignored with a warning, unless `is_strict`.
        """
        keys: dict[str, Node] = {}
        values = {}
        for key, value in self.pairs(what):
            name = key.text(Message("yaml.a_key")).strip().casefold()
            if name not in known:
                hint = nearest(name, known, likeness=0.75)
                if hint or is_strict:
                    hint = hint or Message("yaml.known_keys", known=known)
                    raise key.error(Message("yaml.unknown_key", what=what, name=name), hint)
                message = Message("yaml.ignored_key", what=what, name=name, known=known)
                self.source.warn(message, key.place)
                continue
            if name in keys:
                message = Message("yaml.repeated_key", name=name)
                raise MubcError(message, key.place, earlier=keys[name].place)
            keys[name], values[name] = key, value
        return values

    def record(
        self, what: Message | str, required: Sequence[str], optional: Sequence[str] = ()
    ) -> "dict[str, Node]":
        """As `fields`, for a mapping that must have some of its keys."""
        values = self.fields(what, [*required, *optional])
        for name in required:
            if name not in values:
                raise self.error(Message("yaml.missing_key", what=what, name=name, known=required))
        return values


def read_yaml(source: Source) -> Node:
    """The one document in the source; an empty node if there is none."""
    try:
        documents = _documents(source)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, error) from None
    except yaml.YAMLError as error:
        raise MubcError(Message("yaml.invalid", cause=str(error)), source.place()) from None
    if len(documents) > 1:
        raise documents[1].error(Message("yaml.second_document"))
    return documents[0] if documents else Node.absent(source)


def _documents(source: Source) -> list[Node]:
    *quick, last = parsers(source.text)
    for events in quick:
        with suppress(yaml.YAMLError):
            return list(_Composer(source, events).documents())
    return list(_Composer(source, last).documents())


class _Composer:
    def __init__(self, source: Source, events: Iterator[yaml.Event]) -> None:
        self.source = source
        self.events = events
        self.anchors: dict[str | None, Node] = {}
        self.nodes = 0

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 0)).is_empty:
                yield node

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = Message("yaml.unknown_anchor", name=event.anchor)
                raise MubcError(message, self.source.place(line, column), _STAR_HINT)
            node = self.anchors[event.anchor]
            self.count(node.size, depth + node.height, line)
            return node
        before = self.nodes
        self.count(1, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            text, plain = self.scalar(event.value, line), not event.style
            if plain and _CURLY_QUOTED.fullmatch(text):
                text, plain = text[1:-1], False
            node = Node(text, self.source, line, column, plain)
        else:
            children = list(self.children(depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = children if is_list else tuple(zip(children[::2], children[1::2], strict=True))
            height = 1 + max((child.height for child in children), default=0)
            node = Node(value, self.source, line, column, False, self.nodes - before, height)
        self.anchors[event.anchor] = node
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield self.node(event, depth)

    def scalar(self, text: str, line: int) -> str:
        if text.isascii() and text.isprintable():
            return text
        # JSON escapes a character such as an emoji as two halves.
        whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        return plain_text(whole, self.source.place(line))

    def count(self, nodes: int, depth: int, line: int) -> None:
        self.nodes += nodes
        if depth > MAX_DEPTH:
            raise MubcError(Message("yaml.too_deep", limit=MAX_DEPTH), self.source.place(line))
        if self.nodes > MAX_NODES:
            raise MubcError(Message("yaml.too_large", limit=MAX_NODES), self.source.place(line))


def _syntax_error(source: Source, error: yaml.MarkedYAMLError) -> MubcError:
    in_scanner = isinstance(error, yaml.scanner.ScannerError)
    mark = (error.context_mark if in_scanner else None) or error.problem_mark
    place = source.place(mark.line + 1, mark.column + 1) if mark else source.place()
    hint = Message("yaml.check_indentation")
    if "alias" in (error.context or ""):
        hint = _STAR_HINT
    elif re.search("[‘’“”]", place.text):
        hint = Message("yaml.straight_quotes")
    elif tabbed := re.search(r"(?m)^\t+\S", source.text):
        hint = Message("yaml.tab", line=source.place_at(tabbed.start()).line)
    cause = Message("yaml.out_of_line") if "<block" in (error.problem or "") else error.problem
    return MubcError(Message("yaml.invalid", cause=cause), place, hint)
