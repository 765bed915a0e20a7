"""The pinned parts of the page, and what their archives hold."""

import hashlib
import tarfile
import tomllib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile


@dataclass(frozen=True)
class PinnedPackage:
    """A package of npm, or of PyPI if it has a `wheel`. parts.toml explains the fields."""

    name: str
    version: str
    licence: str
    digest: str
    module: str = ""
    files: Sequence[str] = ()
    wheel: str = ""

    @property
    def archive_name(self) -> str:
        """The file name that `npm pack` or `pip download` would give it."""
        return self.wheel or f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"

    @property
    def home(self) -> str:
        if self.wheel:
            return f"https://pypi.org/project/{self.name}/{self.version}/"
        return f"https://www.npmjs.com/package/{self.name}/v/{self.version}"

    def matches(self, archive: bytes) -> bool:
        algorithm, _, expected = self.digest.partition("-")
        found = hashlib.new(algorithm, archive)
        return expected in (found.hexdigest(), b64encode(found.digest()).decode())

    def unpack(self, archive: bytes) -> dict[str, bytes]:
        if self.wheel:
            with ZipFile(BytesIO(archive)) as wheel:
                return {name: wheel.read(name) for name in wheel.namelist()}
        with tarfile.open(fileobj=BytesIO(archive)) as tar:
            opened = ((each.name, tar.extractfile(each)) for each in tar if each.isfile())
            return {name.partition("/")[2]: file.read() for name, file in opened if file}


Unpacked = list[tuple[PinnedPackage, dict[str, bytes]]]


def pinned_parts() -> list[PinnedPackage]:
    pins = tomllib.loads(Path(__file__).with_name("parts.toml").read_text(encoding="utf-8"))
    return [PinnedPackage(**each) for each in pins["part"]]
