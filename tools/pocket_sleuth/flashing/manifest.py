"""The list on the drive that tells a later install which files are the game's own, unedited."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from pocket_sleuth.bundle import GAME_FOLDER

MANIFEST = f"{GAME_FOLDER}/installed.txt"
LARGEST_FILE = 1 << 20  # bytes; anything larger is not ours, and is never read

_HEADING = "# Pocket Sleuth wrote these files. An update replaces those that still match."
_ENTRY = re.compile(r"([0-9a-f]{16}) (.+)")


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def could_be_ours(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and path.stat().st_size <= LARGEST_FILE


def with_manifest(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, preceded by their list."""
    lines = [_HEADING, *(f"{fingerprint(content)} {name}" for name, content in files.items())]
    return {MANIFEST: "".join(line + "\n" for line in lines).encode(), **files}


def installed_fingerprints(root: Path) -> dict[str, str]:
    """What the last install wrote under `root`, by lower-case path."""
    if not could_be_ours(root / MANIFEST):
        return {}
    content = (root / MANIFEST).read_bytes()
    heading, *lines = content.decode(errors="replace").splitlines() or [""]
    entries = [entry for line in lines if (entry := _ENTRY.fullmatch(line))]
    fingerprints = {entry[2].lower(): entry[1] for entry in entries}
    # The list cannot hold its own fingerprint: it is ours while it has nothing but our lines.
    if heading == _HEADING and len(entries) == len(lines):
        fingerprints[MANIFEST] = fingerprint(content)
    return fingerprints
