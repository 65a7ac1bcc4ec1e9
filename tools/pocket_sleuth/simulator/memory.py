"""`microcontroller.nvm`, kept in a bytearray and perhaps in a file."""

import os
from pathlib import Path

from pocket_sleuth.save_format import ERASED
from pocket_sleuth.simulator.save_file import read_save, write_save


class Memory:
    """Like the real one, it has a fixed length and is not a buffer: slice it to read it."""

    def __init__(self, size: int, backing: bytearray | Path | None) -> None:
        self._path = Path(os.path.realpath(backing)) if isinstance(backing, Path) else None
        self.contents = backing if isinstance(backing, bytearray) else bytearray()
        if self._path:
            self.contents += read_save(self._path)
        # What a short file lacks reads as erased, as it does after a write that was cut off.
        self.contents[:] = self.contents[:size].ljust(size, ERASED)
        self.writes = 0
        self.powered = True

    def __len__(self) -> int:
        return len(self.contents)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        _refuse_steps(index)
        return self.contents[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        _refuse_steps(index)
        changed = self.contents.copy()
        if isinstance(index, slice):
            if not isinstance(value, bytes | bytearray | memoryview):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != len(changed[index]):
                raise ValueError("Slice and value different lengths.")
        changed[index] = value  # type: ignore[index, assignment]
        if self.powered:
            if self._path:
                write_save(self._path, changed)
            self.contents[:] = changed
            self.writes += 1


def _refuse_steps(index: int | slice) -> None:
    if isinstance(index, slice) and index.step not in (None, 1):
        raise NotImplementedError("only slices with step=1 (aka None) are supported")
