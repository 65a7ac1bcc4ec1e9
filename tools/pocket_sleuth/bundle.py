"""The files that go onto a CIRCUITPY drive, the same for every board.

All but `code.py` live in one folder, which `code.py` puts first on `sys.path`. So the game neither
changes nor loads the owner's `lib/`, and no frozen module or file in the root can hide one of ours.
"""

import ast
import subprocess
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from pocket_sleuth import DEVICE_ROOT
from pocket_sleuth.errors import SleuthError
from pocket_sleuth.flashing.libraries import imported_libraries, library_licence

ENTRY_POINT = "code.py"
GAME_FOLDER = "sleuth"

_PACKAGES = ("board_data", "engine", "lib/handheld")
_ASSETS = "lib/handheld/assets"
_PATH_SETUP = f'import sys\n\nsys.path.insert(0, "{GAME_FOLDER}")  # the game and its libraries\n\n'


def bundle_files(root: Path = DEVICE_ROOT) -> dict[str, bytes]:
    """Map each path on the drive to its content, from the device's source under `root`."""
    # Screens are imported by name at run time, so every module goes in, imported or not.
    sources = {
        source.relative_to((root / package).parent).as_posix(): source
        for package in _PACKAGES
        for source in _visible_files(root / package)
        if source.suffix == ".py"
    }
    game = {name.removesuffix("py") + "mpy": _compile(path, name) for name, path in sources.items()}
    libraries = imported_libraries([root / ENTRY_POINT, *sources.values()])
    for name, source in libraries.items():
        game[name.removesuffix("py") + "mpy"] = _compile(source, name)
    for asset in _visible_files(root / _ASSETS):
        game[asset.relative_to(root / "lib").as_posix()] = asset.read_bytes()
    game["licences/pocket_sleuth.txt"] = (root / "LICENSE").read_bytes()
    for library in {Path(name).parts[0].removesuffix(".py") for name in libraries}:
        game[f"licences/{library}.txt"] = library_licence(library)

    files = {f"{GAME_FOLDER}/{name}": game[name] for name in sorted(game)}
    files[ENTRY_POINT] = _PATH_SETUP.encode() + (root / ENTRY_POINT).read_bytes()
    return files


def _visible_files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("[!.]*") if path.is_file()]


def _compile(source: Path, name: str) -> bytes:
    """Compile for CircuitPython 9.2 and 10. Tracebacks show `name`, and it stays on the heap."""
    text = source.read_bytes()
    pipe = subprocess.PIPE
    compiler = mpy_cross.run("-s", name, "-", stdin=pipe, stdout=pipe, stderr=pipe)
    compiled: bytes
    compiled, complaint = compiler.communicate(text)
    if compiler.returncode:
        reason = " ".join(complaint.decode(errors="replace").split())
        raise SleuthError(f"cannot compile {source}: {reason}")
    # This is MicroPython's compiler. CircuitPython's differs only in `async` and the first byte.
    if any(isinstance(node, ast.AsyncFunctionDef) for node in ast.walk(ast.parse(text))):
        raise SleuthError(f"cannot compile {source}: async code would not run on CircuitPython")
    return b"C" + compiled[1:]
