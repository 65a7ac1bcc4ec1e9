"""The Case Log: every suggestion and accusation as this person saw it, opening on the latest."""

from engine.journal import Journal
from engine.protocol import TURN
from handheld.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B
from handheld.lettering import SIDEWAYS, UPDOWN
from handheld.page import Dialog
from handheld.stage import SAND
from handheld.widgets.entries import draw_entries, per_screen
from handheld.widgets.replay import replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table

_LEAP = 5  # screens


def show(table: "Table", person: "Person") -> "Screen[None]":
    page = Dialog(table.console, "Case Log", "Reading the notes...")
    yield 0
    journal = Journal(table.game.SEATS, 999)
    for event in replay(table, person.seat):
        journal.observe(event)
        if event[0] == TURN:
            yield 0
    entries, size = journal.entries, per_screen(page)
    is_cut = table.console.save.is_full()
    screens = max(1, (len(entries) + is_cut + size - 1) // size)
    at = screens - 1
    while True:
        page = Dialog(
            table.console,
            "Case Log",
            f"{UPDOWN}:Page {at + 1}/{screens}  {SIDEWAYS}:Leap  " + "{B}:Close",
        )
        # The last screen is always a full one, so the first may be short.
        end = len(entries) + is_cut - (screens - 1 - at) * size
        draw_entries(page, table, entries[max(0, end - size) : end])
        if not entries:
            page.centred(page.top + 44, "Nothing has been asked.", SAND)
        elif end > len(entries):
            page.centred(page.stage.height - 35, "The save is full, so the log stops here.", SAND)
        button = yield BUTTON
        if button & (A | B):
            return
        at = (at + (button == DOWN) - (button == UP)) % screens
        at = max(0, min(at + _LEAP * ((button == RIGHT) - (button == LEFT)), screens - 1))
