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
from mubc.text.source import tidy

_STRING = r'"(?:[^"\\\n]|\\.){1,500}"'
_NOTE = re.compile(rf"mubc: ({_STRING}) stands for the (symbol|outcome) ({_STRING})")
_IDEOGRAPHS = range(0x4E00, 0x9FA0)


def choose_symbols(
    machine: Machine, blank: Symbol | None, forbidden: str, warn: Warn
) -> dict[Symbol, Symbol]:
    """One character for each symbol. `blank` is the tool's own, if it has a fixed one."""

    def fits(symbol: Symbol) -> bool:
        return (
            len(symbol) == 1 and ord(symbol) < 0x10000 and symbol not in forbidden + (blank or "")
        )

    chosen = {symbol: symbol for symbol in machine.symbols if fits(symbol) and symbol.isprintable()}
    if blank:
        chosen[machine.blank] = blank
    taken = {*machine.symbols, *chosen.values()}
    for symbol in machine.symbols:
        if symbol not in chosen:
            alike = [symbol[0], symbol[0].upper(), *("+" if symbol == "*" else "")]
            spare = chain(alike, ascii_letters, digits, map(chr, _IDEOGRAPHS))
            free = (c for c in spare if fits(c) and c.isprintable() and c not in taken)
            chosen[symbol] = next(free)
            taken.add(chosen[symbol])
    if changed := [f"{quoted(s)} as '{c}'" for s, c in chosen.items() if c not in (s, blank)]:
        warn(warning(f"this format cannot hold every symbol, so it writes {', '.join(changed)}"))
    return {symbol: chosen[symbol] for symbol in machine.symbols}


def header(
    machine: Machine, symbols: Mapping[Symbol, Symbol], halts: Mapping[Outcome, State] | None = None
) -> Iterator[str]:
    """Lines for a comment: the stand-ins, and whatever else the format has no place for."""
    yield f"{machine.name}, written by mubc".replace("\n", " ")
    for kind, names in (("symbol", symbols), ("outcome", halts or {})):
        for real, used in names.items():
            if real != used:
                yield f"mubc: {_string(used)} stands for the {kind} {_string(real)}"
    yield from annotations(machine)


def read_notes(
    text: str, named: Collection[Symbol]
) -> tuple[dict[Symbol, Symbol], dict[State, Outcome]]:
    """The real symbols and outcomes by their stand-ins, unless edits have made them clash."""
    notes: dict[str, dict[str, str]] = {"symbol": {}, "outcome": {}}
    for used, kind, real in _NOTE.findall(text):
        with suppress(json.JSONDecodeError):
            if (name := tidy(json.loads(real))) and name.isprintable():
                notes[kind][json.loads(used)] = name
    symbols = notes["symbol"]
    everything = {*named, *symbols}
    clash = len({symbols.get(each, each) for each in everything}) < len(everything)
    return {} if clash else symbols, notes["outcome"]


def _string(text: str) -> str:
    """Safe in any comment: XML forbids `--` there, and Morphett's reader looks for `$`."""
    return json.dumps(text, ensure_ascii=False).replace("--", "-\\u002d").replace("$", "\\u0024")
