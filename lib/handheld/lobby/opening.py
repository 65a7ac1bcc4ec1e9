"""Opening the save: at power-on, for a case, and again after an error."""

from engine.save.layout import DAMAGED, MENDED, NEWER
from engine.save.opening import open_record
from engine.save.roster import known_names
from handheld.art import LENS, TORN_ENVELOPE
from handheld.console import CardNames
from handheld.errands import NEW_CASE, TAKE_DOWN, TITLE
from handheld.kit.wording import Wording
from handheld.lobby.renaming import Renaming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_KEYS = {DAMAGED: "save_damaged", NEWER: "save_newer", MENDED: "save_mended"}


def show(console: "Console", errand: int) -> "Screen[None]":
    """Says what is wrong with the save, or with the owner's names, if that is news."""
    complaints = _open_save(console)
    if errand == TITLE or not (complaints or console.save.fault):
        return
    from handheld.kit import notice

    say = Wording("notices")
    if console.save.fault:
        text = say(_KEYS[console.save.fault])
        yield from notice.tell(console.stage, say("save_title"), TORN_ENVELOPE, text)
    for picture, text in complaints:
        yield from notice.tell(console.stage, say("name_title"), picture, text)


def open_case(console: "Console", errand: int, details: bytes) -> bool:
    """Get ready for the case that a note asks for. False if the save has changed meanwhile."""
    _open_save(console)
    if errand == TAKE_DOWN:
        from engine.save import shelf

        shelf.swap(console.save)
    if errand != NEW_CASE:
        return console.save.is_open
    from handheld import handover

    console.is_new_case = handover.begin_packed(console.save, details)
    console.apply_settings()
    console.stage.provide_for("".join(known_names(console.save)))
    return console.is_new_case


def after_error(console: "Console", is_short_of_memory: bool) -> "Screen[bool]":
    """Says that there was one, and offers the last save. True to continue its case."""
    console.save.fault = DAMAGED  # in case this fails too, with the record half read
    console.keeper.load()
    _open_save(console)
    from handheld.kit import notice

    say = Wording("notices")
    text = say("out_of_memory" if is_short_of_memory else "error")
    choices = say.each(("leave", "last_save") if console.save.is_open else ("leave",))
    return bool((yield from notice.ask(console.stage, say("mishap_title"), LENS, text, choices)))


def _open_save(console: "Console") -> list[tuple[int, str]]:
    """Returns a complaint for each name that cannot be used, with the card's picture."""
    open_record(console.save)
    console.apply_settings()
    renaming = Renaming()
    names = renaming.names
    console.names = CardNames(names, renaming.short_names(), renaming.renamed())
    console.stage.provide_for("".join(names + known_names(console.save)))
    return renaming.complaints
