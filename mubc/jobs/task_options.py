"""From what a user asks to a task, for `check` and for the searches."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mubc.checking import tasks
from mubc.checking.case_files import Written, read_cases
from mubc.checking.cases import Vocabulary, of_cases
from mubc.checking.input_words import Words, read_alphabet
from mubc.checking.runner import Runner
from mubc.checking.tasks import BLANK, Compare, Task
from mubc.checking.unread_inputs import idleness
from mubc.decks.decompiling import in_symbols
from mubc.jobs import arguments
from mubc.jobs.machine_kinds import kind_of
from mubc.jobs.universal_decks import universal_deck
from mubc.machines.outcome_synonyms import ACCEPT, REJECT, Answers
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import Symbol
from mubc.model.tape_lanes import BAR
from mubc.text.errors import Diagnostic, MubcError, Place, Progress, ignore
from mubc.text.input_pattern import InputForm
from mubc.text.patterns import Pattern
from mubc.text.source import Source
from mubc.wording import Message, Setting

COMPARISONS = tuple(map(str, Compare))

# The text of a file, or answers by input: true or false, an outcome's name, or the last tape.
Cases = Source | str | bytes | Mapping[str, str | bool] | Iterable[tuple[str, str | bool]]


class WrittenCases(NamedTuple):
    """Cases as their author wrote them. `warnings` are of a bare text; a `Source` gives its own."""

    cases: list[Written]
    name: Message | str
    warnings: tuple[Diagnostic, ...] = ()


@dataclass(frozen=True)
class TaskOptions:
    """The options that describe a task. With none of the first three, examples are the task."""

    like: Subject | None = None
    cases: Cases | None = None
    expect: Callable[[str], object] | None = None
    alphabet: str | Iterable[str] | None = None
    matching: str | None = None
    up_to: int | None = None
    compare: str | None = None
    accept: str | Iterable[str] = ()
    max_steps: int | None = None
    # Those of a machine that is checked alone, which may show that `#` starts no comment.
    known_symbols: tuple[Symbol, ...] = ()

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.like, self.cases, self.expect)) > 1:
            raise MubcError(Message("check.two_tasks"))
        if self.expect is not None and not callable(self.expect):
            raise MubcError(Message("check.no_function"))
        lists_words = any(each is not None for each in (self.alphabet, self.matching, self.up_to))
        if lists_words and not self.judges_any_input:
            raise MubcError(Message("check.no_answers"))
        if self.max_steps is not None:
            steps = arguments.require_whole_number(self.max_steps, "max_steps")
            object.__setattr__(self, "max_steps", steps)

    @property
    def judges_any_input(self) -> bool:
        return self.like is not None or self.expect is not None

    @property
    def names_inputs(self) -> bool:
        return self.alphabet is not None or self.matching is not None

    @property
    def is_examples(self) -> bool:
        return self.cases is None and not self.judges_any_input

    @cached_property
    def written(self) -> WrittenCases:
        """The cases are read once for all machines."""
        return _written(() if self.cases is None else self.cases, self.known_symbols)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return () if self.cases is None else self.written.warnings

    @property
    def comparison(self) -> Compare | None:
        compare = self.compare and arguments.require_choice(self.compare, COMPARISONS, "compare")
        return Compare(compare) if compare else None


def task_of(
    options: TaskOptions,
    machines: Sequence[AnyMachine],
    progress: Progress = ignore,
    words: Words | None = None,
) -> Task:
    """The task that the options describe, on `words` if those are given.

    The inputs of `machines` suggest an alphabet, and the first machine has the examples.
    """
    answers, compare = Answers(arguments.to_texts(options.accept, "accept")), options.comparison
    if options.is_examples:
        task = tasks.of_examples(machines[0].outline, answers)
        return task.narrowed(compare) if task.cases else task
    if options.like is None:
        task = _typed_task(options, machines, words, answers, BLANK)
        if len(machines) == 1 and _means_own_underscore(task, machines[0]):
            task = _typed_task(options, machines, task.words, answers, machines[0].blank)
            return replace(task, ordinary=(BLANK,))
        return task
    reference = machine_to_check(options.like)
    suggesting = [reference] if listed_symbols([reference]) else machines
    words = words or _words(
        options, suggesting, shared_input_form([reference]) or shared_input_form(machines)
    )
    names = typed_names(reference)
    extended = extend_alphabet(reference, words.symbols, names)
    runner = Runner(kind_of(extended).batch(), names, options.max_steps)
    task = tasks.of_reference(runner, words, compare, answers, progress)
    return replace(task, idle=idleness(reference, runner, words.symbols, answers, task.authority))


def shared_input_form(machines: Sequence[AnyMachine]) -> InputForm | None:
    """The form that they all give their inputs. One file's must not narrow the task of others."""
    outlines = [each.outline for each in machines]
    if len({each.matching for each in outlines}) != 1 or outlines[0].matching is None:
        return None
    return InputForm(outlines[0].matching, outlines[0].symbols)


