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
from pocket_sleuth.slimming import slim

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
    modules = {_module_name(name): name for name in sources}
    texts = slim({module: _read(sources[name]) for module, name in modules.items()})
    libraries = imported_libraries([root / ENTRY_POINT, *sources.values()])
    for name, source in libraries.items():
        modules[_module_name(name)] = name
        texts[_module_name(name)] = _read(source)
    game = {
        name.removesuffix("py") + "mpy": _compile(texts[module], module)
        for module, name in modules.items()
        # A bare folder is a package too, and a file takes a whole cluster of the drive.
        if not (name.endswith("__init__.py") and _does_nothing(texts[module]))
    }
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


def _module_name(file_name: str) -> str:
    return file_name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _does_nothing(text: str) -> bool:
    """Whether a module is at most a docstring, or what slimming leaves of one."""
    return all(
        isinstance(node, ast.Pass) or (type(node) is ast.Expr and type(node.value) is ast.Constant)
        for node in ast.parse(text).body
    )


def _read(source: Path) -> str:
    text = source.read_text(encoding="utf-8")
    try:
        nodes = ast.walk(ast.parse(text))
    except SyntaxError as error:
        raise SleuthError(f"cannot compile {source}: line {error.lineno}: {error.msg}") from None
    # The compiler is MicroPython's. CircuitPython's differs only in `async` and the first byte.
    if any(isinstance(node, ast.AsyncFunctionDef) for node in nodes):
        raise SleuthError(f"cannot compile {source}: async code would not run on CircuitPython")
    return text


def _compile(text: str, module: str) -> bytes:
    """Compile for CircuitPython 9.2 and 10. Tracebacks name the module: a path would cost heap."""
    pipe = subprocess.PIPE
    compiler = mpy_cross.run("-s", module, "-", stdin=pipe, stdout=pipe, stderr=pipe)
    compiled: bytes
    compiled, complaint = compiler.communicate(text.encode())
    if compiler.returncode:
        reason = " ".join(complaint.decode(errors="replace").split())
        raise SleuthError(f"cannot compile {module}: {reason}")
    return b"C" + compiled[1:]
