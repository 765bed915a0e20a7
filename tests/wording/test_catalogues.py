"""Every language has every message, and the code names none that is missing."""

import ast
import re
from string import Formatter

import pytest

from mubc.text.errors import Diagnostic, Place
from mubc.wording import CATALOGUES, ENGLISH, LANGUAGES, Message, Setting, Wording
from tests.helpers import ROOT

TOPICS = sorted(path.stem for path in (CATALOGUES / "en").glob("*.toml"))


def sentences(value, path=""):
    if isinstance(value, str):
        yield path, value
    else:
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from sentences(each, f"{path}.{key}")


def fields(sentence):
    """Values and settings, with the forms that must be the same in every language."""
    parsed = Formatter().parse(sentence)
    return {(name, form.partition(" ")[0]) for _, name, form, _ in parsed if name is not None}


def codes_of(node):
    """The codes that an expression can give. For an f-string, some key must have its form."""
    match node:
        case ast.Constant(str(code)):
            return [code]
        case ast.IfExp(body=one, orelse=other):
            return codes_of(one) + codes_of(other)
        case ast.JoinedStr([ast.Constant(str(prefix)), *_] as parts) if "." in prefix:
            form = "".join(
                re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in parts
            )
            topic = prefix.partition(".")[0]
            assert any(re.fullmatch(form, f"{topic}.{key}") for key in ENGLISH.topic(topic)), form
            return []
    return [ast.unparse(node)]


def messages_made():
    """Only the wording itself and a diagnostic's usual hint may compute a code."""
    for path in sorted((ROOT / "mubc").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Message") | ast.Attribute(attr="say"), [first]):
                    given = {each.arg for each in node.keywords}
                    is_exempt = path.parent.name == "wording" or path.name == "errors.py"
                    codes = [code for code in codes_of(first) if code in ENGLISH or not is_exempt]
                    yield from ((path.name, code, given) for code in codes)


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {"en"}))
def test_a_language_has_each_message_with_the_same_values(language, topic):
    def shape(words):
        return {key: fields(text) for key, text in sentences(words.topic(topic))}

    assert shape(Wording(language)) == shape(ENGLISH)


def test_each_message_that_is_made_exists_and_is_given_its_values():
    made = list(messages_made())
    assert made
    for file, code, given in made:
        assert code in ENGLISH, (file, code)
        for variant in filter(ENGLISH.__contains__, [code, f"{code}-one", f"{code}-hint"]):
            named = set(re.findall(r"(?<!\{)\{(\w+)", ENGLISH[variant]))
            assert None in given or named <= given, (file, variant)


def test_a_message_is_equal_by_its_code_and_values():
    assert Message("basics.more", count=2) == Message("basics.more", count=2)
    assert Message("basics.more", count=2) != Message("basics.more", count=3)
    assert Message("x.y", names=iter("ab")).values == {"names": ("a", "b")}


def test_lists_and_numbers_follow_the_language():
    assert Wording("es").listing("abc") == "'a', 'b' y 'c'"
    assert Wording("es").count(1_000, "step") == "1\xa0000 pasos"
    assert ENGLISH.listing(map(str, range(1_002)), 2) == "'0', '1' and 1,000 more"


def test_the_face_spells_a_setting_that_stands_for_a_file():
    from mubc.cli.console import WORDS

    diagnostic = Diagnostic("why", Place(Setting("up_to")))
    assert diagnostic.text_in(WORDS) == "--up-to: error: why"
    assert str(diagnostic) == "`up_to`: error: why"


def test_no_error_below_the_command_line_is_made_of_a_sentence():
    raised = [
        (path.name, node.args[0])
        for path in (ROOT / "mubc").rglob("*.py")
        if path.parent.name != "cli"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("MubcError", "DoesNotFitError")
    ]
    assert raised
    assert not [name for name, first in raised if isinstance(first, ast.Constant | ast.JoinedStr)]
