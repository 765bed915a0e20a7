"""The files of a lesson."""

from mubc.jobs.lessons.planning import Lesson, NoLesson
from mubc.jobs.outputs import lesson_pack, lesson_player
from mubc.jobs.pictures import File
from mubc.text.errors import Warn


def pack_files(lesson: Lesson | NoLesson, warn: Warn) -> list[File]:
    """The PDF and the player, or none if nothing fits, or the proof or an example fails."""
    if isinstance(lesson, NoLesson) or not (lesson.build.as_written or lesson.build.proof):
        return []
    return [lesson_pack(lesson.build, lesson.plan, warn), lesson_player(lesson.build, lesson.plan)]
