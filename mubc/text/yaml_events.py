"""The parser's events for a YAML or JSON text, the same with and without PyYAML's C parser."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

# Only from this size is the C parser worth having. A web page has none.
LONG_TEXT = 100_000

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[][{}]|[^][{}\s,:]+')


class _Loader(yaml.BaseLoader):
    """PyYAML's parser in Python, made to take what the C one takes: tabs, and `?` in names."""

    def peek(self, index: int = 0) -> str:
        # Only the scanner's decisions go by this. A scalar's text is cut from the buffer.
        character: str = self.buffer[self.pointer + index]
        return " " if character == "\t" else "x" if character == "?" and index else character


def parsers(text: str) -> list[Iterator[yaml.Event]]:
    """The event streams of the parsers to try in turn. The last decides what is an error."""
    with suppress(ValueError, RecursionError):
        if text.lstrip().startswith(("{", "[")) and json.loads(text, parse_int=str) is not None:
            return [_json_events(text)]
    # YAML forbids tabs here, but editors indent with them, or leave one after the indentation.
    text = re.sub(r"(?m)^( *)([ \t]*)", lambda match: match[1] or match[2].expandtabs(), text)
    text = re.sub(r"(?m)^( *-)\t", r"\1 ", text)
    loaders: list[Any] = [_Loader]
    if len(text) > LONG_TEXT and yaml.__with_libyaml__:
        # The C parser refuses {R:}, which ours and turingmachine.io both take.
        loaders = [yaml.CBaseLoader, *(loaders if len(text) < 10 * LONG_TEXT else ())]
    return [yaml.parse(text, loader) for loader in loaders]


def _json_events(text: str) -> Iterator[yaml.Event]:
    """The parser events of a valid JSON text, whose strings never span lines."""
    for line, content in enumerate(text.split("\n")):
        for token in _JSON_TOKEN.finditer(content):
            mark = yaml.Mark("", 0, line, token.start(), None, 0)
            match word := token[0]:
                case "{":
                    yield yaml.MappingStartEvent(None, None, True, mark)
                case "[":
                    yield yaml.SequenceStartEvent(None, None, True, mark)
                case "}" | "]":
                    yield yaml.CollectionEndEvent(mark)
                case _ if word.startswith('"'):
                    yield yaml.ScalarEvent(
                        None, None, (False, True), json.loads(word), mark, style='"'
                    )
                case _:
                    yield yaml.ScalarEvent(None, None, (True, False), word, mark)
