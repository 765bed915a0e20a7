"""What became of each state of the source: its stacks, and why."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from mubc.compiler.minimizer_input import Behaviour
from mubc.compiler.normalization import Draft, Provenance, draft_of
from mubc.compiler.partition_refinement import equal_states
from mubc.machines.walk import Step, Table
from mubc.model.deck import Stack
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Halt, Machine, State, Symbol


class Why(StrEnum):
    """The ways in which a source state can end up in the deck, or be left out."""

    KEPT = auto()
    SAME = auto()
    SAME_BUT_HALT_DIRECTION = auto()
    JOINED = auto()
    HALF_CELL = auto()
    START_MARKS = auto()
    STAY_FOLDED = auto()
    NEVER_REACHED = auto()
    HALTING = auto()
    RESTORES_TAPES = auto()
    IN_ROW = auto()


class Reason(NamedTuple):
    """Why a state has these stacks. `others` are those it shares them with or is folded into."""

    why: Why
    stacks: tuple[Stack, ...] = ()
    others: tuple[State, ...] = ()


class Fate(NamedTuple):
    """What became of one source state."""

    state: State
    reasons: tuple[Reason, ...]

    @property
    def stacks(self) -> list[Stack]:
        return sorted({stack for reason in self.reasons for stack in reason.stacks})


def explain(source: AnyMachine, provenance: Provenance) -> list[Fate]:
    """Each state's fate in the source's order, and then those that the reader left out."""
    explainer = _Explainer(source, provenance)
    fates = [Fate(state, tuple(explainer.reasons(state))) for state in source.rules]
    left_out = (state for state in source.origin.left_out if state not in source.rules)
    return fates + [Fate(state, (Reason(Why.NEVER_REACHED),)) for state in dict.fromkeys(left_out)]


class _Explainer:
    """A finder of each state's reasons. A stack's first state is kept, and the others merged.

    Other kinds of machine are compiled by way of an ordinary one, whose states are labelled with
    the state that the source is in or is coming to, or with its outcome.
    """

    def __init__(self, source: AnyMachine, provenance: Provenance) -> None:
        self.source = source.outline
        self.is_ordinary = source.outline is source
        self.machine = provenance.machine
        self.stands_for = provenance.stands_for
        self.entered: set[State] = set()
        self.folded_into: dict[State, dict[State, None]] = {}
        self.uses: dict[State, dict[Reason, list[Stack]]] = {}
        self._follow(draft_of(self.machine, provenance.met))
        is_comparable = self.is_ordinary and provenance.stacks
        self.classes = _equivalence_classes(self.machine) if is_comparable else {}
        for stack, origins in enumerate(provenance.stacks, 1):
            uses = list(self._sharing(self._in_source(origins.states)))
            uses += [(s, Reason(Why.HALF_CELL)) for s in self._in_source(origins.continues)]
            for state, reason in uses or [(source.start, Reason(Why.START_MARKS))]:
                self.uses.setdefault(state, {}).setdefault(reason, []).append(stack)

    def reasons(self, state: State) -> Iterator[Reason]:
        is_halting = self.source.is_halting(state)
        if is_halting and not self.is_ordinary:
            yield Reason(Why.HALTING)
            uses = self.uses.get(self.source.outcome(state), {})
            if stacks := {stack for each in uses.values() for stack in each}:
                yield Reason(Why.RESTORES_TAPES, tuple(sorted(stacks)))
        elif uses := self.uses.get(state, {}):
            for reason in sorted(uses, key=lambda each: list(Why).index(each.why)):
                yield reason._replace(stacks=tuple(uses[reason]))
        elif is_halting:
            yield Reason(Why.HALTING)
        elif state in self.entered:
            yield Reason(Why.IN_ROW)
        elif state in self.folded_into:
            yield Reason(Why.STAY_FOLDED, others=tuple(self.folded_into[state]))
        else:
            yield Reason(Why.NEVER_REACHED)

    def _source_states(self, state: State) -> tuple[State, ...]:
        own = state if self.is_ordinary else self.machine.label(state)
        return self.stands_for.get(state, (own,))

    def _in_source(self, states: tuple[State, ...]) -> list[State]:
        """The source's states for these. Outcomes come last, so none is said to host a state."""
        found = dict.fromkeys(each for state in states for each in self._source_states(state))
        return sorted(found, key=lambda state: not self.source.rules.get(state))

    def _follow(self, draft: Draft) -> None:
        for key, row in zip(draft.keys, draft.rows, strict=True):
            (state,) = key.states
            self.entered.update(hosts := dict.fromkeys(self._source_states(state)))
            for symbol in row:
                for passed in _reached_by_staying(self.machine, state, symbol):
                    for each in self._source_states(passed):
                        self.folded_into.setdefault(each, {}).update(hosts)

    def _sharing(self, states: list[State]) -> Iterator[tuple[State, Reason]]:
        firsts: dict[tuple[Why, int], State] = {}
        for state in states:
            reason = Reason(Why.KEPT)
            if state != states[0]:
                reason = Reason(Why.JOINED, others=(states[0],))
            for why, class_of in self.classes.items():
                if (first := firsts.setdefault((why, class_of[state]), state)) != state:
                    reason = Reason(why, others=(first,))
            yield state, reason


def _reached_by_staying(machine: Machine, state: State, symbol: Symbol) -> Iterator[State]:
    seen = set()
    while (state, symbol) not in seen:
        seen.add((state, symbol))
        rule = machine.rules[state].get(symbol)
        if rule is None or rule.move:
            return
        symbol, _, state = rule
        yield state


def _equivalence_classes(machine: Machine) -> dict[Why, dict[State, int]]:
    """Each state's class under two equivalences, the stricter last. Unused rules count too."""

    def with_direction(step: Step[int]) -> Step[int]:
        write, move, target = step
        if isinstance(target, Halt):
            return write, move, Halt(f"{target.outcome} {move.word}")
        return step

    def class_of(table: Draft) -> dict[State, int]:
        groups = enumerate(equal_states(Behaviour(table)))
        return {table.keys[n].states[0]: number for number, group in groups for n in group}

    draft = draft_of(machine)
    rows = [{read: with_direction(step) for read, step in row.items()} for row in draft.rows]
    return {
        Why.SAME_BUT_HALT_DIRECTION: class_of(draft),
        Why.SAME: class_of(Table(draft.keys, rows)),
    }
