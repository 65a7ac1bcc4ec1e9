"""The notepad: a page for each kind of card, and a column for the envelope and each seat.

Left of the envelope is one more cell: the card's name, which opens its clues.
"""

from engine.cards import count, has, lowest, members
from engine.save.setup import ASSISTANT_OFF, DEDUCTIONS
from handheld import art
from handheld.kit.autosave import Autosave
from handheld.kit.buttons import (
    BUSY,
    DIRECTIONS,
    DOWN,
    GLANCE,
    LEFT,
    RIGHT,
    SELECT,
    START,
    UP,
    A,
    B,
    step,
)
from handheld.kit.colours import GOLD, INK, OAK, PAPER, SAND, SLATE, WINE
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, LETTER, LINE, ROW, TINY_LETTER, TINY_LINE
from handheld.kit.lettering import CROSS, POINTER
from handheld.kit.loader import borrowed
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook.view import BLANK, CROSSED, QUERIED, TICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.page import Box
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

NAME_COLUMN = -1  # columns are counted from the envelope's

_PEN_ICONS = (art.EMPTY_CELL, art.PEN_CROSS, art.PEN_QUERY, art.PEN_TICK)  # by mark
# The marks that A goes through. The likeliest comes first.
_UNDER_ENVELOPE = (BLANK, CROSSED, TICKED, QUERIED)
_UNDER_SEAT = (BLANK, TICKED, CROSSED, QUERIED)
_ON_GUILTY = (BLANK, TICKED)
_LAST_NUMBER = 99  # that fits a cell
_NAME_LETTERS = 10  # to which a show's three names are cut, if they are too long for their line
_CAPTION_HEIGHT = 4 * LINE

say = Wording("notepad")


def show(
    stage: "Stage", view: "SeatView", store: "Callable[[], None]", menu: str = "menu"
) -> "Screen[str]":
    """Returns what it leads on to: "log", "menu" or "".

    `store` saves the marks, and `menu` is the key of the word for what Start does.
    """
    autosave = Autosave(store)
    edition = view.edition
    card, column = view.cursor
    thinking = think(view) if view.settings.assistant == DEDUCTIONS else None
    footer = "footer" if stage.device.buttons & SELECT else "short_footer"
    leaf = None
    button = 0
    while True:
        view.cursor = (card, column)
        if not leaf or leaf.kind != edition.kind_of(card):
            leaf = None  # there is no room for two
            leaf = Leaf(stage, view, edition.kind_of(card))
            button = 0
        leaf.show_cursor(card, column)
        if button & DIRECTIONS:
            yield BUSY  # the cursor's move is drawn first, and then the slower note
        leaf.show_note(card, column)
        action = say("name_action" if column == NAME_COLUMN else "cell_action")
        wait = autosave.update()
        words = say(footer, action=action, next=leaf.next, menu=say(menu))
        leaf.page.footer.show(words + autosave.sign())
        button = yield GLANCE if thinking else wait
        if thinking and not button:
            try:
                next(thinking)
            except StopIteration:
                thinking = None
                leaf.show_marks()
        elif button & (B | START):
            following = "menu" if button == START else ""
            break
        elif button == SELECT:
            kind = (leaf.kind + 1) % len(edition.kinds)
            card = view.best_guess(edition.kinds[kind])
            if kind == 0:  # the log follows the last page, and leads back to the first
                view.cursor = (card, column)
                following = "log"
                break
        elif button == A and column == NAME_COLUMN:
            autosave.finish()
            leaf = None
            stage.blank()
            yield from _browse(stage, view, card)
        elif button == A:
            leaf.mark(card, column)
            autosave.note_change()
        card = (card + step(button, UP, DOWN)) % count(edition.deck)
        columns = 1 + len(edition.seats) - NAME_COLUMN
        column = (column - NAME_COLUMN + step(button, LEFT, RIGHT)) % columns + NAME_COLUMN
    autosave.finish()
    leaf = None  # a handheld may keep a finished generator for a while, and all that it holds
    return following


def think(view: "SeatView") -> "Iterator[int]":
    """Its code is given back at the end, since the page of rooms needs the memory."""
    with borrowed():
        from engine.knowledge.thorough import deduce_all

        yield from deduce_all(view.knowledge)


def _browse(stage: "Stage", view: "SeatView", card: int) -> "Screen[None]":
    with borrowed():
        from handheld.notebook import log

        yield from log.show(stage, view, card)


