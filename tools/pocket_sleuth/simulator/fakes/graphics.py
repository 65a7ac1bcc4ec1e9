"""Blinka's `displayio` and `vectorio`, made as strict as a board's, and a quick `readinto`."""

import io
import struct
from array import array
from collections.abc import Callable
from functools import cache, wraps
from pathlib import PurePath
from typing import Any, BinaryIO

import displayio
import vectorio

from pocket_sleuth.simulator.fakes.deflated import inflated_strips

# The type checker sees CircuitPython's modules. Here they are Blinka's, whose insides we use.
blinka: Any = displayio
blinka._stop_background()


def readinto(
    bitmap: Any,
    file: BinaryIO,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:
    """Fill a bitmap from a .pix file, and note where from, so that it can be read as text."""
    layout = bits_per_pixel, element_size, reverse_pixels_in_element
    if layout != (bitmap._bits_per_value, 1, True) or bits_per_pixel > 4:
        raise NotImplementedError("the simulator reads only .pix rows, into a bitmap as deep")
    if isinstance(file, io.BytesIO):
        origin = inflated_strips()[file.getvalue()]
    else:
        origin = PurePath(file.name).stem, file.tell()
    row_size = (bitmap.width * bits_per_pixel + 7) // 8
    rows = [file.read(row_size) for _ in range(bitmap.height)]
    if len(rows[-1]) < row_size:
        raise EOFError
    padded = b"".join(row.ljust(4 * bitmap._stride, b"\0") for row in rows)
    bitmap._data = array("L", struct.unpack(f">{len(padded) // 4}L", padded))
    bitmap.origin = origin


def _check_range(name: str, value: int, limit: int, error: type[Exception] = ValueError) -> None:
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    if not 0 <= value < limit:
        raise error(f"{name} must be 0-{limit - 1}, not {value}")


def _check_cell(owner: Any, index: int | tuple[int, int]) -> None:
    if isinstance(index, tuple):
        _check_range("x", index[0], owner.width, IndexError)
        _check_range("y", index[1], owner.height, IndexError)
    else:
        _check_range("index", index, owner.width * owner.height, IndexError)


def _check_fill(bitmap: Any, value: int) -> None:
    _check_range("value", value, 1 << bitmap._bits_per_value)
    bitmap.origin = None


def _check_pixel(bitmap: Any, index: int | tuple[int, int], value: int) -> None:
    _check_cell(bitmap, index)
    _check_fill(bitmap, value)


def _check_tile(grid: Any, index: int | tuple[int, int], tile: int) -> None:
    _check_cell(grid, index)
    _check_range("tile", tile, min(grid._tiles_in_bitmap, 256))


def _check_grid(_grid: Any, _bitmap: Any, **options: Any) -> None:
    for name in ("x", "y", "width", "height", "tile_width", "tile_height", "default_tile"):
        _check_whole(options.get(name) or 0)


def _check_colour(palette: Any, index: int, _colour: object = None) -> None:
    _check_range("palette_index", index, len(palette))


def _check_whole(value: int) -> None:
    _check_range("a coordinate plus 32768", value + 32768, 65536)


def _check_rectangle(rectangle: Any) -> None:
    for value in (rectangle._x, rectangle._y, rectangle._width, rectangle._height):
        _check_whole(value)


def _check_joining(_group: Any, _index: int, layer: Any) -> None:
    if getattr(layer, "has_parent", False):
        raise ValueError("Layer already in a group")
    layer.has_parent = True


def _note_leaving(_group: Any, layer: Any) -> None:
    layer.has_parent = False


def _guard(owner: type, method_name: str, check: Callable[..., None]) -> None:
    method = getattr(owner, method_name)

    @wraps(method)
    def guarded(*arguments: Any, **options: Any) -> Any:
        check(*arguments, **options)
        return method(*arguments, **options)

    setattr(owner, method_name, guarded)


def _set_tile(grid: Any, x: int, y: int, tile: int) -> None:
    grid._tiles[y * grid._width_in_tiles + x] = tile


@cache
def tighten() -> None:
    """Make Blinka raise wherever CircuitPython does."""
    blinka.Bitmap.origin = None
    _guard(blinka.Bitmap, "__getitem__", _check_cell)
    _guard(blinka.Bitmap, "__setitem__", _check_pixel)
    _guard(blinka.Bitmap, "fill", _check_fill)
    _guard(blinka.TileGrid, "__init__", _check_grid)
    _guard(blinka.TileGrid, "__getitem__", _check_cell)
    _guard(blinka.TileGrid, "__setitem__", _check_tile)
    for name in ("__setitem__", "make_transparent", "make_opaque", "is_transparent"):
        _guard(blinka.Palette, name, _check_colour)
    _guard(blinka.Group, "insert", _check_joining)
    _guard(blinka.Group, "__setitem__", _check_joining)
    _guard(blinka.Group, "_removal_cleanup", _note_leaving)
    # Blinka tracks dirty areas for a display to collect. Ours reads the whole tree instead, so
    # they would only cost time and pile up.
    blinka.TileGrid._set_tile = _set_tile
    vectorio.Rectangle._shape_set_dirty = _check_rectangle  # type: ignore[attr-defined]
