"""The display as a stage 160 units wide, and the sheets of art that every screen draws from."""

import struct

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

import handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

ASSETS = handheld.__file__[: handheld.__file__.rindex("__init__")] + "assets/"

# The palette, as art/palette.txt has it.
INK = 1
NIGHT = 2
OAK = 4
SAND = 5
PAPER = 6
SLATE = 7
SILVER = 8
GOLD = 10
WINE = 14

_DEFLATED = 0x80  # in the header of a sheet, whose format is in art/README.md


class Sheet:
    """A .pix file's tiles. One that is `stacked` keeps just one of them in memory."""

    def __init__(self, name: str, stacked: bool = False) -> None:
        self.name = name
        with open(ASSETS + name + ".pix", "rb") as file:
            width, height, self.width, self.height, self._bits = struct.unpack(
                "<HHBBB", file.read(7)
            )
        self.bitmap = Bitmap(width, self.height, 1 << (self._bits & ~_DEFLATED))
        self.depth = height // self.height
        self._tile = -1
        if not stacked:
            self.load(0)

    def load(self, tile: int) -> None:
        if tile == self._tile:
            return
        self._tile = tile
        with open(ASSETS + self.name + ".pix", "rb") as file:
            if self._bits & _DEFLATED:
                import io
                import zlib

                file.seek(7 + 2 * tile)
                start, end = struct.unpack("<HH", file.read(4))
                file.seek(start)
                rows = io.BytesIO(zlib.decompress(file.read(end - start)))
                bitmaptools.readinto(self.bitmap, rows, self._bits ^ _DEFLATED, 1, True)
            else:
                file.seek(7 + tile * self.height * ((self.width * self._bits + 7) // 8))
                bitmaptools.readinto(self.bitmap, file, self._bits, 1, True)

    def grid(self, palette: Palette, columns: int = 1, rows: int = 1, tile: int = 0) -> TileGrid:
        return TileGrid(
            self.bitmap,
            pixel_shader=palette,
            width=columns,
            height=rows,
            tile_width=self.width,
            tile_height=self.height,
            default_tile=tile,
        )


class Stage:
    """A unit is a pixel, times `scale` on a large display; between those, the art is larger."""

    def __init__(self, display: "BusDisplay") -> None:
        self.display = display
        halves = min(display.width // 80, display.height // 60)  # half-pixels in a unit
        self.scale = halves // 2
        self._halves = 3 if halves == 3 else 2
        self.height = self.units(display.height)
        self.folder = "large/" if halves == 3 else "small/"
        # The largest block that the game needs: later the heap may have no gap for it.
        self.mansion = self.board_tiles("mansion", 24, 25, (5, 7, 9))
        self.font = Sheet(self.folder + "font")
        self.tiny = Sheet(self.folder + "tiny")
        self.icons = Sheet(self.folder + "icons")
        self.palette = Palette(16)
        with open(ASSETS + "palette.bin", "rb") as file:
            for colour in range(16):
                self.palette[colour] = file.read(3)
        self.palette.make_transparent(0)
        self._inks: dict[int, Palette] = {}

    def largest_square(self, columns: int, rows: int) -> int:
        """In pixels, for a board that leaves a quarter of the width to the bar beside it."""
        return min(self.display.width * 3 // 4 // columns, self.display.height // rows)

    def board_tiles(self, name: str, columns: int, rows: int, sizes: tuple[int, ...]) -> Sheet:
        """Of the sizes that a board is drawn in, the one that best fills the display."""
        largest = self.largest_square(columns, rows)
        _, size = max([(largest // size * size, size) for size in sizes])
        return Sheet(f"boards/{name}-{size}")

    def blank(self) -> None:
        """Let go of what is displayed. Nothing flickers, as the next screen comes first."""
        self.display.root_group = Group()

    def pixels(self, units: int) -> int:
        """Before `scale`, which the screen's Group applies."""
        return units * self._halves // 2

    def units(self, display_pixels: int) -> int:
        return display_pixels * 2 // (self._halves * self.scale)

    def rectangle(self, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
        box = Rectangle(pixel_shader=self.palette, width=width, height=height, x=x, y=y)
        box.color_index = colour
        return box

    def rgb(self, colour: int) -> int:
        return self.palette[colour] or 0

    def ink(self, colour: int) -> Palette:
        """The palette for lettering in one colour."""
        if colour not in self._inks:
            self._inks[colour] = palette = Palette(2)
            palette.make_transparent(0)
            palette[1] = self.rgb(colour)
        return self._inks[colour]
