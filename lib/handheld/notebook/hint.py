"""The Hint: the best play from this person's view, and why. It never advises a gamble."""

from engine.protocol import ACCUSE
from handheld.art import LENS
from handheld.kit.buttons import BUSY, A, B, wait_for
from handheld.kit.colours import GOLD, SAND
from handheld.kit.layout import ALIGN_LEFT, FRAMED, GAP, LINE, TINY_LINE
from handheld.kit.loader import load, loaded, unload_all_but
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.detectives.classic import ClassicDetective
    from engine.detectives.rivals import RivalsDetective
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

say = Wording("hint")


def show(
    stage: "Stage",
    view: "SeatView",
    adviser: "ClassicDetective | RivalsDetective",
    verbs: int,
    options: list[int],
    goals: dict[int, tuple[str, int]],
) -> "Screen[None]":
    """For a move, `goals` has each option's wording, and the card that it leads to."""
    page = Dialog(stage, say("title"), say("thinking"))
    yield BUSY

    # There is room to think or to put the thought into words, but not for both.
    resident = loaded()
    yield from view.knowledge.deduce()
    if verbs != ACCUSE and not view.knowledge.solution:
        verbs &= ~ACCUSE
    verb, value = yield from adviser.decide(verbs, options)
    chances = yield from adviser.chances()
    unload_all_but(resident)

    advice = load("notebook.advice").Advice(view, chances)
    step, reason = advice.for_answer(verb, value, options, goals)
    heading, reason_row, aside_row = page.body.inset(GAP).spread(
        FRAMED, 4 * LINE, 3 * TINY_LINE + GAP
    )
    page.picture(heading.cut_left(FRAMED + GAP), LENS)
    page.text(heading, step, GOLD, ALIGN_LEFT)
    page.text(reason_row.inset(GAP), reason)
    page.text(aside_row, advice.overlooked(reason), SAND, tiny=True)
    page.footer.show(say("footer"))
    yield from wait_for(A | B)
