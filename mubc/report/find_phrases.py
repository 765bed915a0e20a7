"""The messages of a search's report that need neither a face nor a pace."""

from collections.abc import Iterator, Sequence

from mubc.jobs import arguments
from mubc.jobs.finding import results
from mubc.jobs.finding.rows import DIGITS
from mubc.jobs.finding.search_options import MOST_EFFORT
from mubc.jobs.room_warnings import shortage_message
from mubc.kit.row_words import quintuple_sentence
from mubc.model.machine import Symbol, Tape
from mubc.model.shapes import ZERO, spaced
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message


def tape(given: Tape, symbols: Sequence[Symbol]) -> Message:
    if not given.cells:
        return Message("phrases.empty_tape")
    return Message("found.tape", tape=spell_tape(given, symbols))


def checked(result: results.SmallestMachine) -> Iterator[Message]:
    """The inputs on which it is right, and then what that leaves open."""
    problem = result.problem
    if not any(goal.case.input.cells for goal in problem.goals):
        yield Message("found.right_on_empty")
    elif result.words is None:
        yield Message("found.right_on_examples", count=len(problem.goals))
        yield Message("found.other_inputs")
    else:
        words = result.words.description
        if longer := [len(goal.case.input.cells) for goals in problem.asked[1:] for goal in goals]:
            yield Message(
                "found.right_on_longer", words=words, count=len(longer), length=max(longer)
            )
        else:
            yield Message("found.right_on", words=words)
        if result.learnt_from:
            yield Message("found.learnt_from", length=result.learnt_from)


def minimality(result: results.SmallestMachine) -> Message:
    if result.is_least:
        has_several = len(result.file.machine.working_states) > 1
        return Message("found.least_for_sketch" if has_several else "found.least")
    if bound := result.bound:
        return Message("found.fewest_within", steps=bound.formula, count=bound.room)
    return Message("found.maybe_fewer")


def no_machine(result: results.NoMachine) -> Iterator[Message]:
    yield Message("found.no_machine", states=result.states)
    if result.ruled_out:
        yield Message("found.ruled_out", states=result.ruled_out, steps=result.bound.formula)
    yield Message("found.try_for_machine", ways=list(_suggestions(result)))


def _suggestions(result: results.NoMachine) -> Iterator[Message]:
    unused = [each for each in "xyzw" if each not in result.symbols]
    if unused and not result.has_named_symbols:
        yield Message("found.scratch_symbol", symbol=unused[0])
    else:
        yield Message("found.more_symbols")
    yield Message("found.other_sketch" if result.has_sketch else "found.a_sketch")
    yield Message("found.simpler_task")
    if result.ruled_out == result.states:
        yield Message("found.more_states")
    elif result.effort < MOST_EFFORT:
        yield Message("found.more_effort", effort=f"{min(10 * result.effort, MOST_EFFORT):g}")


def wrong_sketch(result: results.WrongSketch) -> Iterator[Message]:
    case, symbols = result
    yield Message(
        "found.wrong_sketch_on_line" if case.line else "found.wrong_sketch",
        tape=tape(case.input, symbols),
        line=case.line,
    )
    yield Message("found.try_fewer_rules")


def dance_comment(result: results.Dances, seconds: float) -> Message:
    return Message("found.score_comment" if result.score else "found.dance_comment", time=seconds)


def score(result: results.Dances) -> Message:
    """How the score was read."""
    holds = [Message("found.hold", activity=a, steps=round(n, 1)) for a, n in result.score]
    return Message("found.score", pace=result.time.pace, holds=holds)


def no_dance(result: results.Dances, limits: Message) -> Message:
    if not result.score:
        time, longest = result.time.description, result.longest * result.time.pace
        return Message("found.no_dance", time=time, limits=limits, longest=longest)
    number = min(result.longest + 1, len(result.score))
    activity = result.score[number - 1].activity
    return Message("found.no_score", limits=limits, number=number, activity=activity)


def program(row: results.FoundRow) -> Iterator[Message]:
    """What a row does to its tape, and then each of its quintuples."""
    written, empty = row.build.deck.program, Message("found.an_empty_tape")
    first, last = spaced("".join(written.tape.cells).strip(ZERO)), spaced(row.last_tape)
    yield Message("found.turns_into", first=first or empty, last=last or empty)
    yield from map(quintuple_sentence, written.quintuples)
    yield Message("found.else_halts")


def try_own_deck(result: results.NoRow) -> Message:
    least, most, pace = result.time
    if result.leaves:
        command = f"find machine --leaves {result.leaves.translate(DIGITS)} --symbols 01"
    else:
        command = f"find dance --minutes {least:g}-{most:g}"
        command += "" if pace == arguments.DEFAULT_PACE else f" --pace {pace:g}"
    return Message("found.try_own_deck", command=command)


def taken_form(form: results.TakenForm | None) -> Iterator[Message]:
    if form:
        yield Message("found.form" if form.pattern else "found.no_form", pattern=form.pattern)


def no_input(result: results.NoInput) -> Iterator[Message]:
    yield Message("found.no_input", time=result.time.description, tried=result.tried)
    if result.nearest:
        text, steps = result.nearest
        yield Message("found.nearest_input", input=text, time=steps * result.time.pace)
    elif not result.any_halted:
        yield Message("found.none_halted", minutes=result.minutes_followed)
    yield from taken_form(result.form)
    yield Message("found.try_other_inputs")


def no_room(result: results.NoRoom) -> Iterator[Message]:
    yield Message("found.no_room")
    for each in map(shortage_message, result.short):
        yield Message("found.nearest_needs", need=each)
