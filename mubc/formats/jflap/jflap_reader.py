"""What a JFLAP machine means: wildcards, variables and building blocks, written out in full."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mubc.formats.imported_machine import Import, Lines, WrittenRule, nondeterministic, rivals_in
from mubc.formats.imported_multitape import multi_machine
from mubc.formats.jflap.jflap_schema import Block, Document, Transition
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.machines.walk import Step, crawl, fresh_name
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine, Rule, State, Symbol
from mubc.model.multitape import MultiMachine, MultiRule
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.wording import Message

ANY_OTHER = None
_NOT_LITERAL = Message("jflap.rivals_need_plain_rules")


class _Frame(NamedTuple):
    """The blocks that the machine is inside, outermost first, and what its variables hold."""

    path: tuple[Block, ...]
    variables: tuple[tuple[str, Symbol], ...] = ()

    @property
    def label(self) -> str:
        return "/".join(block.name for block in self.path)


def read(source: Source, request: Request) -> AnyMachine:
    document = Document(source)
    blocks = [block for automaton in document.automata for block in automaton.blocks]
    if not any(block.final for block in document.top.blocks):
        source.warn(Message("jflap.no_final_state"))
    if not document.is_version_8:
        for block in (block for block in document.top.blocks if block.final):
            for place in [each.place for each in block.transitions or block.on_tapes][:1]:
                source.warn(Message("jflap.leaves_final_state"), place)
            block.transitions, block.on_tapes, block.body = [], [], None
    if any(block.on_tapes for block in blocks) or document.tapes > 1:
        return _with_several_tapes(document, request)
    transitions = [transition for block in blocks for transition in block.transitions]
    variables = {transition.variable for transition in transitions}
    named = {symbol for transition in transitions for symbol in transition.symbols}
    named |= {t.write for t in transitions if t.write is not None and t.write not in variables}
    wildcards = any(transition.negated or transition.variable for transition in transitions)
    imported = Import(source, request, document.blank, named, wildcards=wildcards)
    imported.check_size(len(blocks))
    is_literal = not wildcards and all(transition.write is not None for transition in transitions)
    if is_literal and not any(block.body for block in document.top.blocks):
        names = _names(document.top.blocks)
        rules = {name: list(_as_written(block, names)) for block, name in names.items()}
        if any(rivals_in(rules)):
            start, final = names[_start(document, request)], {names[b] for b in names if b.final}
            labels = {name: block.name for block, name in names.items() if name != block.name}
            return imported.finish_with_rivals("", start, rules, final, labels)
    choices = {block: _Choices(block, source) for block in blocks}
    source.check()
    flat = _Flattening(imported, choices, _start(document, request))
    return flat.machine()


def _names(blocks: Sequence[Block]) -> dict[Block, State]:
    by_name: dict[State, Block] = {}
    for block in blocks:
        by_name[fresh_name(block.name, by_name)] = block
    return {block: name for name, block in by_name.items()}


def _as_written(block: Block, names: dict[Block, State]) -> Iterator[WrittenRule]:
    for each in block.transitions:
        for symbol in each.symbols:
            rule = Rule(each.write or symbol, each.move, names[each.target])
            yield WrittenRule(symbol, rule, each.place)


def _with_several_tapes(document: Document, request: Request) -> MultiMachine:
    source, blocks = document.source, document.top.blocks
    if any(block.body for block in blocks):
        raise MubcError(Message("jflap.blocks_and_tapes"), source.place())
    names = _names(blocks)
    rules: dict[State, list[MultiRule]] = {name: [] for name in names.values()}
    for block in blocks:
        for each in block.transitions or block.on_tapes:
            if isinstance(each, Transition) or len(each.actions) != document.tapes:
                raise MubcError(Message("jflap.wrong_tapes", tapes=document.tapes), each.place)
            rules[names[block]].append(MultiRule(each.actions, names[each.target], each.place.line))
    outcomes = {name: ACCEPT if block.final else REJECT for block, name in names.items()}
    start = names[_start(document, request)]
    return multi_machine(
        source, request, "", document.tapes, document.blank, start, rules, outcomes
    )


def _start(document: Document, request: Request) -> Block:
    top, source = document.top, document.source
    if request.start is not None:
        by_name = {block.name: block for block in top.blocks}
        return by_name[request.start_among(by_name, source)]
    if top.initial is None:
        hint = Message("jflap.mark_a_start", state=top.blocks[0].name) if top.blocks else None
        raise MubcError(Message("jflap.no_start"), source.place(), hint)
    return top.initial


class _Choices:
    """The one transition that a state takes on each symbol.

    Reads that overlap are refused here, even if they do the same. For them JFLAP changes to an
    engine that knows no wildcards, variables or blocks, so it does not do what the file says.
    """

    def __init__(self, block: Block, source: Source) -> None:
        # JFLAP drops a transition that differs from an earlier one only in its place.
        firsts: dict[tuple[object, ...], Transition] = {}
        for each in block.transitions:
            firsts.setdefault(each[:-1], each)
        transitions = list(firsts.values())
        named = dict.fromkeys(symbol for each in transitions for symbol in each.symbols)
        self.by_symbol: dict[Symbol | None, Transition | None] = dict.fromkeys([*named, ANY_OTHER])
        for transition in transitions:
            read: Sequence[Symbol | None] = transition.symbols
            if transition.negated:
                read = [symbol for symbol in self.by_symbol if symbol not in read]
            elif transition.variable:
                # JFLAP takes the first transition that matches, and a list matches every symbol.
                read = [*read, ANY_OTHER]
                if transition is not transitions[-1]:
                    source.report(MubcError(Message("jflap.list_hides_others"), transition.place))
                    return
                source.warn(Message("jflap.list_ignored"), transition.place)
            for symbol in read:
                earlier = self.by_symbol[symbol] = self.by_symbol[symbol] or transition
                if earlier is not transition:
                    both = symbol or Message("jflap.any_other_symbol")
                    places = transition.place, earlier.place
                    source.report(nondeterministic(block.name, both, *places, _NOT_LITERAL))
                    break

    def on(self, symbol: Symbol) -> Transition | None:
        return self.by_symbol.get(symbol, self.by_symbol[ANY_OTHER])


class _Flattening:
    """A walk that writes blocks and variables out as plain states."""

    def __init__(self, imported: Import, choices: dict[Block, _Choices], start: Block) -> None:
        self.imported = imported
        self.choices = choices
        self.start = _Frame(_entered((start,)))
        self.states = self.rules = 0
        self.lines: dict[tuple[_Frame, Symbol], int] = {}

    def machine(self) -> Machine:
        imported = self.imported
        table = crawl(self.start, self._follow)
        # Until it is given a value, a variable's name is an ordinary symbol.
        written = {write for row in table.rows for write, _, _ in row.values()}
        if new := sorted(written.difference(imported.symbols)):
            imported.symbols += tuple(new)
            self.states = self.rules = 0
            return self.machine()
        rules: dict[State, dict[Symbol, Rule]] = {}
        names: dict[_Frame, State] = {}
        for key in sorted(table.keys, key=lambda key: [block.order for block in key.path]):
            held = ", ".join(f"{name}={symbol}" for name, symbol in key.variables)
            names[key] = fresh_name(f"{key.label}({held})" if held else key.label, rules)
            rules[names[key]] = {}
        for key, row in zip(table.keys, table.rows, strict=True):
            for symbol, (write, move, target) in row.items():
                assert isinstance(target, int)
                rules[names[key]][symbol] = Rule(write, move, names[table.keys[target]])
        outcomes = {name: ACCEPT if key.path[0].final else REJECT for key, name in names.items()}
        labels = {name: key.label for key, name in names.items() if name != key.label}
        lines: Lines = {(names[key], symbol): line for (key, symbol), line in self.lines.items()}
        machine = imported.finish("", names[self.start], rules, lines, outcomes, labels)
        reached = {block for key in names for block in key.path}
        left_out = tuple(block.name for block in self.choices if block not in reached)
        return replace(machine, origin=replace(machine.origin, left_out=left_out))

    def _follow(self, here: _Frame) -> Iterator[tuple[Symbol, Step[_Frame]]]:
        self.states += 1
        self.imported.check_size(self.states, self.rules)
        for symbol in self.imported.symbols:
            # Where no inner transition reads the symbol, the block's own are tried, and so on out.
            for depth in reversed(range(len(here.path))):
                if transition := self.choices[here.path[depth]].on(symbol):
                    held = dict(here.variables)
                    if transition.variable:
                        held[transition.variable] = symbol
                    write = held.get(transition.write or "", transition.write or symbol)
                    path = _entered((*here.path[:depth], transition.target))
                    self.rules += 1
                    self.lines[here, symbol] = transition.place.line
                    there = _Frame(path, tuple(sorted(held.items())))
                    yield symbol, (write, transition.move, there)
                    break


def _entered(path: tuple[Block, ...]) -> tuple[Block, ...]:
    while (body := path[-1].body) and body.initial:
        path = (*path, body.initial)
    return path
