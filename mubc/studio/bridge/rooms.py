"""The "My room" form, and its file."""

from dataclasses import asdict

from mubc.formats.room_file import room_text
from mubc.model.room import Room
from mubc.studio.bridge.work import room_in
from mubc.text.errors import MubcError
from mubc.wording import Message


def read(name: str, text: str) -> dict[str, object]:
    """The keys that the room has, and the file that says them. The form has no `name`."""
    room = room_in(text, name) or Room()
    if name and room == Room():
        raise MubcError(Message("room.empty_file"))
    said = {key: value for key, value in asdict(room).items() if value is not None}
    return {"room": said, "text": room_text(room)}
