"""Card Shown: the answer to a person's own suggestion."""

from engine.cards import members
from engine.journal import unpack
from engine.protocol import NOBODY
from handheld import cues
from handheld.buttons import A
from handheld.lettering import SIDEWAYS
from handheld.page import Dialog
from handheld.stage import GOLD, INK, OAK, SAND
from handheld.widgets.spread import draw_spread
from handheld.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table


def show(table: "Table", entry: int) -> "Screen[None]":
    asker, cards, answerer, shown = unpack(entry)
    page = Dialog(table.console, "Card Shown", "{A}:OK  {extras}")
    top = page.top
    if not table.kept:
        table.console.sound(cues.SILENCE if answerer == NOBODY else cues.CARD)
    if answerer == NOBODY:
        draw_spread(page, top + 6, table, cards)
        page.centred(top + 56, "Nobody could show a card.", GOLD)
        spent = "yours or face up" if table.game.SEATS == 2 else "in your hand"
        page.centred(top + 72, f"Each is guilty, unless it is {spent}.", SAND)
    else:
        page.picture(30, top + 8, table.setup.pawns[answerer], OAK)
        page.text(77, top + 19, SIDEWAYS[1], SAND)
        page.box(95, top + 5, 38, 38, GOLD)
        page.picture(98, top + 8, table.picture(members(shown)[0]), INK)
        verb = " lays down" if table.game.SEATS == 2 else " shows you"
        page.centred(top + 47, table.seat_name(answerer) + verb)
        page.centred(top + 58, table.names(shown)[0], GOLD)
        passers = [table.seat_name(seat) for seat in table.passers(asker, answerer)]
        if passers:
            page.centred(top + 76, listed(passers) + " passed.", SAND)
        elif table.game.SEATS == 2:
            page.centred(top + 76, "You asked about\n" + ", ".join(table.names(cards)), SAND)
    while (yield from table.button(True)) != A:
        pass
