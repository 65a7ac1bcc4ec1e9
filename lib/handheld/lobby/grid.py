"""Rows and columns on Adafruit's GridLayout, for labels, lettering and pictures alike."""

from adafruit_displayio_layout.layouts.grid_layout import GridLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.kit.layout import Region
    from handheld.kit.page import Page

TOP_LEFT = (0.0, 0.0)
TOP_RIGHT = (1.0, 0.0)


class Grid:
    def __init__(self, page: "Page", region: "Region", columns: int, rows: int) -> None:
        self._page = page
        width, height = page.stage.pixels(region.width), page.stage.pixels(region.height)
        self._layout = GridLayout(0, 0, width, height, (columns, rows))
        page.add(self._layout, region)

    def put(
        self, part: "Any", column: int, row: int, anchor: tuple[float, float] = TOP_LEFT
    ) -> None:
        """Only a label can have another anchor: the library takes a TileGrid's tiles for pixels."""
        self._layout.add_content(part, (column, row), (1, 1), anchor, layout_cells=False)

    def finish(self) -> None:
        self._layout.layout_cells()
