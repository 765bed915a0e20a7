"""Commands in hints are quoted for the platform's shell."""

from types import SimpleNamespace

import pytest

from mubc.text import shell
from tests.helpers import EXAMPLES, cli


def be_on(platform, monkeypatch):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("argument", "linux", "windows"),
    [
        ("--input", "--input", "--input"),
        ("", "''", '""'),
        ("a b", "'a b'", '"a b"'),
        ("a|b", "'a|b'", '"a|b"'),
        ("state,read", "state,read", '"state,read"'),
        ("it's", "'it'\"'\"'s'", '"it\'s"'),
        (r"C:\class\ana.mub", r"'C:\class\ana.mub'", r"C:\class\ana.mub"),
        ("my class\\", "'my class\\'", r'"my class\\"'),
        (r"a\"&b", r"""'a\"&b'""", r'"a\\""&b"'),
    ],
)
def test_an_argument_is_quoted_for_the_platform(argument, linux, windows, monkeypatch):
    for platform, quoted in (("linux", linux), ("win32", windows)):
        be_on(platform, monkeypatch)
        assert shell.shell_words("run", argument) == f"run {quoted}"


def test_hints_have_double_quotes_on_windows(monkeypatch):
    be_on("win32", monkeypatch)
    wrong = cli("check", EXAMPLES / "palindrome.mub", "--expect", "len(w) > 0")
    assert '--input "" --trace' in wrong.out
    assert 'mubc glyph play "our game.log"' in cli("glyph", "new", "our game.log", "A", "B").err
