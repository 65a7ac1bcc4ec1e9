"""The .pix format, and cutting pictures into tiles and laying them together."""

import struct
from collections.abc import Sequence

from PIL import Image

from workshop.art.sources import CLEAR, Pair, Picture

_HEADER = struct.Struct("<HHBBB")


def encode(tiles: Sequence[Picture], *, bits: int = 4, stacked: bool = False) -> bytes:
    """Pack tiles of one size, side by side or stacked."""
    sheet = join(tiles, 1 if stacked else len(tiles))
    return _HEADER.pack(*sheet.size, *tiles[0].size, bits) + sheet.tobytes("raw", f"P;{bits}")


def decode(data: bytes) -> list[Picture]:
    """Unpack the tiles of a .pix file."""
    width, height, tile_width, tile_height, bits = _HEADER.unpack_from(data)
    sheet = Image.frombytes("P", (width, height), data[_HEADER.size :], "raw", f"P;{bits}")
    return cut(sheet, (tile_width, tile_height))


def cut(picture: Picture, size: Pair) -> list[Picture]:
    """Cut a picture into tiles, row by row."""
    width, height = size
    return [
        picture.crop((left, top, left + width, top + height))
        for top in range(0, picture.height, height)
        for left in range(0, picture.width, width)
    ]


def join(tiles: Sequence[Picture], columns: int, gap: int = 0) -> Picture:
    """Lay tiles out row by row, `gap` pixels apart."""
    across, down = (length + gap for length in tiles[0].size)
    rows = -(-len(tiles) // columns)
    picture = Image.new("P", (columns * across - gap, rows * down - gap), CLEAR)
    for index, tile in enumerate(tiles):
        picture.paste(tile, (index % columns * across, index // columns * down))
    return picture


def overlay(picture: Picture, stamp: Picture, corner: Pair) -> None:
    """Draw the pixels of `stamp` that are not clear onto `picture`."""
    opaque = bytes(0 if pixel == CLEAR else 255 for pixel in stamp.tobytes())
    picture.paste(stamp, corner, Image.frombytes("L", stamp.size, opaque))
