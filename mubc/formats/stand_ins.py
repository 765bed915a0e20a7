"""Names that another tool cannot hold get stand-ins, and a comment that lets us read them back."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from string import ascii_letters, digits

from mubc.language.writer import annotations
from mubc.model.machine import Machine, Outcome, State, Symbol
from mubc.text.errors import Warn, quoted, warning
from mubc.text.source import is_text, one_line, stands_alone, tidy

SIGNATURE = ", written by mubc"
LONGEST_TITLE = 200
CHANGES_SHOWN = 12

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_NOTE = re.compile(
    rf"^[ \t;#]*mubc: ({_STRING}) stands for the (symbol|outcome) ({_STRING})(?!{SIGNATURE})",
    re.MULTILINE,
)
_IDEOGRAPHS = range(0x4E00, 0x9FA0)


def choose_symbols(
    machine: Machine, blank: Symbol | None, forbidden: str, warn: Warn
) -> dict[Symbol, Symbol]:
    """One character for each symbol. `blank` is the tool's own, if it has a fixed one."""

    def fits(symbol: Symbol) -> bool:
        is_plain = stands_alone(symbol) and symbol.isprintable() and ord(symbol) < 0x10000
        return is_plain and symbol not in forbidden + (blank or "")

    chosen = {symbol: symbol for symbol in machine.symbols if fits(symbol)}
    if blank:
        chosen[machine.blank] = blank
    taken = {*machine.symbols, *chosen.values()}
    for symbol in machine.symbols:
        if symbol not in chosen:
            alike = [symbol[:1], symbol[:1].upper(), *("+" if symbol == "*" else "")]
            spare = chain(alike, ascii_letters, digits, map(chr, _IDEOGRAPHS))
            free = (c for c in spare if c not in taken and fits(c))
            chosen[symbol] = next(free)
            taken.add(chosen[symbol])
    if changed := [f"{quoted(s)} as '{c}'" for s, c in chosen.items() if c not in (s, blank)]:
        changed[CHANGES_SHOWN:] = ["and so on"] * (len(changed) > CHANGES_SHOWN)
        warn(warning(f"this format cannot hold every symbol, so it writes {', '.join(changed)}"))
    return {symbol: chosen[symbol] for symbol in machine.symbols}


def header(
    machine: Machine, symbols: Mapping[Symbol, Symbol], states: Mapping[State, State] | None = None
) -> Iterator[str]:
    """Lines for a comment: the stand-ins, and whatever else the format has no place for."""
    yield one_line(machine.name)[:LONGEST_TITLE] + SIGNATURE
    halts = {state: name for state, name in (states or {}).items() if machine.is_halting(state)}
    for kind, names in (("symbol", symbols), ("outcome", halts)):
        for real, used in names.items():
            if real != used:
                yield f"mubc: {_string(used)} stands for the {kind} {_string(real)}"
    yield from map(one_line, annotations(machine))


def read_notes(
    text: str, named: Collection[Symbol]
) -> tuple[dict[Symbol, Symbol], dict[State, Outcome]]:
    """The real symbols and outcomes by their stand-ins, unless edits have made them clash."""
    notes: dict[str, dict[str, str]] = {"symbol": {}, "outcome": {}}
    for used, kind, real in _NOTE.findall(text):
        with suppress(json.JSONDecodeError):
            name = tidy(json.loads(real))
            if is_text(name) and (name or kind == "outcome"):
                notes[kind][json.loads(used)] = name
    symbols = notes["symbol"]
    everything = {*named, *symbols}
    clash = len({symbols.get(each, each) for each in everything}) < len(everything)
    return {} if clash else symbols, notes["outcome"]


def _string(text: str) -> str:
    """Safe in any comment: XML forbids `--` there, and Morphett's reader looks for `$`."""
    return json.dumps(text, ensure_ascii=False).replace("--", "-\\u002d").replace("$", "\\u0024")
