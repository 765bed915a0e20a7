"""A file of cases: on each line an input and its answer, typed or saved by a spreadsheet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mubc.checking.case_columns import cases_in_columns, heading_answer
from mubc.machines.outcome_synonyms import ACCEPT, REJECT, known_answer
from mubc.model.machine import Symbol
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source
from mubc.text.spreadsheets import SPACES, Aside, SheetRow, Spreadsheet, read_sheet
from mubc.wording import Message

TITLE_ROWS = 5

FORM_HINT = Message("cases.form")
EMPTY_WORDS = {
    "",
    "ε",
    "ϵ",
    "λ",
    "Λ",
    "''",
    "(empty)",
    "<empty>",
    "empty",
    "epsilon",
    "(vacía)",
    "vacía",
}
_INPUT_HEADING = re.compile(r"(test )?(inputs?|words?|strings?|w|entradas?|palabras?|cadenas?)\b.*")
_ANSWER_HEADING = re.compile(
    r"(expect|answer|result|output|outcome|verdict|accept.*\?|salida|respuesta|esperad).*|accepts?"
    r"|accepted|aceptad[ao]"
)
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")
_REMARK = re.compile(r"\s(?:#|//) ")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_SKIPPED = {
    Aside.COMMENT: Message("cases.comment"),
    Aside.RULE: Message("cases.rule"),
    Aside.EMPTY: Message("cases.empty_row"),
    Aside.INSIDE_QUOTES: Message("cases.inside_quotes"),
}


class Written(NamedTuple):
    """A case as it is spelled. In a file, a leading apostrophe may be a spreadsheet's."""

    input: str
    answer: str
    place: Place
    is_from_file: bool = False


# Lines that could be cases and are not read as such, each with the reason.
_Skipped = list[tuple[int, Message]]


class _Layout(NamedTuple):
    """The columns of the input and the answer. `first` counts the rows of titles and heading."""

    input: int
    answer: int
    first: int = 0


def read_cases(source: Source, symbols: Iterable[Symbol] = ()) -> list[Written]:
    """The file's cases. `symbols` are the task's, beyond those that the cases show."""
    sheet = read_sheet(source, 2)
    found, skipped = _by_column(source, sheet) or _by_line(source, sheet)
    _require_no_case_in_comment(source, sheet, found, symbols)
    for line, message in sorted(skipped, key=lambda each: each[0]):
        source.warn(message, source.place(line))
    if not found:
        raise MubcError(Message("cases.none"), source.place(), FORM_HINT)
    return found


def _require_no_case_in_comment(
    source: Source, sheet: Spreadsheet, cases: list[Written], symbols: Iterable[Symbol]
) -> None:
    """Where `#` is a symbol, asks about a comment that could as well be a case."""
    letters = {*"".join(each.input + each.answer for each in cases), *"".join(symbols)}
    if "#" not in letters:
        return
    answers = {each.answer for each in cases}
    for aside, (line, cells) in sheet.asides:
        is_prose = sheet.separator == SPACES and _has_extra_cells(cells, _Layout(0, 1))
        if aside is not Aside.COMMENT or is_prose or not set(cells[0]) <= {" ", *letters}:
            continue
        if any(
            cell in answers or known_answer(cell) or (cell and set(cell) <= {" ", *letters})
            for cell in cells[1:]
        ):
            raise MubcError(Message("cases.comment_or_case"), source.place(line))


def _by_column(source: Source, sheet: Spreadsheet) -> tuple[list[Written], _Skipped] | None:
    """The cases under 'accepted' and 'rejected' headings, or None if it is not laid out so."""
    for at, (_, cells) in enumerate(sheet.rows[:TITLE_ROWS]):
        answers = list(map(heading_answer, cells))
        others = (cell for cell, answer in zip(cells, answers, strict=True) if answer is None)
        if any(_INPUT_HEADING.fullmatch(cell.casefold()) for cell in others) and len(cells) > 1:
            break
        if {ACCEPT, REJECT} <= set(answers):
            cases = list(cases_in_columns(source, sheet, at + 1, answers))
            source.check()
            found = [_case_in(pair, _Layout(0, 1), place) for pair, place in cases]
            return found, [
                (line, _SKIPPED[aside])
                for aside, (line, own) in sheet.asides
                if aside is Aside.COMMENT and len(own) == len(cells) and line > sheet.rows[0].line
            ]
        if any(map(known_answer, cells[1:])):
            break
    return None


def _by_line(source: Source, sheet: Spreadsheet) -> tuple[list[Written], _Skipped]:
    layout = _layout(source, sheet.rows)
    found, remarked = [], []
    for line, cells in sheet.rows[layout.first :]:
        with source.recovering():
            found.append(_case_in(cells, layout, source.place(line)))
            if len(cells) > 1 and found[-1].answer != cells[layout.answer]:
                remarked.append(found[-1])
    source.check()
    if any("#" in each.input or "/" in each.input for each in found):
        for each in remarked:
            if not known_answer(each.answer):
                source.warn(Message("cases.remark", answer=each.answer), each.place)
    if all(each.input.endswith(":") for each in found):
        found = [each._replace(input=each.input[:-1]) for each in found]
    return found, _skipped_lines(sheet, layout, found)


