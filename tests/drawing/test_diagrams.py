"""Pages, styles, TikZ and comparisons. Geometry is read back from the SVG."""

import random
import re
import shutil
import subprocess
from itertools import combinations, pairwise
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

import mubc
from mubc.wording import ENGLISH, LANGUAGES, Wording
from tests.drawing.test_drawing import HOSTILE, NAMES
from tests.helpers import CASES, EXAMPLES, cli, seeds, write
from tests.support.geometry import ends, nodes, parts, points

PALINDROME = EXAMPLES / "palindrome.mub"
TWENTY = CASES / "twenty.mub"


def text_of(svg):
    return " ".join("".join(ElementTree.fromstring(svg).itertext()).split())


def chain(seed):
    """A long machine with short ways back, and its arrows."""
    chance = random.Random(seed)
    length = chance.randint(14, 30)
    arrows = {(n, n + 1) for n in range(length)}
    backs = {n: max(0, n - chance.randint(1, 4)) for n in range(1, length) if chance.random() < 0.6}
    rules = [f"q{n} _ a r q{after}" for n, after in sorted(arrows)]
    rules += [f"q{n} a _ l q{before}" for n, before in backs.items()]
    named = {(f"q{tail}", f"q{head}") for tail, head in arrows | set(backs.items())}
    return mubc.loads("\n".join(rules), start="q0"), named


@seeds(6)
def test_folding_keeps_every_arrow_between_its_boxes_and_clear_of_the_others(seed):
    machine, arrows = chain(seed)
    page, style = ("a4", "slide", "letter")[seed % 3], ("boxes", "textbook")[seed % 2]
    svg = mubc.diagram(machine, page=page, style=style)
    boxes = nodes(svg)
    _, *edges = parts(svg, "edge")
    assert {ends(edge, boxes) for edge in edges} == arrows
    assert not any(one.overlaps(other) for (_, one), (_, other) in combinations(boxes, 2))
    _, _, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
    for edge in edges:
        others = [box for name, box in boxes if name not in ends(edge, boxes)]
        for x, y in (point for leg in edge[:-1] for point in points(leg)[::3]):
            assert 0 < x < width
            assert 0 < y < height
            assert all(box.distance(x, y) > -0.15 * (box.right - box.left) for box in others)


@pytest.mark.parametrize(
    ("page", "size"), [("a4", [595, 842]), ("letter", [612, 792]), ("slide", [540, 960])]
)
def test_a_long_chain_fills_the_page_in_type_that_can_be_read(page, size):
    assert cli("graph", TWENTY, "--page", page, "-o", "g.pdf").status == 0
    (sheet,) = PdfReader("g.pdf").pages
    assert sorted(round(side) for side in sheet.mediabox[2:]) == size
    assert {f"q{n}" for n in range(20)} <= set(re.findall(r"q\d+", sheet.extract_text()))
    svg = mubc.diagram(mubc.load(TWENTY), page=page)
    assert min(map(float, re.findall(rb'font-size="([\d.]+)"', svg))) >= 7


def test_a_long_chain_folds_without_being_asked():
    cli("graph", TWENTY, "-o", "g.png")
    size = Image.open("g.png").size
    assert max(size) < 2 * min(size)


def test_the_textbook_style_has_circles_loops_and_its_notation():
    svg = mubc.diagram(mubc.load(PALINDROME), style="textbook")
    boxes = nodes(svg)
    for _, box in boxes:
        assert box.right - box.left == pytest.approx(box.bottom - box.top, abs=0.05)
    assert ("carry(a)", "carry(a)") in {ends(edge, boxes) for edge in parts(svg, "edge")}
    dot = cli("graph", CASES / "abc.mub", "--style", "textbook").out
    assert {"a → X, R", "X → R", "b, c → S"} <= set(re.findall('label="(.*?)"', dot))
    assert "a → X, D" in cli("graph", CASES / "abc.mub", "--style", "textbook", "--lang", "es").out


def doubled(subject, **options):
    """The names of the circles with two outlines, and how many DOT and TikZ have."""
    svg, dot, tex = (
        mubc.diagram(subject, format=format, style="textbook", **options).decode()
        for format in ("svg", "dot", "tex")
    )
    circles = [node for node in parts(svg, "node") if node[1].tag.endswith("path")]
    sentence = Wording(options.get("lang", "en"))["diagrams.key_accepts"]
    assert dot.count("peripheries=2") == len(re.findall(r"\\node\[.*doubled", tex)) == len(circles)
    assert {sentence in text for text in (text_of(svg), dot, tex)} == {bool(circles)}
    return [node.get("data-name") for node in circles]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_double_circle_is_for_accepting_alone(lang):
    assert doubled(mubc.load(PALINDROME), lang=lang) == ["yes"]
    assert doubled(mubc.load(CASES / "abc.mub"), lang=lang) == ["accept"]
    assert doubled(mubc.load(TWENTY), lang=lang) == []
    assert len(doubled(mubc.compile(mubc.load(PALINDROME)), lang=lang)) == 1


