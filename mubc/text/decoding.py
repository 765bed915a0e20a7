"""Turning a user's bytes into text."""

import codecs
import re

from mubc.text.errors import MubcError, Place, Warn, warning
from mubc.wording import Message

# Latin-1 takes any bytes, so the library never goes on to ask a detector that may be installed.
# It differs from Windows-1252 only in control codes, which `Source` refuses.
_ENCODINGS = ("utf-8", "windows-1252", "latin-1")
_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_LE)
_HEADER_LENGTH = 100


def decode(data: bytes, name: str, warn: Warn) -> str:
    """The text. What is neither UTF-8 nor marked as UTF-16 or UTF-32 is taken for Windows-1252."""
    from bs4.dammit import UnicodeDammit

    if data in _EMPTY:  # the library would log that it had failed
        return ""
    found = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text = found.unicode_markup or ""
    if found.detector.sniffed_encoding not in (None, found.original_encoding):
        raise MubcError(Message("text.damaged"), Place(name), Message("text.save_as_text"))
    if "\0" in text[:_HEADER_LENGTH]:
        raise MubcError(Message("text.binary"), Place(name))
    if found.original_encoding == "windows-1252":
        first_accent = re.split(r"[^\0-\x7f]", text, maxsplit=1)[0].count("\n") + 1
        warn(warning(Message("text.windows_1252"), place=Place(name, first_accent)))
    return text


def stream_encoding(start: bytes) -> str:
    """The encoding of a text that is read as it comes: UTF-8, unless its mark tells another."""
    from bs4.dammit import EncodingDetector

    return EncodingDetector.strip_byte_order_mark(start)[1] or "utf-8"
