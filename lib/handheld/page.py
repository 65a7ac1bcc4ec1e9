"""A screen's drawing, in stage units. What is added later lies on top."""

from displayio import Group

from handheld.lettering import wrap, write
from handheld.stage import GOLD, INK, PAPER, SAND, WINE, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from displayio import TileGrid
    from vectorio import Rectangle

    from handheld.console import Console
    from handheld.stage import Stage

    Part = TypeVar("Part", TileGrid, Rectangle)

_WALLPAPER = 28


class Page:
    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.group = Group(scale=stage.scale)

    def move(self, part: "Part", x: int, y: int) -> "Part":
        x, y = self.stage.pixels(x), self.stage.pixels(y)
        if part.x != x or part.y != y:
            part.x, part.y = x, y
        return part

    def add(self, part: "Part", x: int, y: int) -> "Part":
        self.group.append(self.move(part, x, y))
        return part

    def trim(self, parts: int) -> None:
        """Take away all but the first so many parts."""
        while len(self.group) > parts:
            self.group.pop()

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> "Rectangle":
        stage = self.stage
        left, top = stage.pixels(x), stage.pixels(y)
        # A Group's scale moves a Rectangle, but does not enlarge it.
        width = (stage.pixels(x + width) - left) * stage.scale
        height = (stage.pixels(y + height) - top) * stage.scale
        box = stage.rectangle(left, top, width, height, colour)
        self.group.append(box)
        return box

    def field(
        self, x: int, y: int, columns: int, colour: int = PAPER, tiny: bool = False, rows: int = 1
    ) -> "TileGrid":
        """Room for text that `write` fills in. A letter is 6 by 10 units, or 4 by 6 if tiny."""
        sheet = self.stage.tiny if tiny else self.stage.font
        return self.add(sheet.grid(self.stage.ink(colour), columns, rows), x, y)

    def text(
        self, x: int, y: int, text: str, colour: int = PAPER, tiny: bool = False
    ) -> "TileGrid":
        lines = text.split("\n")
        grid = self.field(x, y, max([len(line) for line in lines]) or 1, colour, tiny, len(lines))
        for row, line in enumerate(lines):
            write(grid, line, row)
        return grid

    def centred(self, y: int, text: str, colour: int = PAPER, tiny: bool = False) -> int:
        """Wrap text across the page, and return the y below it."""
        for line in wrap(text, 39 if tiny else 26):
            self.text(80 - len(line) * (2 if tiny else 3), y, line, colour, tiny)
            y += 7 if tiny else 10
        return y

    def icons(self, x: int, y: int, icons: list[int]) -> "TileGrid":
        """A row of icons, 10 units square."""
        grid = self.stage.icons.grid(self.stage.palette, len(icons))
        for at, icon in enumerate(icons):
            grid[at] = icon
        return self.add(grid, x, y)

    def picture(self, x: int, y: int, picture: int, frame: int = 0) -> Sheet:
        """A picture 32 units square, which `load` changes. A frame lies just outside it."""
        if frame:
            self.box(x - 1, y - 1, 34, 34, frame)
        sheet = Sheet(self.stage.folder + "cards", True)
        sheet.load(picture)
        self.add(sheet.grid(self.stage.palette), x, y)
        return sheet


class Dialog(Page):
    """A whole screen, shown at once: a title, a footer, and 100 units from `top` between them."""

    def __init__(self, console: "Console", title: str, footer: str) -> None:
        stage = console.stage
        super().__init__(stage)
        stage.display.root_group = self.group
        self._console = console
        self.top = (stage.height - 96) // 2
        self.add(stage.icons.grid(stage.palette, 16, (stage.height + 9) // 10, _WALLPAPER), 0, 0)
        if title:
            self.box(0, 0, 160, 11, WINE)
            self.box(0, 11, 160, 1, GOLD)
            self.centred(1, title)
        self.box(0, stage.height - 8, 160, 8, INK)
        self._footer = self.field(2, stage.height - 6, 39, SAND, True)
        self._footer_text = ""
        self.footer(footer)

    def footer(self, text: str) -> None:
        if text != self._footer_text:
            self._footer_text = text
            write(self._footer, self._console.name_buttons(text))
