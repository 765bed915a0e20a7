"""The two sides of a verdict as diagrams, and which of their states belong in the same place."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from mubc.decks.decompiling import as_machine
from mubc.drawing.diagram_content import Diagram, Marks, diagram_of
from mubc.drawing.labels import Highlight
from mubc.engine.budget import Budget
from mubc.engine.simulation import Simulation
from mubc.model.deck import Card, Deck
from mubc.model.machine import Machine, State, Symbol
from mubc.verifier.verdict import PROVED, Repair, Verdict
from mubc.wording import Wording

# From states of the second side to those of the first, one to one. The starts are partners.
Partners = Mapping[State, State]


class Comparison(NamedTuple):
    """Two diagrams to draw in one layout, and the states that share a place in it."""

    first: Diagram
    second: Diagram
    partners: Partners

    def titled(self, words: Wording, first: str, second: str) -> "Comparison":
        def titled(diagram: Diagram, side: str) -> Diagram:
            return replace(diagram, title=words.say(f"diagrams.side_{side}", title=diagram.title))

        return Comparison(titled(self.first, first), titled(self.second, second), self.partners)


def comparison_of(
    source: Machine, other: Machine | Deck, verdict: Verdict, words: Wording
) -> Comparison:
    if isinstance(other, Machine):
        return _of_machines(source, other, verdict).titled(words, "source", "other")
    if verdict.wrong_cards:
        return _of_repairs(other, verdict.wrong_cards).titled(words, "mended", "given")
    if other.is_row and not _suspected_card(verdict):
        return _of_machines(source, as_machine(other), verdict).titled(words, "source", "row")
    return _of_cards(source, other, verdict).titled(words, "source", "deck")


def _of_repairs(deck: Deck, repairs: Collection[Repair]) -> Comparison:
    # Stacks may join or split the source's states, so the mended deck stands for the source.
    should_be = {card[:2]: right for card, right in repairs}
    mended = replace(deck, cards=tuple(should_be.get(card[:2], card) for card in deck.cards))
    places = [(str(stack), shape) for stack, shape in should_be]
    return Comparison(
        diagram_of(mended, dict.fromkeys(places, Highlight.CORRECT)),
        diagram_of(deck, dict.fromkeys(places, Highlight.WRONG)),
        {state: state for state in deck.machine.rules},
    )


def _of_cards(source: Machine, deck: Deck, verdict: Verdict) -> Comparison:
    """The source beside the deck. No repair is known, so a card is at most suspected."""
    card, cards = _suspected_card(verdict), deck.machine
    marks: Marks = {(str(card.stack), card.shape): Highlight.SUSPECT} if card else {}
    names = {str(stack): name for stack, name in deck.stack_names.items()}
    partners = _pair_by_path(source, cards, deck.legend, _pair_by_name(source, cards, names))
    return Comparison(diagram_of(source), diagram_of(deck, marks), partners)


def _of_machines(source: Machine, other: Machine, verdict: Verdict) -> Comparison:
    """Both machines, with states paired by name or by path, whichever leaves less to mark.

    Where an input tells the two apart, only the differences that it meets are marked.
    """
    symbols = {symbol: symbol for symbol in source.symbols} | {source.blank: other.blank}
    by_name = _pair_by_name(source, other, {state: state for state in other.rules})
    pairings = [_pair_by_path(source, other, symbols, known) for known in (by_name, {})]
    partners = min(pairings, key=lambda each: len(_differences(source, other, symbols, each)))
    found = [] if verdict.verdict == PROVED else _differences(source, other, symbols, partners)
    if verdict.counterexample:
        run = Budget().spend_on(Simulation(source, verdict.counterexample.input))
        met = {(state, symbol) for state, _, symbol in run.met}
        found = [(state, symbol) for state, symbol in found if (partners[state], symbol) in met]
    return Comparison(
        diagram_of(
            source, {(partners[state], symbol): Highlight.DIFFERS for state, symbol in found}
        ),
        diagram_of(other, {(state, symbols[symbol]): Highlight.DIFFERS for state, symbol in found}),
        partners,
    )


def _suspected_card(verdict: Verdict) -> Card | None:
    return verdict.counterexample.card if verdict.counterexample else None


def _pair_by_name(source: Machine, other: Machine, names: Mapping[State, str]) -> Partners:
    """Partners by name, and for halts by outcome. No state of the source gets two."""
    halts = {source.outcome(state): state for state in source.rules if source.is_halting(state)}
    namesakes = {
        halts.get(other.outcome(state)) if other.is_halting(state) else names.get(state): state
        for state in reversed(list(other.rules))
    }
    return {state: name for name, state in namesakes.items() if name and name in source.rules}


def _pair_by_path(
    source: Machine, other: Machine, symbols: Mapping[Symbol, Symbol], known: Partners
) -> Partners:
    """Partners: the starts, then `known`, then the other states that the same symbols lead to."""
    partners: dict[State, State] = {}
    reached = [(other.start, source.start), *known.items()]
    taken = set()
    followed = set()
    for state, partner in reached:
        if state not in partners and partner not in taken:
            partners[state] = partner
            taken.add(partner)
        if partners.get(state) == partner and state not in followed:
            followed.add(state)
            for symbol, rule in source.rules[partner].items():
                if own := other.rules[state].get(symbols.get(symbol, "")):
                    reached.append((own.next, rule.next))
    return partners


def _differences(
    source: Machine, other: Machine, symbols: Mapping[Symbol, Symbol], partners: Partners
) -> list[tuple[State, Symbol]]:
    """The states of `other` that do not do as their partners do, each with the source's symbol."""

    def agree(state: State, symbol: Symbol) -> bool:
        partner, own_symbol = partners[state], symbols[symbol]
        rule, own = source.rules[partner].get(symbol), other.rules[state].get(own_symbol)
        if (partner, symbol) in source.never:
            return True
        if not (rule and own):
            ends_alike = source.outcome(partner, symbol) == other.outcome(state, own_symbol)
            return rule == own and ends_alike
        if source.is_halting(rule.next) and other.is_halting(own.next):
            ends_alike = source.outcome(rule.next) == other.outcome(own.next)
            return symbols[rule.write] == own.write and ends_alike
        return (symbols[rule.write], rule.move, rule.next) == (*own[:2], partners.get(own.next))

    working = (state for state in partners if not other.is_halting(state))
    return [(state, symbol) for state in working for symbol in symbols if not agree(state, symbol)]
