"""A column of choices, with a bar and a pointer on the selected one."""

from handheld.buttons import BUTTON, DOWN, UP, A, B
from handheld.lettering import POINTER
from handheld.stage import GOLD, PAPER, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.page import Page


class MenuList:
    """`at` is the selected row. Whoever makes it draws the rows, or calls `label`."""

    def __init__(
        self, page: "Page", x: int, y: int, width: int, rows: int, pitch: int, tiny: bool = False
    ) -> None:
        self._page = page
        self._corner = (x, y)
        self._rows = rows
        self._pitch = pitch
        self._tiny = tiny
        self.bar = page.box(x, y, width, min(pitch, 7 if tiny else 10), WINE)
        self.pointer = page.text(x, y, POINTER, GOLD, tiny)
        self.select(0)

    def label(self, items: "list[str] | tuple[str, ...]") -> "MenuList":
        x, y = self._corner
        for item in items:
            self._page.text(x + (5 if self._tiny else 8), y + self._tiny, item, PAPER, self._tiny)
            y += self._pitch
        return self

    def select(self, row: int) -> None:
        self.at = row % self._rows
        x, y = self._corner
        y += self.at * self._pitch
        self._page.move(self.bar, x, y)
        self._page.move(self.pointer, x + 1, y + self._tiny)

    def follow(self, button: int) -> None:
        if button & (UP | DOWN):
            self.select(self.at + (1 if button == DOWN else -1))

    def choose(self, may_leave: bool = True) -> "Screen[int]":
        """The chosen row, or -1 for B."""
        while True:
            button = yield BUTTON
            self.follow(button)
            if button == A:
                return self.at
            if button == B and may_leave:
                return -1


def centred_menu(
    page: "Page", y: int, items: "list[str] | tuple[str, ...]", pitch: int
) -> MenuList:
    width = 6 * max([len(item) for item in items]) + 16
    return MenuList(page, 80 - width // 2, y, width, len(items), pitch).label(items)
