"""Every file format. To add one, write its module and list it in FORMATS."""

import re
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple, TypeVar

from mubc.formats.recognition import Signature, recognise
from mubc.formats.round_trip import difference
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import Machine
from mubc.text.errors import DoesNotFitError, MubcError, Warn
from mubc.text.read_request import Request
from mubc.text.source import Source, tidy
from mubc.wording import Message

__all__ = [
    "FORMATS",
    "WRITABLE",
    "Request",
    "inline_format",
    "machine_source",
    "read",
    "reread",
    "write",
]

Read = TypeVar("Read", bound=AnyMachine)


class Format(NamedTuple):
    """A file format: its signature, and the modules that read and write it.

    Those are imported when they are needed. A reader has `read(source, request)`. A writer has
    `write(machine, warn)`, which returns the text and the machine that it should read back as.
    """

    reader: str
    writer: str | None = None
    signature: Signature = Signature()
    # A whole machine fits on one line, which may be given in place of a file's name.
    is_inline: bool = False
    # What starts a line of the comment that describes the machine, if there can be one.
    comment_mark: str | None = "#"


_CELL = r"(?:\d[a-z]{2}|---)"
_BBCHALLENGE = rf"(?:https?://\S*/)?(?=\S*(?:\d[lr]|---)){_CELL}[-\w]*(?:$|[\s&,?])"
_ROW = r"(?:[-•–]\s+)?(?:[01vxy*\s]*[▯◫▽∇][^:>]*|[01vxy*\s]{6,}(?:\(.*\))?)$"
# Three words after it make a sentence.
_MUB_KEYWORD = (
    r"(?:machine|symbols|state|tape|example|set)\s+(?!\s|(?:[\w']+[ ,]+){2,8}?[^\W\d_]{2})"
)
# A rule with one of our actions, or with its arrow under a heading of two words.
_MUB_RULE = r"[^#;/\n]{0,300}(?:->|→)\s*(?:write|left|right|halt)\b|\w+ \w+:\s*\n.{0,80}->"
# A file on one line is cut short before its rules come, so its first keys tell it too.
_FT_TURING = (
    r'(?:[\[{",].*)?"to_state"\s*:\s*"|\{.*"(?:finals"\s*:\s*\[|alphabet"\s*:\s*\[.*"blank")'
)
_TURINGMACHINE_IO = (
    r""".*\b(?:start state|source code|write|blank|[lr])["']?\s*[:}]"""
    r"""|table:\s*(?:["'\[{&*]|\n\s+\S+:)"""
)

FORMATS = {
    "jflap": Format(
        ".jflap.jflap_reader",
        ".jflap.jflap_writer",
        Signature(sure=r"<(?:\?xml|structure|!doctype|!--)"),
        comment_mark=None,
    ),
    "deck": Format(
        ".deck_file.deck_reader",
        signature=Signature(
            sure=r"(?:\{.*)?\W?format\W*mub-deck",
            likely=r"cards\s*:|-\s+\d+\s+\S\s+\d+\s+\S\s+[lr]",
        ),
    ),
    "ft-turing": Format(".ft_turing", signature=Signature(sure=_FT_TURING), comment_mark=None),
    "automatarium": Format(
        ".automatarium",
        signature=Signature(
            sure=r'(?:[\[{",].*)?"(?:projectType|isFinal|automatariumVersion)"\s*:'
        ),
        comment_mark=None,
    ),
    "turingmachine-io": Format(
        ".turingmachine_io.turingmachine_io_reader",
        ".turingmachine_io.turingmachine_io_writer",
        Signature(
            sure=r"""(?:\{.*)?["']?(?:table|source code)["']?\s*:""",
            nearly_sure=r"""(?:\{.*)?["']?start state["']?\s*:""",
            evidence=_TURINGMACHINE_IO,
        ),
    ),
    "morphett": Format(
        ".morphett.morphett_reader",
        ".morphett.morphett_writer",
        Signature(
            sure=r"""(?:\{.*)?"(?:program|initialstate)"\s*:|;.*, written by mubc$""",
            likely=r";|[^\s#]+\s+\S\s+\S\s+[lr*.gdsn-]\s+\S+(?:\s+!)?\s*(?:;|$)",
            evidence=r"(?:\S+[ \t]+){3}[lr*gd][ \t]+\S|;.*(?:mubc|\$INITIAL)|.*\"\w+\"\s*:",
        ),
        comment_mark=";",
    ),
    "morphett-fr": Format(".morphett.morphett_reader", comment_mark=";"),
    "mub": Format(
        "..language.reader",
        "..language.writer",
        Signature(
            likely=rf"{_MUB_KEYWORD}|[^#;/]*(?:->|→)",
            is_loose=True,
            evidence=rf"{_MUB_KEYWORD}[^=:]|set\s|{_MUB_RULE}",
        ),
    ),
    "turingmachinesimulator": Format(
        ".turingmachinesimulator",
        signature=Signature(
            likely=r"(?:init|accept)\s*:|[^\s,]+\s*,\s*\S\s*(?:,|$)",
            is_loose=True,
            evidence=r"init\s*:|[^\s,]+[ \t]*,[ \t]*\S[ \t]*(?://.*)?\n\s*[^\s,]+\s*,\s*\S\s*,\s*[<>-]",
        ),
        comment_mark="//",
    ),
    "bbchallenge": Format(
        ".bbchallenge", ".bbchallenge", Signature(likely=_BBCHALLENGE), is_inline=True
    ),
    "row": Format(".row_file", signature=Signature(likely=_ROW), is_inline=True),
    "table": Format(".table.table_reader", ".table.table_writer"),
}
WRITABLE = [name for name, each in FORMATS.items() if each.writer]
_SIGNATURES = {name: each.signature for name, each in FORMATS.items()}


