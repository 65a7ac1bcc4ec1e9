"""Fetches the two MicroPythons, and lays out the drive that they run the game from."""

import os
import shutil
import subprocess
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from pocket_sleuth.build.bundle import game_sources
from pocket_sleuth.build.slimming import slim
from pocket_sleuth.errors import SleuthError
from workshop import CHECKOUT

HOME = CHECKOUT / ".bench"
DRIVE = HOME / f"drive-{os.getpid()}"  # so that two runs can go on at once

_NPM_PACKAGE = "@micropython/micropython-webassembly-pyscript"
_NPM_VERSION = "1.27.0"
_CONDA_VERSION = "1.29.0"
_COMPLAINT_LETTERS = 1200


def webassembly() -> Path:
    """The 32-bit MicroPython's loader, for node."""
    _require("node")
    prefix = HOME / f"webassembly-{_NPM_VERSION}"
    loader = prefix / "node_modules" / _NPM_PACKAGE / "micropython.mjs"
    if not loader.exists():
        package = f"{_NPM_PACKAGE}@{_NPM_VERSION}"
        run("npm", "install", "--no-audit", "--ignore-scripts", "--prefix", prefix, package)
    return loader


def native() -> Path:
    """The MicroPython whose instructions valgrind counts."""
    _require("valgrind")
    prefix = HOME / f"native-{_CONDA_VERSION}"
    program = prefix / "bin" / "micropython"
    if not program.exists():
        source = ("--override-channels", "--channel", "conda-forge")
        run("micromamba", "create", "-y", "-p", prefix, *source, f"micropython={_CONDA_VERSION}")
    return program


def run(program: str, *arguments: object) -> str:
    """Run a program on the drive, and return what it printed."""
    DRIVE.mkdir(parents=True, exist_ok=True)
    command = [_require(program), *map(str, arguments)]
    done = subprocess.run(command, cwd=DRIVE, capture_output=True, text=True, check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).strip()
        raise SleuthError(f"{program} failed:\n{said[-_COMPLAINT_LETTERS:]}")
    return done.stdout


def _require(program: str) -> str:
    path = shutil.which(program)
    if not path:
        raise SleuthError(f"{program} is not on PATH: install it, and run the bench again")
    return path


def lay_out_drive(bundle: dict[str, bytes]) -> None:
    """The bundle, with MicroPython's first byte on each module, and the bench's `vm` package."""
    shutil.rmtree(DRIVE, ignore_errors=True)
    for name, content in bundle.items():
        (DRIVE / name).parent.mkdir(parents=True, exist_ok=True)
        (DRIVE / name).write_bytes(b"M" + content[1:] if name.endswith(".mpy") else content)
    (DRIVE / "vm").mkdir(parents=True)
    ours = {f"vm.{path.stem}": path for path in Path(__file__).with_name("vm").glob("*.py")}
    texts = {name: path.read_text(encoding="utf-8") for name, path in ours.items()}
    # The bundle's modules have no constants left to import, so this one is slimmed with them.
    thinking = {"vm.thinking": texts["vm.thinking"]}
    texts["vm.thinking"] = slim(game_sources() | thinking)["vm.thinking"]
    # Compiled, because parsing source would leave names on the heap that the game then has free.
    for name, text in texts.items():
        target = DRIVE / "vm" / f"{ours[name].stem}.mpy"
        compiler = mpy_cross.run("-s", name, "-o", str(target), "-", stdin=subprocess.PIPE)
        compiler.communicate(text.encode())
        if compiler.returncode:
            raise SleuthError(f"cannot compile {ours[name]}")
