"""The curtain that hides one person's secrets until the next has the device."""

from handheld.art import HAND_OVER
from handheld.kit.buttons import START, wait_for
from handheld.kit.colours import GOLD, SAND
from handheld.kit.layout import FRAMED, LINE
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

say = Wording("curtain")


def show(table: "Table", seat: int) -> "Screen[None]":
    name = table.cast.seat_name(seat)
    page = Dialog(table.console.stage, say("title", name=name), say("footer", name=name))
    top, middle, bottom = page.body.spread(FRAMED, LINE, LINE)
    left, right = top.centre(top.width // 2 + LINE, FRAMED).columns(2)
    page.picture(left, HAND_OVER)
    page.picture(right, table.cast.portrait(seat), GOLD)
    page.text(middle, say("look_away"), SAND)
    page.text(bottom, say("lift", name=name))
    # Start answers no question, so a press too many cannot lift the curtain.
    yield from wait_for(START)
    page.footer.show(say("thinking"))  # seen only if the Assistant has deductions to make
