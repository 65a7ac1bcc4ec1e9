"""A person's hand, dealt card by card."""

from engine.cards import members
from handheld import cues
from handheld.buttons import A
from handheld.page import Dialog
from handheld.stage import OAK, SAND
from handheld.widgets.spread import draw_name, middles
from handheld.words import CARD_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table


def show(table: "Table", person: "Person") -> "Screen[None]":
    page = Dialog(table.console, table.seat_name(person.seat) + "'s Hand", "{A}:OK  {extras}")
    cards = members(person.knowledge.hand)
    top = page.top
    if len(cards) == 3:
        spots = [(middle, top + 14, top + 50) for middle in middles(3)]
        page.centred(top + 68, "None of these is in the envelope.", SAND)
    else:  # every other name is set lower, as a long one is wider than its card
        corners = [(23 + at % 4 * 38, top + 2 + at // 4 * 49) for at in range(len(cards))]
        spots = [(middle, y, y + 35 + at % 2 * 6) for at, (middle, y) in enumerate(corners)]
    pictures = [page.picture(middle - 16, y, CARD_BACK, OAK) for middle, y, _ in spots]
    hurried = len(table.kept)
    for card, picture, (middle, _, name_y) in zip(cards, pictures, spots):
        if not hurried:
            hurried = yield 220
            table.console.sound(cues.CARD)
        picture.load(table.picture(card))
        draw_name(page, middle, name_y, table.name(card))
    while (yield from table.button(True)) != A:
        pass
