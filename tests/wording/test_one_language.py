"""What mubc ships or finds is printed in one language, judged by the text of what is printed."""

import io
import re
from html import unescape

import pytest
from pypdf import PdfReader

import mubc
from mubc.jobs.lessons import candidate_dances
from mubc.wording import LANGUAGES, Wording
from tests.helpers import EXAMPLES, cli, read, write

PICKED = (*candidate_dances.WITH_INPUTS, *candidate_dances.WITHOUT_INPUTS)
# In the examples' files, and rightly printed in both languages.
SHARED_WORDS = {"mubc", "no", "in", "un", "va", "paso"}
DATA = re.compile(r'\{"shapes":.*')
FOUND = """\
# A dance of about 12 minutes to a score, found by mubc.
machine dance-1
symbols _ 1
state first:
  _ -> write 1, right, second
state second:
  _ -> write 1, left, halt done
"""


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def authors_words(path):
    """The words of the first comment and of the statements, but for keywords and tapes."""
    text = path.read_text(encoding="utf-8")
    code = re.sub(r"(?m)(^|\s)#\s.*|^example .*", "", text)
    keywords = "machine symbols tape state set write left right stay halt else never shape activity"
    return words_in(text.splitlines()[0] + "\n" + code) - set(keywords.split()) - SHARED_WORDS


def printed(files):
    """The text of each PDF, SVG and player. A player's data count, and its keys and code do not."""
    texts = []
    for name, content in files.items():
        if str(name).endswith(".pdf"):
            reader = PdfReader(io.BytesIO(content))
            texts += [reader.metadata.title, *(page.extract_text() for page in reader.pages)]
        elif str(name).endswith((".svg", ".html")):
            page = content.decode()
            texts += re.findall(r'(?<=[:,[])"([^"]*)"(?=[],}])', "".join(DATA.findall(page)))
            page = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", page)
            texts.append(unescape(re.sub(r"<[^>]*>", " ", page)))
    return re.sub(r"mubc [a-z]+|--[a-z-]+|\w+\.html|\{\w+\}", "", " ".join(texts))


def kit(text, lang="es"):
    return printed(mubc.build(read(text), lang=lang).files)


@pytest.mark.parametrize("name", PICKED)
def test_no_word_of_a_picked_machines_own_language_is_left(name, monkeypatch, tmp_path):
    path, lang = EXAMPLES / f"{name}.mub", "en" if name == "cielo" else "es"
    monkeypatch.setattr(candidate_dances, "WITH_INPUTS", (name,))
    monkeypatch.setattr(candidate_dances, "WITHOUT_INPUTS", (name,))
    assert cli("lesson", "--people", 6, "--minutes", 90, "--lang", lang, "-o", "pack").status == 0
    assert cli("build", path, "--lang", lang, "--only", "sheets", "-o", "kit").status == 0
    for folder, count in (("pack", 2), ("kit", 6)):
        files = {each.name: each.read_bytes() for each in (tmp_path / folder).iterdir()}
        assert len(files) == count
        assert words_in(printed(files)) & authors_words(path) == set()


def test_a_saved_dance_is_translated_but_for_its_scores_activities():
    text = kit(FOUND + 'activity first = "second"\nactivity second = "first light"\n')
    assert "Una danza de alrededor de 12 minutos sobre una partitura, encontrada por mubc." in text
    assert "danza-1" in text and "first light" in text and "second" in text
    assert not words_in(text) & {"dance", "done"}


@pytest.mark.parametrize(
    ("comment", "spanish"),
    [
        ("Do what 'go left' does.", "Hace lo mismo que 'go left'."),
        ("For the input w, give: 'len(w) > 2'", "Para la entrada w, da: 'len(w) > 2'"),
        ("Leave it on the empty tape.", "Leave it on the empty tape."),
    ],
)
def test_a_found_machines_purpose_is_translated_around_the_users_words(comment, spanish):
    assert spanish in kit(f"# {comment}\n#\n{FOUND}")


def test_a_saved_row_is_described_in_the_kits_language(tmp_path):
    cli("print", EXAMPLES / "gallery" / "first-mark.row", "--lang", "es", "-o", "row.pdf")
    text = " ".join(printed({"row.pdf": (tmp_path / "row.pdf").read_bytes()}).split())
    assert "primera-marca" in text and "escribe , va a la izquierda, pasa al estado" in text
    assert not words_in(text) & {"turns", "write", "halts"}


def test_a_deck_file_is_known_without_its_comment(tmp_path):
    cli("compile", EXAMPLES / "palindrome.mub", "-o", "deck.yaml")
    cli("play", "deck.yaml", "--lang", "es", "-o", "play.html")
    words = words_in(printed({"play.html": (tmp_path / "play.html").read_bytes()}))
    assert {"palíndromo", "cosechar", "sí"} <= words and not words & {"pluck", "yes", "rewind"}


@pytest.mark.parametrize("name", ["palindrome", "counter", "first", "mine"])
def test_a_users_machine_keeps_words_that_ours_have_too(name):
    text = FOUND.replace("dance-1", name).replace("A dance of about", "My dance of about")
    assert {name, "first", "second", "done", "minutes"} <= words_in(kit(text))


def test_what_a_user_adds_to_an_example_stays():
    text = (EXAMPLES / "cielo.mub").read_text(encoding="utf-8").replace("· sol", "· sun sol")
    said = kit(text + 'activity noche = "mirar la luna"\n', "en")
    assert "mirar la luna" in said and {"sun", "sol", "moon", "night"} <= words_in(said)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_name_has_one_translation_of_its_own(language):
    for work, english in Wording("en").topic("names").items():
        assert len(set(Wording(language).topic("names")[work])) == len(english)


def test_a_rooms_activities_replace_those_of_a_picked_machine(monkeypatch, tmp_path):
    monkeypatch.setattr(candidate_dances, "WITH_INPUTS", ("palindrome",))
    monkeypatch.setattr(candidate_dances, "WITHOUT_INPUTS", ("palindrome",))
    listed = ["otter", "heron", "badger", "newt", "stoat", "vole"]
    room = write("my.room.yaml", f"people: 6\nminutes: 45\nactivities: {listed}")
    reply = cli("lesson", "--room", room, "-o", "pack")
    words = words_in(printed({"a.pdf": (tmp_path / "pack" / "lesson.pdf").read_bytes()}))
    assert set(listed) <= words and "pluck" not in words and "leaves out" not in reply.err
