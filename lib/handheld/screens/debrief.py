"""The Debrief: every hand, and for each person the clue that first proved the case."""

from engine import protocol
from engine.cards import count, members
from engine.journal import Journal
from engine.knowledge import Knowledge
from handheld.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B
from handheld.lettering import SIDEWAYS
from handheld.page import Dialog
from handheld.stage import GOLD, SAND, SLATE
from handheld.widgets.because import because
from handheld.widgets.entries import draw_entry
from handheld.widgets.replay import replay
from handheld.words import LENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.table import Table


def show(table: "Table") -> "Screen[None]":
    people = sorted(table.people)
    hands_a_page = table.game.SEATS // 2
    pages = len(people) + 2
    at = 0
    while True:
        if at < len(people):
            page = Dialog(table.console, "Debrief", "Thinking...")
            yield 0
            yield from _draw_proof(page, table, people[at])
        else:
            page = Dialog(table.console, "Debrief: the Hands", "")
            for row in range(hands_a_page):
                _draw_hand(
                    page, page.top + 33 * row, table, (at - len(people)) * hands_a_page + row
                )
        page.footer(f"{SIDEWAYS}:Page {at + 1}/{pages}" + "  {A}:Next  {B}:Back")
        while not (button := (yield BUTTON)) & (A | B | UP | DOWN | LEFT | RIGHT):
            pass
        if button == B or (button == A and at == pages - 1):
            return
        at = (at + (-1 if button & (UP | LEFT) else 1)) % pages


def _draw_hand(page: Dialog, y: int, table: "Table", seat: int) -> None:
    _, _, hand, _ = next(replay(table, seat))  # a view opens with its hand
    page.icons(4, y + 2, [table.head(seat)])
    page.text(18, y + 2, table.seat_name(seat), GOLD)
    page.text(76, y + 2, "\n".join(table.names(hand)))
    if y > page.top:
        page.box(4, y, 152, 1, SLATE)


def _draw_proof(page: Dialog, table: "Table", seat: int) -> "Screen[None]":
    game, top = table.game, page.top
    knowledge, journal = Knowledge(game.KINDS, game.SEATS), Journal(game.SEATS, 1)
    turn = guilty = 0
    is_out = False
    for event in replay(table, seat):
        if event[0] == protocol.TURN:
            turn += 1
            yield 0
        is_out |= event[:2] == (protocol.WRONG, seat)
        knowledge.observe(event)
        if journal.observe(event):
            guilty = knowledge.holds[-1]
            yield from knowledge.deduce()
            if knowledge.solution:
                break
    yield from knowledge.deduce()
    who = table.seat_name(seat) if table.is_shared else "You"
    if knowledge.solution:
        known = "had proof, too late," if is_out else "could have known"
        page.centred(top + 3, f"{who} {known} on turn {turn} of {table.turns}:", GOLD)
        draw_entry(page, top + 27, table, journal.entries[0])
        page.centred(top + 65, because(table, knowledge, members(knowledge.solution & ~guilty)[0]))
        return
    page.picture(64, top + 4, LENS)
    below = page.centred(top + 41, f"{who} had no proof by turn {turn}.", GOLD)
    if table.console.save.is_full():
        text = "The save was full, so the debrief stops there."
    else:
        left = [count(knowledge.may_hold[-1] & kind) for kind in game.KINDS]
        text = "Still in doubt: suspects {}, weapons {}, places {}.".format(*left)
    page.centred(below + 6, text, SAND)
