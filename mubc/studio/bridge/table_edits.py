"""Changes made by clicking. Each takes the text, and gives the new text.

Those that may change the dance also take the legend that is `shown`, so that its shapes stay put.
"""

from typing import Any

from mubc.jobs.converting import convert
from mubc.jobs.table_editing import Editor, Legend, TableEntry, never
from mubc.model.machine import HALT, MISTAKE, Halt, Move
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work
from mubc.text.errors import Diagnostic
from mubc.text.file_names import file_name


def card(
    text: str,
    stack: str,
    symbol: str,
    write: str,
    move: str,
    stem: str,
    shown: Legend = (),
    **target: str,
) -> str:
    """`target` is an `outcome` or a `next` stack. With neither, a new stack is made for it."""
    editor = Editor(text, shown)
    if "outcome" in target:
        leads_to: Halt | str = Halt(target["outcome"].strip() or HALT)
    else:
        leads_to = target.get("next") or editor.add_state(stem)
    entry = TableEntry(write, Move[move.upper()], leads_to)
    editor.set_entry(stack, symbol, never(symbol) if leads_to == Halt(MISTAKE) else entry)
    return editor.text


def row(text: str, cells: list[str], head: int, shown: Legend = ()) -> str:
    (editor := Editor(text, shown)).set_tape(cells, head)
    return editor.text


def rename(text: str, name: str) -> str:
    (editor := Editor(text)).set_name(name)
    return editor.text


def add_stack(text: str, stem: str) -> str:
    (editor := Editor(text)).add_state(stem)
    return editor.text


def add_shape(text: str, shown: Legend = ()) -> str:
    (editor := Editor(text, shown)).add_symbol()
    return editor.text


def remove_shape(text: str, symbol: str, shown: Legend = ()) -> str:
    (editor := Editor(text, shown)).remove_symbol(symbol)
    return editor.text


def describe_stack(text: str, stack: str, name: str, activity: str) -> str:
    (editor := Editor(text)).describe_state(stack, name, activity)
    return editor.text


def remove_stack(text: str, stack: str, shown: Legend = ()) -> str:
    (editor := Editor(text, shown)).remove_state(stack)
    return editor.text


def remove_example(text: str, line: int, shown: Legend = ()) -> str:
    (editor := Editor(text, shown)).remove_example(line)
    return editor.text


def plain_copy(**fields: Any) -> dict[str, object]:
    """A new file, in our own language and without parameters."""
    warnings: list[Diagnostic] = []
    subject = Work(**fields).reading.subject
    return {
        "name": f"{file_name(subject.name)}.mub",
        "text": convert(subject, "mub", warnings.append),
        "warnings": HOST.words.problems(warnings),
    }
