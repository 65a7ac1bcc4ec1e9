"""Gives a spare constant to a compiled module that has none.

CircuitPython loads a module's names and its constants into one block, and keeps a pointer to the
first constant. With none, that may point just past the block, at whatever comes next in the heap.
The garbage collector then keeps that neighbour and all that it leads to, even whole modules that
have been unloaded.
"""

from pocket_sleuth.mpy_file import MpyFile

_NONE = b"\x01"  # as a list of constants spells it


def pad(compiled: bytes) -> bytes:
    module = MpyFile.read(compiled)
    if module.constant_count == 0:
        module.constant_count = 1
        module.body = _NONE + module.body
    return bytes(module)
