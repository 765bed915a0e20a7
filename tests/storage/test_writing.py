import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import pytest

from mubc.cli.console import WORDS
from mubc.storage.writing import available_folder, write_files
from mubc.wording import Message
from tests.helpers import EXAMPLES, cli, refusal, write

INCREMENT = EXAMPLES / "increment.mub"


@pytest.mark.parametrize("held", ["increment.deck.yaml", "cards.pdf", "dance.png"])
def test_a_file_held_open_leaves_the_old_set_whole(held, monkeypatch):
    def kit():
        return {path.name: path.read_bytes() for path in Path("kit").iterdir()}

    def refusing(source, target, replace=os.replace):
        if Path(target).name == held:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    cli("build", INCREMENT, "-o", "kit")
    Path("kit", "play.html").unlink()
    before = kit()
    monkeypatch.setattr(os, "replace", refusing)
    reply = cli("build", INCREMENT, "-o", "kit", "--input", "1")
    assert (reply.status, WORDS(Message("files.close_it")) in reply.err) == (2, True)
    assert kit() == before


def files_here():
    return {str(path): path.is_file() and path.read_text() for path in Path().rglob("*")}


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)


def raise_interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize("interrupt", [press_ctrl_c, raise_interrupt])
@pytest.mark.parametrize("is_before", [True, False])
@pytest.mark.parametrize(
    ("call", "number"),
    [("unlink", 1), *(("replace", n) for n in (1, 2, 3)), *(("fsync", n) for n in range(1, 8))],
)
def test_an_interrupt_at_any_step_leaves_all_or_none(call, number, is_before, interrupt):
    def aimed(*arguments):
        calls.append(arguments)
        is_target = len(calls) == number
        if is_target and is_before:
            interrupt()
        real(*arguments)
        if is_target:
            interrupt()

    calls, real = [], getattr(os, call)
    before = {"a": "old", "c": "old", "stale": "old"}
    for name, text in before.items():
        write(name, text)
    with patch.object(os, call, aimed), pytest.raises(KeyboardInterrupt):
        write_files({Path(name): "new" for name in ("a", "in/b", "c")}, [Path("stale")])
    assert files_here() in (before, {"a": "new", "in": False, "in/b": "new", "c": "new"})


def test_ctrl_c_does_not_cut_short_the_undoing_of_a_failure():
    def failing(source, target, replace=os.replace):
        if Path(target).name == "c":
            raise PermissionError(13, "Access is denied")
        if Path(source).suffix == ".old":
            press_ctrl_c()
        replace(source, target)

    paths = [Path(write(name, "old")) for name in "abc"]
    with patch.object(os, "replace", failing), pytest.raises(KeyboardInterrupt):
        write_files(dict.fromkeys(paths, "new"))
    assert files_here() == dict.fromkeys("abc", "old")


def test_any_thread_can_write():
    with ThreadPoolExecutor() as pool:
        pool.submit(write_files, {Path("a"): "new"}).result()
    assert files_here() == {"a": "new"}


def test_a_name_that_no_file_can_have_is_refused():
    cause = Message("files.unspellable_name")
    assert refusal(write_files, {Path("a\0"): ""}).cause == Message("files.unwritable", cause=cause)


def test_a_folder_is_available_unless_it_holds_a_different_file_of_that_name():
    Path("out").mkdir()
    write("out/a", b"1")
    assert available_folder("out", {"a": b"1", "b": b"2"}) == Path("out")
    assert available_folder("out", {"a": b"2"}) == Path("out-2")
