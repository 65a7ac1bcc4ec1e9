"""What each operating system says about a drive."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SMALLEST_CLUSTER = 512
_FAIL_CRITICAL_ERRORS = 1  # Windows' SEM_FAILCRITICALERRORS


def cluster_size(folder: Path) -> int:
    """The unit in which the folder's drive gives out room, in bytes."""
    if sys.platform == "win32":
        sectors, sector_size, unused = ctypes.c_ulong(), ctypes.c_ulong(), ctypes.c_ulong()
        answers = [ctypes.byref(number) for number in (sectors, sector_size, unused, unused)]
        ctypes.windll.kernel32.GetDiskFreeSpaceW(folder.absolute().anchor, *answers)
        size = sectors.value * sector_size.value
    else:
        size = os.statvfs(folder).f_frsize
    # A drive that does not say is better tried than refused.
    return size or _SMALLEST_CLUSTER


@contextmanager
def without_dialogs() -> Iterator[None]:
    """Otherwise Windows asks the user for a disk whenever we look at an empty card reader."""
    if sys.platform == "win32":
        set_error_mode = ctypes.windll.kernel32.SetErrorMode
        previous_mode = set_error_mode(_FAIL_CRITICAL_ERRORS)
        try:
            yield
        finally:
            set_error_mode(previous_mode)
    else:
        yield
