"""A picture and a few words, with or without choices under them."""

from handheld.kit.buttons import A, wait_for
from handheld.kit.layout import GAP, LETTER, LINE, PICTURE, ROW
from handheld.kit.lettering import wrap
from handheld.kit.menu import BACK, text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage

say = Wording("kit")


def tell(stage: "Stage", title: str, picture: int, text: str) -> "Screen[None]":
    page = Dialog(stage, title, say("notice_footer"))
    picture_row, text_row = page.body.inset(GAP).spread(PICTURE, height(page, text))
    page.picture(picture_row, picture)
    page.text(text_row, text)
    yield from wait_for(A)


def ask(stage: "Stage", title: str, picture: int, text: str, items: list[str]) -> "Screen[int]":
    """The choice made. B makes the first, so that one should be the safest."""
    page = Dialog(stage, title, say("choice_footer", first=items[0]))
    rows = page.body.inset(GAP).spread(PICTURE, height(page, text), ROW * len(items))
    page.picture(rows[0], picture)
    page.text(rows[1], text)
    choice = yield from text_menu(page, rows[2], items).choose()
    return 0 if choice == BACK else choice


def confirm(stage: "Stage", title: str, picture: int, question: str) -> "Screen[bool]":
    return bool((yield from ask(stage, title, picture, question, [say("no"), say("yes")])))


def height(page: Dialog, text: str) -> int:
    return LINE * len(wrap(text, page.body.inset(GAP).width // LETTER))
