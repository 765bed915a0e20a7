"""One build: a source and its settings, with each stage made when it is first asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, wraps
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mubc.compiler.explanation import Fate, explain
from mubc.compiler.ladder import Compilation, Options
from mubc.decks.cost import LONGEST_DANCE_MINUTES, LONGEST_ROW, Cost, Measurer
from mubc.decks.decompiling import as_machine
from mubc.decks.inputs import with_listed_inputs
from mubc.decks.row_account import RowAccount, account_of
from mubc.decks.shortages import Shortage, shortages
from mubc.decks.source_steps import whole_steps_in
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.survey import Survey
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.jobs.activity_warnings import activity_warnings
from mubc.jobs.arguments import require_deck, require_machine_or_deck, require_subject
from mubc.jobs.input_patterns import for_pattern
from mubc.jobs.machine_kinds import kind_of, with_given_inputs
from mubc.jobs.reading import description_of, read
from mubc.jobs.room_warnings import shortage_message
from mubc.jobs.running import prepare, start_warnings, step_limit, with_own_deck
from mubc.jobs.savings import Saving, savings
from mubc.jobs.settings import Settings
from mubc.jobs.universal_decks import universal_deck
from mubc.model.deck import Deck, Scope
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import MISTAKE, Tape
from mubc.model.room import Room
from mubc.model.row_program import ring_by_the_rules
from mubc.text.errors import Diagnostic, MubcError, Progress, ignore, warning
from mubc.text.source import Source
from mubc.text.tape_spelling import spell_input
from mubc.wording import Message

if TYPE_CHECKING:
    from mubc.jobs.verifying import Proof
    from mubc.kit.performance import Performance


Stage = TypeVar("Stage")


@dataclass
class _Shared:
    """What a build has in common with those that `restyle` makes of it.

    `earlier` is the same machine's compilation for other inputs, if there is one.
    """

    earlier: Compilation | None = None
    stages: dict[object, Any] = field(default_factory=dict)
    source_warnings: list[Diagnostic] = field(default_factory=list)
    measure: Measurer = field(default_factory=Measurer)


def _shared_stage(make: Callable[["Build"], Stage]) -> cached_property[Stage]:
    """A stage that depends only on the source and the deck's settings, so `restyle` keeps it."""

    @wraps(make)
    def stage(build: "Build") -> Stage:
        if make not in (stages := build._shared.stages):
            stages[make] = make(build)
        return cast(Stage, stages[make])

    return cached_property(stage)


