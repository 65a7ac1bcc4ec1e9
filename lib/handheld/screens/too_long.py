"""Said once, when a case has filled the save."""

from handheld.widgets import notice
from handheld.words import ENVELOPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table


def show(table: "Table") -> "Screen[None]":
    text = "The save is full. Play on, but saving, the log and the debrief stop here."
    return notice.tell(table.console, "A Very Long Case", ENVELOPE + 2, text)
