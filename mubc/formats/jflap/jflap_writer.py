"""Writing a machine for JFLAP 7."""

import re
from dataclasses import replace
from math import ceil, sqrt
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from mubc.formats.jflap.jflap_schema import BLANK
from mubc.formats.stand_ins import choose_symbols, header
from mubc.machines.head_at_start import with_head_first
from mubc.machines.never_removal import without_never
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.machines.plain_halts import with_plain_halts
from mubc.model.machine import STUCK, Machine
from mubc.text.errors import Warn, warning
from mubc.text.source import one_line
from mubc.wording import Message

SPACING = 160

_REJECTING = re.compile(r"(halt\W?|q_?)?(no|false|reject.*|fail.*|error|mistake)", re.IGNORECASE)


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    # JFLAP rejects wherever a rule is missing, so that needs no state of its own.
    stops = {s: STUCK for s in machine.working_states if machine.outcome(s) == REJECT}
    lowered = without_never(
        with_plain_halts(replace(machine, outcomes={**machine.outcomes, **stops}))
    )
    plain = with_head_first(lowered, warn)
    symbol = choose_symbols(plain, BLANK, "~!}", warn)
    halts = [state for state in plain.rules if plain.is_halting(state)]
    final = [ACCEPT] if ACCEPT in halts else [s for s in halts if not _REJECTING.fullmatch(s)]
    if set(halts) - {ACCEPT, REJECT}:
        accepts = Message("jflap.accepts_on", halts=final)
        warn(warning(accepts if final else Message("jflap.never_accepts")))
    notes = list(header(plain, symbol))
    if plain.tape.trimmed(plain.blank).cells:
        typed = "".join(symbol[cell] for cell in plain.tape.cells)
        notes.append(f"input: {typed}")
        warn(warning(Message("jflap.input_dropped", tape=typed)))

    root = Element("structure")
    root.append(Comment("".join(f"\n{re.sub('-(?=-)', '- ', note)}" for note in notes) + "\n"))
    SubElement(root, "type").text = "turing"
    automaton = SubElement(root, "automaton")
    number = {state: index for index, state in enumerate(plain.rules)}
    columns = ceil(sqrt(len(number)))
    for state, index in number.items():
        element = SubElement(automaton, "state", id=str(index), name=one_line(state))
        row, column = divmod(index, columns)
        # Staggered, so that an arrow along a row or a column does not run through other states.
        SubElement(element, "x").text = str(SPACING * (0.5 + column + row % 2 / 2))
        SubElement(element, "y").text = str(SPACING * (1 + row + column % 2 / 4))
        if state == plain.start:
            SubElement(element, "initial")
        if state in final:
            SubElement(element, "final")
    for state, read, (written, move, target) in plain.each_rule():
        element = SubElement(automaton, "transition")
        fields = number[state], number[target], symbol[read], symbol[written], move.name[0]
        for tag, value in zip(("from", "to", "read", "write", "move"), fields, strict=True):
            SubElement(element, tag).text = "" if value == BLANK else str(value)
    indent(root, "\t")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
    verdicts = {state: ACCEPT if state in final else REJECT for state in plain.rules}
    return text, replace(plain, outcomes=verdicts, inputs=())
