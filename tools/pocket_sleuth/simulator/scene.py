"""What a display shows, as plain values: its tree of groups, flattened, bottom layer first."""

import struct
from array import array
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pocket_sleuth.simulator.fakes.graphics import blinka

Colours = tuple[int | None, ...]  # None is transparent


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Sheet(NamedTuple):
    """A bitmap, cut into tiles. `name` and `offset` say where in which file it was read."""

    name: str
    offset: int
    width: int
    height: int
    bits: int
    words: bytes
    tile_width: int
    tile_height: int


class Grid(NamedTuple):
    left: int
    top: int
    scale: int
    columns: int
    tiles: bytes
    sheet: Sheet
    colours: Colours
    is_upside_down: bool = False

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """The left and top of each cell on the screen, and its tile."""
        across, down = self.sheet.tile_width * self.scale, self.sheet.tile_height * self.scale
        for index, tile in enumerate(self.tiles):
            row, column = divmod(index, self.columns)
            yield self.left + column * across, self.top + row * down, tile


class Block(NamedTuple):
    box: Box
    colour: int


Scene = tuple[Grid | Block, ...]


def capture(root: Any) -> Scene:
    return tuple(part for leaf in leaves(root) for part in _pictured(*leaf))


def leaves(
    layer: Any, left: int = 0, top: int = 0, scale: int = 1
) -> Iterator[tuple[Any, int, int, int]]:
    """Each visible grid or shape, with its left, top and scale on the screen."""
    if layer is None or layer.hidden:
        return
    left += layer.x * scale
    top += layer.y * scale
    if isinstance(layer, blinka.Group):
        # Not `layer.scale`: a label answers with that of the group inside it.
        for child in layer._layers:
            yield from leaves(child, left, top, scale * layer._scale)
    else:
        yield layer, left, top, scale


def _pictured(layer: Any, left: int, top: int, scale: int) -> Iterator[Grid | Block]:
    if isinstance(layer, blinka.TileGrid):
        if layer.flip_x or layer.transpose_xy or (layer.flip_y and layer.height > 1):
            raise NotImplementedError("the simulator can only flip one row of tiles, downwards")
        tiles = bytes(layer._tiles)
        yield Grid(
            left, top, scale, layer.width, tiles, _sheet(layer), _colours(layer), layer.flip_y
        )
    elif (colour := _colours(layer)[layer.color_index]) is not None:
        # As on a board, a group's scale moves a vectorio shape but does not enlarge it.
        yield Block(Box(left, top, left + layer.width, top + layer.height), colour)


def _sheet(grid: Any) -> Sheet:
    bitmap = grid.bitmap
    name, offset = bitmap.origin or ("", 0)
    pixels = bitmap.width, bitmap.height, bitmap._bits_per_value, bitmap._data.tobytes()
    return Sheet(name, offset, *pixels, grid.tile_width, grid.tile_height)


def _colours(layer: Any) -> Colours:
    return tuple(
        [None if entry.transparent else entry.rgb888 for entry in layer.pixel_shader._colors]
    )


@lru_cache(maxsize=256)
def tile_pixels(sheet: Sheet) -> list[bytes]:
    """Each tile's palette indices, a byte a pixel."""
    if sheet.bits > 4:
        raise NotImplementedError("the simulator draws bitmaps of up to 16 colours")
    words = array("L", sheet.words)
    packed = struct.pack(f">{len(words)}L", *words)
    pixels = b"".join(map(_unpacked(sheet.bits).__getitem__, packed))
    stride = len(pixels) // sheet.height
    return [
        b"".join(
            pixels[start : start + sheet.tile_width]
            for start in range(top * stride + left, (top + sheet.tile_height) * stride, stride)
        )
        for top in range(0, sheet.height, sheet.tile_height)
        for left in range(0, sheet.width, sheet.tile_width)
    ]


@lru_cache
def _unpacked(bits: int) -> list[bytes]:
    """The pixels in each value of a byte."""
    shifts = range(8 - bits, -1, -bits)
    return [bytes(byte >> shift & (1 << bits) - 1 for shift in shifts) for byte in range(256)]
