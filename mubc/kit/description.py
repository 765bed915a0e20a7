"""What a machine computes, in its author's words: the comment that its file opens with."""

import re
from itertools import dropwhile, takewhile
from textwrap import shorten

LONGEST_DESCRIPTION = 420

# JFLAP's only comment names the program that wrote the file.
_COMMENT_MARKS = {"morphett": ";", "turingmachinesimulator": "//", "jflap": None}
# Rulers, and lines that speak to a program: Morphett's ;$INITIAL_TAPE, a #! line.
_NOT_PROSE = re.compile(r"[\W_]*$|[$!]")


def opening_comment(text: str, format: str = "") -> str:
    """Its first paragraph, on one line."""
    if (mark := _COMMENT_MARKS.get(format, "#")) is None:
        return ""
    lines = dropwhile(lambda line: line in ("", "---"), map(str.strip, text.splitlines()))
    comment = (line.lstrip(mark) for line in takewhile(lambda line: line.startswith(mark), lines))
    paragraph = takewhile(_is_prose, dropwhile(lambda line: not _is_prose(line), comment))
    words = " ".join(paragraph)[: 2 * LONGEST_DESCRIPTION]
    return shorten(words, LONGEST_DESCRIPTION, placeholder="...")


def _is_prose(line: str) -> bool:
    return not _NOT_PROSE.match(line.strip())
