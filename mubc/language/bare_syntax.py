"""A .mub file's syntax tree without its places, which a machine keeps for the verifier.

It is small, it cannot be changed, and it saves parsing the file again.
"""

from typing import NamedTuple

from mubc.language.syntax import Declarations, Name, RuleLine, Term
from mubc.model.machine import Move


class BareTerm(NamedTuple):
    name: str
    arguments: tuple["BareTerm", ...] = ()
    halts: bool = False


class BareRule(NamedTuple):
    """A rule line without its places. `reads` is empty for `else`."""

    binds: str | None
    reads: tuple[str, ...]
    write: str | None
    move: Move
    target: BareTerm | None
    never: bool


class BareState(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    rules: tuple[BareRule, ...]


class BareSyntax(NamedTuple):
    """A file's declarations without their places. An example is its input and its outcome."""

    symbols: tuple[str, ...]
    sets: tuple[tuple[str, tuple[str, ...]], ...]
    start: BareTerm | None
    states: tuple[BareState, ...]
    tape: str | None
    examples: tuple[tuple[str, str | None], ...]
    matching: str | None


def without_places(declared: Declarations) -> BareSyntax:
    return BareSyntax(
        _texts(declared.symbols),
        tuple((name.text, _texts(members)) for name, members in declared.sets),
        _term(declared.start) if declared.start else None,
        tuple(
            BareState(name.text, _texts(parameters), tuple(map(_rule, rules)))
            for name, parameters, rules in declared.states
        ),
        _text(declared.tape),
        tuple((line.input.text, _text(line.outcome)) for line in declared.examples),
        _text(declared.matching),
    )


def _rule(rule: RuleLine) -> BareRule:
    target = _term(rule.target) if rule.target else None
    reads = _texts(rule.reads)
    return BareRule(_text(rule.binds), reads, _text(rule.write), rule.move, target, rule.never)


def _term(term: Term) -> BareTerm:
    return BareTerm(term.name.text, tuple(map(_term, term.arguments)), term.halts)


def _text(name: Name | None) -> str | None:
    return name.text if name else None


def _texts(names: list[Name]) -> tuple[str, ...]:
    return tuple(name.text for name in names)
