"""A universal row's quintuples and steps in words, for the facilitator's key and the reports."""

from mubc.decks.row_account import RowAccount
from mubc.model.machine import Move
from mubc.model.row_program import Layout, Quintuple
from mubc.model.shapes import ONE, SHAPES, ZERO
from mubc.text.tape_spelling import show_tape
from mubc.wording import Message, Wording


def quintuple_sentence(quintuple: Quintuple) -> Message:
    state, symbol, new_state, new_symbol, move = quintuple
    actions = [
        Message("found.write", symbol=new_symbol) if new_symbol != symbol else None,
        Message("found.go_left" if move is Move.LEFT else "found.go_right"),
        Message("found.change_state", state=new_state) if new_state != state else None,
    ]
    values = {"state": state, "symbol": symbol, "actions": actions}
    return Message("found.quintuple_in_state" if state else "found.quintuple", **values)


def step_columns(account: RowAccount, pace: float, words: Wording) -> dict[str, list[str]]:
    """The table of steps. Each column starts with its heading, and one that adds nothing is out."""
    row, steps = account.row, account.steps
    columns = {
        "step": [words.number(number) for number in range(len(steps))],
        "danced": [words.number(step.danced) for step in steps],
        "minutes": [words.number(round(step.danced * pace / 60)) for step in steps],
        "quintuple": [str(step.quintuple or "-") for step in steps],
        "state": [step.state for step in steps] if row.program.state else [],
        "tape": [show_tape(step.bits.cells, SHAPES, step.bits.head, words) for step in steps],
    }
    if row.layout is not Layout.PLAIN or row.legend != {"0": ZERO, "1": ONE}:
        columns["spells"] = [
            "-" if step.symbols is None else show_tape(step.symbols, row.symbols, None, words)
            for step in steps
        ]
    return {name: [words[f"explain.{name}"], *cells] for name, cells in columns.items() if cells}


def ending_sentence(account: RowAccount, pace: float) -> Message:
    _, steps, ending, danced, outcome = account
    return Message(
        f"explain.row_{ending}",
        steps=danced,
        time=danced * pace,
        outcome=outcome,
        position=len(steps[-1].bits.cells) + 1,
    )
