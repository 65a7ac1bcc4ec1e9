"""Entering a case number, a digit at a time."""

from handheld.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B
from handheld.lettering import SIDEWAYS, UPDOWN, write
from handheld.page import Dialog
from handheld.stage import GOLD, INK, SAND, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console


def show(console: "Console", number: int) -> "Screen[int]":
    """The new number, or the old one for B. 0 asks for a random case."""
    page = Dialog(console, "Case Number", SIDEWAYS + UPDOWN + ":Change  {A}:Done  {B}:Back")
    top = page.top
    page.centred(top + 8, "The same number gives the same deal and dice.")
    page.centred(top + 80, "All zeros: a random case", SAND)
    page.box(41, top + 45, 78, 16, INK)
    frame = page.box(0, 0, 12, 16, WINE)
    arrows = [page.text(0, 0, arrow, GOLD) for arrow in UPDOWN]
    field = page.field(47, top + 48, 11)
    digits = [int(digit) for digit in f"{number:06d}"]
    at = 0
    while True:
        write(field, " ".join([str(digit) for digit in digits]))
        page.move(frame, 44 + 12 * at, top + 45)
        page.move(arrows[0], 47 + 12 * at, top + 34)
        page.move(arrows[1], 47 + 12 * at, top + 62)
        button = yield BUTTON
        if button & (A | B):
            return int("".join([str(digit) for digit in digits])) if button == A else number
        at = (at + (button == RIGHT) - (button == LEFT)) % 6
        digits[at] = (digits[at] + (button == UP) - (button == DOWN)) % 10
