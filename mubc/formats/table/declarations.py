"""Labelled entries, such as 'start: q0' or 'q3: found it (final)'. A sentence declares nothing."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mubc.formats.table.rule_syntax import parse, words_in
from mubc.formats.table.words import COMMENT, means, mentions, words_for
from mubc.wording import Message

SETTING_NAMES = {
    "start": Message("table.the_start"),
    "blank": Message("table.the_blank"),
    "input": Message("table.the_input"),
}
_PARTS = ("start", "blank", "accept", "reject", "nonfinal", "final", "halt")
_LABELS = (*_PARTS, "input", "head", "symbols", "letters", "states", "machine")

_QUESTION = re.compile(r"[\w})]\?$")
_ENTRY = re.compile(r"[\s|*•#;/%-]*?(?:[Ss]tate )?(\w+|[^\w\s]) ?(?:[:=|,\t—–→]|- |(?=\())(.*)")
_REMARKED = re.compile(r"(\w+|[^\w\s]) ?\(([^()]+)\)")


class Declaration(NamedTuple):
    """What a line says of the start, the blank or the like.

    `text` follows the label, and `values` are its words. One that is not firm stands in a comment
    or in cells, so it counts only if the machine has its values. An entry names its value first.
    """

    line: int
    name: str
    text: str
    values: tuple[str, ...] = ()
    is_firm: bool = True
    is_entry: bool = False


def declarations_in(line: int, text: str) -> list[Declaration]:
    if _QUESTION.search(text):
        return []
    labelled, entry = list(_labelled(line, text)), _ENTRY.fullmatch(text)
    described = [entry.group(1, 2)] if entry else []
    if labelled or (entry and entry[2].startswith("(")):
        described += _REMARKED.findall(text)
    return labelled + [
        Declaration(line, part, name, (name,), is_firm=False, is_entry=True)
        for name, description in described
        for part in _parts_in(description)
    ]


def is_bare_label(text: str) -> bool:
    return any(means(f"{name}_label", text.strip("#-*|:? ")) for name in _LABELS)


def _labelled(line: int, text: str) -> Iterator[Declaration]:
    """The label that opens the line, and each that follows it after a comma or the like."""
    is_comment = bool(COMMENT.match(text)) and not re.match(r"\s*#(?:!|\w+\s*=)", text)
    label = _label(r"[\s#!;/%|*_•+-]*(?:\d+[.)] )?").match(text)
    while label:
        name = next(name for name in _LABELS if label[name])
        between = rf"(?:(?<=[:|] )|[,;·|.] ?|\s\s| (?={words_for('and')} ))"
        following = _label(between, signs="[:=]").search(text, label.end())
        whole = text[label.end() :].strip(" |")
        own = text[label.end() : following.start()].strip() if following else whole
        is_firm = not is_comment and bool(label["sign"] or text.startswith("#!"))
        yield from _with_values(Declaration(line, name, own, is_firm=is_firm))
        label = following


@cache
def _label(before: str, signs: str = r"[:=]|\s[-–—]\s") -> re.Pattern[str]:
    names = "|".join(f"(?P<{name}>{words_for(f'{name}_label')})" for name in _LABELS)
    lead_in = f"(?:(?:{words_for('lead_in')}|{words_for('and')}) )*"
    sign = rf"\s*(?:\([^()]{{1,60}}\)\s*)?(?:(?P<sign>{signs})(?:[,;|](?=.))?"
    cell = "" if signs == "[:=]" else r"|[,;|\t]|\s(?=\S+$)"
    return re.compile(rf"{before}{lead_in}(?:{names}){sign}{cell})\s*", re.I)


def _parts_in(description: str) -> set[str]:
    """The parts that open a description or stand in its brackets, as in 'start, scans (final)'."""
    between = rf"[,;/|(:.—–]| - | {words_for('and')} (?!state)"
    parts: set[str] = set()
    for stretch in (description, *re.findall(r"\(([^()]+)\)", description)):
        for phrase in filter(str.strip, re.split(between, stretch)):
            phrase = re.sub(rf"(?i)^\W*(?:{words_for('lead_in')} )?|\W+$", "", phrase)
            if means("if", phrase.partition(" ")[0]):
                return set()
            if not (part := part_named(phrase)) or phrase.lower() == "no":
                break
            parts.add(part)
    # 'Final state, where it fails' is left for a question.
    return (
        parts & {"reject", "nonfinal", "start"} if mentions("reject_word", description) else parts
    )


def part_named(phrase: str) -> str | None:
    """The part that a few words give to a state or a symbol."""
    meanings = {f"{part}_label": part for part in _PARTS}
    meanings |= {"accept_name": "accept", "reject_name": "reject", "any": "any"}
    return next(
        (part for meaning, part in meanings.items() if means(meaning, phrase.strip())), None
    )


def _with_values(declaration: Declaration) -> Iterator[Declaration]:
    text = re.sub(r"\.\s.*|(?<=\S)\.$|(?<=[})])[_*]$|(?<=\S)[\s,;]+$", "", declaration.text)
    text = re.sub(rf"(?<=[\w,)]) {words_for('and')} (?=\w\w)| \| ", ", ", text)
    text = re.sub(r"(?<=\w) ?\(\w+\)(?=\s*[,})])", "", text)
    if not (tree := parse("value", text)):
        yield declaration
    elif declaration.name != "machine":
        words = words_in(next(tree.find_data("set"), tree), "WORD")
        yield declaration._replace(values=tuple(words))
    else:
        # A tuple's order varies, so each part is offered as everything that it could be.
        for parts in tree.find_data("tuple"):
            sets = [tuple(words_in(each)) for each in parts.find_data("set")]
            yield declaration._replace(name="machine words", values=tuple(words_in(parts)))
            yield from (declaration._replace(name="machine set", values=each) for each in sets)
