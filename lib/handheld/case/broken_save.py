"""Said when a saved answer turns out to be against the rules. The case goes on from before it."""

from engine.save.opening import keep_answers
from handheld.art import TORN_ENVELOPE
from handheld.kit import notice
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

say = Wording("notices")


def show(console: "Console", sound_answers: int) -> "Screen[None]":
    keep_answers(console.save, sound_answers)
    return notice.tell(console.stage, say("save_title"), TORN_ENVELOPE, say("save_cut_short"))