class Build:
    """A source and its settings, and all that is made of them. `jobs.outputs` has its files.

    A deck that is danced `as_written` is not compiled, and has no source to be proved against.
    """

    def __init__(
        self,
        source: Subject,
        settings: Settings | None = None,
        progress: Progress = ignore,
        as_written: bool = False,
    ) -> None:
        self.source = require_deck(source) if as_written else require_subject(source)
        self.settings = settings or Settings()
        self.progress = progress
        self.as_written = as_written
        self._shared = _Shared()

    @classmethod
    def to_dance(cls, source: Subject, settings: Settings, progress: Progress) -> "Build":
        """A deck is danced as it is written, unless the settings ask for another."""
        asks_for_another = settings.target != "auto" or settings.matching is not None
        return cls(source, settings, progress, isinstance(source, Deck) and not asks_for_another)

    def restyle(self, settings: Settings) -> "Build":
        """A build of the same deck, with other settings for its dance and its kit."""
        build = Build(self.source, settings, self.progress, self.as_written)
        build._shared = self._shared
        return build

    def with_inputs(self, tapes: tuple[Tape, ...]) -> "Build":
        """A build for other inputs. It has the same cards, unless those are tailored."""
        if self.as_written:
            deck = with_listed_inputs(require_deck(self.source), tapes)
            return Build(deck, self.settings, self.progress, as_written=True)
        if tapes not in (made := self._shared.stages):
            build = Build(with_given_inputs(self.machine, tapes), self.settings, self.progress)
            build._shared.earlier = self.compilation
            build._shared.source_warnings += self._shared.source_warnings
            made[tapes] = build
        return cast(Build, made[tapes]).restyle(self.settings)

    @_shared_stage
    def machine(self) -> AnyMachine:
        if isinstance(machine := self.source, Deck):
            if machine.tapes > 1:
                raise MubcError(Message("compile.tapes_compiled_again"))
            machine = as_machine(machine)
        return for_pattern(machine, self.settings.matching, self._shared.source_warnings.append)

    @_shared_stage
    def compilation(self) -> Compilation:
        if self.as_written:
            return Compilation(self.deck)
        settings = self.settings
        universal = None if settings.deck is None else universal_deck(settings.deck)
        by_rule = settings.ring == "game"
        options = Options(settings.target, settings.tailor, settings.state_bits, universal, by_rule)
        if earlier := self._shared.earlier:
            return _recompiled(earlier, self.machine, options, self.progress)
        return kind_of(self.machine).compile(options, self.progress)

    @_shared_stage
    def fates(self) -> list[Fate]:
        """What became of each state. A deck that is danced as written has none."""
        provenance = self.compilation.provenance
        return explain(self.machine, provenance) if provenance else []

    @_shared_stage
    def deck_file(self) -> str:
        return deck_text(self.compilation.deck, self.as_written or self.settings.ring != "game")

    @_shared_stage
    def deck(self) -> Deck:
        """What is proved and printed is the deck as its file gives it, not as it was compiled."""
        if self.as_written:
            warn = self._shared.source_warnings.append
            return require_deck(prepare(self.source, self.settings, warn))
        return require_deck(read(Source("<deck>", self.deck_file), "deck"))

    @cached_property
    def cost(self) -> Cost:
        deck = self.deck
        self.progress(Message("build.timing"))
        return self._cost_of(deck)

    @cached_property
    def row_account(self) -> RowAccount:
        return account_of(self.deck, step_limit(self.deck, self.settings))

    @cached_property
    def savings(self) -> list[Saving]:
        return savings(self.deck, self.cost, self.settings.pace)

    @cached_property
    def shortages(self) -> tuple[Shortage, ...]:
        """What the room has too little of, for the kit's groups all dancing at once."""
        if (room := self.settings.room) is None:
            return ()
        costs = (group.whole for group in self.performance.groups)
        return shortages(room, costs, self.settings.pace)

    @cached_property
    def warnings(self) -> list[Diagnostic]:
        """The warnings about the source, its deck and the dance."""
        dance = list(map(warning, self._dance_problems()))
        if self.settings.lists_activities:
            dance += self.performance.activity_warnings()
        if self.as_written:
            return [*self._shared.source_warnings, *dance]
        machine, deck = self.machine.outline, self.deck
        found = [*start_warnings(self.machine, self.settings), *self._shared.source_warnings]
        if machine.pinned_shapes and (deck.is_row or deck.width > 1):
            found.append(warning(Message("build.shapes_unused")))
        return [*found, *activity_warnings(machine, deck), *dance, *self._never_warnings()]

    @_shared_stage
    def proof(self) -> "Proof":
        from mubc.jobs.verifying import prove

        deck, numbers = self.deck, count(1)

        def play(row: Deck) -> Ending:
            self.progress(Message("build.playing", number=next(numbers)))
            return self._cost_of(row).end

        self.progress(Message("build.proving"))
        return prove(self.machine, deck, play)

    def proof_of(self, other: Subject) -> "Proof":
        """The source against a deck that was made elsewhere, or against a second machine."""
        from mubc.jobs.verifying import prove, prove_row

        own = self.settings.deck
        if own is not None:
            other = with_own_deck(require_deck(other), own, is_checked=False)
        machine = as_machine(self.source) if isinstance(self.source, Deck) else self.source
        if isinstance(other, Deck) and other.is_row:
            proof = prove_row(machine, other)
        else:
            proof = prove(machine, require_machine_or_deck(other))
        if proof and own is not None:
            # This row may never play the card that ruins the next one.
            universal_deck(own)
        return proof

    @cached_property
    def performance(self) -> "Performance":
        from mubc.drawing.graphviz import run_dot
        from mubc.kit.performance import Performance, read_activities
        from mubc.wording.translation import translated, translated_description

        settings, activities = self.settings, self.settings.activities
        room = settings.room or Room()
        if (description := settings.description) is None:
            description = description_of(self.source)
        return Performance(
            translated(self.deck, settings.words, description),
            settings.pace,
            settings.words,
            step_limit(self.deck, settings),
            settings.seed,
            read_activities(activities) if isinstance(activities, Source) else room.activities,
            # The PDF, the player and the SVG all show the deck, and share one layout of it.
            cache(settings.layout or run_dot),
            translated_description(description, settings.words),
            settings.source_steps,
            self._shared.measure,
            room=room,
        )

    @cached_property
    def ended(self) -> "Performance":
        """The performance for the kit. A row without an end stops where its tape can be read."""
        from mubc.kit.performance import OPEN_ENDED_STEPS

        dance = self.performance
        if not self.deck.is_row or any(each.whole.steps is not None for each in dance.groups):
            return dance
        steps = min(whole_steps_in(each.deck, OPEN_ENDED_STEPS) for each in dance.groups)
        return replace(dance, source_steps=steps).on(dance.deck) if steps else dance

    def _cost_of(self, deck: Deck) -> Cost:
        return self._shared.measure(deck, step_limit(deck, self.settings))

    def _dance_problems(self) -> Iterator[Message]:
        deck, settings = self.deck, self.settings
        if self.as_written and settings.ring == "game" and deck.ring != ring_by_the_rules(deck.row):
            yield Message("room.other_ring")
        if not self.cost.is_danceable(settings.pace):
            yield Message("build.too_long", hours=LONGEST_DANCE_MINUTES // 60, shapes=LONGEST_ROW)
        yield from map(shortage_message, self.shortages)

    def _never_warnings(self) -> Iterator[Diagnostic]:
        machine, budget = self.machine.outline, Budget()
        for tape in machine.inputs if machine.never else ():
            if Survey(machine, tape, budget).ending.outcome == MISTAKE:
                yield warning(Message("build.reaches_never", input=spell_input(machine, tape)))


def compile_deck(source: Subject, settings: Settings | None = None) -> Deck:
    return Build(source, settings).compilation.deck


def _recompiled(
    earlier: Compilation, machine: AnyMachine, options: Options, progress: Progress
) -> Compilation:
    """For new inputs, without repeating the work that does not depend on them."""
    deck = earlier.deck
    # Cards without marks follow the game's rule for the ring only on the rows that they came with.
    if deck.scope is not Scope.LISTED_INPUTS and deck.has_marks == options.by_ring_rule:
        deck = replace(with_listed_inputs(deck, machine.listed_tapes), inputs_given=True)
        return replace(earlier, deck=deck)
    too_large = [each for each in earlier.passed_over if each.code != "compile.tailored"]
    options = replace(options, tailor=options.tailor or bool(too_large))
    made = kind_of(machine).compile(options, progress)
    return replace(made, passed_over=[*too_large, *made.passed_over])
