"""Taking Markdown's emphasis and simple LaTeX off a cell or a line."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

# A $ beside a separator is a symbol, as in δ(q, $) = (p, $, R).
_MATH = re.compile(
    r"\\\((.{1,400}?)\\\)"
    r"|^\$\$? (.+) \$\$?$|\$\$?(?![\s,;)|}$])(.{1,400}?)(?<![\s,;(|{\\$])\$\$?"
)
_COMMAND = re.compile(r"\\([A-Za-z]+)")
_FONT = re.compile(r"\\(?:text(?:tt|bf|it|rm|sf)?|math[a-z]{2,3}|mbox|[lL]arge)\s*\{([^{}]*)\}")
_STEPS = [
    (re.compile(r"_\{([^{}]*)\}"), r"_\1"),
    (re.compile(r"(?<=[^\W_])_(?=\d)|\\set(?=\{)|\^(?=\*|\\ast)"), ""),
    (re.compile(r"\\[,;:! ]|\\\\|&(?=\s*[=\\δ])|\\[()\[\]]"), " "),
]
_EMPHASIS = re.compile(r"\*\*(?=\S)(.{1,400}?)(?<=\S)\*\*|`([^`]+)`|(?<=\s)[*_](\(.*\))[*_]$")
_WHOLLY_WRAPPED = re.compile(r"\*(\w.*)\*|_([^\W_].*)_|'(.*)'|\"(.+)\"|‘(.+)’")
# A pair or an action in other brackets than round ones: ⟨q0, a⟩, [q1, b, R] or <q1, b, R>.
_BRACKETED = re.compile(
    r"[⟨\u3008]([^⟨⟩\u3009]+,[^⟨⟩\u3009]+)[⟩\u3009]"
    r"|(?<![^\s=→>{])[\[<](\w+,[^,]{1,9}, ?\w+)[\]>](?![^\s,;}])"
)
_ESCAPE = re.compile(r"\\([_*#$|{}&%<>])")


@lru_cache(maxsize=4096)
def unmarked(text: str) -> str:
    if text.isalnum():
        return text
    # A quoted space, once `split_row` has taken its first quote for a spreadsheet's.
    if text == " '":
        return " "
    text = _EMPHASIS.sub(_inside, text.replace("<br>", " | "))
    text = _MATH.sub(lambda match: _latex(_inside(match)), text)
    text = _latex(text) if _COMMAND.search(text) or "_{" in text else text
    text = _BRACKETED.sub(lambda match: f"({_inside(match)})", text)
    text = _ESCAPE.sub(r"\1", text).strip() or text
    return _inside(match) if (match := _WHOLLY_WRAPPED.fullmatch(text)) else text


def _latex(text: str) -> str:
    text = _FONT.sub(r"\1", _FONT.sub(r"\1", text))
    for pattern, plain in _STEPS:
        text = pattern.sub(plain, text)
    return _COMMAND.sub(lambda match: _commands().get(match[1], match[0]), text)


@cache
def _commands() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("latex.toml").read_text("utf-8"))


def _inside(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]
