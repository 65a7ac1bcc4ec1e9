"""Rows of a name and a value. Left and right change the value."""

from handheld.buttons import BUTTON, LEFT, RIGHT, A, B
from handheld.lettering import write
from handheld.menu_list import MenuList
from handheld.stage import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.page import Page


class OptionList(MenuList):
    def __init__(self, page: "Page", y: int, names: list[str], pitch: int) -> None:
        super().__init__(page, 2, y, 156, len(names), pitch)
        self.label(names)
        self._shown = [""] * len(names)
        self._values = [page.field(95, y + row * pitch, 10, GOLD) for row in range(len(names))]

    def show_value(self, row: int, value: str) -> None:
        if value != self._shown[row]:
            self._shown[row] = value
            write(self._values[row], " " * (10 - len(value)) + value)

    def change(self) -> "Screen[int]":
        """The button that asks for a change to the selected row, B, or 0 when the row moved."""
        button = yield BUTTON
        self.follow(button)
        return button & (LEFT | RIGHT | A | B)
