"""Reading the palette and the sheets. A picture is a Pillow image of palette indices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

Picture = Image.Image
Pair = tuple[int, int]

COLOURS = 16
CLEAR = 0
INK = 1


class ArtError(Exception):
    """A fault in a source, told as `file:line: what is wrong`."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(f"{path}:{line}: {problem}" if line else f"{path}: {problem}")


@dataclass(frozen=True)
class Palette:
    """The colours' marks in index order, and three bytes of RGB for each."""

    marks: str
    rgb: bytes


@dataclass(frozen=True)
class Tile:
    """A named picture, and the line on which it starts."""

    name: str
    line: int
    picture: Picture


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield each line that is neither blank nor a comment, with its number."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise ArtError(path, None, f"cannot be read: {error.strerror}") from error
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line and not line.startswith("#"):
            yield number, line


def read_palette(path: Path) -> Palette:
    """Read one line of `mark name rrggbb` for each colour."""
    marks, rgb = "", b""
    for number, line in numbered_lines(path):
        colour = re.fullmatch(r"([a-zA-Z.])\s+\S+\s+([0-9a-fA-F]{6})", line)
        if not colour:
            raise ArtError(path, number, "expected a letter, a name and a colour: k ink 1a1218")
        if colour[1] in marks:
            raise ArtError(path, number, f"the mark {colour[1]!r} is taken")
        marks += colour[1]
        rgb += bytes.fromhex(colour[2])
    if len(marks) != COLOURS:
        raise ArtError(path, None, f"has {len(marks)} colours, not {COLOURS}")
    return Palette(marks, rgb)


def read_sheet(path: Path, marks: str) -> list[Tile]:
    """Read a sheet's tiles in order. They may differ in size."""
    bands: list[list[tuple[int, str]]] = []
    for number, line in numbered_lines(path):
        if line.startswith("="):
            bands.append([])
        elif not bands:
            raise ArtError(path, number, "pixels come before any '= name' line")
        bands[-1].append((number, line))
    return [tile for band in bands for tile in _read_band(path, band, marks)]


def read_pictures(path: Path, marks: str, size: Pair, count: int) -> list[Picture]:
    """Read a sheet that must hold `count` tiles of one size."""
    tiles = read_sheet(path, marks)
    for tile in tiles:
        require_size(path, tile, size)
    if len(tiles) != count:
        raise ArtError(path, None, f"has {len(tiles)} tiles, not {count}")
    return [tile.picture for tile in tiles]


def require_size(path: Path, tile: Tile, size: Pair) -> None:
    """Refuse a tile of any other size."""
    if tile.picture.size != size:
        found, wanted = ("{}x{}".format(*pair) for pair in (tile.picture.size, size))
        raise ArtError(path, tile.line, f"{tile.name!r} is {found}, not {wanted}")


def _read_band(path: Path, band: list[tuple[int, str]], marks: str) -> Iterator[Tile]:
    """Read a line of names and the tiles that stand side by side under it."""
    (start, heading), *lines = band
    names = [name.strip() for name in heading.split("=")[1:]]
    if not all(names) or not lines:
        raise ArtError(path, start, "a tile needs a name, and rows of pixels under it")
    columns: list[list[str]] = [[] for _ in names]
    for number, line in lines:
        rows = line.split()
        if len(rows) != len(names):
            raise ArtError(path, number, f"has rows for {len(rows)} tiles, not {len(names)}")
        for name, row, above in zip(names, rows, columns, strict=True):
            if strangers := [mark for mark in row if mark not in marks]:
                raise ArtError(path, number, f"{strangers[0]!r} is not one of the marks {marks}")
            if above and len(row) != len(above[0]):
                problem = f"this row of {name!r} is {len(row)} wide, not {len(above[0])}"
                raise ArtError(path, number, problem)
            above.append(row)
    for name, rows in zip(names, columns, strict=True):
        pixels = bytes(map(marks.index, "".join(rows)))
        yield Tile(name, start, Image.frombytes("P", (len(rows[0]), len(rows)), pixels))
