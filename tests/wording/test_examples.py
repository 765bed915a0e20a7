"""The examples that come with mubc describe themselves in the kit's language."""

import pytest
from pypdf import PdfReader

from mubc.kit.opening_comment import opening_comment
from mubc.wording import Wording
from tests.helpers import EXAMPLES, cli, write


@pytest.mark.parametrize(
    "path", [*sorted(EXAMPLES.glob("*.mub")), *EXAMPLES.glob("*.row")], ids=lambda path: path.name
)
def test_the_catalogue_has_each_examples_opening_comment(path):
    own = Wording("es" if path.stem == "cielo" else "en")
    assert own[f"examples.{path.stem}"] == opening_comment(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "lang", "printed"),
    [("increment", "es", "Suma uno a un número binario."), ("cielo", "en", "Sort the sky")],
)
def test_an_example_is_described_in_the_kits_language(name, lang, printed):
    cli("build", EXAMPLES / f"{name}.mub", "--lang", lang, "-o", "kit")
    assert printed in PdfReader("kit/cards.pdf").pages[0].extract_text()


def test_a_users_own_description_is_printed_as_it_is():
    cli(
        "build",
        write("m.mub", "# Add two.\nsymbols _\nstate s:\n_ -> halt"),
        "--lang",
        "es",
        "-o",
        "k",
    )
    assert "Add two." in PdfReader("k/cards.pdf").pages[0].extract_text()
