"""Asking about a sentence that seems to settle what nothing declares. It never settles it."""

import re
from collections.abc import Iterator, Sequence

from mubc.formats.table.declarations import part_named
from mubc.formats.table.resolution import Declared
from mubc.formats.table.scanning import Note
from mubc.formats.table.words import STATE_NAME, WORD, folded, means, mentions, move_of, words_for
from mubc.model.machine import Move
from mubc.model.table_reading import TableReading
from mubc.wording import Message

_GOES_ON = re.compile(r"[a-z\d][^:|=]*")
_POINTERS = ("^", "↑", "▲")


def ask_about_sentences(declared: Declared, reading: TableReading) -> None:
    """Refuse the first that would give another result than what was assumed."""
    sentences = list(_sentences(declared.draft.notes))
    _ask_about_the_head(declared, reading, sentences)
    for line, text in sentences:
        first, *headings = (cell.strip(" ?") for cell in text.split("|"))
        for heading in headings if means("state_heading", first) else ():
            part = part_named(heading)
            if ("accept" if part == "final" else part) in reading.assumed - {"halt"}:
                declared.ask(line, Message("table.unused_column", heading=heading))
        words = WORD.findall(text)
        names = (each for each in words if each in declared.symbols or declared.state(each))
        for name in sorted(dict.fromkeys(names), key=declared.working.__contains__):
            for cause in _claims(declared, reading, name, _masked(declared, words, name)):
                declared.ask(line, cause)


def _ask_about_the_head(
    declared: Declared, reading: TableReading, sentences: list[tuple[int, str]]
) -> None:
    draft, given = declared.draft, declared.request.inputs
    stated = [] if given else [each for each in declared.used if each.name == "input"]
    inputs = given or [each.text for each in draft.declared("input")]
    is_marked = bool(inputs) and all("[" in each for each in inputs)
    if is_marked or any(means("first_cell_word", each.text) for each in draft.declared("head")):
        return
    padded = {e.line for e in stated if e.text[1:] and e.text[0] in (reading.blank, "_", "□")}
    # A machine that never sets out to the right may well be meant to start at the other end.
    moves = {move_of(rule.move) for rule in draft.rules if rule.state == reading.start}
    goes_right = Move.RIGHT in moves or not moves
    for line, text in sentences:
        if line in padded or (stated and text in _POINTERS) or _moves_the_head(text, goes_right):
            declared.ask(line, Message("table.says_head"))


def _sentences(notes: Sequence[Note]) -> Iterator[tuple[int, str]]:
    """Each note, with the next if the sentence goes on there."""
    for note, after in zip(notes, [*notes[1:], None], strict=False):
        is_open = not note.is_aside and note.text[-1] not in ".!?"
        is_near = after and after.line.number <= note.line.number + 2
        rest = (
            after.text if after and is_open and is_near and _GOES_ON.fullmatch(after.text) else ""
        )
        yield note.line.number, f"{note.text} {rest}".strip()


def _masked(declared: Declared, words: list[str], name: str) -> str:
    """The sentence in small letters, with § for the name and ¶ for any other state."""
    others = {each for each in words if STATE_NAME.fullmatch(each) and declared.state(each)}
    return " ".join(
        "§" if each == name else "¶" if each in others else folded(each) for each in words
    )


def _claims(declared: Declared, reading: TableReading, name: str, masked: str) -> Iterator[Message]:
    state, assumed = declared.state(name), reading.assumed
    if (
        state
        and state != reading.start
        and "start" in assumed
        and _ties(masked, name, "start_word")
    ):
        yield Message("table.says_start", state=state)
    has_verdict = (
        means("yes_name", name) or means("reject_name", name) or state in reading.accepting
    )
    if state and "accept" in assumed and not has_verdict and state not in declared.listed("reject"):
        # Where no halt is named for its verdict, any word of accepting may be the missing one.
        halts = reading.halting + reading.accepting
        is_loose = _stands_out(masked, name) and not any(means("yes_name", s) for s in halts)
        if mentions("accept_word", masked) if is_loose else _ties(masked, name, "accept_word"):
            yield Message("table.says_accept", state=state)
    is_one_of_several = state in reading.accepting and len(reading.accepting) > 1
    if is_one_of_several and _ties(masked, name, "no_word") and not declared.listed("accept"):
        yield Message("table.may_reject", state=state)
    if name in declared.symbols and name != reading.blank:
        if "blank" in assumed and _ties(masked, name, "blank_word"):
            yield Message("table.says_blank", symbol=name)
        if name in declared.maybe_variables and _makes_a_variable(masked):
            is_a_letter = name.isalpha()
            yield Message("table.variable" if is_a_letter else "table.wildcard", symbol=name)


def _ties(masked: str, name: str, meaning: str) -> bool:
    """Whether the sentence ties § to the meaning. A short name must stand right by it."""
    words, link = words_for(meaning), _link()
    filler = rf"(?: (?:{words_for('filler')}|[^\w\s¶.;,]))*"
    gap = r"(?: [^\s¶.;]+){0,5}" if _stands_out(masked, name) else filler
    # 'The blank is a' names a symbol, and 'the blank is a space' does not.
    end = "" if _stands_out(masked, name) else rf"(?: \W|$|{link})"
    before, after = (
        rf"§(?: will| would| can| also)?{link}{gap} {words}",
        rf"\b{words}(?:{link}){{0,2}}{gap} §{end}",
    )
    return bool(re.search(f"{before}|{after}", masked))


def _stands_out(masked: str, name: str) -> bool:
    """Whether § is likely the state, unlike the 'a' or the '1' that any sentence may have."""
    is_called_a_state = re.search(rf"{words_for('state_heading')} §", masked)
    return bool(STATE_NAME.fullmatch(name) or is_called_a_state) or len(name) > 2


def _makes_a_variable(masked: str) -> bool:
    choice = rf"{words_for('any_word')}\b|{words_for('any')}\b|\S {words_for('or')} \S( |$)|\{{"
    return bool(
        re.search(rf"§( , \w)*( ∈| (in|en|em|dans) [{{σγ]|( can)?{_link()} ({choice}))", masked)
    )


def _link() -> str:
    return rf" (?:{words_for('is')}|{words_for('stands_for')}|[=:(|])"


def _moves_the_head(text: str, must_name_it: bool) -> bool:
    """Whether the first place that it gives for the head's start is not the first cell."""
    head = rf"{words_for('head_word')}|^\W*{words_for('head_label')} ?[:=,|\t]"
    said = re.search(
        head if must_name_it else f"{head}|{words_for('begin_word')}", text := folded(text)
    )
    if not said or mentions("later_word", text[: said.start()].rpartition(". ")[2]):
        return False
    places = rf"(?P<elsewhere>{words_for('elsewhere_word')})|{words_for('first_cell_word')}"
    place = re.search(places, text[said.end() :].partition(". ")[0])
    return bool(place and place["elsewhere"])
