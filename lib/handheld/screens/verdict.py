"""An accusation, a moment's suspense, and the verdict if it is wrong. The envelope stays shut."""

from handheld import cues
from handheld.buttons import BUTTON, A
from handheld.page import Dialog
from handheld.stage import GOLD, SAND
from handheld.widgets.spread import draw_spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table


def show(table: "Table", seat: int, cards: int, is_right: bool) -> "Screen[None]":
    name = table.seat_name(seat)
    page = Dialog(table.console, name + " Accuses", "{A}:Skip")
    draw_spread(page, page.top + 6, table, cards)
    page.picture(11, page.top + 60, table.setup.pawns[seat], GOLD)
    table.console.sound(cues.SUSPENSE)
    if (yield 1600):
        while (yield 300):  # until the hurried presses stop
            pass
    if is_right:
        return
    table.console.sound(cues.WRONG)
    page.text(52, page.top + 60, "Wrong!", GOLD)
    if table.game.SEATS == 2 and table.game.verbs:
        page.text(52, page.top + 72, table.seat_name(1 - seat) + " gets one\nlast guess.", SAND)
    else:
        page.text(52, page.top + 72, name + " is out.", SAND)
    page.footer("{A}:OK")
    while (yield BUTTON) != A:
        pass
