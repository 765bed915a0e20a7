"""From a deck or a universal row to a machine, which can be drawn, converted or compiled again."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from mubc.decks.readback import ENDLESS, CellEntrance, cross, shape_machine, steps_of
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.walk import Step, crawl, fresh_name
from mubc.model.deck import Deck, Scope
from mubc.model.machine import MISTAKE, InputTerms, Machine, Origin, Rule, State, Symbol, Tape
from mubc.model.row_program import Layout
from mubc.model.shapes import START_MARKS, ZERO


def as_machine(subject: Machine | Deck, to_show: bool = False) -> Machine:
    """The machine in the legend's symbols. Cards with two shapes per symbol stay in shapes.

    With `to_show` it has no state that only a file would need.
    """
    if isinstance(subject, Machine):
        return subject
    deck, tape = subject, subject.tape
    if deck.is_row:
        machine = deck.inner_machine if tape is None else _spelled_by_cells(deck, tape)
    else:
        machine = deck.machine if tape is None or deck.width > 1 else _spelled_by_cards(deck, tape)
    return with_plain_halts(_named_after(deck, machine, are_stacks=not deck.is_row), to_show)


def in_symbols(subject: Machine | Deck) -> Machine:
    """The machine, always in the legend's symbols, so that it takes its source's inputs."""
    if isinstance(subject, Machine) or (subject.width == 1 and not subject.is_row and subject.tape):
        return as_machine(subject)
    cells = _spelled_by_cells(subject, subject.tape or Tape())
    return with_plain_halts(_named_after(subject, cells, are_stacks=False))


def _spelled_by_cells(deck: Deck, tape: Tape) -> Machine:
    bits = shape_machine(deck)
    steps = steps_of(bits)

    def follow(entry: CellEntrance) -> Iterator[tuple[Symbol, Step[CellEntrance]]]:
        for symbol, code in deck.legend.items():
            written, move, target, _ = cross(steps, entry, code)
            if written in deck.symbol_of and target != ENDLESS:
                yield symbol, (deck.symbol_of[written], move, target)

    table, names = crawl(CellEntrance(bits.start, 0), follow), _row_state_names(deck, bits)
    labels = {str(n): names[key.state] for n, key in enumerate(table.keys) if key.state in names}
    return table.to_machine(deck.symbols, inputs=(tape,), origin=Origin(labels=labels))


def _row_state_names(deck: Deck, flat: Machine) -> Mapping[State, str]:
    """The names of a row's states, once it is laid flat. Folded, a step crosses three shapes."""
    names = deck.row_state_names
    if deck.layout is not Layout.FOLDED:
        return names
    rules, in_row = deck.inner_machine.rules, {flat.start: deck.program.state}
    for state, own in flat.rules.items():
        for bit, rule in own.items():
            at = in_row[state]
            for read in (bit, ZERO, ZERO):
                at = rules[at][read].next if read in rules[at] else at
            in_row.setdefault(rule.next, at)
    return {state: names[bits] for state, bits in in_row.items() if bits in names}


def _spelled_by_cards(deck: Deck, tape: Tape) -> Machine:
    """A shape that is written but is not in the legend becomes a symbol of its own."""
    symbol_of = {deck.legend[symbol]: symbol for symbol in deck.symbols}
    cards = shape_machine(deck)
    for_marks = set(START_MARKS) - symbol_of.keys() if deck.has_marks else set()
    played = (card for card in deck.cards if card.outcome != MISTAKE)
    for shape in sorted({card.write for card in played if card.shape not in for_marks}):
        symbol_of.setdefault(shape, fresh_name(shape, deck.legend))
    rules = {
        state: {
            symbol_of[shape]: Rule(symbol_of.get(write, symbol_of[shape]), move, target)
            for shape, (write, move, target) in own.items()
            if shape in symbol_of
        }
        for state, own in cards.rules.items()
    }
    return replace(cards, symbols=tuple(symbol_of.values()), rules=rules, inputs=(tape,))


def _named_after(deck: Deck, machine: Machine, are_stacks: bool) -> Machine:
    names: dict[State, State] = {}
    taken: set[State] = set()
    for number, state in enumerate(machine.rules):
        wanted = machine.origin.labels.get(state, f"q{number}") if deck.is_row else f"q{number}"
        if are_stacks and state.isdigit():
            wanted = deck.stack_names.get(int(state), f"stack{state}")
        names[state] = fresh_name(wanted, taken)
        taken.add(names[state])
    rules = {
        names[state]: {symbol: rule._replace(next=names[rule.next]) for symbol, rule in own.items()}
        for state, own in machine.rules.items()
    }
    has_legends_symbols = machine.symbols[: len(deck.symbols)] == deck.symbols
    others = deck.inputs[1:] if has_legends_symbols else ()
    matching = deck.matching if has_legends_symbols else None
    return Machine(
        deck.name,
        machine.symbols,
        names[machine.start],
        rules,
        outcomes={names[state]: outcome for state, outcome in machine.outcomes.items()},
        inputs=tuple(dict.fromkeys([machine.tape, *others])),
        matching=matching,
        input_terms=InputTerms(listed_only=deck.scope is not Scope.EVERY_TAPE and matching is None),
        activities={names[str(s)]: each for s, each in deck.activities.items()}
        if are_stacks
        else {},
    )
