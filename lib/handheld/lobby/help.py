"""How to Play: a reference in pictures, and a way into the guided case."""

from handheld import art
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, SELECT, UP, A, B, step
from handheld.kit.colours import PAPER, SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, LINE, PICTURE
from handheld.kit.menu import BACK, text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.stage import Stage

_ICON = 100  # added to an icon's number, to tell it from a picture's
_ROWS = 3  # on a page
_TOPICS = ("classic", "rivals", "notepad", "buttons", "stars")
# By topic, what stands beside each of its rows.
_PICTURES = {
    "classic": (
        art.SEALED_ENVELOPE,
        art.DICE,
        art.STUDY,
        art.LENS,
        art.CARD_BACK,
        art.OPEN_ENVELOPE,
    ),
    "rivals": (
        art.SEALED_ENVELOPE,
        art.DICE,
        art.FIRST_LOCATION_PICTURE,
        art.CARD_BACK,
        art.BODY_OUTLINE,
        art.OWL_PORTRAIT,
    ),
    "notepad": (
        _ICON + art.PRINT_CROSS,
        _ICON + art.PRINT_TICK,
        _ICON + art.PRINT_GUILTY,
        art.CARD_BACK,
        _ICON + art.PEN_TICK,
        _ICON + art.PEN_RING,
    ),
    "buttons": (art.HAND_OVER, art.NOTEPAD, art.DICE, art.LENS, art.SEALED_ENVELOPE, art.HAND_OVER),
    "stars": (_ICON + art.STAR,) * 3,
}

say = Wording("help")


def show(console: "Console", is_in_case: bool = False) -> "Screen[bool]":
    """True if the guided case is chosen."""
    items = say.each(_TOPICS if is_in_case else _TOPICS + ("first_case",))
    topic = 0
    while (topic := (yield from pick(console.stage, items, topic))) != BACK:
        if topic == len(_TOPICS):
            return True
        yield from _read(console.stage, _TOPICS[topic])
    return False


def pick(stage: "Stage", items: list[str], at: int) -> "Screen[int]":
    page = Dialog(stage, say("title"), say("topics_footer"))
    top, bottom = page.body.spread(PICTURE, (LINE + 1) * len(items))
    page.picture(top, art.LENS)
    return (yield from text_menu(page, bottom, items, at).choose())


def _read(stage: "Stage", key: str) -> "Screen[None]":
    ending = "" if stage.device.buttons & SELECT else "_without_select"
    opener, menu = say("opener" + ending), say("menu" + ending)
    pages = len(_PICTURES[key]) // _ROWS
    at = 0
    while True:
        page = Dialog(stage, say("title"), say("page_footer", page=at + 1, pages=pages))
        for number, row in enumerate(page.body.inset(1).rows(_ROWS), _ROWS * at):
            draw(page, row.cut_left(PICTURE + 2 * GAP), _PICTURES[key][number])
            text = say(f"{key}_{number + 1}", opener=opener, menu=menu)
            colour = SAND if number % _ROWS == 1 else PAPER  # or the rows would run together
            row.cut_bottom(1)
            page.text(row, text, colour, ALIGN_LEFT)
        button = yield BUTTON
        if button == B or (button == A and at == pages - 1):
            return
        at = (at + step(button, LEFT | UP, A | RIGHT | DOWN)) % pages


def draw(page: Dialog, region: "Region", picture: int) -> None:
    if picture < _ICON:
        page.picture(region, picture)
        return
    icon = picture - _ICON
    if icon != art.STAR:  # the notepad's marks are on its paper
        page.box(region.centre(PICTURE - 2 * GAP, PICTURE - 2 * GAP), PAPER)
    page.icons(region, [icon])
    page.enlarge(region.centre(2 * ICON, 2 * ICON))
