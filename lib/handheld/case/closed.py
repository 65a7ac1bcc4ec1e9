"""Case Closed: the envelope opens on the solution."""

from displayio import Group

from engine.edition import RIVALS
from engine.protocol import NOBODY
from engine.save import roster
from engine.save.stats import close_case
from handheld import cues
from handheld.art import OPEN_ENVELOPE, SEALED_ENVELOPE
from handheld.cast import SPREAD_HEIGHT
from handheld.kit.colours import GOLD, SAND
from handheld.kit.layout import LINE, PICTURE, ROW, TINY_LINE, Region
from handheld.kit.loader import visit
from handheld.kit.menu import text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.lobby.new_case import begin_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

_DEBRIEF, _REMATCH = 0, 1
_OPENING_MS = 450

say = Wording("closed")


def show(table: "Table") -> "Screen[bool]":
    """True when a rematch has begun."""
    console = table.console
    _, winner, solution, _ = table.game.events[-1]
    yield from _open_envelope(table)
    # Only now, so that a power cut cannot close a case unseen.
    close_case(console.save, winner)
    if _is_head_to_head(table) and winner != NOBODY:
        pawns = table.setup.pawns
        roster.add_win(console.save, pawns[winner], pawns[1 - winner])
    console.store()
    if console.host:
        console.host.case_closed(table.edition, table.setup.number)
    console.speaker.play(cues.SOLVED if winner in table.setup.people() else cues.WRONG)
    while (choice := (yield from _choose(table, winner, solution))) == _DEBRIEF:
        yield from visit("case.debrief", table)
    if choice == _REMATCH:
        table.setup.number = 0
        begin_case(console, table.setup)
    return choice == _REMATCH


def _open_envelope(table: "Table") -> "Screen[None]":
    page = Dialog(table.console.stage, say("title"), say("opening_footer"))
    envelope = page.picture(Region(0, 0, PICTURE, PICTURE), SEALED_ENVELOPE)
    doubled = Group(scale=2)
    doubled.append(page.group.pop())
    page.add(doubled, page.body.centre(2 * PICTURE, 2 * PICTURE))
    for picture in range(SEALED_ENVELOPE, OPEN_ENVELOPE + 1):
        envelope.load(picture)
        table.console.speaker.play(cues.CARD)
        if (yield _OPENING_MS):
            break


def _choose(table: "Table", winner: int, solution: int) -> "Screen[int]":
    page = Dialog(table.console.stage, say("title"), say("footer"))
    choices = say.all("choices")
    rows = page.body.spread(SPREAD_HEIGHT, LINE, TINY_LINE, (ROW - 1) * len(choices))
    table.cast.draw_spread(page, rows[0], solution)
    if winner == NOBODY:
        outcome = say(table.edition.board + "_draw")
    else:
        outcome = say("winner", name=table.cast.seat_name(winner))
    page.text(rows[1], outcome, GOLD)
    page.text(rows[2], _small_print(table), SAND, tiny=True)
    return (yield from text_menu(page, rows[3], choices).choose(may_leave=False))


def _is_head_to_head(table: "Table") -> bool:
    return table.edition.game == RIVALS and table.is_shared


def _small_print(table: "Table") -> str:
    if not _is_head_to_head(table):
        return say("number", number=table.setup.number)
    save, (first, second) = table.console.save, table.setup.pawns
    return say(
        "score",
        number=table.setup.number,
        first=table.cast.seat_name(0),
        last=table.cast.seat_name(1),
        won=roster.wins(save, first, second),
        lost=roster.wins(save, second, first),
    )
