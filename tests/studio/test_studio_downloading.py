"""Downloading the studio's pinned parts. Every registry here is the test's own."""

import hashlib
import io
import json
import os
import shutil
import socket
import sys
import tarfile
import threading
from base64 import b64encode
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit
from zipfile import ZipFile

import pytest
import truststore

from mubc.cli.console import WORDS
from mubc.cli.studio import command
from mubc.studio import registries
from mubc.studio.downloading import archives, cache_folder
from mubc.studio.parts import PinnedPackage, pinned_parts
from mubc.text.errors import Diagnostic, warning
from mubc.wording import Message
from tests.helpers import EXAMPLES, cli, codes, refusal, write
from tests.support.golden import assert_golden

WHEEL = "solver-1.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
WHEEL_METADATA = {
    "METADATA": "Metadata-Version: 2.1\nName: solver\nVersion: 1.0\nRequires-Dist: absent\n",
    "WHEEL": "Wheel-Version: 1.0\n",
}
TARBALL = "@some/editor/-/editor-2.0.0.tgz"
MANIFEST = {"name": "@some/editor", "version": "2.0.0"}
PASSWORD = "Basic " + b64encode(b"ana:s@cret").decode()

each_registry = pytest.mark.parametrize("index", [0, 1], ids=["npm", "pip"])
with_and_without_npm = pytest.mark.parametrize("_npm", [True, False], ids=["npm", "no npm"])


@pytest.fixture
def _npm():
    """Whether npm is installed, unless the test says."""
    return False


@pytest.fixture(autouse=True)
def _with_or_without_npm(_npm, tmp_path, monkeypatch):
    if not _npm:
        monkeypatch.setenv("PATH", str(tmp_path))
    elif not shutil.which("npm"):
        pytest.skip("this test needs npm")


@pytest.fixture(autouse=True)
def _with_no_settings_and_no_public_registry(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower().startswith(("npm_config_", "pip_", "xdg_")) or "proxy" in name.lower():
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("npm_config_globalconfig", os.devnull)
    monkeypatch.setenv("MUBC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_RETRIES", "0")
    for name in ("PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL"):
        monkeypatch.setenv(name, (tmp_path / "public").as_uri())
    monkeypatch.setattr(registries, "PUBLIC_NPM", (tmp_path / "public").as_uri())
    yield
    truststore.extract_from_ssl()


@pytest.fixture
def parts(tmp_path):
    """Two parts, which the folder mirror/ holds as npm and PyPI would."""
    tgz = tmp_path / "mirror/npm" / TARBALL
    wheel = tmp_path / "mirror/files" / WHEEL
    index = tmp_path / "mirror/simple/solver/index.html"
    for path in (tgz, wheel, index):
        path.parent.mkdir(parents=True)
    with tarfile.open(tgz, "w:gz") as tar:
        for name, text in {"dist/index.js": "code", "package.json": json.dumps(MANIFEST)}.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(text)
            tar.addfile(entry, io.BytesIO(text.encode()))
    with ZipFile(wheel, "w") as archive:
        archive.writestr("solver.py", "pass")
        for name, text in WHEEL_METADATA.items():
            archive.writestr(f"solver-1.0.dist-info/{name}", text)
    index.write_text(f'<!doctype html><a href="../../files/{WHEEL}">{WHEEL}</a>')
    integrity = b64encode(hashlib.sha512(tgz.read_bytes()).digest()).decode()
    sha256 = hashlib.sha256(wheel.read_bytes()).hexdigest()
    return [
        PinnedPackage("@some/editor", "2.0.0", "MIT", f"sha512-{integrity}"),
        PinnedPackage("solver", "1.0", "MIT", f"sha256-{sha256}", wheel=WHEEL),
    ]


class MirrorHandler(SimpleHTTPRequestHandler):
    """Serves mirror/, also as a proxy. It notes each request's target and password."""

    def do_GET(self):
        self.server.seen.append((self.path, self.headers["Authorization"]))
        self.path = urlsplit(self.path).path
        if self.path.startswith("/moved/"):
            self.send_response(302)
            self.send_header("Location", self.server.moved_to + self.path.removeprefix("/moved"))
            self.end_headers()
        elif unquote(self.path) == "/npm/@some/editor":
            version = MANIFEST | {"dist": {"tarball": f"http://{self.server.host}/npm/{TARBALL}"}}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(MANIFEST | {"versions": {"2.0.0": version}}).encode())
        else:
            super().do_GET()

    def copyfile(self, source, output):
        is_cut = self.server.cuts_archives and self.path.endswith((".tgz", ".whl"))
        output.write(source.read(20 if is_cut else -1))

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(MirrorHandler, directory=folder)) as server:
        server.seen, server.moved_to, server.cuts_archives = [], "", False
        server.host = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def server(tmp_path, monkeypatch):
    """The mirror, which npm and pip are set to."""
    with serving(tmp_path / "mirror") as running:
        use_mirror(monkeypatch, f"http://{running.host}")
        yield running


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


