"""Opening a file, and the machine as the table shows it."""

from base64 import b64decode
from typing import Any, Literal

from mubc.formats import machine_source
from mubc.jobs import arguments
from mubc.jobs.table_editing import Editor, MachineTable, TableEntry, tabulate
from mubc.model.deck import Deck
from mubc.model.machine import Halt, Tape
from mubc.report.reading_report import reading_line
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work, input_line
from mubc.text.errors import Diagnostic, MubcError
from mubc.text.source import Source
from mubc.text.tape_spelling import spell_tape, visible

LONGEST_ROW = 120


def decode(name: str, content: str) -> dict[str, object]:
    """A file's text, from its bytes in base64."""
    warnings: list[Diagnostic] = []
    source = machine_source(arguments.to_source(b64decode(content), name, warnings.append))
    return {"text": source.text, "warnings": HOST.words.problems(warnings)}


def recognise(name: str, text: str) -> Literal["machine", "room"]:
    """Refuses what is neither. One that has mistakes passes."""
    try:
        read(name=name, text=text)
    except MubcError as error:
        from mubc.formats.room_file import looks_like_a_room
        from mubc.jobs.resemblance import require_resemblance

        source = Source(name, text)
        try:
            require_resemblance(machine_source(source), error.diagnostics[0])
        except MubcError:
            if looks_like_a_room(source):
                return "room"
            raise
    return "machine"


def with_first_input(text: str, input: str, row: dict[str, Any]) -> dict[str, str]:
    """The list of inputs with this row in place of the first, and the text with its shapes kept."""
    symbols = Work(text, "").reading.subject.symbols
    first = input_line(spell_tape(Tape(tuple(row["cells"]), row["head"]), symbols))
    (editor := Editor(text, row.get("shown", ()))).keep_shapes()
    return {"input": "\n".join([first, *input.splitlines()[1:]]), "text": editor.text}


def read(**fields: Any) -> dict[str, object]:
    subject, description, warnings = Work(**fields).reading
    tabulated = tabulate(subject)
    return {
        "name": subject.name,
        "format": "deck" if isinstance(subject, Deck) else subject.origin.format,
        "about": description,
        "howRead": HOST.words(reading_line(subject)),
        "matching": (subject if isinstance(subject, Deck) else subject.outline).matching,
        "warnings": HOST.words.problems(warnings),
        "table": tabulated and _table(tabulated),
    }


def _table(tabulated: MachineTable) -> dict[str, object]:
    table, (cells, head) = tabulated.table, tabulated.tape
    return {
        "fixed": tabulated.fixed,
        "symbols": [
            {"name": name, "shown": visible(name, table.symbols), "shapes": shapes}
            for name in table.symbols
            for shapes in [tabulated.shapes.get(name, "")]
        ],
        "stacks": [
            {
                "name": state,
                "activity": table.activities.get(state, ""),
                "cards": [_card(table.entries[state].get(symbol)) for symbol in table.symbols],
            }
            # As in a deck, the start comes first.
            for state in sorted(table.entries, key=lambda state: state != table.start)
        ],
        "row": {"cells": cells, "head": head} if len(cells) <= LONGEST_ROW else None,
    }


def _card(entry: TableEntry | None) -> dict[str, object] | None:
    if entry is None:
        return None
    write, move, target = entry
    leads_to = {"outcome": target.outcome} if isinstance(target, Halt) else {"next": target}
    return {"write": write, "move": move.word, **leads_to}
