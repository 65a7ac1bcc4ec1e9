"""A suggestion or an accusation in three lines: who asked what, who passed, and who showed."""

from engine.journal import ACCUSED
from engine.protocol import NOBODY
from handheld.lettering import SIDEWAYS
from handheld.stage import GOLD, INK, OAK, SILVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.page import Page

HEIGHT = 33


def draw_band(page: "Page", y: int, height: int = HEIGHT) -> None:
    page.box(0, y, 160, height, OAK)
    page.box(0, y + 1, 160, height - 2, INK)


def draw_question(
    page: "Page", y: int, table: "Table", asker: int, cards: int, verb: str = "asks"
) -> None:
    names = table.names(cards)
    page.text(2, y + 1, f"{table.seat_name(asker)} {verb}: {names[0]},\n" + ", ".join(names[1:]))


def draw_answer(
    page: "Page", y: int, table: "Table", asker: int, answerer: int, shown: int
) -> None:
    if answerer == ACCUSED:
        page.text(2, y + 22, "A wrong accusation", GOLD)
        return
    if answerer == NOBODY and table.game.SEATS == 2:
        page.text(2, y + 22, table.seat_name(1 - asker) + " passes", GOLD)
        return
    x = 2
    passers = table.passers(asker, answerer)
    if passers:
        page.icons(x, y + 21, [table.head(seat) for seat in passers])
        x += 10 * len(passers) + 2
        page.text(x, y + 24, "pass" if len(passers) > 1 else "passes", SILVER, True)
        x += 20 if len(passers) > 1 else 28
    text = ("Nobody" if answerer == NOBODY else table.seat_name(answerer)) + " shows"
    if shown:
        card = table.names(shown)[0]
        text += " " + card
        if x + 6 * len(text) > 160:
            page.icons(x, y + 21, [table.head(answerer)])
            x += 11
            text = "shows " + card if x + 6 * len(card) < 124 else SIDEWAYS[1] + card
    page.text(x, y + 22, text, GOLD)
