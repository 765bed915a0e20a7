"""Where npm and pip would download from on this computer, read from their own settings."""

import configparser
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

PUBLIC_NPM = "https://registry.npmjs.org/"
PUBLIC_PYPI = "https://pypi.org/simple/"


class Registry(NamedTuple):
    """`certificates` is a file of further authorities to trust, if one is configured."""

    address: str
    certificates: str | None = None


def npm_registry(package: str) -> Registry:
    settings = dict(_npm_settings())
    scope = package.partition("/")[0] if package.startswith("@") else ""
    address = settings.get(f"{scope}:registry") or settings.get("registry") or PUBLIC_NPM
    return Registry(address.rstrip("/") + "/", settings.get("cafile"))


def python_index() -> Registry:
    settings = dict(_pip_settings())
    address = settings.get("index-url") or PUBLIC_PYPI
    return Registry(address.rstrip("/") + "/", settings.get("cert"))


def _npm_settings() -> Iterator[tuple[str, str]]:
    """A later setting overrides an earlier one."""
    variables = dict(_variables("npm_config_"))
    user = variables.get("userconfig") or Path.home() / ".npmrc"
    for path in filter(None, [variables.get("globalconfig"), user, ".npmrc"]):
        for key, value in re.findall(r"(?m)^\s*([^\s#;=]+)\s*=[ \t]*(.*?)\s*$", _text(Path(path))):
            yield key, os.path.expandvars(value.strip("\"'"))
    yield from variables.items()


def _pip_settings() -> Iterator[tuple[str, str]]:
    """A later setting overrides an earlier one."""
    files = configparser.RawConfigParser(strict=False)
    for path in _pip_files():
        with suppress(configparser.Error):
            files.read_string(_text(path))
    for section in filter(files.has_section, ["global", "install", "download"]):
        yield from ((key.replace("_", "-"), value.strip()) for key, value in files.items(section))
    yield from _variables("pip_")


def _pip_files() -> list[Path]:
    named, home = os.environ.get("PIP_CONFIG_FILE"), Path.home()
    if named == os.devnull:
        return []
    if sys.platform == "win32":
        name = "pip.ini"
        shared, own = (os.environ.get(each, home) for each in ("PROGRAMDATA", "APPDATA"))
        folders = [Path(shared, "pip"), home / "pip", Path(own, "pip")]
    else:
        name, mac = "pip.conf", "Library/Application Support/pip"
        own = os.environ.get("XDG_CONFIG_HOME") or home / ".config"
        folders = [Path("/etc/xdg/pip"), Path("/etc"), Path("/", mac)]
        folders += [home / ".pip", Path(own, "pip"), home / mac]
    return [folder / name for folder in (*folders, Path(sys.prefix))] + [Path(named or os.devnull)]


def _variables(prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in os.environ.items():
        if name.lower().startswith(prefix) and value:
            yield name.lower().removeprefix(prefix).replace("_", "-"), value


def _text(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(encoding="utf-8-sig", errors="replace")
    return ""
