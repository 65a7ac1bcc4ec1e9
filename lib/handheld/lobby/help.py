"""How to Play. Each page of a topic is a picture's number, a heading and its text."""

from handheld.art import CARD_BACK, LENS
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, SELECT, UP, A, B, step
from handheld.kit.colours import GOLD, OAK
from handheld.kit.layout import FRAMED, GAP, LETTER, LINE, PICTURE, ROW
from handheld.kit.lettering import wrap
from handheld.kit.menu import BACK, text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.lobby.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage

_TOPICS = ("classic", "rivals", "notepad", "buttons")
# A page is a grid of lines. The picture has the first column of the first few.
_MOST_LINES = 9
_LINES_BY_PICTURE = 4
_COLUMNS = 4

say = Wording("help")


def show(console: "Console") -> "Screen[None]":
    topic = 0
    while (topic := (yield from _pick_topic(console.stage, topic))) != BACK:
        yield from _read(console.stage, Wording("help_" + _TOPICS[topic]))


def _pick_topic(stage: "Stage", topic: int) -> "Screen[int]":
    page = Dialog(stage, say("title"), say("topics_footer"))
    top, bottom = page.body.spread(PICTURE, ROW * len(_TOPICS))
    page.picture(top, LENS)
    return (yield from text_menu(page, bottom, say.all("topics"), topic).choose())


def _read(stage: "Stage", topic: Wording) -> "Screen[None]":
    keys = topic("pages").split()
    has_select = stage.device.buttons & SELECT
    opener = say("select_opens" if has_select else "start_opens")
    menu = say("start_menu" if has_select else "notepad_menu")
    at = 0
    while True:
        page = Dialog(stage, say("title"), say("page_footer", page=at + 1, pages=len(keys)))
        picture, heading, text = topic.all(keys[at], opener=opener, menu=menu)
        _draw(page, int(picture), heading, text)
        button = yield BUTTON
        if button == B or (button == A and at == len(keys) - 1):
            return
        at = (at + step(button, LEFT | UP, A | RIGHT | DOWN)) % len(keys)


def _draw(page: Dialog, picture: int, heading: str, text: str) -> None:
    """It is lettering, because this screen also opens during a case, with no room for labels."""
    body = page.body.inset(GAP)
    narrow = (body.width - body.width // _COLUMNS) // LETTER
    beside = wrap(text, narrow)[: _LINES_BY_PICTURE - 1]
    rest = text[len(" ".join(beside)) :].lstrip()
    lines = beside + wrap(rest, body.width // LETTER)
    rows = 1 + len(lines)  # the heading is the first
    region = body.centre(body.width, rows * min(body.height // _MOST_LINES, ROW))
    corner = region.inset(0).cut_top(_LINES_BY_PICTURE * LINE).cut_left(FRAMED)
    page.picture(corner, picture, OAK if picture <= CARD_BACK else 0)
    grid = Grid(page, region, _COLUMNS, rows)
    grid.put(page.lettering(heading, GOLD), 1, 0)
    for row, line in enumerate(lines, 1):
        if line:
            grid.put(page.lettering(line), 1 if row < _LINES_BY_PICTURE else 0, row)
    grid.finish()
