"""Make a Suggestion: two lists, beside the card that the pawn's place has fixed."""

from engine.cards import members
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
    pitch = 10 if takes_both or page.stage.height > 120 else 9
    if page.stage.height == 128 and not takes_both:
        top -= 3
    split = 66 if kinds[0] & 1 else 78  # the suspects' names are short
    lists = [
        _CardList(page, table, person, members(kind), (x, top + 36, width), pitch)
        for kind, x, width in zip(kinds, (0, split), (split, 160 - split))
    ]
    for cards, kind in zip(lists, kinds):
        cards.select(cards.cards.index(person.best_guess(kind)))
    pictures = [page.picture(1 + 35 * at, top + 2, 0, GOLD) for at in range(1 + takes_both)]
    x = 1 + 35 * len(pictures)
    page.picture(x, top + 2, table.picture(fixed), OAK)
    page.text(x + 36, top + 4, "in the" if takes_both else "together with", SAND, True)
    page.text(x + 36, top + 12, table.name(fixed), PAPER, takes_both)
    remark = page.field(x + 36, top + 27, 12 if takes_both else 21, SAND, True)
    side = 0
    if not takes_both and _doubts(person, kinds[1]) > _doubts(person, kinds[0]):
        side = 1
    while True:
        chosen = [cards.card() for cards in lists] if takes_both else [lists[side].card()]
        for picture, card in zip(pictures, chosen):
            picture.load(table.picture(card))
        for at, cards in enumerate(lists):
            cards.show_focus(POINTER if at == side else SIDEWAYS[1] if takes_both else "")
        write(remark, _remark(table, person, fixed, chosen[0]))
        is_last = side or not takes_both
        actions = "{A}:Ask" if is_last else "{A}:Next"
        page.footer(
            actions + ("  {B}:Back" if takes_both else "  " + SIDEWAYS + ":List") + "  {extras}"
        )
        button = yield from table.button()
        if button == A and is_last:
            return sum([1 << card for card in chosen + [fixed]])
        if button == B and takes_both and not side:
            return 0
        if button & (A | LEFT | RIGHT) or (button == B and takes_both):
            side = 1 - side
        elif button:
            lists[side].follow(button)
        else:
            for cards in lists:
                cards.show_signs()


def _doubts(person: "Person", kind: int) -> int:
    return len(members(person.open_cards(kind)))


def _remark(table: "Table", person: "Person", fixed: int, chosen: int) -> str:
    if table.face_up >> chosen & 1:
        return _FACE_UP + " is face up: no use"
    if table.face_up >> fixed & 1:
        return "which is face up"
    if person.knowledge.hand >> fixed & 1:
        return "(your card)"
    return "(ruled out)" if person.crossed >> fixed & 1 else ""


class _CardList(MenuList):
    def __init__(
        self,
        page: Dialog,
        table: "Table",
        person: "Person",
        cards: list[int],
        place: tuple[int, int, int],
        pitch: int,
    ) -> None:
        x, y, width = place
        super().__init__(page, x, y, width - 1, len(cards), pitch)
        self.cards = cards
        self._table = table
        self._person = person
        self._names = [
            page.text(x + 7, y + at * pitch, table.name(card)) for at, card in enumerate(cards)
        ]
        tiny = width < 15 + 6 * max([name.width for name in self._names])
        self._signs = [
            page.field(x + width - (4 if tiny else 8), y + at * pitch + 2 * tiny, 1, GOLD, tiny)
            for at in range(len(cards))
        ]
        self.show_signs()

    def card(self) -> int:
        return self.cards[self.at]

    def show_focus(self, pointer: str) -> None:
        write(self.pointer, pointer)
        colour = WINE if pointer == POINTER else INK if pointer else NIGHT
        if self.bar.color_index != colour:
            self.bar.color_index = colour

    def show_signs(self) -> None:
        for card, name, sign in zip(self.cards, self._names, self._signs):
            is_face_up = self._table.face_up >> card & 1
            write(sign, _FACE_UP if is_face_up else self._person.sign(card))
            colour = SLATE if is_face_up else SILVER if self._person.crossed >> card & 1 else PAPER
            name.pixel_shader = self._page.stage.ink(colour)
