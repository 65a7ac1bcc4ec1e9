"""The display as a stage measured in units, with the sheets that every screen draws from."""

from displayio import Group, Palette
from vectorio import Rectangle

from handheld.kit.colours import CLEAR, PALETTE_SIZE
from handheld.kit.layout import Region
from handheld.kit.sheet import ASSETS, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.device import Device


class Stage:
    """Screens are laid out in units, so that they look alike on every display."""

    def __init__(self, device: "Device", look: tuple[str, int, int]) -> None:
        """`look` is a folder of art, the half-pixels of that art in a unit, and its zoom."""
        self.device = device
        self.display = device.display
        self.folder, self.halves, self.scale = look
        self.font = Sheet(self.folder + "font")
        self.tiny = Sheet(self.folder + "tiny")
        self.icons = Sheet(self.folder + "icons")
        self.palette = Palette(PALETTE_SIZE)
        with open(ASSETS + "palette.bin", "rb") as file:
            for colour in range(PALETTE_SIZE):
                self.palette[colour] = file.read(3)
        self.palette.make_transparent(CLEAR)
        self.inks: dict[int, Palette] = {}

    def whole(self) -> Region:
        return Region(0, 0, self.units(self.display.width), self.units(self.display.height))

    def show(self, group: Group) -> None:
        self.device.poll()  # halfway between loading a screen and drawing it
        self.display.root_group = group

    def blank(self) -> None:
        """Let go of what is displayed. Nothing flickers, as the next screen comes first."""
        self.show(Group())

    def pixels(self, units: int) -> int:
        """Before `scale`, which a page's Group applies."""
        return units * self.halves // 2

    def units(self, display_pixels: int) -> int:
        return display_pixels * 2 // (self.halves * self.scale)

    def rectangle(self, region: Region, colour: int) -> Rectangle:
        left = self.pixels(region.x)
        top = self.pixels(region.y)
        # A Group's scale moves a Rectangle, but does not enlarge it.
        width = (self.pixels(region.x + region.width) - left) * self.scale
        height = (self.pixels(region.y + region.height) - top) * self.scale
        box = Rectangle(pixel_shader=self.palette, width=width, height=height, x=left, y=top)
        box.color_index = colour
        return box

    def rgb(self, colour: int) -> int:
        return self.palette[colour] or 0

    def ink(self, colour: int) -> Palette:
        """The palette for lettering in one colour."""
        if colour not in self.inks:
            self.inks[colour] = palette = Palette(2)
            palette.make_transparent(CLEAR)
            palette[1] = self.rgb(colour)
        return self.inks[colour]
