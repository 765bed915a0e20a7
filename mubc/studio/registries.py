"""Fetching a part's archive from npm or PyPI, or from the mirror that this computer is set to."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import requests
import truststore

from mubc.studio.parts import PinnedPackage

PUBLIC_NPM = "https://registry.npmjs.org/"
TIMEOUT_SECONDS = 60


class FetchError(Exception):
    """A failed download. Neither field shows the password that a registry's address may hold."""

    def __init__(self, registry: str, cause: str) -> None:
        self.registry, self.cause = (re.sub(r"//[^/]*@", "//", each) for each in (registry, cause))


def fetch(part: PinnedPackage) -> bytes:
    """Its archive. pip and npm fetch it, since only they know all of their own settings."""
    if part.wheel:
        return _with_pip(part)
    npm = shutil.which("npm")
    return _with_npm(npm, part) if npm else _without_npm(part)


def _with_pip(part: PinnedPackage) -> bytes:
    python, abi, platform = Path(part.wheel).stem.split("-")[-3:]
    # -P keeps a pip.py in the current folder from standing in for pip.
    command = [sys.executable, "-P", "-m", "pip", "download", f"{part.name}=={part.version}"]
    command += ["--no-deps", "--no-input", "--disable-pip-version-check"]
    command += ["--implementation", python[:2], "--python-version", python[2:]]
    command += ["--abi", abi, "--platform", platform, "--dest"]
    return _fetched_by(command, part, "PyPI")


def _with_npm(npm: str, part: PinnedPackage) -> bytes:
    command = [npm, "pack", f"{part.name}@{part.version}", "--ignore-scripts", "--loglevel=error"]
    # With no network, npm's retries would take over a minute.
    command += ["--no-update-notifier", "--fetch-retries=0", "--pack-destination"]
    return _fetched_by(command, part, "npm")


def _fetched_by(command: list[str], part: PinnedPackage, registry: str) -> bytes:
    """The archive that `command` writes, given a folder as its last argument."""
    with TemporaryDirectory() as folder:
        ran = subprocess.run([*command, folder], capture_output=True, text=True, errors="replace")
        if (archive := Path(folder, part.archive_name)).exists():
            return archive.read_bytes()
    # Among the codes and the advice, the line with an address tells what failed.
    lines = ran.stderr.strip().split("\n")
    cause = next((line for line in lines if re.search("https?://", line)), lines[-1])
    raise FetchError(registry, cause)


def _without_npm(part: PinnedPackage) -> bytes:
    registry = os.getenv("npm_config_registry") or os.getenv("NPM_CONFIG_REGISTRY") or PUBLIC_NPM  # noqa: SIM112
    url = f"{registry.rstrip('/')}/{part.name}/-/{part.name.split('/')[-1]}-{part.version}.tgz"
    truststore.inject_into_ssl()
    try:
        response = requests.get(url, timeout=TIMEOUT_SECONDS)
        response.raise_for_status()
    except (OSError, ValueError) as error:
        raise FetchError(registry, str(_root_cause(error))) from None
    return response.content


def _root_cause(error: BaseException) -> BaseException:
    return _root_cause(error.__context__) if error.__context__ else error
