"""How each kind of machine is run, compiled and proved.

No other job tests for a kind. One that serves only ordinary machines gets them from `ordinary`, or
has `arguments.require_machine_or_deck` refuse the rest.

A new kind answers what `model.kinds` lists, and gets a class here. Each method imports its own
part, so that `mubc run` loads no compiler.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from mubc import formats
from mubc.decks import playing
from mubc.engine.ending import Ending
from mubc.engine.multi_run import MULTI_LIMIT, MultiRun
from mubc.engine.path_search import PathBatch, PathSearch, PathSteps, ending_of
from mubc.engine.simulation import Watch
from mubc.engine.stepping import Stepper
from mubc.jobs import arguments
from mubc.machines.common_alphabet import primed, with_alphabet
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import Machine, State, Symbol, Tape
from mubc.model.multitape import MultiMachine
from mubc.model.nondeterministic import NondeterministicMachine
from mubc.model.tape_lanes import parted
from mubc.text.errors import Progress
from mubc.text.read_request import Request

if TYPE_CHECKING:
    from mubc.checking.runner import Runs
    from mubc.compiler.ladder import Compilation, Options
    from mubc.verifier.verdict import Verdict

WATCHED_STEPS = 50_000

# Gives how a deck ends on its row, for a caller that has to play each row in any case.
Play = Callable[[Deck], Ending]
# The source and the other side as they were compared, and the verdict.
Compared = tuple[AnyMachine, Machine | Deck, "Verdict"]


class Steps(Protocol):
    """A run that goes a step at a time."""

    state: State

    def pairs(self) -> Iterator[tuple[State, Symbol]]:
        """Takes each step, and gives the pair of the outline that it used."""

    def heads_on_cells(self) -> list[tuple[int, dict[int, Symbol]]]:
        """For each tape: its head's place, and by place the cells held so far."""


class Kind(Protocol):
    """What a job can do with a machine of any kind."""

    def run(self, max_steps: int | None, watch: Watch | None, usual_limit: int) -> Ending:
        """Without `max_steps`, it stops at `usual_limit`, or once it is proved never to end."""

    def steps(self, tape: Tape | None = None, limit: int | None = None) -> Steps:
        """On a tape as `batch` takes them, or else on the machine's own.

        A kind that has to search for its run looks no further than `limit` steps.
        """

    def batch(self) -> "Runs": ...

    def extend_alphabet(self, symbols: Sequence[Symbol]) -> AnyMachine:
        """The machine with further symbols, which only its wildcards have rules for."""

    def with_inputs(self, tapes: tuple[Tape, ...]) -> AnyMachine:
        """The machine with these as its `listed_tapes`."""

    def compile(self, options: "Options", progress: Progress) -> "Compilation": ...

    def verify(self, other: Machine | Deck, play: Play | None) -> Compared: ...


class OneTape(NamedTuple):
    """The ordinary kind: deterministic, with one tape."""

    machine: Machine

    def run(self, max_steps: int | None, watch: Watch | None, usual_limit: int) -> Ending:
        return playing.run(self.machine, max_steps, watch, usual_limit)

    def steps(self, tape: Tape | None = None, limit: int | None = None) -> Steps:
        return Stepper(self.machine, self.machine.tape if tape is None else tape)

    def batch(self) -> "Runs":
        from mubc.engine.batch import Batch

        return Batch(self.machine)

    def extend_alphabet(self, symbols: Sequence[Symbol]) -> Machine:
        again = formats.reread(self.machine, Request(further_symbols=tuple(symbols)))
        return with_alphabet(again, symbols, {})

    def with_inputs(self, tapes: tuple[Tape, ...]) -> Machine:
        return replace(self.machine, inputs=tapes)

    def compile(self, options: "Options", progress: Progress) -> "Compilation":
        from mubc.compiler.ladder import first_fit

        return first_fit(self.machine, options, progress)

    def verify(self, other: Machine | Deck, play: Play | None) -> Compared:
        from mubc.machines.reachability import reach_of
        from mubc.verifier.proof import verify
        from mubc.verifier.two_machines import verify_machines

        if not isinstance(other, Deck):
            other = on_alphabet_of(self.machine, other)
            return self.machine, other, verify_machines(self.machine, other)
        machine = _read_for(self.machine, other)
        deck = replace(other, lanes=None)
        return machine, other, verify(machine, deck, play, lambda of: reach_of(machine, of).proof)