def _case_in(cells: list[str], layout: _Layout, place: Place) -> Written:
    if len(cells) == 1 and known_answer(cells[0]):
        return Written("", cells[0], place, is_from_file=True)
    if len(cells) <= max(layout.input, layout.answer):
        raise MubcError(Message("cases.no_answer"), place, FORM_HINT)
    if not layout.first and _has_extra_cells(cells, layout):
        raise MubcError(Message("cases.extra_cells", form=FORM_HINT), place)
    both = cells[layout.input], cells[layout.answer]
    if any("\n" in cell for cell in both):
        raise MubcError(Message("cases.line_break"), place)
    if rounded := next(filter(_ROUNDED.fullmatch, both), None):
        raise MubcError(Message("cases.rounded", number=rounded), place)
    if '"' in (answer := _without_remark(both[1])):
        raise MubcError(Message("cases.stray_quote"), place, FORM_HINT)
    return Written(both[0], answer, place, is_from_file=True)


def _has_extra_cells(cells: list[str], layout: _Layout) -> bool:
    beyond = cells[max(layout.input, layout.answer) + 1 :]
    return bool(_without_remark(" ".join(["", *beyond])).strip())


def _without_remark(text: str) -> str:
    mark = _REMARK.search(text)
    return text[: mark.start()].rstrip() if mark and _TWO_LETTERS.search(text, mark.end()) else text


def _skipped_lines(sheet: Spreadsheet, layout: _Layout, found: list[Written]) -> _Skipped:
    has_empty_answer = any(not each.answer for each in found)

    def could_be_case(cells: list[str]) -> bool:
        if any(map(known_answer, [*cells, *" ".join(cells).split()[-1:]])):
            return True
        if len(cells) <= max(layout.input, layout.answer):
            return False
        is_prose = sheet.separator == SPACES and _has_extra_cells(cells, layout)
        return not is_prose and (has_empty_answer or bool(cells[layout.answer]))

    above = sheet.rows[: layout.first]
    skipped = [(line, Message("cases.title")) for line, cells in above[:-1] if could_be_case(cells)]
    under_heading = above[-1].line + 1 if above else 0
    # An empty row could say that the empty input leaves an empty tape.
    lacks_empty_case = not any(
        each.input.casefold() in EMPTY_WORDS or known_answer(each.answer) for each in found
    )
    for aside, (line, cells) in sheet.asides:
        if aside is Aside.EMPTY:
            is_doubtful = lacks_empty_case and line > under_heading - 1 and len(cells) > 1
            lacks_empty_case &= not is_doubtful
        else:
            is_doubtful = could_be_case(cells) and (aside, line) != (Aside.RULE, under_heading)
        if is_doubtful:
            skipped.append((line, _SKIPPED[aside]))
    return skipped


def _layout(source: Source, rows: list[SheetRow]) -> _Layout:
    for at, (line, cells) in enumerate(rows[:TITLE_ROWS]):
        names = [" ".join(cell.casefold().split()) for cell in cells]
        inputs = [n for n, name in enumerate(names) if _INPUT_HEADING.fullmatch(name)]
        results = [n for n, name in enumerate(names) if _ANSWER_HEADING.fullmatch(name)]
        filled = [n for n, name in enumerate(names) if name]
        if inputs and len(results) > 1:
            message = Message("cases.several_answers", headings=[cells[n] for n in results])
            raise MubcError(message, source.place(line))
        if inputs and results:
            if known_answer(names[results[0]]):
                source.warn(Message("cases.heading"), source.place(line))
            return _Layout(inputs[0], results[0], at + 1)
        if len(filled) == 2 and _looks_like_heading(cells, rows[at + 1 :], *filled):
            source.warn(Message("cases.heading"), source.place(line))
            is_reversed = inputs == filled[1:] or results == filled[:1]
            input_at, answer_at = reversed(filled) if is_reversed else filled
            return _Layout(input_at, answer_at, at + 1)
        if len(cells) > 1 and cells[-1] and (len(filled) > 1 or not cells[0]):
            break
    margin = min((next(n for n, cell in enumerate(cells) if cell) for _, cells in rows), default=0)
    margin = min(margin, max(0, max((len(cells) for _, cells in rows), default=0) - 2))
    return _Layout(margin, margin + 1)


def _looks_like_heading(
    cells: list[str], rest: list[SheetRow], input_at: int, answer_at: int
) -> bool:
    """Whether both cells have several letters that their columns lack, in whatever language."""

    def is_strange(at: int) -> bool:
        below = {letter for _, row in rest for letter in "".join(row[at : at + 1])}
        return len({letter for letter in cells[at] if letter.isalpha()} - below) >= 2

    is_case = known_answer(cells[answer_at]) or cells[input_at].casefold() in EMPTY_WORDS
    return bool(rest) and not is_case and is_strange(input_at) and is_strange(answer_at)
