"""How a deck and its dances suit a room."""

from math import ceil, isinf

from mubc.decks.shortages import Shortage
from mubc.wording import Message


def shortage_message(shortage: Shortage) -> Message:
    key, needed, available, is_exact, groups = shortage
    if isinf(needed):
        return Message("room.endless", available=available)
    if key == "floor":
        return Message("room.short_floor", needed=needed, available=available)
    if key == "minutes":
        # Upwards, so that what is needed never reads the same as what there is.
        needed = ceil(round(needed * 10, 6)) / 10
    amount = Message(f"room.{key}", count=needed)
    return Message(
        "room.short_together" if key == "blocks" and groups > 1 else "room.short",
        needed=amount if is_exact else Message("build.at_least", amount=amount),
        available=available,
        groups=groups,
    )
