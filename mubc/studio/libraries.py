"""The Python that runs in the page: mubc and its libraries, as they are installed here."""

import inspect
from collections.abc import Collection, Iterator
from importlib import import_module
from pathlib import Path

from mubc.text.shipped_files import shipped_path

# By distribution: the package or lone module, and its licence. Each runs as plain Python.
LIBRARIES = {
    "beautifulsoup4": ("bs4", "MIT"),
    "defusedxml": ("defusedxml", "PSF-2.0"),
    "graphviz": ("graphviz", "MIT"),
    "lark": ("lark", "MIT"),
    "markdown-it-py": ("markdown_it", "MIT"),
    "mdurl": ("mdurl", "MIT"),
    "PyYAML": ("yaml", "MIT"),
    "reportlab": ("reportlab", "BSD-3-Clause; its fonts Bitstream-Vera"),
    "soupsieve": ("soupsieve", "MIT"),
    "typing_extensions": ("typing_extensions", "PSF-2.0"),
}
FONTS = ("Vera.ttf", "VeraBd.ttf")
_NOT_NEEDED = (
    "mubc/cli/",
    "mubc/studio/board/",
    "mubc/studio/licences/",
    "mubc/studio/web/",
    "reportlab/graphics/",
    "reportlab/platypus/",
    # These are also under other terms than the rest of their library.
    "lark/__pyinstaller/",
    "lark/tools/",
    "reportlab/lib/PyFontify.py",
)

# Pillow has no build for the browser. reportlab imports it, and mubc asks it for system fonts.
_IN_PLACE_OF_PILLOW = {
    "PIL/__init__.py": b"",
    "PIL/Image.py": b"",
    "PIL/ImageFont.py": b"def truetype(name):\n    raise OSError('a page has no system fonts')\n",
}


def python_files(
    libraries: Collection[str] = tuple(LIBRARIES), own_files: tuple[str, ...] = ("mubc/",)
) -> dict[str, bytes]:
    """Each file's content, by its path in site-packages. mubc's start with one of `own_files`."""
    files = dict(_package_files("mubc"))
    for folder in ("grammar", "examples", "examples/gallery"):
        for path in filter(Path.is_file, sorted(shipped_path(folder).iterdir())):
            files[f"mubc/shipped/{folder}/{path.name}"] = path.read_bytes()
    files = {name: content for name, content in files.items() if name.startswith(own_files)}
    for package, _ in map(LIBRARIES.__getitem__, libraries):
        for name, content in _package_files(package):
            if name.endswith((".py", ".lark", *FONTS)) and not name.endswith("_test.py"):
                files[name] = content
    return files | _IN_PLACE_OF_PILLOW if "reportlab" in libraries else files


def _package_files(package: str) -> Iterator[tuple[str, bytes]]:
    module = Path(inspect.getfile(import_module(package)))
    top = module.parent if module.stem == "__init__" else module
    for path in [top, *sorted(top.rglob("*"))]:
        name = path.relative_to(top.parent).as_posix()
        if path.is_file() and "__pycache__" not in name and not name.startswith(_NOT_NEEDED):
            yield name, path.read_bytes()
