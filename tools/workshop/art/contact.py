"""Contact sheets: the compiled art as enlarged PNG pictures, for looking at."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from workshop.art import pix
from workshop.art.sources import Picture

_WIDTH = 320
# Clear shows as a grey that is not in the palette, so that holes and ink both stand out.
_BACKDROP = bytes.fromhex("8a9494")


def write_contact_sheets(assets: dict[str, bytes], folder: Path, zoom: int) -> None:
    """Write one PNG into `folder` for each sheet and each board."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in _pictures(assets):
        picture.putpalette(_BACKDROP + assets["palette.bin"][3:])
        size = (picture.width * zoom, picture.height * zoom)
        picture.resize(size, Image.Resampling.NEAREST).save(folder / f"{name}.png")


def board_picture(assets: dict[str, bytes], name: str, *, lit: bool = False) -> Picture:
    """Put a board such as `boards/mansion-5` together, as the handheld does, or with all lit."""
    columns, rows = (24, 25) if "mansion" in name else (10, 10)
    tiles = pix.decode(assets[f"{name}.pix"])
    arrangement, squares = assets[f"{name}.map"], columns * rows
    numbers = arrangement[-squares:] if lit else arrangement[:squares]
    return pix.join([tiles[number] for number in numbers], columns)


def _pictures(assets: dict[str, bytes]) -> Iterator[tuple[str, Picture]]:
    for path, data in assets.items():
        if not path.endswith(".pix"):
            continue
        tiles = pix.decode(data)
        width, height = tiles[0].size
        name = path.removesuffix(".pix").replace("/", "-")
        if width > height:  # strips of one picture
            yield name, pix.join(tiles, 1)
        else:
            yield name, pix.join(tiles, min(len(tiles), _WIDTH // width), gap=1)
        if path.removesuffix(".pix") + ".map" in assets:
            yield f"{name}-whole", board_picture(assets, path.removesuffix(".pix"))
            yield f"{name}-lit", board_picture(assets, path.removesuffix(".pix"), lit=True)