def test_a_state_that_is_only_called_yes_does_not_accept():
    assert doubled(mubc.loads("symbols _ a\nstate yes:\n_ -> write a, right, halt no")) == []


def test_a_long_name_is_broken_between_its_words_to_fit_a_circle():
    machine = mubc.loads("symbols _ a\nstate reset_the_dividend_2:\n_ -> write a, halt")
    node = parts(mubc.diagram(machine, style="textbook"), "node")[0]
    assert "".join(node.itertext()).split() == ["reset_the_", "dividend_2"]


@pytest.mark.parametrize("format", ["svg", "dot", "tex"])
def test_a_hidden_outcome_is_named_once_to_say_so(format):
    machine = mubc.load(CASES / "abc.mub")
    text = mubc.diagram(machine, format=format, hide="reject").decode()
    assert text.count("reject") == 1
    assert re.search(ENGLISH.say("diagrams.key_hidden", outcomes=".*reject.*"), text)


def test_hiding_keeps_the_other_arrows_and_else_never_covers_a_hidden_rule():
    machine = mubc.loads("symbols _ a b c\nstate s:\nc -> halt no\nelse -> right")
    assert "else" in text_of(mubc.diagram(machine))
    assert "else" not in text_of(mubc.diagram(machine, hide=["no"]))
    whole, less = (mubc.diagram(mubc.load(PALINDROME), hide=hide) for hide in ([], ["no"]))
    assert len(parts(whole, "edge")) - len(parts(less, "edge")) == 2


def test_an_unknown_outcome_is_refused_with_a_hint():
    reply = cli("graph", CASES / "abc.mub", "--hide", "rejct", "-o", "g.svg")
    assert (reply.status, "'reject'" in reply.err, Path("g.svg").exists()) == (2, True, False)


@pytest.mark.parametrize("wrong", [{"page": "a3"}, {"style": "round"}, {"hide": [1]}, {"page": 4}])
def test_misuse_raises_our_error(wrong):
    with pytest.raises(mubc.MubcError):
        mubc.diagram(mubc.load(PALINDROME), **wrong)


