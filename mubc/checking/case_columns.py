"""A file of cases whose inputs stand in two columns, Accepted and Rejected."""

import re
from collections.abc import Iterator, Sequence

from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.machine import Outcome
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source
from mubc.text.spreadsheets import SPACES, Spreadsheet
from mubc.wording import Message

_ACCEPTED = re.compile(r"\b(accept(s|ed)?|valid|acepta(r|d[ao]s?)?|v[áa]lid[ao]s?)\b")
_REJECTED = re.compile(r"\b(reject(s|ed)?|invalid|rechaza(r|d[ao]s?)?|inv[áa]lid[ao]s?)\b")
_NOT = re.compile(r"\bnot?\b|n['’]t\b")
_NO_INPUT = ("", "-", "–", "—")


def heading_answer(heading: str) -> Outcome | None:
    """The answer that a heading such as 'Accepted strings' gives to the inputs under it."""
    text = heading.casefold().replace("_", " ")
    accepts, rejects = bool(_ACCEPTED.search(text)), bool(_REJECTED.search(text))
    if accepts == rejects:
        return None
    return ACCEPT if accepts != bool(_NOT.search(text)) else REJECT


def cases_in_columns(
    source: Source, sheet: Spreadsheet, first: int, answers: Sequence[Outcome | None]
) -> Iterator[tuple[list[str], Place]]:
    """Each input and its answer, from row `first` on. `answers` are those of the columns."""
    rows, headings = sheet.rows[first:], sheet.rows[first - 1].cells
    # A merged heading is saved over the first of its columns only.
    leftmost = next(at for at, answer in enumerate(answers) if answer)
    unheaded = [at for at, heading in enumerate(headings) if at > leftmost and not heading]
    # A column may be shorter than the other, so what follows its last input is only filling.
    last_lines = {
        at: line for line, cells in rows for at, cell in enumerate(cells) if cell not in _NO_INPUT
    }
    for line, cells in rows:
        place = source.place(line)
        strays = (cell for at, cell in enumerate(cells) if at in unheaded or at >= len(answers))
        if any(strays) or (sheet.separator == SPACES and len(cells) < len(answers)):
            source.report(MubcError(Message("cases.which_column"), place))
            continue
        for at, (cell, answer) in enumerate(zip(cells, answers, strict=False)):
            if answer is None:
                continue
            if ", " in cell or "<br" in cell:
                source.report(MubcError(Message("cases.list_in_cell", text=cell), place))
            elif cell not in _NO_INPUT:
                yield [cell, answer], place
            elif cell or line < last_lines.get(at, 0) or '""' in place.text:
                source.warn(Message("cases.empty_cell"), place)
