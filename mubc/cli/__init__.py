"""The command line. Each command's module is imported only when that command is used."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn

import click

from mubc.cli.console import tell
from mubc.cli.streams import prepare_streams, restart_in_utf8, silence
from mubc.storage.opening import pasted_format
from mubc.text.errors import Diagnostic, MubcError, nearest

INTERRUPTED = 130
INTERNAL_FAULT = 3
# As a shell reports a program that SIGPIPE ended.
READER_GONE = 141
SHELL_EXPANDS_WILDCARDS = os.name != "nt"

COMMANDS = {
    name: f"mubc.cli.{name}"
    for name in (
        "build",
        "lesson",
        "studio",
        "compile",
        "verify",
        "check",
        "find",
        "run",
        "graph",
        "convert",
        "print",
        "play",
        "glyph",
    )
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            hint = nearest(cmd_name, COMMANDS) or f"the commands are {', '.join(COMMANDS)}"
            raise click.UsageError(f"there is no command {cmd_name!r}; {hint}", ctx)
        command: click.Command = import_module(COMMANDS[cmd_name]).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        if command and not SHELL_EXPANDS_WILDCARDS:
            from mubc.cli.wildcards import expand_wildcards

            arguments = list(expand_wildcards(command, arguments))
        return name, command, arguments

    def make_context(self, *arguments: Any, **settings: Any) -> click.Context:
        with _reader_may_go():
            return super().make_context(*arguments, **settings)

    def invoke(self, ctx: click.Context) -> Any:
        with _reader_may_go():
            return super().invoke(ctx)


class _ReaderGoneError(Exception):
    """Whatever was reading our output has closed the pipe."""


@contextmanager
def _reader_may_go() -> Iterator[None]:
    """click would turn a closed pipe into exit status 1, which here means "no"."""
    try:
        yield
    except BrokenPipeError:
        raise _ReaderGoneError from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mubc")
def commands() -> None:
    """Compile Turing machines to card decks for m.u.b., the game by compudanzas in which a group
    of people dance one.

    \b
    Start with:
      mubc build examples/increment.mub
      mubc build --help
    """


def main(arguments: list[str] | None = None) -> NoReturn:
    if arguments is None:
        restart_in_utf8()
        # Collecting garbage during imports and on the way out takes a sixth of a short command.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
    prepare_streams()
    try:
        status = _exit_status(_protect_pasted(sys.argv[1:] if arguments is None else arguments))
    except (BrokenPipeError, _ReaderGoneError):
        silence(sys.stdout, sys.stderr)
        status = READER_GONE
    sys.exit(status)


def _exit_status(arguments: list[str]) -> int:
    try:
        status = commands.main(arguments, "mubc", standalone_mode=False)
        sys.stdout.flush()
    except (BrokenPipeError, _ReaderGoneError):
        raise
    except click.ClickException as error:
        error.show()
        if "extra argument" in error.message:
            tell("A row, an input or a name with spaces in it goes in quotes.")
        return error.exit_code
    except MubcError as error:
        tell(*error.diagnostics)
        return error.exit_status
    except (click.Abort, KeyboardInterrupt):
        tell("mubc: interrupted")
        return INTERRUPTED
    except OSError as error:
        silence(sys.stdout)
        tell(Diagnostic(f"{error.filename or 'cannot write the output'}: {error.strerror}"))
        return MubcError.exit_status
    except Exception as error:
        if os.environ.get("MUBC_DEBUG"):
            raise
        hint = "this is a fault of mubc, not of your file; MUBC_DEBUG=1 shows where it is"
        tell(Diagnostic(f"{type(error).__name__}: {error}", None, hint, severity="internal error"))
        return INTERNAL_FAULT
    return status if isinstance(status, int) else 0


def _protect_pasted(arguments: list[str]) -> list[str]:
    """A published row starts with '- ', and a bbchallenge string may with '---': not options."""
    return [
        f" {each}"
        if each.startswith(("- ", "---")) and before != "--input" and pasted_format(each)
        else each
        for before, each in zip(["", *arguments], arguments, strict=False)
    ]
