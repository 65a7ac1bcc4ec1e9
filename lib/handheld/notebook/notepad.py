"""The notepad: a page for each kind of card, and a column for the envelope and each seat."""

from engine.cards import has, lowest, members, only
from engine.knowledge.thorough import deduce_all
from engine.save.setup import ASSISTANT_OFF, DEDUCTIONS
from handheld import art
from handheld.kit.buttons import BUTTON, DOWN, GLANCE, LEFT, RIGHT, SELECT, START, UP, A, B, step
from handheld.kit.colours import GOLD, INK, OAK, PAPER, SAND, SLATE, WINE
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, LETTER, LINE, ROW
from handheld.kit.lettering import POINTER
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook.view import BLANK, QUERIED, TICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

_PEN_ICONS = (art.EMPTY_CELL, art.PEN_CROSS, art.PEN_QUERY, art.PEN_TICK)  # by mark

say = Wording("notepad")


def show(stage: "Stage", view: "SeatView") -> "Screen[None]":
    edition = view.edition
    owners = [edition.envelope] + list(edition.seats)
    card, column = view.cursor
    sheet = _Sheet(stage, view, owners, edition.kind_of(card))
    thinking = deduce_all(view.knowledge) if view.settings.assistant == DEDUCTIONS else None
    while True:
        view.cursor = (card, column)
        if edition.kind_of(card) != sheet.kind:
            sheet = _Sheet(stage, view, owners, edition.kind_of(card))
        sheet.show_cursor(card, column)
        button = yield GLANCE if thinking else BUTTON
        if thinking and not button:
            try:
                next(thinking)
            except StopIteration:
                thinking = None
                sheet.show_marks()
        elif button == B:
            return
        elif button == A:
            _change_mark(view, card, owners[column])
            sheet.show_marks()
        elif button & (SELECT | START):
            card = lowest(edition.kinds[(sheet.kind + 1) % len(edition.kinds)])
        card = (card + step(button, UP, DOWN)) % len(members(edition.deck))
        column = (column + step(button, LEFT, RIGHT)) % len(owners)


def _change_mark(view: "SeatView", card: int, owner: int) -> None:
    """The card's own mark goes blank, cross, query. A seat's has a tick as well."""
    mark = view.mark(card, owner)
    if owner != view.edition.envelope:
        last = TICKED
    elif has(view.seen, card):
        last = BLANK  # it is settled, so an old mark can only be rubbed out
    else:
        last = QUERIED
    view.set_mark(card, owner, mark + 1 if mark < last else BLANK)


def _printed_icon(view: "SeatView", card: int, owner: int) -> int:
    """The automatic mark, by the Assistant setting."""
    knowledge, assistant = view.knowledge, view.settings.assistant
    is_seat = owner != view.edition.envelope
    if not is_seat and has(view.seen, card):
        return art.PRINT_CROSS
    if owner == knowledge.me and has(knowledge.hand, card):
        return art.PRINT_TICK
    if assistant == ASSISTANT_OFF:
        return art.EMPTY_CELL
    if is_seat and has(knowledge.seen[owner], card):
        return art.PRINT_TICK
    if assistant == DEDUCTIONS and has(knowledge.holds[owner], card):
        return art.PRINT_TICK
    if assistant == DEDUCTIONS and not has(knowledge.may_hold[owner], card):
        return art.PRINT_CROSS
    if is_seat and has(knowledge.facts.passed[owner], card):
        return art.PRINT_CROSS
    if is_seat and any([cards & only(card) for cards in knowledge.unseen_shows(owner)]):
        return art.PRINT_DOT
    return art.EMPTY_CELL


class _Sheet:
    """The page of one kind of card."""

    def __init__(self, stage: "Stage", view: "SeatView", owners: list[int], kind: int) -> None:
        self.kind = kind
        self._view = view
        self._owners = owners
        self._cards = members(view.edition.kinds[kind])
        kinds = say.all(view.edition.board + "_kinds")
        footer = "footer" if stage.device.buttons & SELECT else "footer_without_select"
        self._page = page = Dialog(stage, "", say(footer, next=kinds[(kind + 1) % len(kinds)]))
        self._draw_heading(page.body.cut_top(ROW), kinds[kind])
        page.box(page.body, PAPER)
        self._rows = page.body.rows(len(self._cards))
        self._cursor = page.box(self._cell(self._rows[0], 0), GOLD)
        self._pointer = page.field(self._cell(self._rows[0], 0).cut_left(LETTER), WINE)
        self._pointer.show(POINTER)
        self._marks = []
        for card, row in zip(self._cards, self._rows):
            self._draw_name(row.inset(0), card)
            self._marks.append(page.icons(self._cells(row), [art.NO_ICON] * len(owners)))
        seats = self._cells(page.body)
        seats.cut_left(ICON)
        page.box(seats.cut_left(1), OAK)
        self.show_marks()

    def _draw_heading(self, row: "Region", kind_name: str) -> None:
        page, title = self._page, say("title")
        page.box(row, WINE)
        heads = [self._view.cast.head(seat) for seat in self._view.edition.seats]
        page.icons(self._cells(row), [art.ENVELOPE_ICON] + heads)
        row.cut_left(GAP)
        page.text(row.cut_left(LETTER * len(title) + GAP), title, PAPER, ALIGN_LEFT)
        page.text(row, kind_name, GOLD, ALIGN_LEFT, tiny=True)

    def _draw_name(self, row: "Region", card: int) -> None:
        page, name = self._page, self._view.cast.name(card)
        if card != self._cards[0]:
            page.box(row.inset(0).cut_top(1), SAND)
        row.cut_left(LETTER + GAP)
        is_seen = has(self._view.seen, card)
        page.text(row, name, SLATE if is_seen else INK, ALIGN_LEFT)
        if is_seen:
            page.box(row.centre(row.width, 1).cut_left(LETTER * len(name)), WINE)

    def _cells(self, row: "Region") -> "Region":
        return row.inset(GAP).cut_right(ICON * len(self._owners))

    def _cell(self, row: "Region", column: int) -> "Region":
        return self._cells(row).columns(len(self._owners))[column].centre(ICON, ICON)

    def show_cursor(self, card: int, column: int) -> None:
        row = self._rows[self._cards.index(card)]
        self._page.move(self._pointer.grid, row.centre(row.width - GAP, LINE))
        self._page.move(self._cursor, self._cell(row, column))

    def show_marks(self) -> None:
        for card, row in zip(self._cards, self._marks):
            for column, owner in enumerate(self._owners):
                mark = self._view.mark(card, owner)
                icon = _PEN_ICONS[mark] if mark else _printed_icon(self._view, card, owner)
                if row[column] != icon:
                    row[column] = icon
