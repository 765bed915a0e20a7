"""mubc glyph"""

from pathlib import Path

import click

from mubc.cli import options
from mubc.cli.browser_pages import open_page, page_destination, page_options, write_page
from mubc.cli.console import WORDS, answer, answer_json, progress, tell
from mubc.cli.glyph_prompt import Referee
from mubc.jobs import refereeing as glyph
from mubc.jobs.refereeing import PLAYERS, TURN_LIMIT, Log
from mubc.report import glyph_report
from mubc.storage.destination import Destination
from mubc.storage.opening import open_file
from mubc.storage.writing import protect_inputs, write_files
from mubc.text.errors import MubcError, Place
from mubc.text.shell import shell_words
from mubc.text.source import Source
from mubc.wording import Message

USUAL_PAGE = "glyphmachine.html"
MOST_TURNS = 20_000

board_option = click.option("--board", metavar="FILE", help="Your own floor, as a YAML file.")


@click.group("glyph", short_help="Referee a game of glyphmachine.")
def command() -> None:
    """Referee glyphmachine, the game played by tossing balls on a giant Cascajal block.

    \b
    Examples:
      mubc glyph board
      mubc glyph new game.log Ana Bo Cy
      mubc glyph play game.log
      mubc glyph status game.log --picture board.png
    """


@command.command("board")
@click.argument("log", required=False)
@page_options(USUAL_PAGE)
def board_command(log: str | None, output: Path | None, force: bool, no_open: bool) -> None:
    """Write the live board, one HTML file that referees by touch, and open it in a browser.

    It needs no network. For phones and tablets, put it on a web site. It opens on a copy of LOG,
    keeps its games in the browser, and saves them as logs.

    The first time, Pyodide is downloaded from npm, checked and kept.

    \b
    Examples:
      mubc glyph board
      mubc glyph board game.log -o friday.html --no-open
    """
    from mubc.studio.board_page import board_page

    path = output or Path(USUAL_PAGE)
    destination = page_destination(path, bool(output), log, force)
    given = None if log is None else open_file(log, tell)
    with progress(Message("parts.making_page")) as show:
        page = board_page(given, show, tell)
    write_page(destination, path, page)
    open_page(path, no_open)


@command.command("new")
@click.argument("log", type=options.PATH)
@click.argument("players", nargs=-1, metavar="PLAYER...")
@board_option
@options.force
def new(log: Path, players: tuple[str, ...], board: str | None, force: bool) -> None:
    """Start a game for 2 to 63 players, who take turns in the order given.

    \b
    Examples:
      mubc glyph new game.log Ana Bo "Cy Young"
      mubc glyph new game.log Ana Bo --board examples/courtyard.board.yaml
    """
    started = glyph.start(players, _board(board))
    _save(log, started, board, force)
    answer(*glyph_report.opening_lines(started.game, WORDS))
    tell(Message("glyph.wrote_new_log", path=str(log), argument=shell_words(str(log))))


@command.command("play")
@click.argument("log", type=options.PATH)
def play(log: Path) -> int:
    """Take events at a prompt or from standard input, and keep them in the log.

    \b
    Examples:
      mubc glyph play game.log
      echo "toss 12" | mubc glyph play game.log
    """
    return Referee(log).take_lines()


@command.command("status")
@click.argument("log")
@click.option("--picture", type=options.PATH, metavar="FILE", help="Draw it: .svg, .png or .pdf.")
@options.force
@options.font
@options.as_json
def status(log: str, picture: Path | None, force: bool, font: Path | None, as_json: bool) -> None:
    """Give the standings and the debts.

    \b
    Examples:
      mubc glyph status game.log --picture board.png
    """
    game = glyph.read_log(open_file(log, tell))
    if picture:
        destination = Destination([log, font] if font else [log], [picture], force)
        destination.write({picture: glyph.picture(game, picture, WORDS, tell, font)})
        tell(Message("glyph.wrote", path=str(picture)))
    _show(game, as_json)


@command.command("simulate")
@click.option("--players", type=click.IntRange(PLAYERS[0], PLAYERS[-1]), required=True, metavar="N")
@click.option("--seed", type=int, default=0, help="Another number gives another game.")
@click.option(
    "--max-turns",
    type=click.IntRange(0, MOST_TURNS),
    default=TURN_LIMIT,
    metavar="N",
    help=f"Stop here ({TURN_LIMIT:,}).",
)
@click.option("-o", "--output", type=options.PATH, metavar="LOG", help="Keep the game's log.")
@board_option
@options.force
@options.as_json
def simulate_command(
    players: int,
    seed: int,
    max_turns: int,
    output: Path | None,
    board: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Play a game with simple players, to see how long one runs.

    \b
    Examples:
      mubc glyph simulate --players 12 --seed 3 -o trial.log
    """
    floor = _board(board)
    with progress() as show:
        log = glyph.simulate(players, seed, max_turns, floor, show)
    if output:
        _save(output, log, board, force)
        tell(Message("glyph.wrote", path=str(output)))
    if not log.game.winner:
        tell(Message("glyph.nobody_won", turns=max_turns))
    _show(log, as_json)


def _board(path: str | None) -> Source | None:
    return None if path is None else open_file(path, tell)


def _save(path: Path, log: Log, board: str | None, force: bool) -> None:
    protect_inputs([path], [board] if board else [])
    holds_something_else = path.is_file() and path.read_bytes() not in (b"", log.text.encode())
    if holds_something_else and not force:
        raise MubcError(Message("glyph.file_exists"), Place(str(path)))
    write_files({path: log.text})


def _show(log: Log, as_json: bool) -> None:
    if as_json:
        answer_json(glyph_report.status_fields(log.game))
    else:
        answer(*glyph_report.status_lines(log.game, WORDS))
        answer(glyph_report.board_line(log.game, WORDS))
