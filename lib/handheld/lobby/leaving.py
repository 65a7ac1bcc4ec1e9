"""Shown while a case loads. It also replaces the lobby's last screen, and so frees its labels."""

from handheld.kit.buttons import BUSY
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage

say = Wording("notices")


def show(stage: "Stage") -> "Screen[None]":
    page = Dialog(stage, "")
    page.text(page.body, say("opening_case"))
    yield BUSY
