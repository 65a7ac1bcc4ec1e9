"""Tells which file a strip of art came from, once the game has decompressed it."""

import struct
import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path

from handheld import HOME

_HEADER = struct.Struct("<HHBBB")
_DEFLATED = 0x80  # added to the bits a pixel


@cache
def inflated_strips() -> dict[bytes, tuple[str, int]]:
    """By its pixels: the file's name, and where the strip would start if it were not compressed."""
    strips = {}
    for path in sorted(Path(HOME, "assets").rglob("*.pix")):
        data = path.read_bytes()
        _, height, _, strip_height, bits = _HEADER.unpack_from(data)
        if bits & _DEFLATED:
            offsets = struct.unpack_from(f"<{height // strip_height + 1}H", data, _HEADER.size)
            for number, (start, end) in enumerate(pairwise(offsets)):
                pixels = zlib.decompress(data[start:end])
                strips[pixels] = (path.stem, _HEADER.size + number * len(pixels))
    return strips