def _icons(view: "SeatView", cards: list[int], owner: int) -> list[int]:
    """For each card, the Assistant's fact, or else the person's mark or what follows from one."""
    is_envelope = owner == view.edition.envelope
    if is_envelope:
        held, lacked, implied = view.guilty & ~view.circled, view.innocent, view.ticked
    else:
        held, lacked, implied = view.held_by(owner), view.lacked_by(owner), view.ticked
        implied |= view.circled
        if view.settings.assistant == ASSISTANT_OFF and owner != view.knowledge.me:
            held = 0
    icons = []
    for card in cards:
        mark = view.mark(card, owner)
        if has(held, card):
            icons.append(art.PRINT_GUILTY if is_envelope else art.PRINT_TICK)
        elif has(lacked, card):
            icons.append(art.PRINT_CROSS)
        elif mark == TICKED and is_envelope:
            icons.append(art.PEN_RING)
        else:
            icons.append(_PEN_ICONS[CROSSED if mark == BLANK and has(implied, card) else mark])
    return icons


class Leaf:
    """The page of one kind of card. Under it is a note on the cursor's cell, or else a caption."""

    def __init__(self, stage: "Stage", view: "SeatView", kind: int, caption: str = "") -> None:
        self.kind = kind
        self.view = view
        self.owners = [view.edition.envelope] + list(view.edition.seats)
        self.cards = members(view.edition.kinds[kind])
        self.page = page = Dialog(stage, "")
        later = view.edition.kinds[kind + 1 :]
        self.next = say(view.edition.kind_name(lowest(later[0])) if later else "log")
        self.draw_heading(page.body.cut_top(ROW))
        self.note = None
        if caption:
            page.text(page.body.cut_bottom(_CAPTION_HEIGHT).inset(GAP), caption, GOLD)
        else:
            foot = page.body.cut_bottom(2 * TINY_LINE + 2 * GAP).inset(GAP, 1)
            self.note = page.field(foot.cut_bottom(2 * TINY_LINE), SAND, ALIGN_LEFT, tiny=True)
        page.box(page.body, PAPER)
        self.rows = page.body.rows(len(self.cards))
        for card, row in zip(self.cards, self.rows):
            if has(view.guilty, card):  # so that its row of crosses does not look crossed off
                page.box(row, SAND)
            elif card != self.cards[0]:
                page.box(row.copy().cut_top(1), SAND)
        page.box(self.cell(page.body, 1).centre(ICON, page.body.height).cut_left(1), OAK)
        self.cursor = page.box(self.cell(self.rows[0], 0), GOLD)
        self.name_cursor = page.box(self.cell(self.rows[0], NAME_COLUMN), GOLD)
        self.pointer = page.add(page.lettering(POINTER, WINE), self.rows[0])
        self.marks = []
        self.lines: list[Box] = []  # by row, the one that strikes its name out
        for card, row in zip(self.cards, self.rows):
            self.draw_name(self.cell(row, NAME_COLUMN), card)
            self.marks.append(page.icons(self.cells(row), [art.NO_ICON] * len(self.owners)))
        self.parts = page.count()  # the shows' numbers come after these
        self.show_marks()

    def draw_heading(self, row: "Region") -> None:
        page, title = self.page, say("title")
        page.box(row, WINE)
        heads = [self.view.cast.head(seat) for seat in self.view.edition.seats]
        page.icons(self.cells(row), [art.ENVELOPE_ICON] + heads)
        row.cut_right(ICON * len(self.owners) + 1)
        row.cut_left(GAP)
        page.text(row.cut_left(LETTER * len(title) + GAP), title, PAPER, ALIGN_LEFT)
        self.heading = page.field(row.centre(row.width, TINY_LINE), GOLD, tiny=True)

    def draw_name(self, cell: "Region", card: int) -> None:
        name = self.view.cast.full_name(card)
        tiny = LETTER * len(name) > cell.width
        self.page.text(cell, name, SLATE if has(self.view.seen, card) else INK, ALIGN_LEFT, tiny)
        width = len(name) * (TINY_LETTER if tiny else LETTER)
        self.lines.append(self.page.box(cell.centre(cell.width, 1).cut_left(width), WINE))

    def cells(self, row: "Region") -> "Region":
        return row.inset(1).cut_right(ICON * len(self.owners))

    def cell(self, row: "Region", column: int) -> "Region":
        cell = row.centre(row.width - GAP, LINE)
        cell.cut_left(LETTER)
        icons = cell.cut_right(ICON * len(self.owners))
        if column == NAME_COLUMN:
            return cell
        icons.cut_left(ICON * column)
        return icons.cut_left(ICON)

    def show_cursor(self, card: int, column: int) -> None:
        page = self.page
        row = self.rows[self.cards.index(card)]
        page.move(self.pointer, row.centre(row.width - GAP, LINE))
        cursor, other = self.cursor, self.name_cursor
        if column == NAME_COLUMN:
            cursor, other = other, cursor
        page.move(cursor, self.cell(row, column))
        page.reveal(cursor, True)
        page.reveal(other, False)
        if column > 0:
            name = self.view.cast.seat_name(self.owners[column])
        else:
            name = say("envelope" if column == 0 else "name_action")
        self.heading.show(name)

    def show_note(self, card: int, column: int) -> None:
        if self.note and (card, column) in self.shows:
            name = self.view.cast.seat_name(self.owners[column])
            self.note.show(self.explain(self.shows[card, column], name))
        elif self.note:
            self.note.show(say("seat_note" if column > 0 else f"note_{column - NAME_COLUMN}"))

    def explain(self, numbers: list[int], name: str) -> str:
        """The latest of a cell's shows, with a cross before each card that it cannot have been."""
        view = self.view
        clue = view.clue(numbers[-1])
        cards = members(clue.cards)
        names = view.cast.names(clue.cards)
        if len("".join(names)) > 3 * _NAME_LETTERS + 1:
            names = [each[:_NAME_LETTERS] for each in names]
        for at, icon in enumerate(_icons(view, cards, clue.answerer)):
            if icon in (art.PRINT_CROSS, art.PEN_CROSS):
                names[at] = CROSS + names[at]
        key = "show_note" if len(numbers) == 1 else "shows_note"
        cards_named = ", ".join(names)
        return say(key, number=numbers[-1] + 1, name=name, cards=cards_named, more=len(numbers) - 1)

    def mark(self, card: int, column: int) -> None:
        """Change a cell as a press of A does. A fact is left alone, though one may be circled."""
        view, owner = self.view, self.owners[column]
        if _icons(view, [card], owner)[0] in (art.PRINT_CROSS, art.PRINT_TICK):
            return
        marks: tuple[int, ...] = _UNDER_SEAT
        if column == 0:
            marks = _ON_GUILTY if has(view.guilty, card) else _UNDER_ENVELOPE
        mark = view.mark(card, owner)
        at = marks.index(mark) if mark in marks else 0
        view.set_mark(card, owner, marks[(at + 1) % len(marks)])
        view.read_marks()
        self.show_marks()

    def show_marks(self) -> None:
        view, page = self.view, self.page
        page.trim(self.parts)
        self.shows = self.open_shows()
        columns = [_icons(view, self.cards, owner) for owner in self.owners]
        for at, card in enumerate(self.cards):
            icons = [column[at] for column in columns]
            for column, icon in enumerate(icons):
                if icon == art.EMPTY_CELL and (card, column) in self.shows:
                    icons[column] = art.NO_ICON
                    self.draw_number(self.cell(self.rows[at], column), self.shows[card, column])
            page.change_icons(self.marks[at], icons)
            page.reveal(self.lines[at], has(view.seen | view.ticked, card))

    def draw_number(self, cell: "Region", numbers: list[int]) -> None:
        """Only the latest, since two would read as one. A line under it says there are more."""
        number = numbers[-1] + 1
        self.page.text(cell, str(number) if number <= _LAST_NUMBER else "#", INK, tiny=True)
        if len(numbers) > 1:
            self.page.box(cell.inset(1, 1).cut_bottom(1), WINE)

    def open_shows(self) -> dict[tuple[int, int], list[int]]:
        """By card and column, the clues in which that seat showed what is still a mystery."""
        view = self.view
        shows: dict[tuple[int, int], list[int]] = {}
        if view.settings.assistant == ASSISTANT_OFF:
            return shows
        for number in view.journal.numbers():
            clue = view.journal.clue(number)
            if not clue.was_shown() or clue.cards & view.held_by(clue.answerer):
                continue
            seat = clue.answerer
            ticks = [view.mark(card, seat) for card in members(clue.cards & view.ticked)]
            if TICKED not in ticks:
                column = self.owners.index(seat)
                for card in members(clue.cards & view.edition.kinds[self.kind]):
                    shows[card, column] = shows.get((card, column), []) + [number]
        return shows
