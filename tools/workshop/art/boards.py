"""Compiling a board: its distinct tiles, the map that arranges them, and its pieces."""

from collections.abc import Iterator
from pathlib import Path

from workshop.art import MAPS, pix
from workshop.art.interface import ICON_HEADS, ICON_WEAPONS
from workshop.art.plan import Painter
from workshop.art.sources import (
    ArtError,
    Pair,
    Picture,
    read_pictures,
    read_sheet,
)

MOST_TILES = 255
ROOMS = "KBCDILOHS"  # the map's letters, in card order

_NAMED_ROOMS = [
    "kitchen",
    "ballroom",
    "conservatory",
    "dining",
    "billiard",
    "library",
    "lounge",
    "hall",
    "study",
]
_WALL = "#"
_STEP_THROUGH_DOOR = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}
_LIT = "lit-"  # before the name of the stamp that it stands in for
_FIRST_TOKEN = 8  # in the parlour's pieces, after the footstep, the cursor and six pawns


def compile_mansion(sources: Path, marks: str, size: int) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of the classic board's four files."""
    folder = sources / "boards" / f"mansion-{size}"
    rows = _read_map("classic")
    stamps = _read_stamps(folder, marks)
    unlit, lit = _paint(
        rows, size, stamps, marks, [folder.with_name("mansion.txt"), folder / "plan.txt"]
    )
    if missing := [room for room in ROOMS if room not in unlit.slots]:
        raise ArtError(folder / "plan.txt", None, f"has no slots for room {missing[0]}")
    slots = bytes(place for room in ROOMS for corner in unlit.slots[room] for place in corner)
    corridors = [square for square, mark in _open_squares(rows).items() if mark not in ROOMS]
    lit_picture = _light(unlit.picture, lit.picture, corridors + _doorways(rows), size)
    pieces = read_pictures(folder / "pieces.txt", marks, (size + 2, size + 2), 15)
    yield from _files(folder, size, unlit.picture, lit_picture, pieces, slots)
    if missing := [room for room in _NAMED_ROOMS if f"{room}-name" not in unlit.inked]:
        raise ArtError(folder / "plan.txt", None, f"does not put {missing[0]}-name")
    boxes = [unlit.inked[f"{room}-name"] for room in _NAMED_ROOMS]
    yield f"boards/{folder.name}.names", bytes(number for box in boxes for number in box)


def compile_parlour(
    sources: Path, marks: str, size: int, icons: list[Picture]
) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of the Rivals board's three files. Its tokens are the icons."""
    folder = sources / "boards" / f"parlour-{size}"
    rows = _read_map("rivals")
    stamps = _read_stamps(folder, marks)
    unlit, lit = _paint(rows, size, stamps, marks, [folder.with_name("parlour.txt")])
    lit_picture = _light(unlit.picture, lit.picture, list(_open_squares(rows)), size)
    pieces = read_pictures(folder / "pieces.txt", marks, (size + 2, size + 2), 11)
    pieces[_FIRST_TOKEN:_FIRST_TOKEN] = [
        icon.crop((-1, -1, size + 1, size + 1)) for icon in icons[ICON_WEAPONS] + icons[ICON_HEADS]
    ]
    return _files(folder, size, unlit.picture, lit_picture, pieces, b"")


def _read_map(name: str) -> list[str]:
    return (MAPS / f"{name}.txt").read_text(encoding="ascii").split()


def _open_squares(rows: list[str]) -> dict[Pair, str]:
    """The mark of each square that is not a wall."""
    return {
        (column, row): mark
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark != _WALL
    }


def _doorways(rows: list[str]) -> list[Pair]:
    """The squares just inside the rooms' doors."""
    doorways = []
    for (column, row), mark in _open_squares(rows).items():
        if mark in _STEP_THROUGH_DOOR:
            across, down = _STEP_THROUGH_DOOR[mark]
            doorways.append((column + across, row + down))
    return doorways


def _read_stamps(folder: Path, marks: str) -> dict[str, Picture]:
    path = folder / "stamps.txt"
    stamps = {tile.name: tile for tile in read_sheet(path, marks)}
    for name, tile in stamps.items():
        if name.removeprefix(_LIT) not in stamps:
            raise ArtError(path, tile.line, f"{name!r} has no unlit stamp to stand in for")
    return {name: tile.picture for name, tile in stamps.items()}


def _paint(
    rows: list[str], size: int, stamps: dict[str, Picture], marks: str, plans: list[Path]
) -> tuple[Painter, Painter]:
    """Follow the plans twice: as they stand, and with each stamp's lit version, if it has one."""
    lit_stamps = {name: stamps.get(_LIT + name, stamp) for name, stamp in stamps.items()}
    unlit, lit = Painter(rows, size, stamps, marks), Painter(rows, size, lit_stamps, marks)
    for plan in plans:
        unlit.follow(plan)
        lit.follow(plan)
    return unlit, lit


def _light(unlit: Picture, lit: Picture, destinations: list[Pair], size: int) -> Picture:
    """The board with only these squares lit, so that no other square costs a second tile."""
    picture = unlit.copy()
    for column, row in destinations:
        box = column * size, row * size, (column + 1) * size, (row + 1) * size
        picture.paste(lit.crop(box), box)
    return picture


def _files(
    folder: Path,
    size: int,
    unlit: Picture,
    lit: Picture,
    pieces: list[Picture],
    slots: bytes,
) -> Iterator[tuple[str, bytes]]:
    unlit_squares, lit_squares = pix.cut(unlit, (size, size)), pix.cut(lit, (size, size))
    tiles = {tile.tobytes(): tile for tile in unlit_squares + lit_squares}
    if len(tiles) > MOST_TILES:
        raise ArtError(folder, None, f"needs {len(tiles)} distinct tiles; {MOST_TILES} are allowed")
    order = list(tiles)

    def numbers(squares: list[Picture]) -> bytes:
        return bytes(order.index(square.tobytes()) for square in squares)

    name = f"boards/{folder.name}"
    yield f"{name}.pix", pix.encode(list(tiles.values()))
    yield f"{name}.map", numbers(unlit_squares) + slots + numbers(lit_squares)
    yield f"{name}-pieces.pix", pix.encode(pieces)