def inline_format(argument: str) -> str | None:
    """The format of a machine that is short enough to be given in place of a file."""
    text = tidy(argument).strip()
    for name, each in FORMATS.items():
        if each.is_inline and re.match(each.signature.likely, text, re.IGNORECASE):
            return name
    return None


def machine_source(source: Source, format: str | None = None) -> Source:
    """All of a file that has a written machine. Of any other, perhaps only a fenced block."""
    if source.text == source.whole_text:
        return source
    if format is None:
        format = _format_if_known(source)
        # What looks like another format may be a command, or a definition of the states.
        is_written = format != "table" and _format_if_known(source.whole(quietly=True)) == "table"
        if is_written and not (format and _block_reads(source)):
            format = "table"
    if format == "table":
        return source.whole()
    source.warn_of_text_left_out()
    return source


def _format_if_known(source: Source) -> str | None:
    try:
        return recognise(source, _SIGNATURES)
    except MubcError:
        return None


def _block_reads(source: Source) -> bool:
    try:
        return bool(read(Source(source.name, source.text), Request()))
    except MubcError:
        return False


def read(source: Source, request: Request, format: str | None = None) -> Subject:
    format = format or ("table" if request.columns is not None else None)
    source = machine_source(source, format)
    name = format or recognise(source, _SIGNATURES)
    if name not in FORMATS:
        raise MubcError(Message("formats.unknown", name=name, formats=FORMATS))
    if name != "table" and (request.columns is not None or request.blank is not None):
        from mubc.formats.table.table_reader import columns_options

        hint = Message("table.leave_them_out")
        if options := columns_options(source, request):
            hint = Message(
                "table.try_columns_as_table" if format else "table.try_columns_or_neither",
                **options,
            )
        raise MubcError(Message("formats.not_a_table", format=name), source.place(), hint)
    reader = import_module(FORMATS[name].reader, __name__)
    loaded: Subject = reader.read(source, replace(request, format=format))
    if isinstance(loaded, Deck):
        return loaded
    origin = replace(
        loaded.origin,
        file=source.name,
        text=source.text,
        format=loaded.origin.format or name,
        start=request.start,
        given_inputs=request.inputs,
        columns=request.columns,
        blank=request.blank,
        as_read=loaded if isinstance(loaded, Machine) and loaded.origin.syntax else None,
    )
    terms = replace(loaded.input_terms, are_given=bool(request.inputs))
    return replace(loaded, input_terms=terms, origin=origin)


def reread(machine: Read, request: Request, warn: Warn | None = None) -> Read:
    """The machine as it would have been read with other inputs, or with further symbols.

    Another tool spells inputs its own way, and its wildcards have to be written out anew.
    """
    origin = machine.origin
    if isinstance(machine, Machine) and not machine.input_terms.takes_new_symbols:
        tapes = request.tapes(machine.symbols)
        given = replace(origin, given_inputs=request.inputs)
        terms = replace(machine.input_terms, are_given=True)
        return replace(machine, inputs=tapes, input_terms=terms, origin=given) if tapes else machine
    source = Source(origin.file, origin.text, warn)
    request = replace(
        request,
        inputs=request.inputs or origin.given_inputs,
        start=origin.start,
        columns=origin.columns,
        blank=origin.blank,
    )
    again = read(source, request, origin.format)
    if not isinstance(again, type(machine)):
        raise MubcError(Message("formats.rivals_on_new_symbols"), source.place())
    return again


def write(machine: Machine, format: str, warn: Warn) -> str:
    """The machine's text in that format, which is known to read back the same."""
    writer = FORMATS[format].writer
    assert writer
    written: tuple[str, Machine] = import_module(writer, __name__).write(machine, warn)
    text, meant = written
    if cause := _misreading(text, format, meant):
        raise DoesNotFitError(Message("formats.misread", format=format, cause=cause))
    return text


def _misreading(text: str, format: str, meant: Machine) -> Message | str | None:
    try:
        source = Source.decoded("<written>", text.encode(errors="surrogatepass"))
        if (taken_for := recognise(source, _SIGNATURES)) != format:
            return Message("formats.looks_like_another", format=taken_for)
        found = read(source, Request())
    except MubcError as error:
        return error.diagnostics[0].cause
    assert isinstance(found, Machine)
    return difference(meant, found)
