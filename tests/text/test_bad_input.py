"""Files as people save them, files that are too much, and files that are damaged."""

import json
import unicodedata
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import mubc
from mubc import formats
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.glyph.board import read_board
from mubc.glyph.log import read_log
from mubc.text.source import MAX_BYTES, Source
from tests.formats.test_jflap import BLOCKS, arrow, jff, version_8
from tests.helpers import COUNT_ROW, EXAMPLES, SAMPLES, cli, read, refusal, write

SOURCE = """\
machine café
symbols _ é b
tape ébé
state día:
  é b -> write b, right
  _ -> write é, halt olé
"""


@cache
def clean_files():
    machine = read(SOURCE)
    written = {name: formats.write(machine, name, lambda _: None) for name in formats.WRITABLE}
    return written | {
        "mub": SOURCE,
        "deck": deck_text(mubc.compile(machine)),
        "row": f"- {COUNT_ROW} (cuénta)\n",
        "simulator": "// é\nname: café\ninit: día\naccept: olé\n\ndía, _\nolé, é, >\n",
        "saved": json.dumps(
            {"program": "0 é b r 0", "initialtape": "éé"}, ensure_ascii=False, indent=1
        ),
    }


KINDS = [*formats.WRITABLE, "deck", "row", "simulator", "saved"]
SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "  \n\n")).encode(),
    "tabs": lambda text: text.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
    "indented": lambda text: ("    " + text.replace("\n", "\n    ")).encode(),
    "fenced": lambda text: f"```text\n{text}\n```\n".encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(kind, saving):
    text = clean_files()[kind]
    assert mubc.load(write("m", SAVINGS[saving](text))) == mubc.load(write("m", text))


def laughs(line, first):
    return "\n".join([first, *(line.format(n=n, previous=n - 1) for n in range(1, 30))])


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"0 _ _ r 0\n" * (MAX_BYTES // 10 + 1), "text.too_large"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 256)), "text.binary"),
        (lambda: b"{\\rtf1 machine}", "text.document"),
        (lambda: "table: " + "[" * 100_000, "yaml.too_deep"),
        (lambda: "table: " + "[" * 500, "yaml.too_deep"),
        (
            lambda: laughs("a{n}: &a{n} [*a{previous}, *a{previous}]", "table: &a0 [x]"),
            "yaml.too_large",
        ),
        (
            lambda: (
                "table: &x0 {}\n"
                + "".join(f"x{n + 1}: &x{n + 1} {{<<: *x{n}}}\n" for n in range(99))
            ),
            "yaml.too_deep",
        ),
        (lambda: "0 _ _ r 0\n" * 500_000, "text.too_many_lines"),
        (lambda: "table: &a {q: *a}", "yaml.unknown_anchor"),
        (lambda: '{"program": ' + "[" * 100_000, "morphett.json_too_large"),
        (lambda: "<structure>" + "<a>" * 100_000, "xml.too_large"),
        (
            lambda: '<!DOCTYPE s [<!ENTITY a "b"><!ENTITY c "&a;&a;">]><structure>&c;</structure>',
            "xml.entities",
        ),
        (
            lambda: '<!DOCTYPE s [<!ENTITY a SYSTEM "other.txt">]><structure>&a;</structure>',
            "xml.entities",
        ),
        (lambda: "symbols _\nstart " + "f(" * 5000 + ")" * 5000, "language.deep_calls"),
        (
            lambda: "symbols " + " ".join(map(str, range(2000))) + "\nstate a:",
            "language.too_many_symbols",
        ),
        (
            lambda: "0 * * r 0\n; $INITIAL_TAPE: " + "".join(map(chr, range(0x4E00, 0x5E00))),
            "formats.too_many_symbols",
        ),
    ],
)
def test_what_is_too_much_is_refused(make, code):
    reply = cli("run", write("m", make()))
    assert reply.status == 2
    assert refusal(mubc.load, "m").code == code
    assert len(reply.err) < 2000


def test_errors_stop_at_twenty():
    with pytest.raises(mubc.MubcError) as raised:
        read("symbols _\n" + "-> ->\n" * 500)
    assert len(raised.value.diagnostics) == 20


def damaged(random, text):
    pieces = [
        *"\n \t:,-[]{}()<>'\"*#;&!~|\\0_▯▽é",
        "\n- ",
        "null",
        "99999999999999999999",
        "->",
        "²",
        '"\\0"',
    ]
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(text) + 1), random.randrange(len(text) + 1)
        filling = random.choice(
            ["", random.choice(pieces), text[other : other + random.randint(1, 30)]]
        )
        text = text[:at] + filling + text[at + random.choice([0, 1, 1, 5, 30]) :]
    return text


def fuzz_seeds():
    stored = SAMPLES / "format-1"
    return clean_files() | {
        "blocks": jff(*BLOCKS, arrow(0, 1, "a,b}w", "w"), arrow(1, 0, "!a", "~")),
        "jflap 8": version_8(),
        "language": (stored / "language.mub").read_text(encoding="utf-8"),
        "row deck": (stored / "row.deck.yaml").read_text(encoding="utf-8"),
    }


@pytest.mark.parametrize("kind", [*KINDS, "blocks", "jflap 8", "language", "row deck"])
def test_a_damaged_file_is_read_or_refused_but_never_crashes(kind):
    random, text, refused = Random(kind), fuzz_seeds()[kind], 0
    for _ in range(250):
        try:
            mubc.run(read(damaged(random, text)), max_steps=50)
        except mubc.MubcError as error:
            refused += bool(str(error))
    assert 0 < refused < 250


@pytest.mark.parametrize(
    ("reader", "path"),
    [
        (read_log, SAMPLES / "format-1" / "game.log"),
        (read_board, EXAMPLES / "courtyard.board.yaml"),
    ],
)
def test_a_damaged_log_or_board_never_crashes(reader, path):
    random, text, accepted = Random(0), path.read_text(encoding="utf-8"), 0
    for _ in range(250):
        with suppress(mubc.MubcError):
            accepted += bool(reader(Source("file", damaged(random, text))))
    assert 0 < accepted < 250
