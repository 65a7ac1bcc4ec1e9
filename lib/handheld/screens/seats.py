"""Classic's further options: who sits where, who picks shown cards, and the case number."""

from engine.save import PERSON
from handheld.buttons import LEFT, A, B
from handheld.lettering import SIDEWAYS
from handheld.loader import visit
from handheld.page import Dialog
from handheld.widgets.option_list import OptionList
from handheld.words import LEVELS, NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Setup
    from handheld.buttons import Screen
    from handheld.console import Console

_SHOWS, _NUMBER, _BEGIN = 6, 7, 8


def show(console: "Console", setup: "Setup") -> "Screen[bool]":
    """True to begin."""
    row = yield from _edit(console, setup, 0)
    while row == _NUMBER:
        setup.number = yield from visit("case_number", console, setup.number)
        row = yield from _edit(console, setup, row)
    return row == _BEGIN


def _edit(console: "Console", setup: "Setup", row: int) -> "Screen[int]":
    page = Dialog(console, "More Options", "")
    names = list(NAMES[:6]) + ["Cards shown by", "Case number", "Begin"]
    options = OptionList(page, page.top + 1, names, 11)
    options.select(row)
    players = setup.players
    while True:
        row = options.at
        for seat, player in enumerate(players):
            options.show_value(seat, "Person" if player == PERSON else LEVELS[player])
        options.show_value(_SHOWS, "Device" if setup.device_shows else "Player")
        options.show_value(_NUMBER, str(setup.number or "Random"))
        if PERSON not in players:
            page.footer("Seat at least one person")
        elif row == _SHOWS:
            page.footer(SIDEWAYS + ":Change  (Device: fewer hand-overs)")
        else:
            page.footer((SIDEWAYS + ":Change" if row < _SHOWS else "{A}:Choose") + "  {B}:Back")
        button = yield from options.change()
        if button == B:
            return -1
        if button and row < _SHOWS:
            players[row] = (players[row] + (-1 if button == LEFT else 1)) % (PERSON + 1)
        elif button and row == _SHOWS:
            setup.device_shows = not setup.device_shows
        elif button == A and (row == _NUMBER or PERSON in players):
            return row
