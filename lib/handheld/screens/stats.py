"""Cases won and finished, by game and level."""

from engine.save import CLASSIC, PERSON, RIVALS
from handheld.buttons import BUTTON, A, B
from handheld.page import Dialog
from handheld.stage import GOLD, PAPER, SAND, SLATE
from handheld.words import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console


def show(console: "Console") -> "Screen[None]":
    page = Dialog(console, "Stats", "{B}:Back")
    top = page.top
    page.box(4, top + 16, 152, 1, SLATE)
    for level, name in enumerate(LEVELS + ("Friends",)):
        page.text(4, top + 21 + 13 * level, name, SAND)
    for game, name, right in ((CLASSIC, "Classic", 102), (RIVALS, "Rivals", 157)):
        page.text(right - 6 * len(name), top + 5, name, GOLD)
        for level in range(PERSON + 1):
            played, won = console.save.stats(game, level)
            text = f"{won}/{played}" if level != PERSON and played else str(played or "-")
            tiny = len(text) > 8
            x = right - len(text) * (4 if tiny else 6)
            page.text(x, top + 21 + 13 * level + 3 * tiny, text, PAPER if played else SLATE, tiny)
    page.centred(top + 86, "Cases won / finished\nWith friends: cases finished", SAND, True)
    while not (yield BUTTON) & (A | B):
        pass
