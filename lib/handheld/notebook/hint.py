"""The Hint: the best play from this person's view, and why. It never advises a gamble.

Where the clues prove more than the notepad shows, it marks that, and offers the proof.
"""

from engine.cards import has, members
from engine.protocol import ACCUSE
from handheld.art import LENS
from handheld.kit.buttons import BUSY, A, B, wait_for
from handheld.kit.colours import GOLD, SAND
from handheld.kit.layout import ALIGN_LEFT, FRAMED, GAP, LINE, TINY_LINE
from handheld.kit.loader import borrowed
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook.view import BLANK, CROSSED, TICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.detectives.classic import ClassicDetective
    from engine.detectives.rivals import RivalsDetective
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

say = Wording("hint")


def confirm(stage: "Stage") -> "Screen[bool]":
    with borrowed():
        from handheld.kit import notice

        return (yield from notice.confirm(stage, say("title"), LENS, say("offer")))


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
    with borrowed():
        yield from view.knowledge.deduce()
        if verbs != ACCUSE and not view.knowledge.solution:
            verbs &= ~ACCUSE
        verb, value = yield from adviser.decide(verbs, options)
        chances = yield from adviser.chances()
    step, reason, aside, cards = _advise(view, adviser, chances, verb, value, options, goals)
    for card in members(cards):
        is_guilty = has(view.knowledge.guilty, card)
        mark_proved(view, card, view.edition.envelope, TICKED if is_guilty else CROSSED)

    rows = page.body.inset(GAP).spread(FRAMED, 4 * LINE, 2 * TINY_LINE + GAP)
    heading, reason_row, aside_row = rows
    page.picture(heading.cut_left(FRAMED + GAP), LENS)
    page.text(heading, step, GOLD, ALIGN_LEFT)
    page.text(reason_row.inset(GAP), reason)
    page.text(aside_row, aside, SAND, tiny=True)
    page.footer.show(say("proof_footer" if cards else "footer"))
    if (yield from wait_for(A | B)) == A and cards:
        page = Dialog(stage, say("title"), say("thinking"))
        yield BUSY
        steps = yield from view.explain(cards)
        with borrowed():
            from handheld.notebook import walkthrough

            yield from walkthrough.show(stage, view, say("title"), steps)


def mark_proved(view: "SeatView", card: int, owner: int, mark: int) -> None:
    """Write it in the notepad, and leave the cursor there. A ring rubs out the others of a kind."""
    edition = view.edition
    if (owner, mark) == (edition.envelope, TICKED):
        for other in members(edition.kinds[edition.kind_of(card)]):
            if view.mark(other, owner) == TICKED:
                view.set_mark(other, owner, BLANK)
    view.set_mark(card, owner, mark)
    view.cursor = (card, 0 if owner == edition.envelope else 1 + edition.seats.index(owner))


def _advise(
    view: "SeatView",
    adviser: "ClassicDetective | RivalsDetective",
    chances: list[int],
    verb: int,
    value: int,
    options: list[int],
    goals: dict[int, tuple[str, int]],
) -> tuple[str, str, str, int]:
    """The step, its reason, an offer of a proof, and the cards that it would prove."""
    with borrowed():
        from handheld.notebook.advice import Advice

        advice = Advice(view, adviser, chances)
        step, reason = advice.for_answer(verb, value, options, goals)
        return step, reason, advice.aside(), advice.overlooked()
