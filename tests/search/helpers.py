from itertools import groupby

from mubc.formats.deck_file.deck_writer import deck_text
from tests.helpers import EXAMPLES, cli
from tests.support.reference import dance, parse_deck

GALLERY = EXAMPLES / "gallery"
PALINDROME = EXAMPLES / "palindrome.mub"
SKETCH = GALLERY / "decrement.sketch.mub"
FIGURES = ("steps", "minutes", "stacks", "shapes", "blocks")
ACTIVITIES = ("stillness", "breathe", "walk", "spiral", "fall and rise")


def found(*arguments):
    reply = cli("find", *arguments, "--json")
    assert reply.status == 0, reply.err
    return reply.json["found"]


def plain(deck):
    return parse_deck(deck_text(deck))


def random_score(random, holds, longest):
    """Pairs of an activity and its steps. Activities come back, but never twice running."""
    score = []
    for _ in range(holds):
        others = [each for each in ACTIVITIES if not score or each != score[-1][0]]
        score.append((random.choice(others), random.randint(1, longest)))
    return score


def danced_holds(deck):
    """Each activity and its steps, by the tests' own player, for a dance that halts."""
    cards = plain(deck)
    end = dance(cards)
    assert end.last_card
    stacks = [dance(cards, steps).stack for steps in range(end.steps)]
    activities = groupby(cards["activities"][stack] for stack in stacks)
    return [(activity, len(list(steps))) for activity, steps in activities]


def keeps_time(danced, score):
    return [each for each, _ in danced] == [each for each, _ in score] and all(
        abs(steps - wanted) <= max(1, wanted / 10)
        for (_, steps), (_, wanted) in zip(danced, score, strict=True)
    )