def use_mirror(monkeypatch, address):
    monkeypatch.setenv("npm_config_registry", f"{address}/npm")
    monkeypatch.setenv("PIP_INDEX_URL", f"{address}/simple")


@with_and_without_npm
def test_parts_are_downloaded_once_with_progress(parts, server):
    shown = []
    found = archives(parts, shown.append)
    editor, solver = (part.unpack(archive) for part, archive in found)
    assert editor["dist/index.js"] == b"code" and solver["solver.py"] == b"pass"
    assert shown == [
        Message("parts.downloading", name="@some/editor", number=1, total=2),
        Message("parts.downloading", name="solver", number=2, total=2),
    ]
    server.seen.clear()
    assert archives(parts) == found
    assert server.seen == []


def test_a_damaged_cache_is_mended(parts, server):
    found = archives(parts)
    (cache_folder() / WHEEL).write_bytes(b"cut sh")
    assert archives(parts) == found
    assert (cache_folder() / WHEEL).read_bytes() == found[1][1]


def test_a_file_with_another_hash_is_neither_used_nor_kept(parts, server):
    with ZipFile(f"mirror/files/{WHEEL}", "a") as archive:
        archive.writestr("more.py", "pass")
    assert refusal(archives, parts).cause == Message(
        "parts.wrong_hash", name="solver", version="1.0"
    )
    assert [path.name for path in cache_folder().iterdir()] == ["some-editor-2.0.0.tgz"]


@with_and_without_npm
def test_a_package_of_npm_with_another_hash_is_refused(parts, server):
    pinned = replace(parts[0], digest=parts[1].digest)
    assert refusal(archives, [pinned]).code == "parts.wrong_hash"
    assert not cache_folder().exists()


def test_a_cache_that_cannot_be_written_is_only_a_warning(parts, server):
    write("cache", "a file where the folder should be")
    warnings = []
    assert len(archives(parts, warn=warnings.append)) == 2
    assert codes(warnings) == ["parts.not_cached"] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is the system's own")
def test_the_cache_is_where_the_first_release_left_it(tmp_path, monkeypatch):
    monkeypatch.delenv("MUBC_CACHE")
    assert cache_folder() == tmp_path / ".cache/mubc"


@each_registry
def test_a_download_that_is_cut_short_is_not_blamed_on_the_hash(parts, server, index):
    server.cuts_archives = True
    assert refusal(archives, [parts[index]]).code == "parts.unavailable"
    assert not cache_folder().exists()


@each_registry
def test_a_mirrors_password_is_sent_to_it_and_never_shown(parts, server, monkeypatch, index):
    use_mirror(monkeypatch, f"http://ana:s%40cret@{server.host}")
    Path("mirror/files", WHEEL).unlink()
    Path("mirror/npm", TARBALL).unlink()
    shown = str(refusal(archives, [parts[index]]))
    assert server.seen[0][1] == PASSWORD
    assert server.host in shown and "cret" not in shown


