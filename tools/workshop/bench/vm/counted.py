"""The work whose instructions are counted. Each piece runs between two marks."""

import builtins
import gc
import os
import sys

from . import graphics
from .replay import Replay, supply_missing_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_REPEATS = 50

_plain_import = builtins.__import__
_loaded = [0]  # modules, in the piece of work that is being counted


def _counting_import(*arguments: "Any") -> "Any":
    """Loading a module costs a board far more than its instructions here: it is charged apart."""
    loaded, in_memory = _loaded[0], len(sys.modules)
    module = _plain_import(*arguments)
    _loaded[0] = loaded + len(sys.modules) - in_memory
    return module


def count(name: str, work: "Callable[..., Any]", *arguments: object) -> "Any":
    """Callgrind is told to report at each call of getcwd, which nothing else here uses."""
    calls = graphics.calls
    for kind in range(len(calls)):
        calls[kind] = 0
    _loaded[0] = 0
    os.getcwd()
    result = work(*arguments)
    os.getcwd()
    print(name, _loaded[0], *calls)
    return result


def script(path: str) -> None:
    supply_missing_modules()
    replay = Replay(path)
    builtins.__import__ = _counting_import  # type: ignore[assignment]
    gc.collect()
    count("frame", replay.boot)
    while replay.prepare():
        count("frame", replay.step)


def display_calls() -> None:
    """One probe for each kind in `graphics.calls`, in order. It runs on the real modules too."""
    import displayio
    import vectorio

    sheet, palette = displayio.Bitmap(60, 10, 2), displayio.Palette(2)
    group = displayio.Group()

    def new_grid() -> "displayio.TileGrid":
        return displayio.TileGrid(sheet, pixel_shader=palette, width=8, tile_width=6, x=1, y=1)

    def write_tile() -> None:
        grid[1] = 1

    def write_pair() -> None:
        grid[1, 0] = 1

    def write_property() -> None:
        grid.x = 1

    def write_colour() -> None:
        palette[1] = 1

    def link_twice() -> None:
        group.append(grid)
        group.pop()

    grid = new_grid()
    probes = (
        lambda: None,
        lambda: grid[1],
        write_tile,
        write_pair,
        lambda: grid.x,
        write_property,
        link_twice,
        write_colour,
        new_grid,
        lambda: displayio.Group(x=1),
        lambda: vectorio.Rectangle(pixel_shader=palette, width=1, height=1, x=1, y=1),
        lambda: displayio.Bitmap(32, 32, 16),
        lambda: displayio.Palette(2),
    )
    for probe in probes:
        gc.collect()
        count("probe", _repeat, probe)


def _repeat(probe: "Callable[[], object]") -> None:
    for _ in range(_REPEATS):
        probe()
