import pytest

from mubc.wording import Message
from tests.helpers import COUNT, EXAMPLES, cli
from tests.support.reference import dance, parse_deck


@pytest.mark.parametrize(
    ("source", "options"),
    [(COUNT, "--deck brisk --state-bits 0"), (EXAMPLES / "alternated-count.mub", "--deck swift")],
)
def test_a_long_rows_summary_names_only_the_quickest_choice(source, options):
    said = cli("compile", source, "--target", "row", "-o", "d.yaml").messages
    steps = dance(parse_deck(cli("compile", source, *options.split()).out)).steps
    advice = [each for each in said if each.code == "build.quicker"]
    assert advice == [Message("build.quicker", settings=options, steps=steps, time=10 * steps)]


def test_a_short_dance_gets_no_advice():
    assert not {"build.quicker", "build.quicker_steps"} & {
        *cli("compile", COUNT, "-o", "d.yaml").codes
    }
