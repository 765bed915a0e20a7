"""What mubc ships or finds, in the kit's language. A user's own words stay as they are."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import chain
from typing import Any, TypeVar, cast

from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck
from mubc.model.kinds import Subject
from mubc.wording import LANGUAGES, Wording

AnySubject = TypeVar("AnySubject", bound=Subject)
Glossary = Mapping[str, str]

# In `clear(write-left(v)) + compare-0`, these are clear, write-left, v and compare.
_WORD = re.compile(r"[^\W\d_]\w*(?:-[^\W\d_]\w*)*")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
# The keys of found.toml whose sentences open a found file.
_COMMENT = re.compile(r"\w+_comment|purpose_|turns|an_empty|quintuple|write|go_|change|else|slower")


def translated(subject: AnySubject, words: Wording, description: str = "") -> AnySubject:
    """Ours is known by its title, together with its description or all its states' names."""
    states, activities = subject.outline.working_states, subject.outline.activities.values()
    if isinstance(subject, Deck):
        names = subject.row_state_names if subject.is_row else subject.stack_names
        states, activities = list(names.values()), subject.activities.values()
    for work, (title, *_) in words.topic("names").items():
        glossary = _glossary(work, words)
        if glossary.get(re.sub(r"-\d+$", "", subject.name)) == title and (
            _is_ours(description, words) or _covers(glossary, " ".join(states), subject.symbols)
        ):
            # A found dance's activities are those of its user's score.
            own = [each for each in activities if work == "dance" or each not in glossary]
            subject = _reworded(subject, _sparing(glossary, own, [*states, *subject.symbols]))
    return with_game_words(subject, words)


def with_game_words(subject: AnySubject, words: Wording) -> AnySubject:
    """Only what no file names is translated: a universal deck's stacks, and an unnamed row."""
    if not isinstance(subject, Deck) or not (subject.is_row or subject.legend == SHAPES_AS_SYMBOLS):
        return subject
    glossary, names = _glossary("universal", words), subject.stack_names
    if _covers(glossary, " ".join(names.values()), SHAPES_AS_SYMBOLS):
        names = _reworded(names, glossary)
    name = words["common.row"] if subject.name == "row" else subject.name
    return cast(AnySubject, replace(subject, name=name, stack_names=names))


def translated_description(text: str, words: Wording) -> str:
    return str(_reworded(text, _glossary(None, words))) if _is_ours(text, words) else text


def found_names(text: str, typed: str, words: Wording) -> str:
    """A found file's text, with the search's names translated, unless the user `typed` them."""
    glossary = {**_glossary("found", words), **_glossary("dance", words), **_glossary("row", words)}
    return str(_reworded(text, _sparing(glossary, own := _WORD.findall(typed), own)))


def _is_ours(description: str, words: Wording) -> bool:
    return _covers(_glossary(None, words), description, _QUOTED.findall(description))


@cache
def _glossary(work: str | None, words: Wording) -> Glossary:
    """From every language to this one: a work's names, or else the phrases of our descriptions."""
    lists = (_vocabulary(work, Wording(language)) for language in LANGUAGES)
    pairs = (pair for each in lists for pair in zip(each, _vocabulary(work, words), strict=True))
    return {old: new for old, new in pairs if _WORD.search(old)}


def _vocabulary(work: str | None, words: Wording) -> list[str]:
    if work:
        return list(words.topic("names")[work])
    found = [text for key, text in words.topic("found").items() if _COMMENT.match(key)]
    texts = [*words.topic("examples").values(), *found, words["studio.pattern_purpose"]]
    units = (words.topic("nouns")[unit] for unit in ("second", "minute", "hour", "step"))
    return [each.rstrip() for text in chain(texts, *units) for each in re.split(r"\{.*?\}", text)]


def _sparing(glossary: Glossary, own: Iterable[str], taken: Collection[str]) -> Glossary:
    """The glossary that keeps the user's `own` phrases, and gives no name that is `taken`."""
    return {old: new for old, new in glossary.items() if new not in taken} | {o: o for o in own}


def _covers(glossary: Glossary, text: str, values: Iterable[str]) -> bool:
    """Whether the text has words, and all of them are the glossary's or among the `values`."""
    rest = _reworded(text, dict.fromkeys([*glossary, *values], ""))
    return bool(_WORD.search(text)) and not _WORD.search(rest)


def _reworded(value: Any, glossary: Glossary) -> Any:
    """A text, or a copy of a value of the model, with the glossary's phrases replaced."""
    if type(value) is str:
        phrases = (re.escape(each) + r"(?!\w|-\D)" for each in sorted(glossary, key=len)[::-1])
        pattern = "|".join([*phrases, _QUOTED.pattern, _WORD.pattern])
        return re.sub(pattern, lambda found: glossary.get(found[0], found[0]), value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: getattr(value, each.name) for each in fields(value) if each.compare}
        return replace(value, **{name: _reworded(part, glossary) for name, part in parts.items()})
    if isinstance(value, Mapping):
        return dict(_reworded(tuple(value.items()), glossary))
    if isinstance(value, tuple | frozenset):
        return getattr(value, "_make", type(value))(_reworded(each, glossary) for each in value)
    return value
