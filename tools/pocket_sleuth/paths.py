"""Compares the names of files."""

import os
from pathlib import Path


def same_file(first: Path, second: Path) -> bool:
    """Whether two names lead to one file, or will do once it is made."""
    if first.exists() and second.exists():
        return first.samefile(second)
    return Path(os.path.realpath(first)) == Path(os.path.realpath(second))
