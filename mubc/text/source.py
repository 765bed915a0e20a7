"""A user's file as clean text, and the errors and warnings found in it.

Every reader starts here, so encodings, line ends and odd spaces are dealt with once.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from pathlib import Path

from mubc.text.decoding import decode
from mubc.text.errors import Diagnostic, MubcError, Place, Warn, ignore, warning
from mubc.wording import Message

MAX_BYTES = 16_000_000
MAX_LINES = 400_000
MAX_ACCENTS = 100
MAX_ERRORS = 20
MAX_WARNINGS = 20

_LINE_END = re.compile("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_HANGUL_PARTS = range(0x1100, 0x1200)
_SAVE_AS_TEXT = Message("text.save_as_text")
_WRONG_FILE = Message("text.wrong_file")


def tidy(text: str) -> str:
    """The text without the differences that its reader could not see."""
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    # Normalizing takes quadratic time on a heap of accents, and no real text has one.
    accents = "" if text.isascii() else "".join(filter(unicodedata.combining, set(text)))
    is_heaped = accents and re.search(f"[{accents}]{{{MAX_ACCENTS}}}", text)
    return text if is_heaped else unicodedata.normalize("NFC", text)


def is_text(text: str) -> bool:
    return not _NOT_TEXT.search(text)


def one_line(text: str) -> str:
    """The text on one line, for a title or a comment, whose exact text does not matter."""
    return _legible(tidy(text)).replace("\n", " ")


def stands_alone(text: str) -> bool:
    """Whether this is one character, which `tidy` keeps whatever it is written next to."""
    joins = len(text) != 1 or unicodedata.category(text)[0] == "M" or ord(text) in _HANGUL_PARTS
    return not joins and tidy(text) == text


def plain_text(text: str, place: Place) -> str:
    """Text that an escape has brought in, held to the same rules as the file's own."""
    if stray := _NOT_TEXT.search(text := tidy(text)):
        raise MubcError(_not_plain(stray[0]), place, Message("text.remove_escape"))
    return text


class Source:
    """A file's tidied text, and the errors found in it. If it has one fenced block, just that."""

    def __init__(self, name: str, text: str, warn: Warn | None = None) -> None:
        self.name = name
        self.text = self.whole_text = tidy(text)
        self.has_the_files_lines = True
        self._warn = warn
        self._warnings = 0
        self._errors: dict[Diagnostic, None] = {}
        if self.text.count("\n") > MAX_LINES:
            message = Message("text.too_many_lines", limit=MAX_LINES)
            raise MubcError(message, Place(name), _WRONG_FILE)
        if len(parts := _CODE_FENCE.split(self.text)) == 3:
            self.text = "\n" * parts[0].count("\n") + parts[1]
        self._leaves_text_out = len(parts) == 3 and bool((parts[0] + parts[2]).strip())
        self._check_is_text()

    def _check_is_text(self) -> None:
        if stray := _NOT_TEXT.search(self.text):
            place = Place(self.name, self.place_at(stray.start()).line)
            raise MubcError(_not_plain(stray[0]), place, _SAVE_AS_TEXT)

    def warn_of_text_left_out(self) -> None:
        if self._leaves_text_out:
            self.warn(Message("text.only_fenced_block"))

    def whole(self, quietly: bool = False) -> "Source":
        """A fresh source that also has what stands around a lone fenced block."""
        whole = copy(self)
        whole.text, whole._leaves_text_out, whole._errors = self.whole_text, False, {}
        whole.lines = whole.text.split("\n")
        whole._warn = None if quietly else self._warn
        whole._check_is_text()
        return whole

    @classmethod
    def decoded(cls, name: str, data: bytes, warn: Warn | None = None) -> "Source":
        if len(data) > MAX_BYTES:
            message = Message("text.too_large", megabytes=MAX_BYTES // 10**6)
            raise MubcError(message, Place(name), _WRONG_FILE)
        if data.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
            raise MubcError(Message("text.document"), Place(name), _SAVE_AS_TEXT)
        return cls(name, decode(data, name, warn or ignore), warn)

    def inner(self, text: str, part: str = "") -> "Source":
        """A text that this one wraps. Give `part` if its lines are not this file's lines."""
        inner = Source(f"{self.name} ({part})" if part else self.name, text, self._warn)
        inner.has_the_files_lines = self.has_the_files_lines and not part
        return inner

    @property
    def stem(self) -> str:
        """A name for what the text holds, for formats that give it none."""
        return "" if self.name.startswith("<") else _legible(Path(self.name).name.partition(".")[0])

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int = 0, column: int = 0, length: int = 1) -> Place:
        text = self.lines[line - 1] if 0 < line <= len(self.lines) else ""
        return Place(self.name, line, column, length, text)

    def place_at(self, offset: int, length: int = 1) -> Place:
        column = offset - self.text.rfind("\n", 0, offset)
        return self.place(self.text.count("\n", 0, offset) + 1, column, length)

    def warn(
        self, message: Message, place: Place | None = None, hint: Message | None = None
    ) -> None:
        self._warnings += 1
        if self._warnings == MAX_WARNINGS + 1:
            message, place, hint = Message("text.further_warnings"), None, None
        if self._warn and self._warnings <= MAX_WARNINGS + 1:
            self._warn(warning(message, hint, place or self.place()))

    def report(self, error: MubcError) -> None:
        """Keep an error for `check`, so that one run can tell of several."""
        self._errors.update(dict.fromkeys(error.diagnostics))
        if len(self._errors) >= MAX_ERRORS:
            self.check()

    @contextmanager
    def recovering(self) -> Iterator[None]:
        """Report an error raised in the block, and carry on after it."""
        try:
            yield
        except MubcError as error:
            self.report(error)

    def check(self) -> None:
        """Raise all the errors reported so far, in the order of the file."""
        if self._errors:
            found = sorted(self._errors, key=lambda error: error.place.line if error.place else 0)
            batch = MubcError(found[0].cause)
            batch.diagnostics = found
            raise batch


def _not_plain(character: str) -> Message:
    return Message("text.not_plain", code_point=ord(character))


def _legible(name: str) -> str:
    """The name with `?` for each byte that is no text, as a file's name may hold."""
    return _NOT_TEXT.sub("?", name)
