"""After an unexpected error: say so, and offer the last save."""

from handheld.widgets import notice
from handheld.words import LENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console


def show(console: "Console", out_of_memory: bool) -> "Screen[bool]":
    """True to continue the saved case."""
    text = "The memory ran out." if out_of_memory else "The game met an error."
    text += " The serial console has the details."
    choices = ("Title", "Last Save") if console.save.is_open else ("Title",)
    return (yield from notice.ask(console, "Something Went Wrong", LENS, text, choices)) == 1
