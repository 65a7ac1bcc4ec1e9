"""When no person is left in, the computers can finish in front of them or out of sight."""

from handheld.art import LENS
from handheld.kit import notice
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

_SKIP = 1

say = Wording("notices")


def show(table: "Table") -> "Screen[bool]":
    """True to skip to the end."""
    text = say("all_out" if table.is_shared else "you_are_out")
    stage, choices = table.console.stage, say.all("retired_choices")
    return (yield from notice.ask(stage, say("retired_title"), LENS, text, choices)) == _SKIP