@pytest.mark.parametrize("style", ["boxes", "textbook"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_diagram_never_says_stuck(style, lang):
    deck = mubc.compile(mubc.load(CASES / "mul.mub"))
    text = text_of(mubc.diagram(deck, style=style, lang=lang))
    assert (Wording(lang)["common.stuck"] in text, "stuck" in text) == (True, False)
    assert b"stuck" not in mubc.diagram(deck, format="dot", style=style, lang=lang)


def test_the_universal_deck_is_drawn_in_spanish():
    deck = mubc.compile(mubc.load(EXAMPLES / "universal.mub"))
    english, spanish = (text_of(mubc.diagram(deck, lang=lang)) for lang in ("en", "es"))
    shared = set(re.findall("[a-z]{3,}", english)) & set(re.findall("[a-z]{3,}", spanish))
    assert shared == {"universal", "bit"}


def typeset(name):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout.decode(errors="replace")[-1500:]
    return PdfReader(Path(name).with_suffix(".pdf")).pages


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="LaTeX is not installed")
class TestTikz:
    def test_a_deck_compiles_to_one_page_of_the_size_asked_for(self):
        mubc.save(mubc.compile(mubc.load(TWENTY)), "d.yaml")
        cli("graph", "d.yaml", "--page", "slide", "--lang", "es", "-o", "g.tex")
        (page,) = typeset("g.tex")
        assert [round(side) for side in page.mediabox[2:]] == [960, 540]
        assert {f"q{n}" for n in range(20)} <= set(re.findall(r"q\d+", page.extract_text()))

    def test_names_stay_text(self):
        odd = ["\\bye", "$%#_^~{", "[1]", "--", "ñ"]
        states = (f"state '{a}':\n_ -> write '&', right, '{b}'" for a, b in pairwise([*odd, "λ字"]))
        first = HOSTILE.replace("halt '<i>'", f"left, '{odd[0]}'")
        write("m.mub", "\n".join([first, *states, "state 'λ字':\n_ -> halt"]))
        reply = cli("graph", "m.mub", "--style", "textbook", "-o", "g.tex")
        assert ENGLISH.say("fonts.missing_in_latex", letters=["字"]) in reply.err
        (page,) = typeset("g.tex")
        text = page.extract_text()
        assert [name for name in [*NAMES, *odd, "U+5B57"] if name not in text] == []


def compared(*arguments):
    """The boxes, the ends of the thick arrows, and the marks on labels."""
    cli("verify", *arguments, "--graph", "f.svg")
    svg = Path("f.svg").read_bytes()
    boxes = nodes(svg)
    thick = [edge for edge in parts(svg, "edge") if float(edge[0].get("stroke-width")) > 2]
    marks = [mark.get("data-name") for mark in parts(svg, "marked")]
    return boxes, [ends(edge, boxes) for edge in thick], marks


def have_one_layout(boxes):
    first, second = boxes[: len(boxes) // 2], boxes[len(boxes) // 2 :]
    shifts = [
        (other.left - one.left, other.bottom - one.bottom)
        for (_, one), (_, other) in zip(first, second, strict=True)
    ]
    return all(dist(shift, shifts[0]) < 0.05 for shift in shifts)


@pytest.mark.parametrize(
    ("source", "deck", "arrows"),
    [
        (CASES / "mul.mub", "mul-one-wrong", [("6", "7"), ("6", "5")]),
        (CASES / "mul.mub", "mul-two-wrong", [("4", "5"), ("6", "7"), ("4", "5"), ("6", "5")]),
        (EXAMPLES / "universal.mub", "typed-universal-one-wrong", [("10", "13"), ("10", "14")]),
    ],
)
def test_the_right_arrow_and_the_wrong_one_are_marked_in_one_layout(source, deck, arrows):
    boxes, marked, marks = compared(source, CASES / f"{deck}.deck.yaml")
    assert have_one_layout(boxes)
    assert marked == arrows
    assert marks == ["correct"] * (len(arrows) // 2) + ["wrong"] * (len(arrows) // 2)


def test_a_wrong_card_of_a_row_is_marked_in_the_universal_deck():
    source, own = EXAMPLES / "count.mub", CASES / "typed-universal-one-wrong.deck.yaml"
    cli("compile", source, "--target", "row", "-o", "row.yaml")
    assert compared(source, "row.yaml", "--deck", own)[1] == [("10", "13"), ("10", "14")]


def test_a_proved_deck_stands_as_its_source_does_with_no_mark():
    cli("compile", PALINDROME, "-o", "d.yaml")
    boxes, marked, marks = compared(PALINDROME, "d.yaml")
    assert (have_one_layout(boxes), marked, marks) == (True, [], [])


@pytest.mark.parametrize("as_row", [False, True])
def test_a_second_machine_with_other_names_has_its_one_difference_marked(as_row):
    source = EXAMPLES / "increment.mub"
    text = source.read_text("utf-8").replace("seek", "run").replace("carry", "add")
    other = write("o.mub", re.sub("example.*", "", text).replace("write 0, left", "write 1, left"))
    if as_row:
        cli("compile", other, "--target", "row", "--input", "1011", "-o", other := "o.yaml")
    assert compared(source, other)[2] == ["differs", "differs"]


def test_a_quintuple_that_leads_to_no_rule_is_drawn_as_it_is():
    row = mubc.loads("- ▯ * ▽ ▯ ▯ * ▯ ▯ ◫ ◫ ▯ ▽ ▯ (mark)")
    svg = mubc.diagram(row, style="textbook")
    assert [name for name, _ in nodes(svg)] == ["q0", "stuck"]
    assert "L" in map(str.strip, ElementTree.fromstring(svg).itertext())


GAPS = """symbols _ a b c d
state few:
  _ a b -> right, many
  c -> never
state many:
  a -> halt done
"""


def test_a_box_says_where_its_state_has_no_rule():
    dot = mubc.diagram(mubc.loads(GAPS), format="dot").decode()
    assert r"few\nd, halt: no rule left" in dot
    assert r"many\nelse, halt: no rule left" in dot
    assert "halt: no" not in mubc.diagram(mubc.loads(GAPS), format="dot", hide="stuck").decode()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_key_has_the_signs_that_are_used_and_no_others(lang):
    def key(subject, **options):
        text, words = text_of(mubc.diagram(subject, lang=lang, **options)), Wording(lang)
        signs = ("halt", "else", "double_box", "no_rule", "numeral")
        return {sign for sign in signs if words[f"diagrams.key_{sign}"] in text}

    assert key(mubc.loads(GAPS)) == {"halt", "else", "double_box"}
    assert key(mubc.loads(GAPS), style="textbook") == {"no_rule"}
    assert key(mubc.compile(mubc.load(EXAMPLES / "increment.mub"))) == {"double_box", "numeral"}
