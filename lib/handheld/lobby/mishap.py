"""After an unexpected error: say so, and offer the last save."""

from handheld.art import LENS
from handheld.kit import notice
from handheld.lobby.opening import read_all, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_LAST_SAVE = 1


def show(console: "Console", is_out_of_memory: bool) -> "Screen[bool]":
    """True to continue the saved case."""
    read_all(console)
    text = say("out_of_memory" if is_out_of_memory else "error")
    choices = say.all("mishap_choices")
    if not console.save.is_open:
        del choices[_LAST_SAVE]
    choice = yield from notice.ask(console.stage, say("mishap_title"), LENS, text, choices)
    return choice == _LAST_SAVE
