"""Pocket Sleuth on a PC: the `sleuth` command."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the device's files in `device/`; a checkout has them at its root.
DEVICE_ROOT = _PACKAGE / "device" if (_PACKAGE / "device").is_dir() else _PACKAGE.parent.parent

# Appended, because the device's code.py must not hide the standard library's `code`.
sys.path += [str(DEVICE_ROOT), str(DEVICE_ROOT / "lib")]
