"""Menus outside a case, as Adafruit's labels in a layout. A case has no room for the libraries."""

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.linear_layout import LinearLayout

from handheld.menu_list import MenuList
from handheld.stage import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.page import Page
    from handheld.stage import Sheet


class _SheetFont:
    """The font sheet as a label wants it. It is its own glyph: a label uses each at once."""

    ascent = descent = dx = 0

    def __init__(self, sheet: "Sheet") -> None:
        self.bitmap = sheet.bitmap
        self.width = self.shift_x = sheet.width
        self.height = sheet.height
        self.dy = -sheet.height  # hung from the top of its line

    def get_bounding_box(self) -> tuple[int, int]:
        return self.width, self.height

    def get_glyph(self, code: int) -> "_SheetFont":
        self.tile_index = code - 32
        return self


def label_menu(page: "Page", x: int, y: int, items: "list[str] | tuple[str, ...]") -> MenuList:
    stage = page.stage
    menu = MenuList(page, x, y, 6 * max([len(item) for item in items]) + 11, len(items), 12)
    font = _SheetFont(stage.font)
    layout = LinearLayout(stage.pixels(x + 8), stage.pixels(y), padding=stage.pixels(2))
    for item in items:
        layout.add_content(Label(font, text=item, color=stage.rgb(PAPER)))  # type: ignore[arg-type]
    page.group.append(layout)
    return menu
