"""An accusation, a moment's suspense, and the verdict if it is wrong. The envelope stays shut."""

from engine.protocol import ACCUSE
from handheld import cues
from handheld.case import voices
from handheld.cast import SPREAD_HEIGHT
from handheld.kit.buttons import A, wait_for, wait_for_quiet
from handheld.kit.colours import GOLD, SAND
from handheld.kit.layout import ALIGN_LEFT, FRAMED, LINE, ROW
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

_SUSPENSE_MS = 1600

say = Wording("verdict")


class Form:
    def __init__(self, table: "Table", seat: int, cards: int, is_right: bool) -> None:
        self.table = table
        self.seat = seat
        self.cards = cards
        self.is_right = is_right
        self.is_in_suspense = True

    def show(self) -> "Screen[None]":
        table, cast = self.table, self.table.cast
        name = cast.seat_name(self.seat)
        page = Dialog(table.console.stage, say("title", name=name), say("suspense_footer"))
        top, bottom, aside = page.body.spread(SPREAD_HEIGHT, FRAMED, voices.HEIGHT)
        cast.draw_spread(page, top, self.cards)
        page.picture(bottom.cut_left(bottom.width // 3), cast.portrait(self.seat), GOLD)
        if voices.can_speak(table.setup, self.seat):
            voices.speak(page, aside, table.console.save, self.seat, voices.ACCUSES)
        if self.is_in_suspense:
            parts = len(page.group)
            page.text(bottom, say("looking", name=name), SAND, ALIGN_LEFT)
            table.console.speaker.play(cues.SUSPENSE)
            if (yield _SUSPENSE_MS):
                yield from wait_for_quiet()
            if self.is_right:
                return
            page.trim(parts)
            self.is_in_suspense = False
            table.console.speaker.play(cues.WRONG)
        page.text(bottom.cut_top(ROW), say("wrong"), GOLD, ALIGN_LEFT)
        if table.game.verbs == ACCUSE:
            outcome = say("last_guess", name=cast.seat_name(table.game.seat))
        else:
            outcome = say("out", name=name)
        page.text(bottom.cut_top(2 * LINE), outcome, SAND, ALIGN_LEFT)
        page.footer.show(say("footer"))
        yield from wait_for(A)
