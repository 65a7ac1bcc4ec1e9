"""Pocket Sleuth on a PC: the `sleuth` command. Only the names in `__all__` are public."""

import sys
from pathlib import Path

__all__ = ["Case", "IllegalError", "MalformedError"]

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the device's files in `device/`; a checkout has them at its root.
DEVICE_ROOT = _PACKAGE / "device" if (_PACKAGE / "device").is_dir() else _PACKAGE.parent.parent

# Appended, because the device's code.py must not hide the standard library's `code`.
sys.path += [str(DEVICE_ROOT), str(DEVICE_ROOT / "lib")]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket_sleuth.case import Case, IllegalError
    from pocket_sleuth.notation import MalformedError
else:

    def __getattr__(name: str) -> object:
        """Load the engine on first use: the tool that packs its boards imports this package."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from pocket_sleuth import case, notation

        return getattr(notation if name == "MalformedError" else case, name)
