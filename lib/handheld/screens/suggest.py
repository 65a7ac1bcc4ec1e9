"""Make a Suggestion: two lists, beside the card that the pawn's place has fixed."""

from engine.cards import count, mask_of, members
from handheld.buttons import LEFT, RIGHT, A, B
from handheld.lettering import POINTER, SIDEWAYS, UPDOWN, write
from handheld.menu_list import MenuList
from handheld.page import Dialog
from handheld.stage import GOLD, INK, NIGHT, OAK, PAPER, SAND, SILVER, SLATE, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table

_FACE_UP = UPDOWN[0]


def show(table: "Table", person: "Person") -> "Screen[int]":
    """The cards, or 0 for B. Classic takes one from each list, and Rivals one from either."""
    game = table.game
    takes_both = game.SEATS > 2
    fixed = table.card_at(game.pawns[person.seat])
    kinds = [kind for kind in game.KINDS if not kind >> fixed & 1]
    page = Dialog(table.console, "Make a Suggestion", "")
    top = page.top
    split = 66 if kinds[0] & 1 else 78  # the suspects' names are short
    lists = [
        _draw_list(page, table, person, kinds[0], 0, split),
        _draw_list(page, table, person, kinds[1], split, 160 - split),
    ]
    pictures = [page.picture(1 + 35 * at, top + 2, 0, GOLD) for at in range(1 + takes_both)]
    x = 1 + 35 * len(pictures)
    page.picture(x, top + 2, table.picture(fixed), OAK)
    page.text(x + 36, top + 4, "in the" if takes_both else "together with", SAND, True)
    page.text(x + 36, top + 12, table.name(fixed), PAPER, takes_both)
    remark = page.field(x + 36, top + 27, 12 if takes_both else 21, SAND, True)
    doubts = [count(person.open_cards(kind)) for kind in kinds]
    side = int(not takes_both and doubts[1] > doubts[0])
    if table.kept:
        side = table.kept[0]
        for cards, at in zip(lists, table.kept[1:]):
            cards.select(at)
    while True:
        chosen = [members(kind)[cards.at] for kind, cards in zip(kinds, lists)]
        chosen = chosen if takes_both else [chosen[side]]
        for picture, card in zip(pictures, chosen):
            picture.load(table.picture(card))
        _mark_list(lists[side], POINTER, WINE)
        _mark_list(lists[1 - side], *((SIDEWAYS[1], INK) if takes_both else ("", NIGHT)))
        write(remark, _remark(table, person, fixed, chosen[0]))
        is_last = side or not takes_both
        actions = "{A}:Ask  " if is_last else "{A}:Next  "
        page.footer(actions + ("{B}:Back" if takes_both else SIDEWAYS + ":List") + "  {extras}")
        button = yield from table.button(side, lists[0].at, lists[1].at)
        if button == A and is_last:
            return mask_of(chosen + [fixed])
        if button == B and takes_both and not side:
            return 0
        if button & (A | LEFT | RIGHT) or (button == B and takes_both):
            side = 1 - side
        lists[side].follow(button)


def _draw_list(
    page: Dialog, table: "Table", person: "Person", kind: int, x: int, width: int
) -> MenuList:
    """A kind's cards with their notepad marks, starting on the best guess."""
    cards = members(kind)
    y, pitch = page.top + 36, 10 if table.game.SEATS > 2 or page.stage.height > 128 else 9
    menu = MenuList(page, x, y, width - 1, len(cards), pitch)
    menu.select(cards.index(person.best_guess(kind)))
    tiny = width < 15 + 6 * max([len(name) for name in table.names(kind)])
    for card in cards:
        is_face_up = table.face_up >> card & 1
        colour = SLATE if is_face_up else SILVER if person.crossed >> card & 1 else PAPER
        page.text(x + 7, y, table.name(card), colour)
        sign = _FACE_UP if is_face_up else person.sign(card)
        if sign != " ":
            page.text(x + width - (4 if tiny else 8), y + 2 * tiny, sign, GOLD, tiny)
        y += pitch
    return menu


def _mark_list(menu: MenuList, pointer: str, colour: int) -> None:
    write(menu.pointer, pointer)
    if menu.bar.color_index != colour:
        menu.bar.color_index = colour


def _remark(table: "Table", person: "Person", fixed: int, chosen: int) -> str:
    if table.face_up >> chosen & 1:
        return _FACE_UP + " is face up: no use"
    if table.face_up >> fixed & 1:
        return "which is face up"
    if person.knowledge.hand >> fixed & 1:
        return "(your card)"
    return "(ruled out)" if person.crossed >> fixed & 1 else ""
