"""The curtain that hides one person's secrets until the next has the device."""

from handheld.buttons import BUTTON, START
from handheld.page import Dialog
from handheld.stage import GOLD, SAND
from handheld.words import HAND_OVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table


def show(table: "Table", seat: int) -> "Screen[None]":
    name = table.seat_name(seat)
    page = Dialog(table.console, "Pass to " + name, "{Start}:I am " + name)
    page.picture(42, page.top + 16, HAND_OVER)
    page.picture(86, page.top + 16, table.setup.pawns[seat], GOLD)
    page.centred(page.top + 60, "Everyone else, look away.", SAND)
    page.centred(page.top + 74, table.console.name_buttons(name + ", press {Start}."))
    # Start answers no question, so a press too many cannot lift the curtain.
    while (yield BUTTON) != START:
        pass