class SeveralTapes(NamedTuple):
    """The deterministic kind with several tapes."""

    machine: MultiMachine

    def run(self, max_steps: int | None, watch: Watch | None, usual_limit: int) -> Ending:
        run = self.steps()
        limit = min(usual_limit, MULTI_LIMIT) if max_steps is None else max_steps
        for stop in chain(range(WATCHED_STEPS, limit, WATCHED_STEPS), [limit]):
            run.advance(stop, until_repeat=max_steps is None)
            if run.steps < stop or (watch and watch(stop)):
                break
        tapes, blank = run.contents(), self.machine.blank
        return Ending(
            run.steps, run.outcome, tapes[0], run.repeat, state=run.state, blank=blank, tapes=tapes
        )

    def steps(self, tape: Tape | None = None, limit: int | None = None) -> MultiRun:
        from mubc.engine.multi_batch import MultiBatch

        if tape is None:
            return MultiRun(self.machine, self.machine.input)
        return MultiBatch(self.machine).start(tape)

    def batch(self) -> "Runs":
        from mubc.engine.multi_batch import MultiBatch

        return MultiBatch(self.machine)

    def extend_alphabet(self, symbols: Sequence[Symbol]) -> MultiMachine:
        new = (each for each in symbols if each != "|")
        return replace(self.machine, symbols=(*self.machine.symbols, *new))

    def with_inputs(self, tapes: tuple[Tape, ...]) -> MultiMachine:
        return replace(self.machine, inputs=tuple(parted(tape.cells) for tape in tapes))

    def compile(self, options: "Options", progress: Progress) -> "Compilation":
        from mubc.compiler.multitape_ladder import compile_tapes

        return compile_tapes(self.machine, options, progress)

    def verify(self, other: Machine | Deck, play: Play | None) -> Compared:
        from mubc.verifier.tapes_proof import verify_tapes

        return self.machine, other, verify_tapes(self.machine, arguments.require_deck(other))


class Nondeterministic(NamedTuple):
    """The kind with choices. Its run is a shortest accepting path, or else one of the longest."""

    machine: NondeterministicMachine

    def run(self, max_steps: int | None, watch: Watch | None, usual_limit: int) -> Ending:
        machine, limit = self.machine, usual_limit if max_steps is None else max_steps
        found = PathSearch(machine).search(machine.tape, limit, watch=watch)
        return ending_of(machine, machine.tape, found)

    def steps(self, tape: Tape | None = None, limit: int | None = None) -> Steps:
        tape = self.machine.tape if tape is None else tape
        return PathSteps(self.machine, tape, PathSearch(self.machine).search(tape, limit).path)

    def batch(self) -> "Runs":
        return PathBatch(self.machine)

    def extend_alphabet(self, symbols: Sequence[Symbol]) -> NondeterministicMachine:
        again = formats.reread(self.machine, Request(further_symbols=tuple(symbols)))
        return replace(again, symbols=tuple(dict.fromkeys([*again.symbols, *symbols])))

    def with_inputs(self, tapes: tuple[Tape, ...]) -> NondeterministicMachine:
        return replace(self.machine, inputs=tapes)

    def compile(self, options: "Options", progress: Progress) -> "Compilation":
        from mubc.compiler.nondeterministic_ladder import compile_paths

        return compile_paths(self.machine, options, progress)

    def verify(self, other: Machine | Deck, play: Play | None) -> Compared:
        from mubc.verifier.path_proof import verify_paths

        deck = arguments.require_deck(other)
        machine = _read_for(self.machine, deck)
        return machine, other, verify_paths(machine, replace(deck, lanes=None))


_KINDS: dict[type, Callable[[Any], Kind]] = {
    Machine: OneTape,
    MultiMachine: SeveralTapes,
    NondeterministicMachine: Nondeterministic,
}


def kind_of(machine: AnyMachine) -> Kind:
    return _KINDS[type(machine)](machine)


def ordinary(subject: Subject) -> Machine | None:
    """The subject, if it is a deterministic machine with one tape."""
    return subject if isinstance(subject, Machine) else None


def with_given_inputs(machine: AnyMachine, tapes: tuple[Tape, ...]) -> AnyMachine:
    """The machine with these inputs in place of its file's own."""
    terms = replace(machine.input_terms, are_given=True)
    return replace(kind_of(machine).with_inputs(tapes), input_terms=terms)


def on_alphabet_of(machine: Machine, other: Machine) -> Machine:
    """`other`, able to start on any tape of `machine`, and with the blank spelled as there."""
    names, taken = {other.blank: machine.blank}, {*machine.symbols, *other.symbols}
    if machine.blank in other.symbols[1:]:
        names[machine.blank] = primed(machine.blank, taken)
    new = [symbol for symbol in machine.symbols[1:] if symbol not in other.symbols]
    if other.blank in machine.symbols[1:]:
        new.append(primed(other.blank, {*taken, *names.values()}))
        names[new[-1]] = other.blank
    if new:
        other = formats.reread(other, Request(further_symbols=tuple(new)))
    return with_alphabet(other, machine.symbols, names)


def _read_for(machine: formats.Read, deck: Deck) -> formats.Read:
    """Another tool's file is read as it was for this deck: its inputs brought symbols in."""
    named = () if deck.legend == SHAPES_AS_SYMBOLS else deck.symbols
    has_other_inputs = deck.inputs_given and not machine.input_terms.are_given
    if not has_other_inputs and set(named) <= set(machine.symbols):
        return machine
    request = Request(further_symbols=named, keeps_own_input=not deck.inputs_given)
    return formats.reread(machine, request)
