"""Any text, written so that LaTeX prints it and obeys none of it."""

import unicodedata
from collections.abc import Iterator

# The preamble of a diagram defines these.
SHAPE_COMMANDS = {"▯": r"\shapeZero", "◫": r"\shapeOne", "▽": r"\shapeWall"}

_GREEK = "αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΦΨΩ"
_GREEK_NAMES = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma "
    "sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
_MATHS = {
    **dict(zip(_GREEK, _GREEK_NAMES.split(), strict=True)),
    "→": "rightarrow",
    "←": "leftarrow",
    "⊔": "sqcup",
    "□": "square",
    "⊢": "vdash",
    "⊣": "dashv",
    "▷": "rhd",
    "◁": "lhd",
    "⊥": "bot",
    "∅": "emptyset",
    "•": "bullet",
    "′": "prime",
}
_COMMANDS = {
    **{letter: f"\\{letter}" for letter in "#$%&_{}"},
    **{letter: rf"\ensuremath{{\{name}}}" for letter, name in _MATHS.items()},
    **{letter: f"{command}{{}}" for letter, command in SHAPE_COMMANDS.items()},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    "␣": r"\textvisiblespace{}",
    # Alone, these would join their neighbours in a ligature, or be read as part of a line break.
    **{letter: f"{{{letter}}}{{}}" for letter in "-<>[]*"},
    "\n": " ",
    "\t": " ",
    "\u00a0": "~",
}
_LATIN = range(0xA1, 0x180)
_NOT_IN_T1 = "ĦħĸĿŀŉŦŧſ"


def escaped(text: str) -> str:
    return "".join(
        _COMMANDS.get(letter)
        or (letter if _is_known(letter) else rf"\codepoint{{{ord(letter):04X}}}")
        for letter in unicodedata.normalize("NFC", text)
    ).replace(",,", ",{},{}")


def foreign_letters(text: str) -> Iterator[str]:
    """The letters that only LuaLaTeX or XeLaTeX can print, with a font that has them."""
    letters = unicodedata.normalize("NFC", text)
    return (letter for letter in letters if letter not in _COMMANDS and not _is_known(letter))


def _is_known(letter: str) -> bool:
    return " " <= letter <= "~" or (ord(letter) in _LATIN and letter not in _NOT_IN_T1)
