"""A game of glyphmachine as the live board shows it: worded data, with nothing left to decide."""

from collections.abc import Iterator, Sequence
from itertools import count
from unicodedata import combining, normalize

from mubc.drawing.colours import distinct_colour
from mubc.glyph import choices
from mubc.glyph.board import Glyph
from mubc.glyph.board_layout import cell_corners
from mubc.glyph.captions import board_note, debt_note, player_note, whose_turn
from mubc.glyph.choices import Chosen
from mubc.glyph.events import Event, Player
from mubc.glyph.game import Game, Standing
from mubc.glyph.log import Log
from mubc.wording import Message, Wording

View = dict[str, object]

NAMES_IN_TITLE = 4
LONGEST_TAG = 3


def game_view(log: Log, words: Wording) -> View:
    game, tags = log.game, player_tags(log.game.players)
    turn = None if game.winner else "home" if game.homeless else "toss"
    newest_first = dict.fromkeys((debt.debtor, debt.creditor) for debt in reversed(game.debts))
    return {
        "log": log.text,
        "title": _title(game.players),
        "turns": game.turns,
        "winner": game.winner,
        "turn": _sentence(words(whose_turn(game)), game),
        "focus": game.winner or game.up_next,
        "tap": turn and {"kind": turn, "fields": {"player": game.up_next}},
        "miss": {"kind": "miss", "fields": {"player": game.up_next}} if turn == "toss" else None,
        "canUndo": bool(log.earlier),
        "story": [words(each) for each in game.story],
        "pending": _pending(game, words),
        "board": board_view(game, words),
        "players": [
            _player(game, standing, words) | {"tag": tags[standing.player]}
            for standing in game.standings()
        ],
        "debts": [words(debt_note(game, *pair)) for pair in newest_first],
        "votes": [
            words.say("moves.voted_yes" if is_contiguous else "moves.voted_no", pair=sorted(pair))
            for pair, is_contiguous in game.votes.items()
        ],
    }


def board_view(game: Game, words: Wording) -> View:
    corners, neighbours = cell_corners(game.board), game.neighbours
    indentured: dict[Glyph, list[Player]] = {glyph: [] for glyph in corners}
    standing: dict[Glyph, list[Player]] = {glyph: [] for glyph in corners}
    for player in game.present:
        for glyph in game.indentured(player):
            indentured[glyph].append(player)
        if player in game.standing_on and player not in game.ousted:
            standing[game.standing_on[player]].append(player)

    def cell(glyph: Glyph) -> View:
        roles = {
            "possessors": game.holders(glyph),
            "indentured": indentured[glyph],
            "standing": standing[glyph],
        }
        clauses = [Message(f"moves.{role}", names=names) for role, names in roles.items() if names]
        label = words.say("moves.glyph", glyph=glyph, clauses=clauses or [Message("moves.free")])
        return {"name": glyph, "at": corners[glyph], "label": label, **roles}

    return {
        "note": _sentence(words(board_note(game)), game),
        "glyphs": [cell(glyph) for glyph in corners],
        "links": [
            [*corners[one], *corners[other]]
            for one in corners
            for other in sorted(neighbours[one])
            if one < other
        ],
    }


def moves_view(game: Game, words: Wording) -> list[View]:
    return [
        {"kind": move, "label": words[f"moves.{move}"], "about": words[f"moves.{move}_about"]}
        for move in choices.allowed_moves(game)
    ]


def question_view(game: Game, move: str, chosen: Chosen, words: Wording) -> View | None:
    """What is still to be asked before the move is made, if anything."""
    if field := choices.next_field(move, chosen):
        options = list(choices.options(game, move, chosen))
        if options == [None]:
            return None
        return {
            "text": words.say(f"moves.{move}_{field}", **chosen),
            "field": field,
            "of": "glyphs" if field.endswith("glyph") else "players",
            "options": options,
        }
    if move == "vote":
        text = words.say("moves.vote_ballot", **chosen)
        return {"text": text, "field": "", "of": "voters", "options": game.present}
    return None


def undone_line(event: Event, words: Wording) -> str:
    what = Message(f"moves.{type(event).__name__.lower()}_undone", **vars(event))
    return words.say("moves.undone", what=what)


def player_tags(players: Sequence[Player]) -> dict[Player, str]:
    """A short tag for each name, no two alike, so that nothing rests on colour or on an accent."""
    tags: dict[Player, str] = {}
    taken: set[str] = set()
    for player in sorted(players, key=lambda name: len(name) > LONGEST_TAG):
        tags[player] = next(tag for tag in _tags_for(player) if _folded(tag) not in taken)
        taken.add(_folded(tags[player]))
    return tags


def _folded(tag: str) -> str:
    return "".join(each for each in normalize("NFD", tag.casefold()) if not combining(each))


def _tags_for(name: str) -> Iterator[str]:
    if len(name) <= LONGEST_TAG:
        yield name
    first, *rest = [letter for letter in name if letter.isalnum()] or ["#"]
    initials = [word[0] for word in name.split()[1:] if word[0].isalnum()]
    yield from (first + letter for letter in (*initials, *rest))
    yield from (f"{first}{number}" for number in count(1))


def _player(game: Game, standing: Standing, words: Wording) -> View:
    name = standing.player
    held = {"possesses": set(game.possessed(name)), "indentured_on": game.indentured(name)}
    details = [
        Message(f"moves.{how}", glyphs=[each for each in game.board.positions if each in glyphs])
        for how, glyphs in held.items()
        if glyphs
    ]
    notes = [player_note(standing)]
    if name in game.standing_on and not standing.has_left:
        where = "ousted_from" if name in game.ousted else "stands_on"
        notes.append(Message(f"moves.{where}", glyph=game.standing_on[name]))
    return {
        "name": name,
        "colour": distinct_colour(game.players.index(name) + 1),
        "place": standing.place,
        "largest": standing.largest_arrangement,
        "note": words.say("moves.details", clauses=notes),
        "details": words.say("moves.details", clauses=details),
    }


def _pending(game: Game, words: Wording) -> list[list[View]]:
    """Rows of buttons: the claims on the coming toss, then each offer's answers, newest first."""

    def button(event: Event, **about: Glyph) -> View:
        kind, fields = type(event).__name__.lower(), vars(event)
        label = words.say(f"moves.{kind}_now", **fields, **about)
        return {"kind": kind, "fields": fields, "label": label}

    claims = [button(claim) for claim in choices.open_claims(game)]
    offers = (
        [button(answer, glyph=offer.glyph) for answer in choices.answers_to(game, offer)]
        for offer in reversed(game.offers)
    )
    return [row for row in (claims, *offers) if row]


def _title(players: Sequence[Player]) -> str:
    more = len(players) - NAMES_IN_TITLE
    gap = "; " if any("," in name for name in players) else ", "
    return gap.join(players[:NAMES_IN_TITLE]) + (f" +{more}" if more > 0 else "")


def _sentence(text: str, game: Game) -> str:
    """With a capital, unless it starts with somebody's name."""
    starts_with_name = text.startswith(tuple(f"{player} " for player in game.players))
    return text if starts_with_name else text[0].upper() + text[1:]
