"""Make an Accusation, and the Last Guess of Rivals, which cannot be left."""

from engine.cards import mask_of, members
from engine.protocol import ACCUSE
from handheld.buttons import LEFT, RIGHT, A, B
from handheld.lettering import SIDEWAYS, write
from handheld.menu_list import MenuList, centred_menu
from handheld.page import Dialog
from handheld.stage import GOLD, OAK, SAND
from handheld.widgets.spread import draw_spread, middles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table

_CONFIRMING = 3  # kept in place of the pickers' row


def show(table: "Table", person: "Person") -> "Screen[int]":
    """The cards, or 0 for B."""
    is_last = table.game.verbs == ACCUSE
    title = "Last Guess" if is_last else "Make an Accusation"
    chosen = list(table.kept[1:]) or [person.best_guess(kind) for kind in table.game.KINDS]
    is_confirming = table.kept[:1] == (_CONFIRMING,)
    while is_confirming or (yield from _pick(table, person, title, chosen)):
        is_confirming = False
        if (yield from _confirm(table, title, chosen)):
            return mask_of(chosen)
    return 0


def _pick(table: "Table", person: "Person", title: str, chosen: list[int]) -> "Screen[bool]":
    is_last = table.game.verbs == ACCUSE
    page = Dialog(
        table.console, title, "{A}:Done  " + ("" if is_last else "{B}:Back  ") + "{extras}"
    )
    top = page.top
    pictures = [page.picture(middle - 16, top + 3, 0, OAK) for middle in middles(3)]
    rows = MenuList(page, 14, top + 40, 132, 3, 12)
    rows.select(table.kept[0] if table.kept else 0)
    fields = [page.field(26, top + 40 + 12 * row, 19) for row in range(3)]
    if is_last:
        page.centred(top + 79, table.seat_name(1 - person.seat) + " was wrong with", SAND, True)
        page.centred(top + 87, ", ".join(table.names(person.knowledge.wrong[-1])), GOLD, True)
    else:
        page.centred(top + 82, "If wrong, you are out!", GOLD)
    while True:
        for row, card in enumerate(chosen):
            pictures[row].load(table.picture(card))
            left, right = list(SIDEWAYS if row == rows.at else "  ")
            write(fields[row], f"{left} {table.name(card):13} {right}{person.sign(card):>2}")
        button = yield from table.button(rows.at, *chosen)
        if button == A or (button == B and not is_last):
            return button == A
        rows.follow(button)
        if button & (LEFT | RIGHT):
            cards = members(table.game.KINDS[rows.at])
            at = cards.index(chosen[rows.at]) + (1 if button == RIGHT else -1)
            chosen[rows.at] = cards[at % len(cards)]


def _confirm(table: "Table", title: str, chosen: list[int]) -> "Screen[bool]":
    page = Dialog(table.console, title, "{A}:Choose  {B}:Back  {extras}")
    draw_spread(page, page.top + 3, table, mask_of(chosen))
    page.centred(page.top + 52, "Is this your final word?", GOLD)
    menu = centred_menu(page, page.top + 68, ("No", "Yes"), 12)
    while not (button := (yield from table.button(_CONFIRMING, *chosen))) & (A | B):
        menu.follow(button)
    return button == A and menu.at == 1
