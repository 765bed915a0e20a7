"""From the lines of a .mub file to its declarations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from lark import Token, Tree

from mubc.language.keywords import FORMS, KEYWORDS
from mubc.language.repair_hints import (
    comment_hint,
    misspelt_statement,
    refuse_misspelt_action,
    refuse_slip,
)
from mubc.language.textbook_hints import textbook_hint
from mubc.model.limits import MAX_STATES, MAX_SYMBOLS
from mubc.model.machine import HALT, Move
from mubc.text.errors import MubcError, Place
from mubc.text.grammars import Syntax, parse_line
from mubc.text.source import Source
from mubc.text.tape_spelling import unquote
from mubc.wording import Message

MAX_NESTING = 100

_DECLARATION = re.compile(r"\s*(?:state\s|(?!.*->)[^\s#])", re.IGNORECASE)
_QUOTES = re.compile(r"""'[^']*'|"[^"]*"|#.*""")
_TOO_MANY_SYMBOLS = (
    rf"""(?mi)^[ \t]*symbols(?:[ \t]+([^\s#'"‘“]+|'[^'\n]*')){{{MAX_SYMBOLS + 1}}}"""
)
_QUOTED = ("QUOTED", "TEXT")
_SECOND_ACTION = {
    "write": Message("language.second_write"),
    "move": Message("language.second_move"),
    "target": Message("language.second_target"),
}


class Name(NamedTuple):
    """A name or a text as it is written, with its place."""

    text: str
    place: Place
    is_quoted: bool = False

    def error(
        self, message: Message, hint: Message | None = None, earlier: "Name | None" = None
    ) -> MubcError:
        return MubcError(message, self.place, hint, earlier.place if earlier else None)


class Term(NamedTuple):
    """A halt with its outcome, or a name with any arguments."""

    name: Name
    arguments: tuple["Term", ...] = ()
    halts: bool = False


@dataclass
class RuleLine:
    """A rule as it is written. `reads` is empty for `else`."""

    first: Name
    binds: Name | None
    reads: list[Name]
    write: Name | None = None
    move: Move = Move.STAY
    target: Term | None = None
    never: bool = False


class StateBlock(NamedTuple):
    name: Name
    parameters: list[Name]
    rules: list[RuleLine]


class ExampleLine(NamedTuple):
    input: Name
    after: Name | None
    tape: Name | None
    outcome: Name | None


@dataclass
class Declarations:
    name: Name | None = None
    symbols: list[Name] = field(default_factory=list)
    sets: list[tuple[Name, list[Name]]] = field(default_factory=list)
    tape: Name | None = None
    matching: Name | None = None
    start: Term | None = None
    shapes: list[tuple[Name, Name]] = field(default_factory=list)
    activities: list[tuple[Name, Name]] = field(default_factory=list)
    examples: list[ExampleLine] = field(default_factory=list)
    states: list[StateBlock] = field(default_factory=list)


def parse(source: Source) -> Declarations:
    _limit_nesting(source)
    _limit_size(source)
    statements = dict(_statements(source))
    # What a broken declaration names would come back as false errors. A broken rule names nothing.
    unparsed = (line for n, line in enumerate(source.lines, 1) if n not in statements)
    if any(map(_DECLARATION.match, unparsed)):
        source.check()
    collector = _Collector(source)
    for collector.line, statement in statements.items():
        try:
            collector.add(statement)
        except MubcError as error:
            source.report(error)
    return collector.found


def _statements(source: Source) -> Iterator[tuple[int, Syntax]]:
    """Each line's number and statement. Lines that do not parse are reported to the source.

    The grammar treats all digits alike, and a long file numbers its states. So lines that differ
    only in digits share one tree, and a token's text must be taken from its own line.
    """
    trees: dict[str, Syntax | None] = {}
    for number, form in enumerate(re.sub("[1-9]", "0", source.text).split("\n"), 1):
        if form not in trees:
            with source.recovering():
                trees[form] = parse_line("mub", source.place(number), _syntax_hint)
        if statement := trees.get(form):
            yield number, statement


