"""A machine as a table, and changes to that table made in the machine's own text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, count

from mubc.decks.decompiling import as_machine
from mubc.jobs.converting import convert
from mubc.jobs.machine_kinds import ordinary
from mubc.jobs.reading import read
from mubc.language import editing
from mubc.language.state_table import (
    StateTable,
    TableEntry,
    never,
    table_as_written,
    table_of_machine,
)
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.machine import HALT, STUCK, Machine, State, Symbol, Tape
from mubc.model.shapes import BLANK, KEYS, SHAPES, Shape, typed_shape
from mubc.rows.shipped_decks import NAMES, design
from mubc.text.errors import MubcError, ignore
from mubc.text.source import Source
from mubc.wording import Message

__all__ = ["Editor", "Legend", "MachineTable", "ReadOnlyReason", "TableEntry", "never", "tabulate"]

MAX_ENTRIES = 1_200

Legend = Iterable[tuple[Symbol, str]]


class ReadOnlyReason(StrEnum):
    """Why a table is only for reading."""

    PARAMETERS = "parameters"
    FORMAT = "format"
    DECK = "deck"


@dataclass(frozen=True)
class MachineTable:
    """A machine as the studio's table shows it."""

    table: StateTable
    tape: Tape
    # The shapes that are known before compiling.
    shapes: dict[Symbol, Shape]
    fixed: ReadOnlyReason | None


def tabulate(subject: Subject) -> MachineTable | None:
    """None for several tapes, or if the table would be too large to read."""
    machine = (
        as_machine(subject, subject.is_row) if isinstance(subject, Deck) else ordinary(subject)
    )
    if machine is None:
        return None
    if isinstance(subject, Deck):
        written, fixed = None, None if shipped_deck_of(subject) else ReadOnlyReason.DECK
    elif machine.origin.format != "mub":
        written, fixed = None, ReadOnlyReason.FORMAT
    else:
        written, fixed = table_as_written(machine.origin.text), ReadOnlyReason.PARAMETERS
    table = written or table_of_machine(machine)
    if len(table.entries) * len(table.symbols) > MAX_ENTRIES:
        return None
    shapes = {machine.blank: BLANK, **machine.pinned_shapes}
    return MachineTable(
        table, machine.tape.padded(machine.blank), shapes, None if written else fixed
    )


def shipped_deck_of(deck: Deck) -> str | None:
    """The shipped deck that plays this row, if the row's machine and that name say all about it."""
    if not deck.is_row or deck.tapes > 1 or deck.activities:
        return None
    return next((name for name in NAMES if design(name).deck.cards == deck.cards), None)


def row_source(row: Deck, description: str) -> str:
    """The machine in a universal row as a .mub text, with the entries that its table shows."""
    machine = as_machine(row, to_show=True)
    # A text cannot say that a rule leads to being stuck. A halt takes the same quintuple.
    machine = replace(machine, outcomes={STUCK: HALT} if STUCK in machine.rules else {})
    return (f"# {_one_line(description)}\n" if description else "") + convert(
        machine, "mub", ignore
    )


class Editor:
    """Changes a .mub text step by step. A change that would break the text is refused.

    `shown` is the legend that the user sees. The compiler would choose anew after a change, so a
    change also writes those shapes into the text.
    """

    def __init__(self, text: str, shown: Legend = ()) -> None:
        self.text = text
        self._shown = {symbol: shapes for symbol, shapes in shown if len(shapes) == 1}
        self._machine = _read(text)

    def set_entry(self, state: State, symbol: Symbol, entry: TableEntry) -> None:
        if self._table().entries.get(state, {}).get(symbol) != entry:
            self._change_to(editing.with_entry(self.text, state, symbol, entry))

    def set_tape(self, cells: Sequence[Symbol], head: int) -> None:
        self._change_to(editing.with_tape(self.text, Tape(tuple(cells), head)))

    def set_name(self, name: str) -> None:
        self._change_to(editing.with_name(self.text, _one_line(name)))

    def add_state(self, stem: str) -> State:
        """Adds a state named after its place in the table: `stem`-3 for the third."""
        states = self._table().entries
        name = _first_free((f"{stem}-{number}" for number in count(len(states) + 1)), states)
        self._change_to(editing.with_state(self.text, name))
        return name

    def add_symbol(self) -> Symbol:
        """Adds a symbol with a free shape, if there is one, named if possible after its key."""
        machine = self._machine
        taken = {*machine.pinned_shapes.values(), *self._shapes_to_pin().values()}
        alike = set(map(typed_shape, machine.symbols))
        free = sorted((each for each in SHAPES[1:] if each not in taken), key=alike.__contains__)
        shape = free[0] if free and len(machine.symbols) < len(SHAPES) else None
        names = chain([KEYS[shape]] if shape else [], map(str, count(2)))
        symbol = _first_free(names, machine.symbols)
        text = editing.with_symbol(self.text, symbol)
        self._change_to(editing.with_shapes(text, {symbol: shape} if shape else {}))
        return symbol

    def remove_symbol(self, symbol: Symbol) -> None:
        if symbol == self._machine.blank:
            raise MubcError(Message("editing.blank_stays"))
        self._table()
        self._change_to(editing.without_symbol(self.text, symbol))

    def describe_state(self, state: State, name: State, activity: str) -> None:
        if (activity := _one_line(activity)) != self._table().activities.get(state, ""):
            self._change_to(editing.with_activity(self.text, state, activity))
        if (name := _one_line(name)) != state:
            if name in self._table().entries:
                raise MubcError(Message("editing.name_taken", name=name))
            self._change_to(editing.with_state_renamed(self.text, state, name))

    def remove_state(self, state: State) -> None:
        if state == self._table().start:
            raise MubcError(Message("editing.start_stays"))
        self._change_to(editing.without_state(self.text, state))

    def remove_example(self, line: int) -> None:
        self._change_to(editing.without_example(self.text, line))

    def keep_shapes(self) -> None:
        # Beside the blank, one symbol has no other to trade shapes with.
        has_rivals = max(len(self._shown), len(self._machine.symbols)) > 2
        if has_rivals and (pins := self._shapes_to_pin()):
            self._change_to(editing.with_shapes(self.text, pins))

    def _table(self) -> StateTable:
        if table := table_as_written(self.text):
            return table
        raise MubcError(Message("editing.has_parameters"))

    def _change_to(self, text: str) -> None:
        self._machine, self.text = _read(text), text
        self.keep_shapes()

    def _shapes_to_pin(self) -> dict[Symbol, Shape]:
        """The shown shapes that the text leaves open. It may be newer than what is shown."""
        pinned = self._machine.pinned_shapes
        owners = {
            shape: symbol
            for symbol, shape in self._shown.items()
            if symbol in self._machine.symbols[1:] and symbol not in pinned
        }
        taken = {BLANK, *pinned.values()}
        return {symbol: shape for shape, symbol in owners.items() if shape not in taken}


def _read(text: str) -> Machine:
    return read(Source("<text>", text), "mub").outline


def _first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    used = set(taken)
    return next(name for name in names if name not in used)


def _one_line(text: str) -> str:
    return " ".join(text.split())
