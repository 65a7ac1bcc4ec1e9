"""The title screen. It ends when a case is ready in the save."""

from handheld import __version__
from handheld.loader import visit
from handheld.page import Dialog
from handheld.stage import SAND, Sheet
from handheld.widgets.label_menu import label_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console

_ITEMS = ("Continue", "Classic", "Rivals", "How to Play", "Stats", "Settings")
_SCREENS = ("", "classic_setup", "rivals_setup", "howto", "stats", "settings")


def show(console: "Console") -> "Screen[None]":
    item = 0
    while True:
        item = yield from _choose(console, item)
        if not item or (yield from visit(_SCREENS[item], console)):
            return


def _choose(console: "Console", item: int) -> "Screen[int]":
    page = Dialog(console, "", "{A}:Choose")
    page.text(158 - 4 * len(__version__), console.stage.height - 6, __version__, SAND, True)
    spare = page.top - 12
    _draw(page, "logo", 4, 3 + spare // 2)
    _draw(page, "scene", 3, 38 + spare)
    yield 0  # the labels take as long again
    first = 0 if console.save.is_open else 1
    menu = label_menu(page, 80, 39 + spare + 6 * first, _ITEMS[first:])
    menu.select(max(item - first, 0))
    return first + (yield from menu.choose(False))


def _draw(page: Dialog, name: str, x: int, y: int) -> None:
    """A large picture comes in strips, as the heap may have no gap for the whole."""
    strip = strips = 0
    while strip <= strips:
        sheet = Sheet(page.stage.folder + name, True)
        sheet.load(strip)
        page.add(sheet.grid(page.stage.palette), x, y).y += strip * sheet.height
        strip, strips = strip + 1, sheet.depth - 1
