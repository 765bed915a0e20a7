"""The score, in `run --stats` and as a timeline."""

from itertools import groupby, pairwise

import pytest

import mubc
from mubc.decks.activity_score import LISTED_HOLDS, SCORED_STEPS, score_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Text
from mubc.drawing.timeline import Timeline
from mubc.engine.ending import Ending
from mubc.wording import ENGLISH, LANGUAGES, Wording
from tests.helpers import EXAMPLES, cli, read, write
from tests.kit.test_kit import example, pages, parts, words_on
from tests.support.reference import dance

# Three steps out, one to turn, and four back; the first two states share an activity.
OUT_AND_BACK = """symbols _ a b
tape aa
state out:
  a -> right
  _ -> write b, right, turn
state turn:
  _ -> left, back
state back:
  a b -> left
  _ -> halt
activity out = "sway"
activity turn = "sway"
"""


def scored(*arguments):
    return cli("run", *arguments, "--stats", "--json").json["stats"]["score"]


def held(score):
    return [(hold["activity"], hold["start"], hold["steps"]) for hold in score["holds"]]


def test_states_with_one_activity_are_one_hold_in_a_machine_and_in_its_deck():
    source = write("m.mub", OUT_AND_BACK)
    cli("compile", source, "-o", "d.yaml")
    for score in scored(source), scored("d.yaml"):
        assert held(score) == [("sway", 0, 4), (None, 4, 4)]
        assert score["longest"] == score["holds"][0]
        assert (score["hold_count"], score["steps"], score["whole"]) == (2, 8, True)


def test_a_state_without_an_activity_is_not_taken_for_an_activity_of_its_name():
    score = scored(write("m.mub", OUT_AND_BACK.replace('"sway"', '"back"')))
    assert held(score) == [("back", 0, 4), (None, 4, 4)]


def test_a_rows_holds_are_the_stacks_that_the_reference_goes_through():
    deck, cards = example("count", target="row")
    mubc.save(deck, "row.yaml")
    stacks = [dance(cards, steps).stack for steps in range(541)]
    expected = [(stack, len(list(steps))) for stack, steps in groupby(stacks)]
    score = scored("row.yaml")
    assert [(hold["state"], hold["steps"]) for hold in score["holds"]] == expected
    assert score["longest"]["steps"] == max(steps for _, steps in expected)


def test_a_long_dance_is_scored_in_part_and_says_so():
    arguments = EXAMPLES / "counter.mub", "--max-steps", SCORED_STEPS + 1
    score = scored(*arguments)
    assert (score["steps"], score["whole"]) == (SCORED_STEPS, False)
    assert len(score["holds"]) == LISTED_HOLDS < score["hold_count"]


def test_a_run_of_no_steps_has_no_holds():
    score = scored(write("m.mub", OUT_AND_BACK), "--input", "b")
    assert (score["holds"], score["longest"], score["whole"]) == ([], None, True)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("holds", "activities"), [(1, 1), (3, 2), (500, 2), (500, 23), (900, 5)])
@pytest.mark.parametrize("width", [230, 507])
def test_the_timeline_has_each_hold_in_order_and_keeps_to_its_width(holds, activities, width, lang):
    names = {str(number): f"activity {number} " * number + "!" for number in range(activities)}
    states = [str(hold % activities) for hold in range(holds) for _ in range(1 + hold % 4)]
    score = score_of(states, names, Ending(len(states), "halt"))
    timeline = Timeline(score, 10, width, Typesetter(), Wording(lang))
    systems = timeline.systems()
    bars = [bar.name for system in systems for bar in parts(system, "hold")]
    expected = [names[str(hold % activities)] for hold in range(min(holds, LISTED_HOLDS))]
    assert [name for name, _ in groupby(bars)] == expected
    assert (str(LISTED_HOLDS) in timeline.caption()) == (holds > LISTED_HOLDS)
    for item, x, _, scale in (placed for system in systems for placed in system.flattened()):
        assert -0.01 <= x <= width + 0.01 - (item.width * scale if isinstance(item, Text) else 0)


def test_the_key_draws_the_activities_that_are_on_the_cards_as_long_as_they_are_held():
    kit = pages(mubc.compile(read(OUT_AND_BACK.replace("tape aa", "tape aaa"))))
    (drawn,) = {card.name for page in kit for card in parts(page, "activity")} - {"sway"}
    (key,) = (page for page in kit if parts(page, "timeline"))
    assert ENGLISH["kit.facilitator"] in words_on(key)
    bars = parts(key, "hold")
    assert [(bar.name, words_on(bar)) for bar in bars] == [("sway", "5"), (drawn, "5")]
    assert all(one.width == pytest.approx(other.width) for one, other in pairwise(bars))
