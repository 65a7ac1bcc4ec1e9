"""Rows of a name and a value. Left and right change the value."""

from handheld.kit.colours import GOLD
from handheld.kit.layout import ALIGN_RIGHT, GAP, LETTER
from handheld.kit.lettering import Field
from handheld.kit.menu import Menu
from handheld.lobby.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.kit.layout import Region
    from handheld.kit.page import Page

_VALUE_LETTERS = 10
_COLUMNS = 5  # the name has the first three, and the value the rest
_VALUE_COLUMN = 3


class OptionList(Menu):
    """`names` are drawn already, as labels or as lettering. `values` has a field for each row."""

    def __init__(self, page: "Page", region: "Region", names: "list[Any]", at: int = 0) -> None:
        pitch = region.height // len(names) // 2 * 2  # even, so that it is whole pixels
        super().__init__(
            page, region.centre(region.width - 2 * GAP, pitch * len(names)), len(names), at
        )
        cells = self.after_pointer(0)
        cells.width = _COLUMNS * ((cells.width - LETTER * _VALUE_LETTERS) // _VALUE_COLUMN)
        cells.height = pitch * len(names)
        grid = Grid(page, cells, _COLUMNS, len(names))
        self.values = []
        for row, name in enumerate(names):
            value = page.stage.font.grid(page.stage.ink(GOLD), _VALUE_LETTERS)
            self.values.append(Field(value, ALIGN_RIGHT))
            grid.put(name, 0, row)
            grid.put(value, _VALUE_COLUMN, row)
        grid.finish()
