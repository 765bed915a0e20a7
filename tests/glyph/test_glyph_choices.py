"""What is offered is what the referee accepts, which is found here by trying everything."""

from dataclasses import fields
from itertools import product
from random import Random

import pytest

from mubc.glyph import choices
from mubc.glyph.board import Board
from mubc.glyph.board_layout import cell_corners
from mubc.glyph.events import EVENTS, Accept, Claim, Home, Refuse, Toss
from mubc.glyph.log import read_log
from mubc.glyph.rulings import AgainstTheRulesError, apply
from mubc.report.glyph_view import player_tags
from mubc.text.source import Source
from tests.glyph.scenarios import ABC, DISPUTE, OWING, SERVING, log_text


def game_after(events, players="A B C", length=9, also_touching=()):
    pairs = "".join(f"touch {pair}\n" for pair in also_touching)
    text = log_text(events, players, length).replace("players", f"{pairs}players")
    return read_log(Source("game.log", text)).game


def offered(game, move, chosen):
    if not (field := choices.next_field(move, chosen)):
        ballot = {"ayes": (game.present[0],), "noes": ()} if move == "vote" else {}
        return {EVENTS[move](**chosen, **ballot)}
    found = [
        offered(game, move, chosen | {field: value})
        for value in choices.options(game, move, chosen)
    ]
    assert all(found), "an option leads nowhere"
    return set().union(*found)


def accepted(game, move):
    def values(field):
        special = {"ayes": [(game.present[0],)], "noes": [()]}
        if move == "leave":
            special["master"] = [*game.players, None]
        return special.get(field, game.board.positions if "glyph" in field else game.players)

    for each in product(*(values(field.name) for field in fields(EVENTS[move]))):
        event = EVENTS[move](*each)
        try:
            apply(game, event)
        except AgainstTheRulesError:
            continue
        yield event


def compared(game):
    legal = {move: set(accepted(game, move)) for move in choices.MOVES}
    assert {move: offered(game, move, {}) for move in choices.MOVES} == legal
    assert choices.allowed_moves(game) == [move for move in legal if legal[move]]
    return legal


def test_every_move_is_offered_exactly_when_it_is_accepted():
    games = [game_after(each) for each in ("home 1", SERVING, DISPUTE)]
    games += [game_after(ABC, length=10), game_after(OWING + "offer B 6 to A", "A B")]
    games += [game_after("home 1; home 2; toss 2", "A B")]
    games += [game_after(OWING, "A B", also_touching=pairs) for pairs in (["1 3"], ["2 4"])]
    seen = {move for game in games for move, legal in compared(game).items() if legal}
    assert seen == EVENTS.keys() - {"home", "toss", "miss"}


@pytest.mark.parametrize("seed", range(4))
def test_so_it_is_throughout_a_random_game(seed):
    random, opening = Random(seed), "home 1; home 3; home 6; toss 2; toss 4"
    game = game_after(opening, length=6, also_touching=["1 6", "2 5"][: seed % 3])
    for _ in range(12):
        legal = [each for move, each in compared(game).items() if each and move != "leave"]
        if legal and random.random() < 0.5:
            game = apply(game, random.choice(sorted(random.choice(legal), key=repr)))
        elif not game.winner:
            kind = Home if game.homeless else Toss
            game = apply(game, kind(game.up_next, random.choice("123456")))


def test_an_open_offer_and_a_claim_on_this_toss_are_pending():
    assert choices.open_claims(game_after(OWING, "A B")) == []
    game = game_after(OWING + "miss; offer B 6 to A", "A B")
    assert choices.answers_to(game, *game.offers) == [Accept("A", "B"), Refuse("A", "B")]
    assert choices.open_claims(game) == [Claim("A", "B")]


@pytest.mark.parametrize(
    ("points", "corners"),
    [
        ([(10, 5), (30, 5), (20, 45)], [(0, 0), (1, 0), (0.5, 2)]),
        ([(1, 1), (1, 1), (2, 2)], [(0, 0), (1, 0), (0, 1)]),
        ([(0, 0), (1, 0), (9999, 0)], [(0, 0), (1, 0), (0, 1)]),
    ],
)
def test_no_glyph_covers_another(points, corners):
    board = Board("floor", dict(zip("abc", points, strict=True)), frozenset())
    assert list(cell_corners(board).values()) == corners


def test_no_two_players_have_the_same_tag():
    names = ["Anabel", "Anabela", "AN", "Ana María", "😀😀😀😀", *(f"Aaaa {n}" for n in range(58))]
    tags = player_tags(names)
    assert [tags[name] for name in names[:5]] == ["Aa", "Ab", "AN", "AM", "#1"]
    assert len({tag.casefold() for tag in tags.values()}) == 63
    assert max(map(len, tags.values())) == 3


def test_no_two_tags_differ_only_by_an_accent():
    tags = player_tags(["Andrés", "Ángel", "Ío", "Io"])
    assert tags == {"Andrés": "An", "Ángel": "Ág", "Ío": "Ío", "Io": "I1"}
