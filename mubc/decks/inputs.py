"""Which inputs a deck is good for, and setting its row to one."""

from contextlib import suppress
from dataclasses import replace

from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck, Scope
from mubc.model.machine import Tape
from mubc.model.row_program import ring_by_the_rules
from mubc.text.errors import MubcError
from mubc.text.input_pattern import InputForm
from mubc.text.read_request import Request
from mubc.text.several_tapes import spell_contents, split_tapes
from mubc.text.shell import shell_words
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message


def listed_inputs(deck: Deck) -> tuple[Tape, ...]:
    return deck.inputs or (() if deck.tape is None else (deck.tape,))


def form_of(deck: Deck) -> InputForm | None:
    """The inputs that it is good for, if it is a deck for a pattern."""
    return None if deck.matching is None else InputForm(deck.matching, deck.symbols)


def as_listed(deck: Deck, tape: Tape) -> Tape | None:
    """The listed input that means the same. It has the outer blanks that a universal row needs."""
    wanted = tape.trimmed(deck.blank)
    return next((each for each in listed_inputs(deck) if each.trimmed(deck.blank) == wanted), None)


def input_text(deck: Deck, tape: Tape) -> str:
    """The input as people read it, without the blanks that pad a universal row."""
    if contents := deck.lanes and deck.lanes.input_of(tape, deck.blank):
        return spell_contents(contents, deck.symbols)
    return spell_tape(tape.trimmed(deck.blank) if deck.is_row else tape, deck.symbols)


def starting_on(deck: Deck, tape: Tape) -> Deck:
    """The one place where an input becomes a row, so that what is proved is what is danced.

    Blanks around a universal row's tape are its room. The deck's own row therefore serves for the
    listed input that it spells, and any other listed input is laid out as it is listed.
    """
    if deck.scope is Scope.LISTED_INPUTS and deck.is_row:
        tape = deck.tape if spells(deck, tape) and deck.tape else as_listed(deck, tape) or tape
    if deck.has_row and tape == deck.tape:
        return deck
    if not deck.has_room_for_marks(tape):
        raise MubcError(Message("dance.no_room_for_marks", input=input_text(deck, tape)))
    row, ring = deck.lay_out(tape)
    return replace(deck, row=row, ring=ring, has_row=True)


def spells(deck: Deck, tape: Tape) -> bool:
    """Whether the deck's row and ring mean this input."""
    return deck.tape is not None and deck.tape.trimmed(deck.blank) == tape.trimmed(deck.blank)


def with_listed_inputs(deck: Deck, tapes: tuple[Tape, ...]) -> Deck:
    """The deck with these inputs in place of its own, and the first as its row."""
    return replace(starting_on(deck, tapes[0]), inputs=tapes)


def with_inputs(deck: Deck, request: Request) -> Deck:
    """The deck with the inputs that a user typed. Any that it is not good for is refused."""
    if not request.inputs:
        return deck
    if deck.scope is Scope.EVERY_TAPE:
        tapes = tuple(dict.fromkeys(_with_ring_placed(deck, text) for text in request.texts()))
    elif form := form_of(deck):
        tapes = tuple(dict.fromkeys(_of_form(deck, form, text) for text in request.texts()))
    else:
        tapes = tuple(_among_listed(deck, text) for text in request.texts())
    return with_listed_inputs(deck, tapes)


def places_ring_by_the_rules(deck: Deck) -> bool:
    """Whether a typed row without a marked head gets its ring by the game's rule."""
    is_by_the_rules = not deck.has_row or deck.ring == ring_by_the_rules(deck.row)
    return deck.legend == SHAPES_AS_SYMBOLS and is_by_the_rules and not deck.has_marks


def _with_ring_placed(deck: Deck, text: str) -> Tape:
    (tape,) = Request((text,)).tapes(deck.symbols)
    if places_ring_by_the_rules(deck) and "[" not in text:
        return Tape(tape.cells, ring_by_the_rules("".join(tape.cells)) or 0)
    return tape


def _typed(deck: Deck, text: str) -> Tape | None:
    if not deck.lanes:
        return Request((text,)).tapes(deck.symbols)[0]
    parts = split_tapes(text, len(deck.lanes.lanes), deck.symbols)
    tapes = [Request((part,)).tapes(deck.symbols)[0] for part in parts]
    laid = deck.lanes.lay(tuple(tape.cells for tape in tapes), deck.blank)
    return None if any(tape.head for tape in tapes) else laid


def _of_form(deck: Deck, form: InputForm, text: str) -> Tape:
    with suppress(MubcError):
        if (tape := _typed(deck, text)) and form.allows(tape):
            return tape
    raise MubcError(form.refusal(text))


def _among_listed(deck: Deck, text: str) -> Tape:
    # A tailored deck knows only the symbols of its inputs, so an unknown one is the same mistake.
    with suppress(MubcError):
        if (tape := _typed(deck, text)) and (listed := as_listed(deck, tape)):
            return listed
    good_for = [input_text(deck, each) for each in listed_inputs(deck)]
    target = "--target row " if deck.is_row else ""
    command = f"compile SOURCE {target}--input {shell_words(text)}"
    raise MubcError(Message("dance.not_tailored_to", inputs=good_for, text=text, command=command))
