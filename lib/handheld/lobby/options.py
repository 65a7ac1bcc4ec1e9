"""Lists of named values, and the blurbs under them. They use no labels, so a case can open one."""

from handheld.kit.buttons import BUTTON, GLANCE
from handheld.kit.colours import GOLD
from handheld.kit.layout import ALIGN_RIGHT, GAP, LETTER
from handheld.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.lettering import Field
    from handheld.kit.page import Page

_VALUE_LETTERS = 10


class OptionList(Menu):
    """Rows of a name, and a field in `values`."""

    def __init__(self, page: "Page", region: "Region", names: list[str], at: int = 0) -> None:
        pitch = region.height // len(names) // 2 * 2  # even, so that it is whole pixels
        rows = region.centre(region.width - 2 * GAP, pitch * len(names))
        super().__init__(page, rows, len(names), at)
        self.values = []
        for number, name in enumerate(names):
            row = self.after_pointer(number)
            page.add(page.lettering(name), row)
            row.cut_right(1)
            self.values.append(
                page.field(row.cut_right(LETTER * _VALUE_LETTERS), GOLD, ALIGN_RIGHT)
            )


def explain(field: "Field", text: str, wait: int = BUTTON) -> "Screen[int]":
    """Wait for a button. The cursor's move is drawn first, and then the slower blurb."""
    button = (yield GLANCE) if field.text and field.text != text else 0
    if button:
        return button
    field.show(text)
    return (yield wait)
