"""Checks, before anything is changed, that a plan fits on its drive and may be written there."""

import math
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from pathlib import Path

from pocket_sleuth.errors import SleuthError
from pocket_sleuth.flashing.plan import Plan, sidecar

_KILOBYTE = 1024
# In a FAT folder, a name of up to 39 characters takes four entries of 32 bytes.
_BYTES_A_NAME = 128
# Room for one passing sidecar file, and for the backup's folders.
_SPARE_BYTES = 8 * _KILOBYTE


def check_writable(plan: Plan) -> None:
    paths = [*plan.to_clear, *(plan.root / name for name in plan.to_write)]
    for folder in sorted({_nearest_existing(path.parent) for path in paths}):
        # On Windows a folder's read-only mark does not stop writing.
        marked = sys.platform != "win32" and not folder.stat().st_mode & stat.S_IWUSR
        if marked or not os.access(folder, os.W_OK):
            raise SleuthError(
                f"{folder} is read-only; on a board, look for storage.remount() in boot.py"
            )


def check_space(plan: Plan) -> None:
    if not plan.to_write:
        return
    drive = _nearest_existing(plan.root)
    cluster = _cluster_size(drive)
    targets = [plan.root / name for name in plan.to_write]
    new_folders = {folder for path in targets for folder in path.parents if not folder.is_dir()}
    needed = (
        _occupied(map(len, plan.to_write.values()), cluster)
        + _BYTES_A_NAME * sum(not path.exists() for path in targets)
        + cluster * len(new_folders)
        + _SPARE_BYTES
    )
    removed = [*plan.ours, *map(sidecar, plan.ours)]
    freed = _occupied((path.stat().st_size for path in removed if path.is_file()), cluster)
    lacking = needed - freed - shutil.disk_usage(drive).free
    if lacking > 0:
        raise SleuthError(
            f"{plan.root} is too full: free {math.ceil(lacking / _KILOBYTE)} KB more "
            "(deleted files take room until the trash is emptied)"
        )


def _nearest_existing(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.is_dir())


def _occupied(sizes: Iterable[int], cluster: int) -> int:
    return cluster * sum(math.ceil(size / cluster) for size in sizes)


def _cluster_size(drive: Path) -> int:
    if sys.platform == "win32":
        # CircuitPython formats a drive under 2 MB with the smallest clusters.
        return 512 if shutil.disk_usage(drive).total < 2048 * _KILOBYTE else 4096
    return os.statvfs(drive).f_frsize