class _Collector:
    """A builder of declarations from parsed lines."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.line = 0
        self.found = Declarations()
        self.once: dict[str, Place] = {}

    def add(self, statement: Syntax) -> None:
        parts: list[Any] = statement.children
        found, kind = self.found, str(statement.data)
        if kind in ("machine", "symbols", "tape", "inputs", "start"):
            here = self.source.place(self.line)
            if (earlier := self.once.setdefault(kind, here)) != here:
                message = Message("language.second_line", keyword=kind)
                raise MubcError(message, here, earlier=earlier)
        match kind:
            case "machine":
                found.name = self.name(parts[0])
            case "symbols":
                found.symbols = self.names(parts)
            case "set":
                found.sets.append((self.name(parts[0]), self.names(parts[1:])))
            case "tape":
                found.tape = self.tape(parts[0]) if parts else Name("", self.once[kind])
            case "inputs":
                found.matching = self.tape(parts[0])
            case "start":
                found.start = self.term(parts[0])
            case "shape":
                found.shapes.append((self.name(parts[0]), self.name(parts[1])))
            case "activity":
                found.activities.append((self.name(parts[0]), self.name(parts[1])))
            case "example":
                found.examples.append(self.example(*parts))
            case "state":
                parameters = self.names(parts[1].children) if parts[1] else []
                found.states.append(StateBlock(self.name(parts[0]), parameters, []))
            case "rule":
                rule = self.rule(parts[0].children, parts[1:])
                if not found.states:
                    outside = rule.first.error(Message("language.rule_outside_state"))
                    raise misspelt_statement(rule.first.place) or outside
                found.states[-1].rules.append(rule)

    def name(self, token: Token) -> Name:
        place = self.source.place(self.line, token.column or 0, len(token))
        text, is_quoted = place.text[token.start_pos : token.end_pos], token.type in _QUOTED
        name = Name(unquote(text) if is_quoted else text, place, is_quoted)
        if not name.text:
            raise name.error(Message("language.empty_name"))
        return name

    def names(self, tokens: list[Token]) -> list[Name]:
        return [self.name(token) for token in tokens]

    def tape(self, token: Token) -> Name:
        line = self.source.lines[self.line - 1]
        text, column = line[token.start_pos : token.end_pos].rstrip(), token.column or 0
        if token.type != "TAPE" or re.fullmatch('"(?:[^"]|"")*"|“[^”]*”', text):
            text, column = unquote(text), column + 1
        elif line[column - 1 + len(text) :].startswith("#"):
            place = self.source.place(self.line, column + len(text))
            raise MubcError(Message("language.ambiguous_hash"), place)
        return Name(text, self.source.place(self.line, column, len(text)))

    def term(self, tree: Any) -> Term:
        if tree.data == "halt":
            return Term(self.outcome(tree), halts=True)
        return Term(self.name(tree.children[0]), tuple(map(self.term, tree.children[1:])))

    def outcome(self, tree: Any) -> Name:
        name = self.name(last := tree.children[-1])
        return name._replace(text=HALT) if last.type == "HALT" else name

    def example(self, tape: Token, after: Any, result: Any) -> ExampleLine:
        first, last = result.children[0], result.children[-1]
        return ExampleLine(
            self.tape(tape),
            self.name(after.children[0]) if after else None,
            self.tape(first) if isinstance(first, Token) else None,
            self.outcome(last) if isinstance(last, Tree) else None,
        )

    def rule(self, pattern: list[Any], actions: list[Any]) -> RuleLine:
        binds, *reads = pattern
        rule = RuleLine(
            self.name(reads[0]),
            self.name(binds.children[0]) if binds else None,
            [] if reads[0].type == "ELSE" else self.names(reads),
        )
        given: set[str] = set()
        for action in actions:
            name = self.name(action.children[0])
            kind = "target" if action.data in ("call", "halt") else str(action.data)
            if given and "never" in (kind, *given):
                raise name.error(Message("language.never_alone"))
            if kind in given:
                raise name.error(_SECOND_ACTION[kind], self.second_action_hint(rule, kind, name))
            given.add(kind)
            match kind:
                case "write":
                    rule.write = name
                case "move":
                    rule.move = Move[name.text.upper()]
                case "never":
                    rule.never = True
                case _:
                    rule.target = self.term(action)
        return rule

    def second_action_hint(self, rule: RuleLine, kind: str, name: Name) -> Message:
        earlier = rule.target if kind == "target" else None
        if earlier and not earlier.halts:
            refuse_misspelt_action(earlier.name.place)
        if earlier:
            refuse_misspelt_action(name.place)
        hint = textbook_hint(name.place.text, [each.text for each in self.found.symbols])
        if not hint and earlier and earlier.halts and not name.is_quoted:
            return Message("language.outcome_without_comma", name=name.text)
        return hint or Message("language.one_of_each_action")


def _limit_size(source: Source) -> None:
    """Refuse what is plainly too large, by counting: parsing it would take long."""
    if len(re.findall(r"(?mi)^[ \t]*state[ \t]", source.text)) > MAX_STATES:
        message = Message("language.too_many_states", limit=MAX_STATES)
        raise MubcError(message, source.place(), Message("text.wrong_file"))
    if found := re.search(_TOO_MANY_SYMBOLS, source.text):
        message = Message("language.too_many_symbols", limit=MAX_SYMBOLS)
        raise MubcError(message, source.place_at(found.start(1), len(found[1])))


def _limit_nesting(source: Source) -> None:
    for number, line in enumerate(source.lines, 1):
        if line.count("(") > MAX_NESTING:
            steps = ((each == "(") - (each == ")") for each in _QUOTES.sub("", line))
            if any(depth > MAX_NESTING for depth in accumulate(steps)):
                message = Message("language.deep_calls", limit=MAX_NESTING)
                raise MubcError(message, source.place(number))


def _syntax_hint(place: Place) -> Message:
    refuse_slip(place)
    first = re.split(r"[\s:]", place.text.strip())[0].casefold()
    found = place.underlined
    if re.fullmatch("'[^']*|\"[^\"]*|‘[^’]*|“[^”]*", found):
        return Message("language.unclosed_quote")
    if first not in FORMS and (hint := textbook_hint(place.text, ()) or comment_hint(place)):
        return hint
    if first == "inputs" and "->" not in place.text:
        return Message("language.form", form=FORMS[first])
    if first == "symbols" or (found == "," and "->" in place.text[place.column :]):
        return Message("language.separators")
    if found.casefold() in KEYWORDS and found.casefold() != "write":
        return Message("language.separators")
    if first == "state" and "->" in place.text:
        return Message("language.rule_on_own_line")
    if first in FORMS and first in KEYWORDS:
        form = Message("language.form", form=FORMS[first])
        return comment_hint(place) or (Message("language.state_form") if first == "state" else form)
    return Message("language.rule_form")
