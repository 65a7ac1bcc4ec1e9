"""Reads the save and the owner's names for the cards, and says what is wrong with either."""

from engine.save.layout import DAMAGED
from engine.save.opening import open_record
from handheld.art import TORN_ENVELOPE
from handheld.kit import notice
from handheld.kit.wording import Wording
from handheld.lobby.renaming import Renaming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

say = Wording("notices")


def show(console: "Console") -> "Screen[None]":
    complaints = read_all(console)
    if console.save.fault:
        text = say.one("save_faults", console.save.fault - DAMAGED)
        yield from notice.tell(console.stage, say("save_title"), TORN_ENVELOPE, text)
    for picture, text in complaints:
        yield from notice.tell(console.stage, say("name_title"), picture, text)


def read_all(console: "Console") -> list[tuple[int, str]]:
    """Returns a complaint for each name that cannot be used, with the card's picture."""
    open_record(console.save, console.device.memory)
    console.apply_settings()
    renaming = Renaming()
    console.card_names = renaming.names
    console.renamed = renaming.renamed()
    return renaming.complaints
