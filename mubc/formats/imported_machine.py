"""What the readers of other tools' files have in common: the alphabet, the inputs, the limits."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from mubc.formats.stand_ins import read_notes
from mubc.model.limits import MAX_RULES, MAX_STATES, MAX_SYMBOLS
from mubc.model.machine import (
    RESERVED_OUTCOMES,
    InputTerms,
    Machine,
    Origin,
    Outcome,
    Rule,
    State,
    Symbol,
    Tape,
)
from mubc.model.nondeterministic import ACCEPT, REJECT, NondeterministicMachine, Option
from mubc.text.errors import MubcError, Place
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.wording import Message

Lines = dict[tuple[State, Symbol], int]


class WrittenRule(NamedTuple):
    read: Symbol
    rule: Rule
    place: Place


class Rivals(NamedTuple):
    """Two rules of a state that read the same symbol and do different things."""

    state: State
    first: WrittenRule
    second: WrittenRule

    def refusal(self, hint: Message | None = None) -> MubcError:
        state, first, second = self
        return nondeterministic(state, first.read, second.place, first.place, hint)

    def warn(self, source: Source) -> None:
        state, first, second = self
        one, other = (
            Message("formats.rival", write=write, move=move.name[0], next=target, line=place.line)
            for _, (write, move, target), place in (first, second)
        )
        message = Message("formats.rivals", state=state, symbol=first.read, one=one, other=other)
        source.warn(message, second.place)


def rivals_in(rules: Mapping[State, Sequence[WrittenRule]]) -> Iterable[Rivals]:
    for state, own in rules.items():
        firsts: dict[Symbol, WrittenRule] = {}
        for each in own:
            if (first := firsts.setdefault(each.read, each)).rule != each.rule:
                yield Rivals(state, first, each)


def nondeterministic(
    state: State,
    symbol: Symbol | Message,
    place: Place,
    earlier: Place,
    hint: Message | None = None,
) -> MubcError:
    lines = {"first": earlier.line, "second": place.line}
    message = Message("formats.nondeterministic", state=state, symbol=symbol, **lines)
    return MubcError(message, place, hint, None if earlier == place else earlier)


def warn_of_unnamed_symbols(source: Source, symbols: Collection[Symbol], wildcards: bool) -> None:
    if symbols:
        hint = Message("formats.only_wildcards_match") if wildcards else None
        source.warn(Message("formats.unnamed_symbols", symbols=sorted(symbols)), hint=hint)


def check_size(source: Source, states: int, symbols: int = 0, rules: int = 0) -> None:
    for size, limit, things in (
        (states, MAX_STATES, "states"),
        (symbols, MAX_SYMBOLS, "symbols"),
        (rules, MAX_RULES, "rules"),
    ):
        if size > limit:
            message = Message(f"formats.too_many_{things}", limit=limit)
            raise MubcError(message, source.place(), Message("formats.counted_in_full"))


class Import:
    """A builder of a machine from another tool's file: alphabet and inputs first, then `finish`.

    `named` are the symbols that rules name. `own_inputs` are the file's. `notes` is the text that
    tells of stand-ins, where that is not the file's as it stands.
    """

    def __init__(
        self,
        source: Source,
        request: Request,
        blank: Symbol,
        named: Collection[Symbol],
        own_inputs: Sequence[str] = (),
        read_input: Callable[[str], Tape] = lambda text: Tape(tuple(text)),
        wildcards: bool = False,
        notes: str | None = None,
    ) -> None:
        self.source = source
        self.request = request
        self.wildcards = wildcards
        named = {blank, *named}
        notes = source.text if notes is None else notes
        self.real_symbols, self.real_outcomes = read_notes(notes, named)
        stand_in = {real: used for used, real in self.real_symbols.items()}

        def as_in_file(tape: Tape) -> Tape:
            cells = (c if c in self.real_symbols else stand_in.get(c, c) for c in tape.cells)
            return Tape(tuple(cells), tape.head)

        texts = request.texts() or (own_inputs if request.keeps_own_input else ())
        self.inputs = tuple(dict.fromkeys(as_in_file(read_input(text)) for text in texts))
        unnamed = {cell for tape in self.inputs for cell in tape.cells} - named
        if request.inputs or not wildcards:
            warn_of_unnamed_symbols(source, unnamed - self.real_symbols.keys(), wildcards)
        unnamed.update(stand_in.get(symbol, symbol) for symbol in request.further_symbols)
        self.symbols = (blank, *sorted((named | unnamed) - {blank}))

    def check_size(self, states: int, rules: int = 0) -> None:
        check_size(self.source, states, len(self.symbols), rules)

    def finish(
        self,
        name: str,
        start: State,
        rules: Mapping[State, Mapping[Symbol, Rule]],
        lines: Lines,
        outcomes: Mapping[State, Outcome] | None = None,
        labels: Mapping[State, str] | None = None,
        head_mark: str = "",
    ) -> Machine:
        self.source.check()
        self.check_size(len(rules), sum(map(len, rules.values())))
        real = {symbol: self.real_symbols.get(symbol, symbol) for symbol in self.symbols}
        lines = lines if self.source.has_the_files_lines else {}
        outcomes = dict(outcomes or {})
        for state in rules:
            if not rules[state] and state not in outcomes:
                outcomes[state] = self._unreserved(self.real_outcomes.get(state, state))
        return Machine(
            name.strip() or self.source.stem or "machine",
            tuple(real.values()),
            start,
            {
                state: {real[read]: Rule(real[w], m, n) for read, (w, m, n) in by_symbol.items()}
                for state, by_symbol in rules.items()
            },
            outcomes=outcomes,
            inputs=tuple(Tape(tuple(map(real.__getitem__, t.cells)), t.head) for t in self.inputs),
            input_terms=InputTerms(
                takes_new_symbols=True,
                has_wildcards=self.wildcards,
                is_literal=True,
                head_mark=head_mark,
            ),
            origin=Origin(
                labels=labels or {},
                lines={(state, real[read]): line for (state, read), line in lines.items()},
            ),
        )

    def finish_with_rivals(
        self,
        name: str,
        start: State,
        rules: Mapping[State, Sequence[WrittenRule]],
        accepting: Collection[State] | None,
        labels: Mapping[State, str] | None = None,
    ) -> Machine | NondeterministicMachine:
        """As `finish`, for rules as they were written: repeats count once, and rivals are choices.

        `rules` has every state. `accepting` is None if the file does not tell which states
        accept. Its halts are then called by their names, and rivals are an error.
        """
        if accepting is None:
            for each in rivals_in(rules):
                self.source.report(each.refusal(Message("formats.keep_one_or_accept")))
        elif any(rivals_in(rules)):
            # A path accepts as soon as it enters an accepting state.
            rules = {state: () if state in accepting else own for state, own in rules.items()}
        self.check_size(len(rules), sum(map(len, rules.values())))
        backwards = [(state, each) for state, own in rules.items() for each in reversed(own)]
        lines = {(state, each.read): each.place.line for state, each in backwards}
        plain = {state: {each.read: each.rule for each in own} for state, own in rules.items()}
        outcomes = None
        if accepting is not None:
            outcomes = {state: ACCEPT if state in accepting else REJECT for state in rules}
        machine = self.finish(name, start, plain, lines, outcomes, labels)
        if not (rivals := next(iter(rivals_in(rules)), None)):
            return machine
        rivals.warn(self.source)
        return NondeterministicMachine(
            machine.name,
            machine.symbols,
            start,
            {state: self._options(own) for state, own in rules.items()},
            frozenset(rules.keys() & set(accepting or ())),
            inputs=machine.inputs,
            input_terms=machine.input_terms,
            origin=machine.origin,
        )

    def _options(self, rules: Sequence[WrittenRule]) -> tuple[Option, ...]:
        real, lines = self.real_symbols, dict[tuple[Symbol, Rule], int]()
        for read, (write, move, target), place in rules:
            rule = Rule(real.get(write, write), move, target)
            line = place.line if self.source.has_the_files_lines else 0
            lines.setdefault((real.get(read, read), rule), line)
        return tuple(Option(read, rule, line) for (read, rule), line in lines.items())

    def _unreserved(self, outcome: Outcome) -> Outcome:
        if outcome not in RESERVED_OUTCOMES:
            return outcome
        self.source.warn(Message("formats.reserved_outcome", outcome=outcome))
        return f"halt-{outcome}"
