"""Parsing a source line by line with one of the shipped Lark grammars."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from mubc.text.errors import MubcError, Place
from mubc.text.shipped_files import shipped_text
from mubc.text.source import Source
from mubc.wording import Message

Syntax = Tree[Token]

_BLANK_OR_COMMENT = re.compile(r"\s*(#|$)")


@cache
def _parser(grammar: str, start: str = "line") -> Lark:
    return Lark(shipped_text(f"grammar/{grammar}.lark"), parser="lalr", start=start)


def parse_or_none(grammar: str, start: str, text: str) -> Syntax | None:
    try:
        return _parser(grammar, start).parse(text)
    except UnexpectedInput:
        return None


def parse_line(grammar: str, line: Place, hint: Callable[[Place], Message | None]) -> Syntax | None:
    """The statement on a line, if any. `hint` advises on a syntax error, or raises a better one."""
    if _BLANK_OR_COMMENT.match(line.text):
        return None
    try:
        statement = _parser(grammar).parse(line.text).children[0]
    except UnexpectedCharacters as error:
        column, found = error.column, error.char
    except UnexpectedToken as error:
        found = str(error.token)
        column = error.column if found else error.token.end_column or 1
    else:
        assert isinstance(statement, Tree)
        return statement
    place = Place(line.file, line.line, column, len(found), line.text)
    message = Message("text.unexpected", found=found) if found else Message("text.early_end")
    raise MubcError(message, place, hint(place))


def parse_lines(
    grammar: str, source: Source, hint: Callable[[Place], Message | None]
) -> Iterator[tuple[int, Syntax]]:
    """Each line's number and statement. Lines that do not parse are reported to the source."""
    for number in range(1, len(source.lines) + 1):
        with source.recovering():
            if statement := parse_line(grammar, source.place(number), hint):
                yield number, statement
