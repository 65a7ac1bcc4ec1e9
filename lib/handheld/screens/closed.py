"""Case Closed: the envelope opens on the solution."""

from displayio import Group

from engine.protocol import NOBODY
from handheld import cues
from handheld.loader import visit
from handheld.menu_list import centred_menu
from handheld.page import Dialog
from handheld.stage import GOLD, SAND
from handheld.widgets.spread import draw_spread
from handheld.words import ENVELOPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table

_DEBRIEF, _REMATCH = 0, 1


def show(table: "Table", winner: int, solution: int) -> "Screen[bool]":
    """True when a rematch has begun."""
    yield from _open_envelope(table)
    table.console.sound(cues.SOLVED if winner in table.people else cues.WRONG)
    while (choice := (yield from _choose(table, winner, solution))) == _DEBRIEF:
        yield from visit("debrief", table)
    if choice == _REMATCH:
        table.setup.number = 0
        table.console.begin_case(table.setup)
    return choice == _REMATCH


def _open_envelope(table: "Table") -> "Screen[None]":
    page = Dialog(table.console, "Case Closed", "{A}:Skip")
    envelope = page.picture(0, 0, ENVELOPE)
    doubled = Group(scale=2, x=page.stage.pixels(48), y=page.stage.pixels(page.top + 10))
    doubled.append(page.group.pop())
    page.group.append(doubled)
    for frame in range(3):
        envelope.load(ENVELOPE + frame)
        table.console.sound(cues.CARD)
        if (yield 450):
            break


def _choose(table: "Table", winner: int, solution: int) -> "Screen[int]":
    page = Dialog(table.console, "Case Closed", "{A}:Choose")
    top = page.top
    draw_spread(page, top + 2, table, solution)
    if winner != NOBODY:
        outcome = table.seat_name(winner) + " wins!"
    else:
        outcome = "Both Rivals lose." if table.game.SEATS == 2 else "All are out: a draw."
    page.centred(top + 46, outcome, GOLD)
    page.centred(top + 57, f"Case {table.setup.number}", SAND, True)
    return (
        yield from centred_menu(page, top + 66, ("Debrief", "Rematch", "Title"), 11).choose(False)
    )
