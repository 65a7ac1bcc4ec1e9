"""Said once, when a case has filled the save."""

from handheld.art import OPEN_ENVELOPE
from handheld.kit import notice
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage

say = Wording("notices")


def show(stage: "Stage") -> "Screen[None]":
    return notice.tell(stage, say("too_long_title"), OPEN_ENVELOPE, say("too_long"))