@pytest.mark.parametrize("_npm", [True])
def test_what_npm_says_is_passed_on_without_the_password(parts, server, monkeypatch):
    use_mirror(monkeypatch, f"http://ana:secret@{server.host}/elsewhere")
    cause = refusal(archives, parts).values["cause"]
    assert "404" in cause and server.host in cause and "secret" not in cause


def test_a_password_follows_a_redirect_within_the_mirror(parts, server, monkeypatch):
    server.moved_to = f"http://{server.host}"
    use_mirror(monkeypatch, f"http://ana:s%40cret@{server.host}/moved")
    assert len(archives(parts)) == 2
    assert {password for _, password in server.seen} == {PASSWORD}


def test_a_password_does_not_follow_a_redirect_to_another_server(parts, server, monkeypatch):
    with serving("mirror") as other:
        server.moved_to = f"http://{other.host}"
        use_mirror(monkeypatch, f"http://ana:s%40cret@{server.host}/moved")
        assert len(archives(parts)) == 2
    assert {password for _, password in other.seen} == {None}


def test_a_proxy_is_used(parts, server, closed_port, monkeypatch):
    use_mirror(monkeypatch, closed_port)
    monkeypatch.setenv("http_proxy", f"http://{server.host}")
    assert len(archives(parts)) == 2
    assert [target.startswith(closed_port) for target, _ in server.seen] == [True] * 3


def test_an_exempt_mirror_needs_no_proxy(parts, server, closed_port, monkeypatch):
    monkeypatch.setenv("http_proxy", closed_port)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert len(archives(parts[:1])) == 1


@pytest.mark.parametrize("_npm", [True])
@pytest.mark.parametrize("proxy", ["proxy=null", "proxy={closed}\nnoproxy=127.0.0.1"])
def test_npm_and_pip_read_their_own_settings_files(parts, server, closed_port, monkeypatch, proxy):
    use_mirror(monkeypatch, closed_port)
    monkeypatch.delenv("PIP_INDEX_URL")
    mirror = f"@some:registry=http://{server.host}/npm/ ; the school's\n"
    write(".npmrc", mirror + proxy.format(closed=closed_port))
    settings = f"[global]\nindex_url = http://{server.host}/simple\n"
    monkeypatch.setenv("PIP_CONFIG_FILE", write("p.conf", settings))
    assert len(archives(parts)) == 2


@with_and_without_npm
def test_with_no_network_and_no_cache_the_command_says_so_and_writes_nothing(
    closed_port, monkeypatch
):
    use_mirror(monkeypatch, closed_port)
    error = refusal(archives, pinned_parts())
    assert (error.code, error.values["name"]) == ("parts.unavailable", "pyodide")
    assert closed_port in str(error)
    reply = cli("studio", "--no-open")
    assert (reply.status, reply.err) == (2, error.text_in(WORDS) + "\n")
    assert not Path("studio.html").exists()


def test_the_sentences_are_those_of_the_golden_file():
    part = {"name": "pyodide", "version": "1.0", "cache": "CACHE"}
    diagnostics = [
        Diagnostic(Message("parts.unavailable", **part, registry="REGISTRY", cause="CAUSE")),
        Diagnostic(Message("parts.wrong_hash", **part)),
        warning(Message("parts.not_cached", **part)),
    ]
    assert_golden("".join(each.text_in(WORDS) + "\n" for each in diagnostics), "studio/parts.txt")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["missing.mub"], "files.missing"),
        ([EXAMPLES / "count.mub", "-o", "page.txt"], "files.unknown_suffix"),
        (["page.html", "-o", "page.html"], "files.output_is_input"),
    ],
)
def test_slips_are_told_before_anything_is_downloaded(arguments, code):
    write("page.html", "machine x")
    arguments = ["--no-open", *map(str, arguments)]
    assert refusal(command.main, arguments, standalone_mode=False).code == code
    assert cli("studio", *arguments).status == 2
