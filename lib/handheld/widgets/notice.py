"""A picture and a few words, with or without choices under them."""

from handheld.buttons import BUTTON, A
from handheld.menu_list import centred_menu
from handheld.page import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console


def tell(console: "Console", title: str, picture: int, text: str) -> "Screen[None]":
    page = Dialog(console, title, "{A}:OK")
    page.picture(64, page.top + 6, picture)
    page.centred(page.top + 45, text)
    while (yield BUTTON) != A:
        pass


def ask(
    console: "Console", title: str, picture: int, text: str, choices: tuple[str, ...]
) -> "Screen[int]":
    """The choice made. B makes the first, so that one should be the safest."""
    page = Dialog(console, title, "{A}:Choose  {B}:" + choices[0])
    page.picture(64, page.top + 2, picture)
    below = page.centred(page.top + 37, text)
    return max(0, (yield from centred_menu(page, below + 5, choices, 12).choose()))
