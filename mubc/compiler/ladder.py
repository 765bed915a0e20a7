"""The ladder: a deck for every tape or for a pattern, else a tailored one, else a universal row."""

from dataclasses import dataclass, field
from functools import cache

from mubc.compiler.normalization import Provenance
from mubc.compiler.own_decks import Fit, Misfit, own_deck
from mubc.compiler.universal_rows import refuse_long_chain, universal_row
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.survey import Survey, situations
from mubc.machines.reachability import reach_of
from mubc.model.deck import Deck, Scope
from mubc.model.machine import Machine, Tape
from mubc.rows.universal_deck import on_own_deck
from mubc.text.errors import DoesNotFitError, MubcError, Progress, ignore
from mubc.text.input_pattern import InputForm
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message


@dataclass(frozen=True)
class Options:
    target: str = "auto"
    tailor: bool = False
    state_bits: int | None = None
    universal_deck: Deck | None = None
    by_ring_rule: bool = False

    def __post_init__(self) -> None:
        if self.target == "deck" and self.is_about_rows:
            raise MubcError(Message("compile.only_for_rows"))

    @property
    def is_about_rows(self) -> bool:
        return self.target == "row" or self.state_bits is not None or bool(self.universal_deck)


@dataclass(frozen=True)
class Compilation:
    """A compiled deck. `passed_over` says why higher rungs did not fit; `notes`, what it dances."""

    deck: Deck
    is_minimal: bool = False
    provenance: Provenance | None = None
    passed_over: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def first_fit(machine: Machine, options: Options, progress: Progress = ignore) -> Compilation:
    passed_over = []
    if options.tailor and not machine.inputs:
        raise MubcError(Message("compile.nothing_to_tailor_to"))

    @cache
    def run_inputs() -> list[Survey]:
        progress(Message("compile.running_inputs"))
        budget = Budget()
        return [Survey(machine, tape, budget) for tape in machine.inputs or [Tape()]]

    # A deck for a pattern may do without the chain.
    if options.target != "deck" and machine.matching is None:
        refuse_long_chain(machine, run_inputs)
    if not (options.is_about_rows or options.tailor or machine.input_terms.listed_only):
        scope, met, inputs = Scope.EVERY_TAPE, None, "tape"
        if machine.matching is not None:
            progress(Message("compile.following_matches"))
            scope, inputs = Scope.MATCHING_INPUTS, "match"
            met = reach_of(machine, InputForm(machine.matching, machine.symbols).unread).situations
        found = own_deck(machine, scope, met, options.by_ring_rule, progress)
        if isinstance(found, Fit):
            return Compilation(*found)
        passed_over.append(Message(f"compile.every_{inputs}", why=found.reason))

    surveys = run_inputs()
    if not options.is_about_rows:
        found = _untailorable(machine, surveys) or own_deck(
            machine, Scope.LISTED_INPUTS, situations(surveys), options.by_ring_rule, progress
        )
        if isinstance(found, Fit):
            return Compilation(*found, passed_over)
        passed_over.append(Message("compile.tailored", why=found.reason))
    if options.target == "deck":
        raise DoesNotFitError(Message("compile.does_not_fit", name=machine.name, why=passed_over))

    progress(Message("compile.writing_row"))
    row = universal_row(machine, surveys, options.state_bits)
    deck = on_own_deck(row, options.universal_deck)
    provenance = Provenance(machine, situations(surveys) if machine.inputs else None)
    return Compilation(deck, provenance=provenance, passed_over=passed_over)


def _untailorable(machine: Machine, surveys: list[Survey]) -> Misfit | None:
    if not machine.inputs:
        return Misfit(Message("compile.needs_input"))
    for tape, survey in zip(machine.inputs, surveys, strict=True):
        if not survey.ending.halted:
            text = Message("compile.input", text=spell_tape(tape, machine.symbols))
            input = text if tape.cells else Message("compile.empty_tape")
            how = non_halting_note(survey.ending)
            return Misfit(Message("compile.needs_halts", input=input, how=how))
    return None


def non_halting_note(ending: Ending) -> Message:
    """The message that says what is known of a run that did not halt."""
    if ending.never_ends:
        return Message("compile.never_ends")
    return Message("compile.goes_on", steps=ending.steps)
