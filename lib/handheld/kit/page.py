"""A screen's drawing. Each part is put in a region, and what is added later lies on top.

A screen keeps a part only to hand it back to the page, which moves, hides or changes it.
"""

from displayio import Group

from handheld.kit.colours import GOLD, NIGHT, PAPER, RED, SAND, WINE
from handheld.kit.layout import (
    ALIGN_CENTRE,
    ALIGN_LEFT,
    FRAMED,
    GAP,
    ICON,
    LETTER,
    LINE,
    PICTURE,
    TINY_LETTER,
    TINY_LINE,
    Region,
)
from handheld.kit.lettering import Field, wrap, write
from handheld.kit.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from displayio import TileGrid
    from vectorio import Rectangle

    from handheld.kit.stage import Stage

    Box = Rectangle
    Part = TypeVar("Part", TileGrid, Rectangle, Group)

TITLE_HEIGHT = LINE + 1
FOOTER_HEIGHT = TINY_LINE + GAP
_BATTERY_WIDTH = 5
_BATTERY_HEIGHT = 8
BATTERY_ROOM = _BATTERY_WIDTH + 2 * GAP


class Page:
    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.group = Group(scale=stage.scale)

    def show(self) -> None:
        self.stage.show(self, self.group)

    def move(self, part: "Part", region: Region) -> "Part":
        """Put a part at a region's top left corner."""
        x, y = self.stage.pixels(region.x), self.stage.pixels(region.y)
        if part.x != x or part.y != y:  # or it would be drawn again for nothing
            part.x, part.y = x, y
        return part

    def add(self, part: "Part", region: Region) -> "Part":
        self.group.append(part)
        return self.move(part, region)

    def reveal(self, part: "Part", is_on: bool) -> None:
        if part.hidden == is_on:  # or it would be drawn again for nothing
            part.hidden = not is_on

    def enlarge(self, region: Region) -> None:
        """Draw the latest part at twice its size, from a region's top left corner."""
        part = self.group.pop()
        part.x = part.y = 0
        doubled = Group(scale=2)
        doubled.append(part)
        self.add(doubled, region)

    def count(self) -> int:
        """How many parts it has."""
        return len(self.group)

    def trim(self, parts: int) -> None:
        """Take away all but the first so many parts."""
        while len(self.group) > parts:
            self.group.pop()

    def recolour(self, box: "Rectangle", colour: int) -> None:
        if box.color_index != colour:
            box.color_index = colour

    def box(self, region: Region, colour: int) -> "Rectangle":
        return self.add(self.stage.rectangle(region, colour), region)

    def lettering(self, line: str, colour: int = PAPER, tiny: bool = False) -> "TileGrid":
        """One line of text, which is not on the page yet."""
        sheet = self.stage.tiny if tiny else self.stage.font
        grid = sheet.grid(self.stage.ink(colour), len(line))
        write(grid, line)
        return grid

    def text(
        self,
        region: Region,
        text: str,
        colour: int = PAPER,
        align: int = ALIGN_CENTRE,
        tiny: bool = False,
    ) -> None:
        """Wrap text to the region's width, and set it halfway down."""
        stage = self.stage
        _, letter, pitch = self.font(tiny)
        lines = wrap(text, region.width // letter)
        y = region.y + (region.height - pitch * len(lines) + 1) // 2
        for line in lines:
            if line:
                grid = self.lettering(line, colour, tiny)
                grid.x = stage.pixels(region.x + (region.width - letter * len(line)) * align // 2)
                grid.y = stage.pixels(y)
                self.group.append(grid)
            y += pitch

    def field(
        self, region: Region, colour: int = PAPER, align: int = ALIGN_CENTRE, tiny: bool = False
    ) -> Field:
        """As many whole letters and lines as the region holds, for text that changes."""
        sheet, letter, _ = self.font(tiny)
        line = TINY_LINE if tiny else LINE
        columns, rows = region.width // letter, max(region.height // line, 1)
        grid = sheet.grid(self.stage.ink(colour), columns, rows)
        return Field(self.add(grid, region.centre(columns * letter, rows * line)), align)

    def icons(self, region: Region, icons: list[int]) -> "TileGrid":
        """A row of icons, in the middle of the region."""
        grid = self.stage.icons.grid(self.stage.palette, len(icons))
        self.change_icons(grid, icons)
        return self.add(grid, region.centre(ICON * len(icons), ICON))

    def change_icons(self, row: "TileGrid", icons: list[int]) -> None:
        for at, icon in enumerate(icons):
            if row[at] != icon:
                row[at] = icon

    def picture(self, region: Region, picture: int, frame: int = 0, is_dim: bool = False) -> Sheet:
        """A picture in the middle of the region. The result's `load` changes it for another."""
        if frame:
            self.box(region.centre(FRAMED, FRAMED), frame)
        sheet = Sheet(self.stage.folder + "cards", picture)
        self.strip(region.centre(PICTURE, PICTURE), sheet, is_dim)
        return sheet

    def strip(self, region: Region, sheet: Sheet, is_dim: bool = False) -> None:
        """A sheet's one tile, at a region's top left corner."""
        self.add(sheet.grid(self.stage.dimmed_palette() if is_dim else self.stage.palette), region)

    def font(self, tiny: bool) -> tuple[Sheet, int, int]:
        """The sheet, the width of a letter, and the distance between lines."""
        if tiny:
            return self.stage.tiny, TINY_LETTER, TINY_LINE + 1
        return self.stage.font, LETTER, LINE


class Dialog(Page):
    """A whole screen: a title, a `footer` that says what the buttons do, and the `body` between."""

    def __init__(self, stage: "Stage", title: str, footer: str = "") -> None:
        super().__init__(stage)
        self.show()
        self.body = stage.whole()
        foot = self.body.cut_bottom(FOOTER_HEIGHT)
        if title:
            head = self.body.cut_top(TITLE_HEIGHT)
            self.box(head, WINE)
            self.box(self.body.cut_top(1), GOLD)
            self.text(head, title)
            self.warn_of_battery(head.cut_right(BATTERY_ROOM))
        # The body is left black, which a display draws three times as fast as any colour.
        self.box(foot, NIGHT)
        foot.cut_top(GAP)
        self.footer = self.field(foot.inset(GAP), SAND, ALIGN_LEFT, tiny=True)
        self.footer.show(footer)

    def warn_of_battery(self, region: Region) -> None:
        """While it is low, a small one that is nearly empty stands in a corner."""
        if self.stage.device.is_battery_low():
            cell = region.centre(_BATTERY_WIDTH, _BATTERY_HEIGHT)
            self.box(cell.cut_top(1).inset(1), SAND)
            self.box(cell, SAND)
            self.box(cell.inset(1, 1), NIGHT)
            self.box(cell.inset(1, 1).cut_bottom(1), RED)
