"""The questions that both games' set-ups ask."""

from handheld.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B
from handheld.lettering import POINTER, wrap, write
from handheld.page import Dialog
from handheld.stage import GOLD, INK, SAND, SLATE
from handheld.widgets import notice
from handheld.widgets.label_menu import label_menu
from handheld.words import ENVELOPE, NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console

LEVEL_BLURBS = (
    "A beginner, who notes little but the cards that are shown.",
    "Keeps a tidy notepad, and learns from other turns.",
    "Draws every conclusion, and asks sharp questions.",
    "Reads your questions, weighs the odds, and dares to guess.",
)
_TITLES = ("Miss", "Colonel", "Mrs", "Reverend", "Mrs", "Professor")
_FOOTER = "{A}:Choose  {B}:Back"


def may_replace_save(console: "Console") -> "Screen[bool]":
    if not (console.save.is_open or console.save.fault):
        return True
    text = "A new case will replace the saved one. Go on?"
    if console.save.fault:
        text = "A new case will replace the save that could not be read. Go on?"
    return (yield from notice.ask(console, "New Case", ENVELOPE, text, ("No", "Yes"))) == 1


def pick_suspect(console: "Console", title: str, taken: int = -1) -> "Screen[int]":
    """A suspect other than `taken`, or -1 for B."""
    page = Dialog(console, title, _FOOTER)
    suspects = [suspect for suspect in range(6) if suspect != taken]
    corners = [(21 + at % 3 * 43, page.top + 6 + at // 3 * 40) for at in range(len(suspects))]
    frame = page.box(0, 0, 38, 38, GOLD)
    for (x, y), suspect in zip(corners, suspects):
        page.picture(x, y, suspect, INK)
    name = page.field(0, 0, 18, GOLD)
    at = 0
    while True:
        page.move(frame, corners[at][0] - 3, corners[at][1] - 3)
        text = f"{POINTER} {_TITLES[suspects[at]]} {NAMES[suspects[at]]}"
        write(page.move(name, 77 - 3 * len(text), page.top + 86), text)
        button = yield BUTTON
        if button & (A | B):
            return suspects[at] if button == A else -1
        if button & (LEFT | RIGHT):
            at = (at + (1 if button == RIGHT else -1)) % len(suspects)
        elif button & (UP | DOWN):
            at = min((at + 3) % 6, len(suspects) - 1)


def pick_item(
    console: "Console", title: str, items: tuple[str, ...], blurbs: tuple[str, ...], at: int = 0
) -> "Screen[int]":
    """A row of a menu that explains itself, or -1 for B."""
    page = Dialog(console, title, _FOOTER)
    width = 6 * max([len(item) for item in items]) + 11
    menu = label_menu(page, 80 - width // 2, page.top + 34 - 6 * len(items), items)
    menu.select(at)
    page.box(8, page.top + 65, 144, 1, SLATE)
    blurb = page.field(5, page.top + 68, 25, SAND, rows=3)
    while True:
        for row, line in enumerate((wrap(blurbs[menu.at], 25) + ["", ""])[:3]):
            write(blurb, line.center(25), row)
        button = yield BUTTON
        if button & (A | B):
            return menu.at if button == A else -1
        menu.follow(button)
