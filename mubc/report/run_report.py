"""How a run ends."""

from collections.abc import Iterator

from mubc.engine.ending import Ending
from mubc.machines.outcome_synonyms import ACCEPT
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck
from mubc.model.kinds import Subject
from mubc.model.machine import STUCK
from mubc.model.shapes import SHAPES, spaced
from mubc.text.tape_spelling import SHOWN_CELLS, show_tape
from mubc.wording import Message, Wording


def run_fields(subject: Subject, ending: Ending) -> dict[str, object]:
    names = ("halted", "steps", "state", "outcome", "tape", "blank", "never_ends")
    fields = {name: getattr(ending, name) for name in names}
    if subject.tapes > 1:
        fields["tapes"] = ending.tapes
    if ending.configurations is not None:
        fields["configurations"] = ending.configurations
    return fields if ending.row is None else fields | {"row": spaced(ending.row)}


def headline(ending: Ending, was_interrupted: bool, limit_is_default: bool) -> Message:
    if ending.configurations is not None:
        return _search_headline(ending, was_interrupted, limit_is_default)
    where = Message("run.in_stack" if ending.row else "run.in_state", state=ending.state)
    at = {"steps": ending.steps, "where": where}
    if ending.halted:
        names_state = not ending.row and str(ending.state).removeprefix("halt ") != ending.outcome
        outcome = Message("run.no_rule_left") if ending.outcome == STUCK else ending.outcome
        return Message("run.halted_in" if names_state else "run.halted", outcome=outcome, **at)
    if was_interrupted:
        return Message("run.interrupted", **at)
    if repeat := ending.repeat or ending.simulated_repeat:
        side = "right" if repeat.drift > 0 else "left" if repeat.drift else "in_place"
        how = Message(f"run.{side}", cells=abs(repeat.drift))
        return Message(
            "run.repeats" if ending.repeat else "run.simulated_repeats",
            every=Message("run.every", count=repeat.period),
            how=how,
            **at,
        )
    return Message("run.at_usual_limit" if limit_is_default else "run.at_limit", **at)


def _search_headline(ending: Ending, was_interrupted: bool, limit_is_default: bool) -> Message:
    found = {"steps": ending.steps, "configurations": ending.configurations}
    if ending.outcome == ACCEPT:
        return Message("run.path_accepts", state=ending.state, **found)
    if ending.halted:
        return Message("run.no_path_accepts", **found)
    if was_interrupted:
        why = Message("run.search_interrupted")
    elif ending.is_out_of_budget:
        why = Message("run.search_spent", **found)
    else:
        why = Message("run.search_at_usual_limit" if limit_is_default else "run.search_at_limit")
    return Message("run.undecided", why=why, **found)


def path_notes(ending: Ending) -> list[Message]:
    """What has to be said where the steps of this run are shown or counted."""
    is_one_of_many = ending.configurations is not None and ending.outcome != ACCEPT
    return [Message("run.one_of_the_paths")] if is_one_of_many else []


def tape_lines(subject: Subject, ending: Ending, words: Wording) -> Iterator[Message]:
    if ending.configurations is not None and ending.tape is None:
        return
    if ending.row is not None:
        row = show_tape(ending.row, SHAPES, None if ending.halted else ending.ring, words)
        yield Message("run.row", row=row)
    if isinstance(subject, Deck) and subject.legend == SHAPES_AS_SYMBOLS:
        return
    if tapes := ending.tapes or ending.marked_tapes:
        for number, cells in enumerate(tapes, 1):
            shown = show_tape(cells, subject.symbols, None, words)
            yield Message("run.numbered_tape", number=number, tape=shown)
        if not ending.tapes:
            yield Message("run.marks")
    elif (tape := ending.tape) is None:
        yield Message("run.unreadable" if ending.halted else "run.unreadable_now")
    else:
        yield Message(
            "run.long_tape" if len(tape) > SHOWN_CELLS else "run.tape",
            tape=show_tape(tape, subject.symbols, None if ending.halted else ending.head, words),
            cells=len(tape),
            written=len(tape) - tape.count(subject.blank),
        )
