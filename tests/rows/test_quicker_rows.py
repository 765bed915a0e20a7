from mubc.wording import Message
from tests.helpers import COUNT, cli
from tests.support.reference import dance, parse_deck


def test_a_long_rows_summary_tells_what_would_save_time():
    said = cli("compile", COUNT, "--target", "row", "-o", "d.yaml").messages
    for options in (
        ("--deck", "brisk"),
        ("--state-bits", 0),
        ("--deck", "brisk", "--state-bits", 0),
    ):
        steps = dance(parse_deck(cli("compile", COUNT, *options).out)).steps
        flags = " ".join(map(str, options))
        assert Message("build.quicker", settings=flags, steps=steps, time=10 * steps) in said
    assert not {"build.quicker", "build.quicker_steps"} & {
        *cli("compile", COUNT, "-o", "d.yaml").codes
    }
