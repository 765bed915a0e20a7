"""A universal row taken apart, and each step of the machine in it."""

from collections.abc import Iterator, Sequence

from mubc.decks.row_account import MOST_STEPS, RowAccount, quintuple_numbers
from mubc.kit.row_meanings import laid_code, symbol_name
from mubc.kit.row_words import ending_sentence, quintuple_sentence, step_columns
from mubc.model.deck import Deck
from mubc.model.row_program import Bits, Layout
from mubc.model.shapes import SHAPES, WALL, spaced
from mubc.report import Report, lines_of
from mubc.text.tape_spelling import show_tape
from mubc.wording import Message, Wording

# A longer cell pushes only its own line along.
WIDEST = 30


def row_report(account: RowAccount, pace: float, words: Wording) -> Report:
    row, columns = account.row, step_columns(account, pace, words)
    # A row's tape grows leftwards, so its cells stay in line if its right end does.
    table = _table([*zip(*columns.values(), strict=True)], [*columns].index("tape") + 1)
    lines = [*_parts(row, words), Message("explain.row_steps", pace=pace), *table]
    lines += [ending_sentence(account, pace)]
    lines += (
        [Message("explain.row_further", most=MOST_STEPS)]
        if account.ending in ("cut", "repeats")
        else []
    )
    fields = {"row_explanation": _fields(account, pace, words)}
    return Report(lines=lines_of(lines, words), fields=fields)


def _parts(row: Deck, words: Wording) -> Iterator[Message | str]:
    program, (cells, head) = row.program, row.program.tape
    found = set(quintuple_numbers(row).values())
    tape = show_tape(row.row.partition(WALL)[0], SHAPES, None, words)
    yield Message("explain.row", row=show_tape(row.row, SHAPES, None, words))
    at_first = {"state": program.state, "symbol": cells[head]}
    start = words.say("explain.condition" if program.state else "explain.stateless", **at_first)
    parts = [[f"{words['kit.part_tape']}:", tape, words["explain.head"]]]
    parts += [[f"{words['kit.part_condition']}:", spaced(program.state + cells[head]), start]]
    for number, each in enumerate(program.quintuples, 1):
        name = words.say("kit.part_quintuple", number=number)
        said = quintuple_sentence(each) if number in found else Message("explain.never_found")
        parts.append([f"{name}:", spaced(each.row), words(said)])
    yield from _table(parts)
    yield f"  {words['found.else_halts']}"
    if program.state:
        yield Message("explain.row_states")
        yield from _table([_state(row, *each, words) for each in _states(row).items()])
    codes = [f"{laid_code(row, each)} = {symbol_name(row, each)}" for each in row.symbols]
    yield Message("explain.legend", codes=codes)
    if row.layout is not Layout.PLAIN:
        yield Message(f"explain.{row.layout}")


def _state(row: Deck, bits: Bits, numbers: list[int], words: Wording) -> list[str]:
    own = Message("explain.its_quintuples", numbers=list(map(str, numbers)), count=len(numbers))
    names = [row.row_state_names.get(bits, "-")] if row.row_state_names else []
    return [bits, *names, words(own if numbers else Message("explain.no_quintuple"))]


def _states(row: Deck) -> dict[Bits, list[int]]:
    """Each state, from the start, with the numbers of its quintuples."""
    states: dict[Bits, list[int]] = {row.program.state: []}
    for number, quintuple in enumerate(row.program.quintuples, 1):
        states.setdefault(quintuple.state, []).append(number)
        states.setdefault(quintuple.new_state, [])
    return states


def _table(lines: Sequence[Sequence[str]], flush_right: int = 0) -> Iterator[str]:
    """Cells in columns, of which the first so many are `flush_right`."""
    sizes = (max(map(len, column)) for column in zip(*lines, strict=True))
    forms = [f">{n}" if at < flush_right else f"<{min(n, WIDEST)}" for at, n in enumerate(sizes)]
    return ("  ".join(["", *map(format, line, forms)]).rstrip() for line in lines)


def _fields(account: RowAccount, pace: float, words: Wording) -> dict[str, object]:
    row, program = account.row, account.row.program
    return {
        "row": spaced(row.row),
        "layout": row.layout,
        "quintuples": [
            each._asdict() | {"move": each.move.word, "words": words(quintuple_sentence(each))}
            for each in program.quintuples
        ],
        "states": [
            {"bits": bits, "name": row.row_state_names.get(bits), "quintuples": numbers}
            for bits, numbers in _states(row).items()
        ],
        "steps": [
            {
                "steps": danced,
                "minutes": danced * pace / 60,
                "quintuple": quintuple,
                "state": state,
                "bits": "".join(bits.cells),
                "head": bits.head,
                "tape": None if symbols is None else list(symbols),
            }
            for danced, quintuple, state, bits, symbols in account.steps
        ],
        "ending": {"why": account.ending, "steps": account.danced, "outcome": account.outcome},
    }
