"""The page that each student gets."""

import re
from html import unescape
from pathlib import Path

import pytest

import mubc
from mubc.jobs.feedback import FIRST_STEPS, LAST_STEPS, own_paths, page_names
from mubc.wording import Wording
from tests.helpers import PALINDROME, TWO_TAPES, cli, write
from tests.support.browsers import browser, watched_page  # noqa: F401

# It accepts the words that end in b, and its names are to stay unseen.
REFERENCE = """\
machine secret
symbols _ a b
state secret-scan:
  a b -> right
  _ -> left, secret-look
state secret-look:
  b -> halt qYes
  else -> halt qNo
"""
MARKUP = "</script><img src=x onerror=alert(1)>$script"
# It accepts the words that have a b.
HAS_A_B = f"""\
symbols _ a b '<i>'
state '{MARKUP}':
  a -> write '<i>', right
  b -> right, found
  _ -> halt no
state found:
  a b -> right
  _ -> halt yes
"""
COUNTS_FOR_EVER = """\
symbols _ a b
state add:
  b -> write a, left
  a _ -> write b, right, back
state back:
  a b -> right
  _ -> left, add
"""


def moments(page):
    """Each step's tapes, with brackets around the heads."""
    rows = re.findall(r"<li .*?</li>", page.decode())
    tapes = (" | ".join(re.findall(r'class="tape">(.*?)</div>', row)) for row in rows)
    marked = (each.replace("<mark>", "[").replace("</mark>", "]") for each in tapes)
    return [unescape(re.sub("</?i>", "", each)) for each in marked]


def page_of(machine, **task):
    (page,) = mubc.check(machine, feedback=True, **task).files.values()
    return page


@pytest.mark.parametrize("lang", ["en", "es"])
def test_each_student_gets_a_page_with_nothing_of_anyone_else(lang):
    Path("private").mkdir()
    write("private/secret.mub", REFERENCE)
    students = {
        "anabel": ("fails", HAS_A_B),
        "beatriz": ("passes", REFERENCE.replace("secret", "mine").replace("q", "")),
        "carmen": ("unreadable", f"symbols _\nstate s:\n_ -> left, '{MARKUP}'"),
        "dolores": ("undecided", COUNTS_FOR_EVER),
    }
    for name, (_, text) in students.items():
        write(f"private/{name}.mub", text)
    task = "--like", "private/secret.mub", "--alphabet", "ab", "--up-to", 3, "--max-steps", 20
    for _ in range(2):
        cli("check", "private", *task, "--feedback", "private/pages", "--lang", lang)
    assert sorted(path.stem for path in Path("private/pages").iterdir()) == list(students)
    for name, (verdict, _) in students.items():
        page = Path(f"private/pages/{name}.html").read_text(encoding="utf-8")
        assert Wording(lang)[f"feedback.{verdict}"] in page
        unseen = ["secret", "private", "qYes", "qNo", "<img", "://", *students.keys() - {name}]
        assert [each for each in unseen if each in page] == []
        assert ('<svg class="wide"' in page) == (verdict != "unreadable")
    assert moments(Path("private/pages/anabel.html").read_bytes()) == [
        *("[b]a_", "b[a]_", "ba[_]", "ba[_]")
    ]


def test_a_missing_files_page_does_not_suggest_a_classmates():
    write("maria2.mub", HAS_A_B)
    cli("check", "maria1.mub", "maria2.mub", "--like", PALINDROME, "--feedback", "pages")
    assert "maria2" not in Path("pages/maria1.html").read_text(encoding="utf-8")


def test_a_mistyped_folder_gets_an_error_and_no_page():
    reply = cli("check", "homewrok", "--like", PALINDROME, "--feedback", "pages")
    assert reply.status == 2
    assert not Path("pages").exists()


def test_a_failing_page_has_the_doubts_about_its_file():
    text = "F = {qf, q1}\nδ(q0, a) = (qF, a, R)\nδ(q0, _) = (q1, _, R)"
    page = page_of(mubc.loads(text), cases={"a": True})
    assert "Did you mean 'qF'?" in unescape(page.decode())


def test_several_tapes_are_played():
    first, *_, last = moments(page_of(mubc.load(TWO_TAPES), cases={"ab": True}))
    assert re.fullmatch(r"_*\[a\]b_* \| _*\[_\]_*", first)
    assert re.sub(r"[][_]", "", last) == "ab | ab"


def test_a_machine_with_choices_is_played_along_one_path():
    rules = [(0, 0, "a", "a"), (0, 1, "a", "x"), (1, 2, "b", "b")]
    guesser = mubc.loads(
        '<structure><type>turing</type><state id="0"><initial/></state><state id="1"/>'
        '<state id="2"><final/></state>'
        + "".join(
            f"<transition><from>{state}</from><to>{to}</to><read>{read}</read>"
            f"<write>{write}</write><move>R</move></transition>"
            for state, to, read, write in rules
        )
        + "</structure>"
    )
    accepted, rejected = (page_of(guesser, cases=[case]) for case in [("aab", False), ("a", True)])
    assert moments(accepted) == ["[a]ab_", "a[a]b_", "ax[b]_", "axb[_]"]
    assert moments(rejected) == ["[a]_", "a[_]"]
    note = Wording("en")["feedback.one_path"][1:].encode()
    assert (note in accepted, note in rejected) == (False, True)


def test_a_long_run_is_shown_by_its_start_and_its_end():
    walker = mubc.loads("symbols _ a\nstate s:\na -> write _, right\n_ -> write a, halt no")
    shown = moments(page_of(walker, cases={"a" * 900: True}))
    assert len(shown) == FIRST_STEPS + LAST_STEPS + 2
    assert (shown[0], shown[-1]) == (f"[a]{'a' * 30}…", f"…{'_' * 30}[a]")


def test_a_file_that_fails_only_on_the_tasks_symbols_does_not_stop_the_class():
    write("two.tm", TWO_TAPES.read_bytes())
    checked = mubc.check(["two.tm", PALINDROME], cases={"a[b]": False})
    assert checked.machines[0].verdict == "unreadable"
    assert checked.machines[1].inputs == 1


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["hw/ana/t.jff", "hw/bea/t.jff"], ["ana-t", "bea-t"]),
        (["Ana.jff", "ana.mub", "ana-mub.txt"], ["Ana-jff", "ana-mub-2", "ana-mub"]),
        (["a b.jff", "a-b.jff", "a b.jff"], ["a-b-jff", "a-b-jff-2", "a-b-jff-3"]),
        (["../x", "con.jff", "<>.jff", "Jose\u0301.jff"], ["x", "con-machine", "machine", "José"]),
        (["x" * 60 + "1", "x" * 60 + "2"], ["x" * 50, "x" * 50 + "-2"]),
    ],
)
def test_pages_have_safe_and_distinct_names(files, names):
    assert page_names(own_paths(files)) == [f"{name}.html" for name in names]


@pytest.mark.slow
def test_the_page_plays_the_run_on_a_phone(browser):  # noqa: F811
    path = Path(write("page.html", page_of(mubc.loads(HAS_A_B), cases={"ab": False})))
    with watched_page(browser, offline=True, viewport={"width": 360, "height": 680}) as page:
        page.goto(path.absolute().as_uri())
        assert page.inner_text("#moment mark") == "a"
        page.click("#next")
        page.click("#next")
        assert page.locator("#moment .tape > *").all_inner_texts() == ["<i>", "b", "_"]
        assert page.get_attribute(".narrow .lit", "data-name") == "found"
        page.click("#play")
        assert page.input_value("#slider") == "3"
        assert page.evaluate("document.documentElement.scrollWidth") == 360