def _words(options: TaskOptions, machines: Sequence[AnyMachine], form: InputForm | None) -> Words:
    up_to = (
        None if options.up_to is None else arguments.require_whole_number(options.up_to, "up_to")
    )
    if form and not options.names_inputs:
        return Words.of_form(form, up_to)
    return words_of(options.alphabet, options.matching, up_to, machines)


def words_of(
    alphabet: str | Iterable[str] | None,
    matching: str | None,
    up_to: int | None,
    machines: Sequence[AnyMachine],
) -> Words:
    """Without an alphabet, the symbols are the pattern's, or those of the listed inputs."""
    arguments.require_type(matching, str | None, "matching")
    pattern = None if matching is None else Pattern(Source(Setting("matching"), matching).text)
    if isinstance(alphabet, str):
        symbols = read_alphabet(Source(Setting("alphabet"), alphabet).text)
    elif alphabet is not None:
        symbols = tuple(dict.fromkeys(arguments.to_texts(alphabet, "alphabet")))
    elif pattern and not pattern.has_wildcards:
        symbols = tuple(pattern.symbols)
    elif listed := listed_symbols(machines):
        symbols = tuple(dict.fromkeys([*listed, *(pattern.symbols if pattern else ())]))
    else:
        raise MubcError(Message("check.no_alphabet"))
    return Words(symbols, pattern, up_to)


def machine_to_check(subject: Subject) -> AnyMachine:
    """A deck is read back into a machine in its legend's symbols."""
    if not isinstance(subject := arguments.require_subject(subject), Deck):
        return subject
    if subject.tapes > 1:
        raise MubcError(Message("check.deck_of_tapes"))
    if subject.is_row:
        # Its quintuples are what is checked, which is fair only if its cards carry them out.
        universal_deck(subject)
    return in_symbols(subject)


def listed_symbols(machines: Iterable[AnyMachine]) -> tuple[Symbol, ...]:
    """The symbols of the listed inputs. Those of the rules would include scratch symbols."""
    cells: set[Symbol] = set()
    for machine in machines:
        cells |= {cell for tape in machine.listed_tapes for cell in tape.cells} - {machine.blank}
    return tuple(sorted(cells - {BAR}))


def typed_names(machine: AnyMachine) -> dict[Symbol, Symbol]:
    """In inputs that are typed for this machine, `_` is its blank unless it has that symbol."""
    return {} if BLANK in machine.symbols else {BLANK: machine.blank}


def extend_alphabet(
    machine: AnyMachine, symbols: Iterable[Symbol], names: Mapping[Symbol, Symbol]
) -> AnyMachine:
    """The machine, able to start on these symbols. `names` are its own for some of them."""
    new = [own for each in symbols if (own := names.get(each, each)) not in machine.symbols]
    return kind_of(machine).extend_alphabet(new) if new else machine


def _typed_task(
    options: TaskOptions,
    machines: Sequence[AnyMachine],
    words: Words | None,
    answers: Answers,
    blank: Symbol,
) -> Task:
    if options.expect is not None:
        words = words or _words(options, machines, shared_input_form(machines))
        return tasks.of_function(options.expect, words, answers, blank).narrowed(options.comparison)
    written, name, _ = options.written
    symbols = {symbol for machine in machines for symbol in machine.symbols}
    outcomes = {m.outcome(state) for m in (each.outline for each in machines) for state in m.rules}
    known = Vocabulary(symbols, outcomes, max(machine.tapes for machine in machines), blank)
    return of_cases(written, name, known, options.comparison, answers)


def _means_own_underscore(task: Task, machine: AnyMachine) -> bool:
    """Whether `_` is an ordinary symbol of the machine, and more than scratch.

    It is if an input or an example has it, or if the task has the machine's name for the blank.
    """
    if BLANK not in machine.symbols[1:]:
        return False
    inputs = {*task.symbols, *listed_symbols([machine])}
    examples = (each.input.cells + (each.tape or ()) for each in machine.outline.examples)
    return (
        BLANK in inputs.union(*examples)
        or machine.blank in inputs
        or any(machine.blank in case.tape for case in task.cases if case.tape)
    )


def _written(cases: Cases, symbols: Iterable[Symbol]) -> WrittenCases:
    if isinstance(cases, Source | str | bytes):
        warnings: list[Diagnostic] = []
        source = arguments.to_source(cases, "<cases>", warnings.append)
        if source is not cases:
            source.warn_of_text_left_out()
        return WrittenCases(read_cases(source, symbols), source.name, tuple(warnings))
    arguments.require_type(cases, str | Iterable, "cases")
    written = []
    for number, pair in enumerate(cases.items() if isinstance(cases, Mapping) else cases, 1):
        match pair:
            case (str(input), bool(accepts)):
                answer = ACCEPT if accepts else REJECT
            case (str(input), str(answer)):
                pass
            case _:
                raise MubcError(Message("check.bad_case", number=number))
        written.append(
            Written(input, answer, Place("<cases>", number, text=f"{input} -> {answer}"))
        )
    if not written:
        raise MubcError(Message("check.no_cases"))
    return WrittenCases(written, Message("check.the_cases"))
