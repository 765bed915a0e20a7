"""From cases as they are spelled to a task, in a machine's symbols and outcomes."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from mubc.checking.case_files import EMPTY_WORDS, FORM_HINT, Written
from mubc.checking.tasks import BLANK, Case, Compare, Task, shortest_first
from mubc.machines.outcome_synonyms import ACCEPT, REJECT, Answers, known_answer
from mubc.model.machine import Outcome, Symbol, Tape
from mubc.model.tape_lanes import BAR, joined
from mubc.text.errors import MubcError, Place, located
from mubc.text.several_tapes import split_tapes
from mubc.text.tape_spelling import characters, names_in, read_tape
from mubc.wording import Message

_APOSTROPHES = "'‘’"
_NAME = re.compile(r"[^\W\d_][\w-]{2,}")
_SHORT_ANSWERS = dict.fromkeys("1yt", ACCEPT) | dict.fromkeys("0nf", REJECT)
_OTHER_ANSWERS = {
    **dict.fromkeys(("valid", "válida", "válido", *"✓✔✅"), ACCEPT),
    **dict.fromkeys(
        ("invalid", "inválida", "inválido", "not accepted", "no acepta", *"✗✘❌"), REJECT
    ),
}


class Vocabulary(NamedTuple):
    """A machine's symbols and outcomes, by which an outcome's name is told from a tape."""

    symbols: Collection[Symbol]
    outcomes: Collection[Outcome]
    tapes: int = 1
    blank: Symbol = BLANK


def of_cases(
    written: list[Written],
    name: Message | str,
    known: Vocabulary,
    compare: Compare | None,
    answers: Answers,
) -> Task:
    written = _with_usual_answers(_without_apostrophes(written, known), known)
    inputs = [_input(each, known) for each in written]
    symbols = {BLANK, *known.symbols, *(cell for tape in inputs for cell in tape.cells)}
    if compare is None and _are_short_answers(written, inputs, known):
        compare = Compare.OUTCOME
    known = known._replace(symbols=symbols)
    names = _outcome_names(written, known, compare)
    cases = [_case(tape, each, known, names) for tape, each in zip(inputs, written, strict=True)]
    unanswered = [each.place for each in written if not each.answer]
    if unanswered and any(case.outcome for case in cases):
        raise MubcError(Message("cases.no_answer"), unanswered[0], FORM_HINT)
    places = [each.place for each in written]
    return Task(without_repeats(cases, places, answers), name, None, known.blank, answers)


def without_repeats(cases: Iterable[Case], places: Iterable[Place], answers: Answers) -> list[Case]:
    """The distinct cases, shortest first. Two that no machine could both meet are refused."""
    first: dict[tuple[Tape, int | None, str], tuple[object, Place]] = {}
    kept = []
    for case, place in zip(cases, places, strict=True):
        is_new = False
        outcome = case.outcome and answers[case.outcome]
        for part, value in (("outcomes", outcome), ("tapes", case.tape)):
            if value is None:
                continue
            earlier, where = first.setdefault((case.input, case.after, part), (value, place))
            if earlier != value:
                message = Message(f"cases.two_{part}", first=where.line, second=place.line)
                raise MubcError(message, place, Message("cases.keep_one"), where)
            is_new |= where is place
        if is_new:
            kept.append(case)
    return shortest_first(kept)


def _without_apostrophes(written: list[Written], known: Vocabulary) -> list[Written]:
    """The cases without the mark that keeps a spreadsheet's cell text, unless it is a symbol."""
    texts = [text for each in written for text in (each.input, each.answer)]
    inner = {mark for text in texts for mark in _APOSTROPHES if mark in text[1:-1]}
    marks = tuple(mark for mark in _APOSTROPHES if mark not in {*known.symbols, *inner})

    def bare(text: str) -> str:
        is_quoted = text[1:].endswith(tuple(_APOSTROPHES))
        return text[1:] if text.startswith(marks) and not is_quoted else text

    return [
        each._replace(input=bare(each.input), answer=bare(each.answer))
        if each.is_from_file
        else each
        for each in written
    ]


