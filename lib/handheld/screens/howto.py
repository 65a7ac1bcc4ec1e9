"""How to Play. Each line of a topic's file is a page: picture|title|text."""

from handheld.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B
from handheld.lettering import CROSS, DOT, SIDEWAYS, TICK, UPDOWN, wrap
from handheld.menu_list import centred_menu
from handheld.page import Dialog
from handheld.stage import ASSETS, GOLD, OAK
from handheld.words import CARD_BACK, LENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console

_TOPICS = ("Classic", "Rivals", "Notepad", "Buttons")


def show(console: "Console") -> "Screen[None]":
    topic = 0
    while (topic := (yield from _pick_topic(console, topic))) >= 0:
        with open(ASSETS + "text/" + _TOPICS[topic].lower() + ".txt") as file:
            pages = [line.strip() for line in file]
        at = 0
        while True:
            _draw(console, pages[at], f"{at + 1}/{len(pages)}")
            button = yield BUTTON
            if button == B or (button == A and at == len(pages) - 1):
                break
            at = (at + bool(button & (A | RIGHT | DOWN)) - bool(button & (LEFT | UP))) % len(pages)


def _pick_topic(console: "Console", topic: int) -> "Screen[int]":
    page = Dialog(console, "How to Play", "{A}:Read  {B}:Back")
    page.picture(64, page.top + 6, LENS)
    menu = centred_menu(page, page.top + 45, _TOPICS, 12)
    menu.select(topic)
    return (yield from menu.choose())


def _draw(console: "Console", source: str, count: str) -> None:
    picture, heading, text = source.split("|")
    if not console.device.labels[3]:
        text = text.replace("{Select}", "The menu")
    text = console.name_buttons(text)
    for code, sign in (("<x>", CROSS), ("<v>", TICK), ("<.>", DOT), ("<^>", UPDOWN[0])):
        text = text.replace(code, sign)
    page = Dialog(console, "How to Play", SIDEWAYS + ":Page " + count + "  {A}:Next  {B}:Back")
    top = page.top
    page.picture(4, top + 4, int(picture), OAK if int(picture) <= CARD_BACK else 0)
    page.text(42, top + 3, heading, GOLD)
    beside = "\n".join(wrap(text, 19)[:3])
    page.text(42, top + 14, beside)
    page.text(3, top + 44, "\n".join(wrap(text[len(beside) + 1 :], 26)))
