"""Changes made by clicking. Each takes the text, and gives the new text.

Those that may change the dance also take the legend that is `shown`, so that its shapes stay put.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mubc.jobs.converting import convert
from mubc.jobs.table_editing import Editor, Legend, TableEntry, never, row_source, shipped_deck_of
from mubc.model.deck import Deck
from mubc.model.machine import HALT, MISTAKE, Halt, Move
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import QUICKER_DECKS, Work
from mubc.text.errors import Diagnostic, MubcError
from mubc.text.file_names import file_name


def _edit(change: Callable[..., object]) -> Callable[..., str]:
    """The job that makes this change with an editor. The page names the change's parameters."""

    def job(text: str, shown: Legend = (), **values: object) -> str:
        change(editor := Editor(text, shown), **values)
        return editor.text

    return job


@_edit
def card(
    editor: Editor, stack: str, symbol: str, write: str, move: str, stem: str, **target: str
) -> None:
    """`target` is an `outcome` or a `next` stack. With neither, a new stack is made for it."""
    if "outcome" in target:
        leads_to: Halt | str = Halt(target["outcome"].strip() or HALT)
    else:
        leads_to = target.get("next") or editor.add_state(stem)
    entry = TableEntry(write, Move[move.upper()], leads_to)
    editor.set_entry(stack, symbol, never(symbol) if leads_to == Halt(MISTAKE) else entry)


row = _edit(Editor.set_tape)
rename = _edit(Editor.set_name)
add_shape = _edit(Editor.add_symbol)
remove_shape = _edit(Editor.remove_symbol)
add_stack = _edit(Editor.add_state)
describe_stack = _edit(lambda editor, stack, **names: editor.describe_state(stack, **names))
remove_stack = _edit(lambda editor, stack: editor.remove_state(stack))
remove_example = _edit(Editor.remove_example)


def row_as_machine(name: str, text: str) -> dict[str, object] | None:
    """If the text is a row: its machine, which clicks can change, and how to compile it again."""
    with suppress(MubcError):
        row, description, _ = Work(text, name).reading
        if isinstance(row, Deck) and (deck := shipped_deck_of(row)):
            return {
                "name": f"{file_name(row.name)}.mub",
                "text": row_source(row, description),
                "rung": deck if deck in QUICKER_DECKS else "row",
                "stateBits": None if row.program.state else 0,
            }
    return None


def plain_copy(**fields: Any) -> dict[str, object]:
    """A new file, in our own language and without parameters."""
    warnings: list[Diagnostic] = []
    subject = Work(**fields).reading.subject
    return {
        "name": f"{file_name(subject.name)}.mub",
        "text": convert(subject, "mub", warnings.append),
        "warnings": HOST.words.problems(warnings),
    }
