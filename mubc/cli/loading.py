"""Reading what a command is given, and writing what it makes."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mubc import formats
from mubc.cli.console import tell
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck, Scope
from mubc.model.machine import Machine
from mubc.storage.writing import protect_inputs, write_files
from mubc.text.errors import MubcError, Place, warning

Settings = Mapping[str, Any]


@dataclass
class Files:
    """Remembers what was read, so that no output can replace it."""

    settings: Settings
    paths_read: list[str | Path] = field(default_factory=list)

    def load(self, given: str, compared_with: Deck | None = None) -> Machine | Deck:
        settings = self.settings
        request = formats.Request(settings["inputs"], settings["start"])
        if compared_with:
            named = () if compared_with.legend == SHAPES_AS_SYMBOLS else compared_with.symbols
            request = formats.Request(
                request.inputs, request.start, named, not compared_with.inputs_given
            )
        loaded = self._read(given, request, settings["format"])
        if isinstance(loaded, Deck) and request.start is not None:
            raise MubcError("a deck always starts with stack 1", Place(given), "leave out --start")
        return loaded

    def load_deck(self, given: str) -> Deck:
        """A deck that goes with the main file, and is read without that file's options."""
        return _as_deck(self._read(given, formats.Request(), None), given)

    def load_to_run(self, given: str) -> Machine | Deck:
        loaded = self.load(given)
        if isinstance(loaded, Machine) and not self.settings["own_deck"]:
            warn_of_no_input(loaded)
            return loaded
        deck = self.with_own_deck(_as_deck(loaded, given))
        _check_row(
            deck, Place(given if given in self.paths_read else "<row>"), self.settings["max_steps"]
        )
        return deck

    def load_to_dance(self, given: str) -> Deck:
        return _as_deck(self.load_to_run(given), given)

    def own_deck(self) -> Deck | None:
        return self.load_deck(given) if (given := self.settings["own_deck"]) else None

    def with_own_deck(self, deck: Deck) -> Deck:
        if (own := self.own_deck()) is None:
            return deck
        if not deck.is_row:
            hint = "this deck has cards of its own, so leave --deck out"
            raise MubcError("--deck is for universal rows", hint=hint)
        from mubc.rows.universal import on_own_deck

        return on_own_deck(deck, own)

    def write(self, contents: Mapping[Path, str | bytes]) -> None:
        from mubc.formats.deck_writer import protect_edited_deck

        others = [self.settings[name] for name in ("activities", "font") if self.settings.get(name)]
        protect_inputs(contents, [*self.paths_read, *others])
        for path in () if self.settings.get("force") else contents:
            protect_edited_deck(path)
        write_files(contents)

    def write_or_print(self, text: str) -> None:
        if (path := self.output_path) is None:
            sys.stdout.write(text)
        else:
            self.write({path: text})
            tell(f"wrote {path}")

    @property
    def output_path(self) -> Path | None:
        path: Path | None = self.settings["output"]
        return None if path == Path("-") else path

    def _read(self, given: str, request: formats.Request, format: str | None) -> Machine | Deck:
        source = formats.open_source(given, tell)
        if not source.name.startswith("<"):
            self.paths_read.append(given)
        return formats.read(source, request, format)


def warn_of_no_input(machine: Machine) -> None:
    if not machine.inputs:
        tell(
            warning(
                "the file holds no input, so the dance starts on an empty tape",
                "give one with --input",
            )
        )


def _as_deck(loaded: Machine | Deck, given: str) -> Deck:
    if isinstance(loaded, Machine):
        hint = "make a deck of it with 'mubc compile', or the whole kit with 'mubc build'"
        raise MubcError("this is a machine, and a deck or a row is needed", Place(given), hint)
    return loaded


def _check_row(deck: Deck, place: Place, max_steps: int | None) -> None:
    from mubc.decks.inputs import as_listed
    from mubc.rows.hazards import overrun

    if deck.scope is Scope.LISTED_INPUTS and (deck.tape is None or not as_listed(deck, deck.tape)):
        hint = "the answer may be wrong; compile the deck again with --input"
        tell(warning("the row is not one of the inputs that this deck is tailored to", hint, place))
    if (step := overrun(deck)) is not None:
        message = (
            f"with the quintuple that follows step {step:,}, the head moves onto the ▽ "
            f"at position {len(deck.program.tape.cells) + 1:,}, which corrupts the program"
        )
        hint = "the tape only grows leftwards: add ▯ before that ▽, as 'compile --target row' does"
        if max_steps is None or max_steps > step:
            raise MubcError(message, place, hint)
        tell(warning(message, hint, place))
