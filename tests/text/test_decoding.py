import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from PIL import Image

from mubc.text.decoding import decode
from mubc.text.errors import Place, ignore
from mubc.text.source import Source
from tests.helpers import EXAMPLES, cli, codes, refusal, write

TEXT = "symbols _ ñ\ntape ñ\nstate día:\n  ñ -> halt olé\n"
WINDOWS_LETTERS = bytes(range(32, 256)).decode("cp1252", "ignore").replace("\x7f", "\n")

texts = st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]) | st.sampled_from("\n\t a"))


def decoded(data):
    warnings = []
    return Source.decoded("f", data, warnings.append).text, warnings


@given(texts, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
@example('<?xml version="1.0" encoding="windows-1252"?><a>é</a>', "utf-8")
@example("BM +AGE- ~{ Ã©", "utf-8")
def test_utf_8_and_marked_text_are_never_misread(text, encoding):
    assert decoded(text.encode(encoding)) == (Source("f", text).text, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [TEXT, "a,y", "//--------\nname: x", "▯ ◫ ▯ * ▽ ▯ ▯ * ▯ ◫ ▯ ▽ ▯"])
def test_utf_16_without_a_mark_is_refused(text, encoding):
    assert refusal(decoded, text.encode(encoding)).code == "text.binary"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_an_empty_file_is_empty_and_nothing_is_logged(encoding, caplog):
    assert (decoded("".encode(encoding)), caplog.records) == (("", []), [])


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "bmp", "webp", "tiff"])
def test_a_picture_is_not_a_text_file(kind):
    Image.effect_mandelbrot((40, 40), (-2, -1, 1, 1), 50).save("picture", kind)
    assert cli("run", "picture").codes == ["text.binary", "text.binary-hint"]


@pytest.mark.parametrize(
    "data", [b"a\x81b", "Привет, мир".encode("cp1251"), "「あ、い」".encode("shift_jis")]
)
def test_no_detector_is_asked(data, monkeypatch):
    detector = Mock()
    monkeypatch.setattr("bs4.dammit.chardet_module", detector)
    assert len(decode(data, "f", ignore)) == len(data)
    assert detector.mock_calls == []


def test_a_byte_that_windows_1252_lacks_is_refused():
    assert refusal(decoded, b"a\n\x81").place == Place("f", 2)


@given(st.text(WINDOWS_LETTERS))
@example("é")
@example("«CAFÉ»")
def test_windows_1252_is_read_with_a_warning(text):
    data = f"a\n{text}".encode("cp1252")
    assume("\ufffd" in data.decode("utf-8", "replace"))
    found, warnings = decoded(data)
    assert (found, codes(warnings)) == (Source("f", f"a\n{text}").text, ["text.windows_1252"])


def test_a_machine_in_windows_1252_runs_and_the_warning_names_the_first_accent():
    data = f"\n{TEXT}# «CAFÉ»".encode("cp1252")
    assert cli("run", write("m", data), "--json").json["outcome"] == "olé"
    assert [each.place for each in decoded(data)[1]] == [Place("f", 2)]


@pytest.mark.parametrize(
    "data",
    [
        "".encode("utf-8-sig") + TEXT.encode("cp1252"),
        TEXT.encode("utf-8-sig")[:-2],
        TEXT.encode("utf-16")[:-1],
        TEXT.encode("utf-32")[:-1],
    ],
)
def test_a_file_that_is_not_what_its_mark_says_is_refused(data):
    assert refusal(decoded, data).code == "text.damaged"


def test_a_stray_nul_does_not_make_a_file_binary():
    data = (EXAMPLES / "increment.mub").read_bytes().replace(b"state", b"state\0")
    assert refusal(decoded, data).code == "text.not_plain"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_the_referee_takes_piped_events_in_any_unicode_encoding(encoding, monkeypatch):
    cli("glyph", "new", "g.log", "Iñigo", "Bo")
    write("events", "home Iñigo 1\r\nhome Bo 2\r\nmiss\r\n".encode(encoding))
    with Path("events").open() as events:
        monkeypatch.setattr(sys, "stdin", events)
        assert cli("glyph", "play", "g.log").status == 0
    assert cli("glyph", "status", "g.log", "--json").json["turns"] == 1
