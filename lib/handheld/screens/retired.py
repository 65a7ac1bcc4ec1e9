"""When no person is left in, the computers can finish in front of them or out of sight."""

from handheld.widgets import notice
from handheld.words import LENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table


def show(table: "Table") -> "Screen[bool]":
    """True to skip to the end."""
    text = ("You are all out" if table.is_shared else "You are out") + ", but the case goes on."
    choices = ("Watch", "Skip to the End")
    return (yield from notice.ask(table.console, "Off the Case", LENS, text, choices)) == 1
