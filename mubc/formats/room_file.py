"""Reading and writing a `.room.yaml` file."""

import re
from collections.abc import Collection
from dataclasses import asdict, fields
from typing import Any

from mubc.formats.deck_file.deck_writer import yaml_text
from mubc.model.room import LONGEST_ACTIVITY, PAPERS, RING_RULES, SPANS, Room
from mubc.text.errors import MubcError, nearest
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import LANGUAGES, Message

KEYS = tuple(each.name for each in fields(Room))
CHOICES = {"ring": RING_RULES, "paper": PAPERS, "lang": LANGUAGES}

_METRES = "m|metres?|meters?|metros?"
# A figure may be followed by its own unit. Any other would be misread, and is refused.
_UNITS = {
    "people": "people|personas",
    "minutes": "mins?|minutes?|minutos?",
    "pace": "s|secs?|seconds?|segundos?",
    "blocks": "blocks?|bloques?",
    "floor_metres": _METRES,
    "shape_metres": _METRES,
}
# Three decimals are refused, since 1,200 and 1.200 are also ways to write 1200.
_FIGURE = r"[0-9]{1,9}(?:[.,][0-9]{1,2})?|0?[.,][0-9]{1,9}"


def read_room(source: Source) -> Room:
    values: dict[str, Any] = {}
    root = read_yaml(source)
    for key, node in root.fields(Message("room.a_room"), KEYS, is_strict=True).items():
        with source.recovering():
            values[key] = _value(key, node)
    source.check()
    return Room(**values)


def looks_like_a_room(source: Source) -> bool:
    """Whether the file is named as a room, or starts with one of a room's keys."""
    key = rf"""(?:\s*(?:#|---).*\n)*+[{{"'\s]*(?:{"|".join(KEYS)})["' ]*:"""
    return ".room" in source.name.lower() or bool(re.match(key, source.text, re.I))


def room_text(room: Room) -> str:
    lines = []
    for key, value in asdict(room).items():
        if isinstance(value, tuple):
            lines += [f"{key}:", *(f"  - {yaml_text(each)}" for each in value)]
        elif value is not None:
            lines.append(f"{key}: {value}")
    return "".join(line + "\n" for line in lines)


def _value(key: str, node: Node) -> object:
    if key == "activities":
        return _activities(node)
    # A list or a mapping is no figure and no choice, and is refused as any other such value is.
    text = node.value.strip() if isinstance(node.value, str) else "..."
    if not text:
        raise node.error(Message("room.no_value", key=key))
    return _figure(key, text, node) if key in SPANS else _choice(key, text, node, CHOICES[key])


def _figure(key: str, text: str, node: Node) -> float:
    span = SPANS[key]
    if match := re.fullmatch(rf"({_FIGURE}) *(?:{_UNITS[key]})?", text, re.IGNORECASE):
        number = float(match[1].replace(",", "."))
        if span.holds(number):
            return int(number) if number.is_integer() else number
    raise node.error(
        Message("room.bad_value", key=key, value=text),
        Message(f"room.give_{key}", least=span.least, most=span.most),
    )


def _choice(key: str, text: str, node: Node, choices: Collection[str]) -> str:
    if text.lower() not in choices:
        hint = nearest(text, choices) or Message("room.choices", choices=choices)
        raise node.error(Message("room.bad_value", key=key, value=text), hint)
    return text.lower()


def _activities(node: Node) -> tuple[str, ...] | None:
    found: dict[str, Node] = {}
    for item in node.items("'activities'"):
        activity = " ".join(item.text(Message("room.an_activity")).split())
        if not 0 < len(activity) <= LONGEST_ACTIVITY:
            raise item.error(Message("room.bad_activity", most=LONGEST_ACTIVITY))
        if activity in found:
            message = Message("yaml.repeated_key", name=activity)
            raise MubcError(message, item.place, earlier=found[activity].place)
        found[activity] = item
    return tuple(found) or None
