"""Said at power-on when the saved record cannot be used."""

from engine.save import NEWER
from handheld.widgets import notice
from handheld.words import ENVELOPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console


def show(console: "Console") -> "Screen[None]":
    why = "is from a newer version" if console.save.fault == NEWER else "is damaged"
    text = f"The save {why}. It is left as it is until you start a new case."
    return notice.tell(console, "Cannot Read the Save", ENVELOPE + 1, text)