def _with_usual_answers(written: list[Written], known: Vocabulary) -> list[Written]:
    """The cases with 'valid' or a tick as 'accept', unless the machine has such a name."""
    own = {*map(Answers().__getitem__, known.outcomes), *known.symbols}
    usual = {text: answer for text, answer in _OTHER_ANSWERS.items() if text not in own}
    return [
        each._replace(answer=usual.get(each.answer.casefold(), each.answer)) for each in written
    ]


def _input(written: Written, known: Vocabulary) -> Tape:
    """A case's input. Refuses a list of words, which spaces would turn into long symbols."""
    tape, own = _tapes(written.input, known, written.place), set(known.symbols)
    if any(len(cell) > 1 and cell not in own and own.issuperset(cell) for cell in tape.cells):
        raise MubcError(Message("cases.list_in_cell", text=written.input), written.place)
    return tape


def _are_short_answers(written: list[Written], inputs: list[Tape], known: Vocabulary) -> bool:
    """Whether the answers are Y and N, or 1 and 0, and no input or machine has them as symbols."""
    given = {each.answer for each in written}
    symbols = {cell for tape in inputs for cell in tape.cells}
    symbols |= {symbol for symbol in known.symbols if symbol.isdigit()}
    return {each.casefold() for each in given} <= _SHORT_ANSWERS.keys() and not given & symbols


def _outcome_names(written: list[Written], known: Vocabulary, compare: Compare | None) -> set[str]:
    """The answers that are no tapes.

    Words that the machine does not know are read all one way. Names are few and have many letters,
    as `even` and `odd`. Tapes are many and have few, as `abb`, `bab` and `bba`.
    """
    if compare in (Compare.OUTCOME, Compare.TAPE):
        return {each.answer for each in written if compare is Compare.OUTCOME}
    cells = {each.answer: _tapes(each.answer, known, each.place).cells for each in written}
    names = set(filter(known_answer, cells))
    words = {text for text in cells if text in known.outcomes or _NAME.fullmatch(text)}
    own = set(known.symbols)
    symbols = {BAR, *own}
    symbols |= {cell for text in cells.keys() - names - words for cell in cells[text]}
    names |= {t for t in words if t in known.outcomes and not own.issuperset(cells[t])}
    strange = {text for text in words - names if not symbols.issuperset(cells[text])}
    return names | strange if len(set("".join(strange))) > len(strange) else names


def _case(tape: Tape, written: Written, known: Vocabulary, names: Collection[str]) -> Case:
    text, place = written.answer, written.place
    if text in names:
        name = text if text in known.outcomes else _SHORT_ANSWERS.get(text.casefold(), text)
        return Case(tape, name, line=place.line)
    return Case(tape, tape=_tapes(text, known, place).trimmed(known.blank).cells, line=place.line)


def _tapes(text: str, known: Vocabulary, place: Place) -> Tape:
    if known.tapes == 1 or "|" not in text:
        return _tape(text, known.symbols, place)
    with located(place):
        parts = split_tapes(text, known.tapes, known.symbols)
    given = parts[: text.count(BAR if "|" in known.symbols else "|") + 1]
    return Tape(joined(_tape(part, known.symbols, place).cells for part in given))


def _tape(text: str, symbols: Collection[Symbol], place: Place) -> Tape:
    """The tape, in which any character is a symbol. A machine that lacks one has no rule for it."""
    if text not in symbols and (text in EMPTY_WORDS or text.casefold() in EMPTY_WORDS):
        return Tape()
    marks_head = 0 <= text.find("[") < text.rfind("]") - 1 and "[" not in symbols
    bare = re.sub(r"[\[\]]", "", text) if marks_head else text
    pieces = bare.split() if " " in bare else characters(bare)
    longer = [name for name in names_in(text) if len(name) > 1 and name in symbols]
    return read_tape(text, [BLANK, *pieces, *longer], place)
