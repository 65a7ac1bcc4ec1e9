"""The notepad: a page for each kind of card, and a column for each seat."""

from engine.cards import members
from engine.knowledge.thorough import deduce_all
from handheld.buttons import BUTTON, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from handheld.case.person import DEDUCTIONS
from handheld.console import ASSISTANT
from handheld.lettering import POINTER
from handheld.page import Dialog
from handheld.stage import GOLD, INK, OAK, PAPER, SAND, SLATE, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table

# In the icons. The player's three marks are in pen, and the automatic ones in print.
_BEFORE_PEN = 19
_CROSS, _TICK, _DOT, _EMPTY, _ENVELOPE = 23, 24, 25, 26, 27


def show(table: "Table", person: "Person") -> "Screen[None]":
    pad = _Notepad(table, person)
    thinking = (
        deduce_all(person.knowledge) if table.console.settings[ASSISTANT] == DEDUCTIONS else None
    )
    deck = members(sum(table.game.KINDS))
    while True:
        card, column = person.notepad_at
        pad.show_cursor(card, column)
        button = yield 0 if thinking else BUTTON
        if thinking and not button:
            try:
                next(thinking)
            except StopIteration:
                thinking = None
                pad.show_marks()
        if button == B:
            return
        if button == A:
            pad.change_mark(card, column)
        elif button & (SELECT | START):
            card = (min(card // 6, 2) + 1) % 3 * 6
        card = (card + (button == DOWN) - (button == UP)) % len(deck)
        column = (column + (button == RIGHT) - (button == LEFT)) % (table.game.SEATS + 1)
        person.notepad_at = (card, column)


class _Notepad:
    def __init__(self, table: "Table", person: "Person") -> None:
        self._table = table
        self._person = person
        self._cards: list[int] = []
        self._left = 88 if table.game.SEATS > 2 else 112

    def _open_page(self, kind: int) -> None:
        table, left = self._table, self._left
        kinds = ("Suspects", "Weapons", "Rooms" if table.game.SEATS > 2 else "Locations")
        turn = "{Select}" if table.console.device.labels[3] else "{Start}"
        self._page = page = Dialog(
            table.console, "", "{A}:Mark  {B}:Close  " + turn + ":" + kinds[(kind + 1) % 3]
        )
        self._cards = members(table.game.KINDS[kind])
        height = page.stage.height - 20
        self._pitch = pitch = min(height // len(self._cards), 16)
        self._top = top = 12 + (height - pitch * len(self._cards)) // 2 + (pitch - 10) // 2
        page.box(0, 0, 160, 12, WINE)
        page.text(3, 1, "Notepad")
        page.text(49, 4, kinds[kind], GOLD, True)
        page.icons(left, 1, [_ENVELOPE] + [table.head(seat) for seat in range(table.game.SEATS)])
        page.box(0, 12, 160, height, PAPER)
        page.box(left + 10, 12, 1, height, OAK)
        for row in range(len(self._cards) - 1):
            page.box(0, top + row * pitch + (pitch + 10) // 2, 160, 1, SAND)
        self._cursor = page.box(0, 0, 10, 10, GOLD)
        self._pointer = page.text(0, 0, POINTER, WINE)
        self._rows = []
        for row, card in enumerate(self._cards):
            y = top + row * pitch
            is_seen = self._person.seen >> card & 1
            page.text(8, y, table.name(card), SLATE if is_seen else INK)
            if is_seen:
                page.box(7, y + 5, 6 * len(table.name(card)) + 1, 1, WINE)
            self._rows.append(page.icons(left, y, [0] * (table.game.SEATS + 1)))
        self.show_marks()

    def show_cursor(self, card: int, column: int) -> None:
        if card not in self._cards:
            self._open_page(min(card // 6, 2))
        y = self._top + self._cards.index(card) * self._pitch
        self._page.move(self._pointer, 1, y)
        self._page.move(self._cursor, self._left + 10 * column, y)

    def show_marks(self) -> None:
        for card in self._cards:
            self._show_row(card)

    def change_mark(self, card: int, column: int) -> None:
        """The card's own mark goes blank, cross, query. A seat's has a tick as well."""
        save, seat = self._table.console.save, self._person.seat
        marks = save.marks(seat, card)
        mark = marks >> 2 * column & 3
        changed = (mark + 1) % (4 if column else 3)
        if not column and self._person.seen >> card & 1:
            changed = 0  # settled, so an old mark can only be rubbed out
        save.set_marks(seat, card, marks ^ (mark ^ changed) << 2 * column)
        self._show_row(card)

    def _show_row(self, card: int) -> None:
        row = self._rows[self._cards.index(card)]
        marks = self._table.console.save.marks(self._person.seat, card)
        for column in range(row.width):
            mark = marks >> 2 * column & 3
            icon = _BEFORE_PEN + mark if mark else self._automatic(1 << card, column - 1)
            if row[column] != icon:
                row[column] = icon

    def _automatic(self, card: int, seat: int) -> int:
        """The printed mark for a card's mask, under a seat or (at -1) under the envelope."""
        person = self._person
        knowledge = person.knowledge
        assistant = self._table.console.settings[ASSISTANT]
        if seat < 0 and person.seen & card:
            return _CROSS
        if seat >= 0 and knowledge.seen[seat] & card and (assistant or seat == person.seat):
            return _TICK
        if assistant == DEDUCTIONS:
            if knowledge.holds[seat] & card:
                return _TICK
            if not knowledge.may_hold[seat] & card:
                return _CROSS
        if assistant and seat >= 0:
            if knowledge.passed[seat] & card:
                return _CROSS
            if knowledge.showed_for[seat] & card:
                return _DOT
        return _EMPTY
