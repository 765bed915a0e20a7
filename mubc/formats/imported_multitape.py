"""What the readers of machines with several tapes have in common."""

from collections.abc import Iterable, Mapping
from itertools import chain, product

from mubc.formats.imported_machine import check_size, nondeterministic, warn_of_unnamed_symbols
from mubc.model.machine import InputTerms, Outcome, State, Symbol
from mubc.model.multitape import ANY, MAX_TAPES, MultiMachine, MultiRule
from mubc.text.errors import MubcError, Place
from mubc.text.read_request import Request
from mubc.text.several_tapes import split_tapes
from mubc.text.source import Source
from mubc.wording import Message

# Rules with wildcards are compared with all others of their state.
MOST_COMPARISONS = 2_000_000


def check_tapes(tapes: int, place: Place) -> None:
    if not 1 <= tapes <= MAX_TAPES:
        raise MubcError(Message("formats.tape_count", limit=MAX_TAPES), place)


def multi_machine(
    source: Source,
    request: Request,
    name: str,
    tapes: int,
    blank: Symbol,
    start: State,
    rules: Mapping[State, Iterable[MultiRule]],
    outcomes: Mapping[State, Outcome],
) -> MultiMachine:
    kept = {state: _deterministic(source, state, own) for state, own in rules.items()}
    source.check()
    actions = [action for own in kept.values() for rule in own for action in rule.actions]
    named = {blank, *(symbol for action in actions for symbol in action[:2] if symbol is not None)}
    wildcards = any(action.read is None for action in actions)
    inputs = dict.fromkeys(tuple(map(tuple, split_tapes(t, tapes, named))) for t in request.texts())
    unnamed = {cell for contents in inputs for cells in contents for cell in cells} - named
    warn_of_unnamed_symbols(source, unnamed, wildcards)
    symbols = (blank, *sorted({*named, *unnamed, *request.further_symbols} - {blank}))
    check_size(source, len(kept), len(symbols), len(actions) // tapes)
    return MultiMachine(
        name.strip() or source.stem or "machine",
        symbols,
        start,
        tapes,
        kept,
        outcomes,
        inputs=tuple(inputs),
        input_terms=InputTerms(takes_new_symbols=True, has_wildcards=wildcards, is_literal=True),
    )


def _deterministic(
    source: Source, state: State, rules: Iterable[MultiRule]
) -> tuple[MultiRule, ...]:
    """The rules without repeats. Two others that can read the same are reported."""
    by_reads: dict[str, MultiRule] = {}
    pairs = [(by_reads.setdefault(rule.reads, rule), rule) for rule in rules]
    wild = [rule for rule in by_reads.values() if any(each.read is None for each in rule.actions)]
    if len(wild) * len(by_reads) > MOST_COMPARISONS:
        message = Message("formats.too_many_wildcards", state=state, wildcard=ANY)
        raise MubcError(message, source.place(wild[0].line))
    for one, other in chain(pairs, product(wild, by_reads.values())):
        if one is not other and (shared := _clash(one, other)):
            earlier, later = sorted((one.line, other.line))
            source.report(
                nondeterministic(state, shared, source.place(later), source.place(earlier))
            )
    return tuple(by_reads.values())


def _clash(one: MultiRule, other: MultiRule) -> str | None:
    """What both read, if anything. Even if they agree on it, JFLAP then takes `~` literally."""
    if (one.actions, one.next) == (other.actions, other.next):
        return None
    shared = []
    for mine, theirs in zip(one.actions, other.actions, strict=True):
        if None not in (mine.read, theirs.read) and mine.read != theirs.read:
            return None
        shared.append(mine.read or theirs.read)
    return " | ".join(each or ANY for each in shared)
