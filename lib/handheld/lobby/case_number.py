"""Entering a case number, a digit at a time."""

from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import GOLD, INK, SAND, WINE
from handheld.kit.layout import GAP, LETTER, LINE, ROW
from handheld.kit.lettering import DOWN_ARROW, UP_ARROW
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage

_DIGITS = 6

say = Wording("case_number")


def show(stage: "Stage", number: int) -> "Screen[int]":
    """The new number, or the old one for B. 0 asks for a random case."""
    page = Dialog(stage, say("title"), say("footer"))
    top, middle, bottom = page.body.spread(2 * LINE, 3 * ROW + 2 * GAP, LINE)
    page.text(top, say("purpose"))
    page.text(bottom, say("zeros"), SAND)
    dial = middle.centre(ROW * _DIGITS, middle.height)
    above, below = dial.cut_top(ROW).columns(_DIGITS), dial.cut_bottom(ROW).columns(_DIGITS)
    cells = dial.columns(_DIGITS)
    page.box(dial.inset(-GAP), INK)
    cursor = page.box(cells[0], WINE)
    up = page.add(page.lettering(UP_ARROW, GOLD), above[0])
    down = page.add(page.lettering(DOWN_ARROW, GOLD), below[0])
    fields = [page.field(cell.centre(LETTER, LINE)) for cell in cells]
    digits = [int(digit) for digit in f"{number:06d}"]
    at = 0
    while True:
        for field, digit in zip(fields, digits):
            field.show(str(digit))
        page.move(cursor, cells[at])
        page.move(up, above[at].centre(LETTER, LINE))
        page.move(down, below[at].centre(LETTER, LINE))
        button = yield BUTTON
        if button == A:
            return int("".join([str(digit) for digit in digits]))
        if button == B:
            return number
        at = (at + step(button, LEFT, RIGHT)) % _DIGITS
        digits[at] = (digits[at] + step(button, DOWN, UP)) % 10
