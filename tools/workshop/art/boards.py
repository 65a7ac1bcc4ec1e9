"""Compiling a board: its distinct tiles, the map that arranges them, and its pieces."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from workshop.art import MAPS, pix
from workshop.art.interface import ICON_HEADS, ICON_WEAPONS
from workshop.art.plan import Painter
from workshop.art.sources import CLEAR, ArtError, Picture, read_pictures, read_sheet, require_size

MOST_TILES = 200
ROOMS = "KBCDILOHS"  # the map's letters, in card order


def compile_mansion(sources: Path, marks: str, size: int) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of the classic board's three files."""
    folder = sources / "boards" / f"mansion-{size}"
    painter, tiles = _paint(folder, MAPS / "classic.txt", size, marks)
    painter.follow(folder / "plan.txt")
    if missing := [room for room in ROOMS if room not in painter.slots]:
        raise ArtError(folder / "plan.txt", None, f"has no slots for room {missing[0]}")
    slots = bytes(place for room in ROOMS for corner in painter.slots[room] for place in corner)
    pieces = read_pictures(folder / "pieces.txt", marks, (size + 2, size + 2), 14)
    return _files(folder, painter.picture, tiles, pieces, slots)


def compile_parlour(
    sources: Path, marks: str, size: int, icons: list[Picture]
) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of the Rivals board's three files. Its tokens are the icons."""
    folder = sources / "boards" / f"parlour-{size}"
    painter, tiles = _paint(folder, MAPS / "rivals.txt", size, marks)
    pieces = read_pictures(folder / "pieces.txt", marks, (size + 2, size + 2), 8)
    for icon in icons[ICON_WEAPONS] + icons[ICON_HEADS]:
        pieces.append(icon.crop((-1, -1, size + 1, size + 1)))
    return _files(folder, painter.picture, tiles, pieces, b"")


def _paint(folder: Path, board_map: Path, size: int, marks: str) -> tuple[Painter, list[Picture]]:
    """Follow the plan that a board's sizes share; also return the clear and highlight tiles."""
    path = folder / "stamps.txt"
    stamps = {tile.name: tile for tile in read_sheet(path, marks)}
    if "highlight" not in stamps:
        raise ArtError(path, None, "has no tile named 'highlight'")
    require_size(path, stamps["highlight"], (size, size))
    pictures = {name: tile.picture for name, tile in stamps.items()}
    painter = Painter(board_map.read_text(encoding="ascii").split(), size, pictures, marks)
    painter.follow(folder.with_name(folder.name.partition("-")[0] + ".txt"))
    return painter, [Image.new("P", (size, size), CLEAR), pictures["highlight"]]


def _files(
    folder: Path, picture: Picture, first_tiles: list[Picture], pieces: list[Picture], slots: bytes
) -> Iterator[tuple[str, bytes]]:
    squares = pix.cut(picture, first_tiles[0].size)
    tiles = {tile.tobytes(): tile for tile in first_tiles + squares}
    if len(tiles) > MOST_TILES:
        raise ArtError(folder, None, f"needs {len(tiles)} distinct tiles; {MOST_TILES} are allowed")
    order = list(tiles)
    name = f"boards/{folder.name}"
    yield f"{name}.pix", pix.encode(list(tiles.values()))
    yield f"{name}.map", bytes(order.index(square.tobytes()) for square in squares) + slots
    yield f"{name}-pieces.pix", pix.encode(pieces)
