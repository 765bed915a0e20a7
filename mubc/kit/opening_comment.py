"""What a machine computes, in its author's words: the comment that its file opens with."""

import re
from itertools import dropwhile, takewhile
from textwrap import shorten

LONGEST_DESCRIPTION = 420

# What may come before the comment, as it does in a file that turingmachine.io exports.
_PREAMBLE = re.compile(r"$|---$|(?:name|source code)\s*:")
# Rulers, bare headings, and lines that speak to a program: Morphett's ;$INITIAL_TAPE, a #! line.
_NOT_PROSE = re.compile(r"[\W_]*$|[-=]{3}|\w$|\w+:$|[$!]")
# The end of a line without a full stop, before one like "Input: two numbers".
_UNMARKED_END = re.compile(r"(?<=\w)\n(?=[A-Z]\w+:)")


def opening_comment(text: str, mark: str = "#") -> str:
    """The first paragraph of the comment, on one line."""
    lines = dropwhile(_PREAMBLE.match, map(str.strip, text.splitlines()))
    marked = takewhile(lambda line: line.startswith(mark), lines)
    comment = dropwhile(_NOT_PROSE.match, (line.lstrip(mark).strip() for line in marked))
    paragraph = "\n".join(takewhile(lambda line: not _NOT_PROSE.match(line), comment))
    sentences = _UNMARKED_END.sub(". ", paragraph[: 2 * LONGEST_DESCRIPTION])
    return shorten(sentences, LONGEST_DESCRIPTION, placeholder="...")
