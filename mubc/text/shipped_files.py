"""Files that are kept at the top of the checkout and shipped inside the wheel."""

from pathlib import Path


def shipped_path(path: str) -> Path:
    package = Path(__file__).parent.parent
    # An editable install runs from the checkout, where nothing was copied into the package.
    root = package / "shipped" if (package / "shipped").is_dir() else package.parent
    return root / path


def shipped_text(path: str) -> str:
    return shipped_path(path).read_text(encoding="utf-8")
