"""Carries out a plan. Stopped at any point, it has lost nothing, and can be run again."""

import itertools
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from pocket_sleuth.errors import SleuthError
from pocket_sleuth.flashing.plan import Plan, sidecar
from pocket_sleuth.flashing.room import check_space, check_writable

_UNFINISHED = ".sleuth_unfinished"


def install(root: Path, bundle: Mapping[str, bytes]) -> None:
    """Make `root` hold the bundle, and move what is in the way into a new backup folder."""
    plan = Plan(root, bundle)
    check_writable(plan)
    check_space(plan)
    try:
        _carry_out(plan)
    except (OSError, KeyboardInterrupt) as error:
        reason = (error.strerror or error) if isinstance(error, OSError) else "interrupted"
        raise SleuthError(
            f"writing to {root} stopped ({reason}); run the command again to finish"
        ) from error


def _carry_out(plan: Plan) -> None:
    root = plan.root
    backups = (root / f"sleuth_backup_{number}" for number in itertools.count(1))
    backup = next(folder for folder in backups if not os.path.lexists(folder))
    for path in plan.to_clear:
        if path in plan.ours:
            _remove(path)
        else:
            _set_aside(path, backup / path.relative_to(root))
    for name, content in plan.to_write.items():
        _write(root / name, content, root / _UNFINISHED)


def _set_aside(path: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    path.rename(destination)
    if sidecar(path).is_file():
        sidecar(path).rename(sidecar(destination))
    _sync(destination.parent)
    print(f"Kept your {path.name} as {destination}", flush=True)


def _remove(path: Path) -> None:
    if path.is_dir():
        path.rmdir()
    else:
        path.unlink()
    sidecar(path).unlink(missing_ok=True)
    _sync(path.parent)


def _write(path: Path, content: bytes, unfinished: Path) -> None:
    """Write under another name first, so that a file of ours is either whole or absent."""
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir()
            sidecar(folder).unlink(missing_ok=True)
    unfinished.unlink(missing_ok=True)
    with unfinished.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    unfinished.rename(path)
    sidecar(path).unlink(missing_ok=True)
    _sync(path.parent)


def _sync(folder: Path) -> None:
    # Windows cannot open a folder, and by default writes to a removable drive at once.
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
