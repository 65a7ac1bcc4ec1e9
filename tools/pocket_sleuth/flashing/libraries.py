"""Finds the Adafruit modules that the game imports, without running any of them."""

import ast
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from pocket_sleuth.errors import SleuthError

_PREFIX = "adafruit_"


def imported_libraries(sources: Iterable[Path]) -> dict[str, Path]:
    """The library files that `sources` need, directly or not, by their path from `sys.path`."""
    found: dict[str, Path] = {}
    unread = list(sources)
    while unread:
        for dotted_name in _imported_names(ast.parse(unread.pop().read_bytes())):
            if dotted_name.startswith(_PREFIX):
                for name, source in _files_loaded_by(dotted_name):
                    if name not in found:
                        found[name] = source
                        unread.append(source)
    return dict(sorted(found.items()))


def library_licence(library: str) -> bytes:
    """The licence of a top-level module such as `adafruit_display_text`."""
    for file in _distribution(library).files or ():
        if file.name == "LICENSE":
            return file.read_binary()
    raise SleuthError(f"{library} is installed without its licence")


def _distribution(library: str) -> metadata.Distribution:
    name = "adafruit-circuitpython-" + library.removeprefix(_PREFIX).replace("_", "-")
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise SleuthError(f"the game imports {library}, but {name} is not installed") from None


def _imported_names(node: ast.AST) -> Iterator[str]:
    """Each dotted name imported at run time. Its last part may be a class or a function."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from _imported_names(child)


def _files_loaded_by(dotted_name: str) -> Iterator[tuple[str, Path]]:
    parts = dotted_name.split(".")
    distribution = _distribution(parts[0])
    for depth in range(1, len(parts) + 1):
        stem = "/".join(parts[:depth])
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            source = Path(str(distribution.locate_file(name)))
            if source.is_file():
                yield name, source
