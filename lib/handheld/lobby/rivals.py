"""Setting up Rivals: the rival, the pawns, and who is younger."""

from engine.cards import only
from engine.edition import RIVALS
from engine.save.setup import PERSON, Setup
from handheld.kit.loader import visit
from handheld.kit.menu import BACK
from handheld.lobby.new_case import begin_case
from handheld.lobby.steps import may_replace_save, pick_item, pick_suspect, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_TWO_PLAYERS = 0  # the row before the levels
_CASE_NUMBER = 2  # the row after the two pawns


def show(console: "Console") -> "Screen[bool]":
    """True when a case has begun. B goes back one step."""
    if not (yield from may_replace_save(console)):
        return False
    items = [say("two_players")] + say.all("levels")
    blurbs = [say("two_players_blurb")] + say.all("rivals_levels")
    while (
        item := (yield from pick_item(console.stage, say("choose_rival"), items, blurbs))
    ) != BACK:
        setup = Setup(RIVALS, [PERSON, PERSON if item == _TWO_PLAYERS else item - 1])
        if (yield from _pick_pawns(console, setup)):
            begin_case(console, setup)
            return True
    return False


def _pick_pawns(console: "Console", setup: Setup) -> "Screen[bool]":
    first_title, second_title = say.all("pawns" if len(setup.people()) > 1 else "own_pawns")
    while (first := (yield from pick_suspect(console, first_title))) != BACK:
        while (second := (yield from pick_suspect(console, second_title, only(first)))) != BACK:
            setup.pawns = [first, second]
            if (yield from _pick_starter(console, setup)):
                return True
    return False


def _pick_starter(console: "Console", setup: Setup) -> "Screen[bool]":
    items = [console.card_names[pawn] for pawn in setup.pawns] + [say("case_number")]
    while True:
        number = say("numbered" if setup.number else "unnumbered", number=setup.number)
        blurbs = [say("younger_starts"), say("younger_starts"), number]
        item = yield from pick_item(console.stage, say("who_is_younger"), items, blurbs)
        if item != _CASE_NUMBER:
            break
        setup.number = yield from visit("lobby.case_number", console.stage, setup.number)
    if item == 1:  # seat 0 starts
        setup.players.reverse()
        setup.pawns.reverse()
    return item != BACK
