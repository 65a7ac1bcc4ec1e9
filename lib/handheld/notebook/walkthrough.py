"""An explanation, a step to a page. Under each step are the clues that it uses, one at a time."""

from engine.cards import lowest
from engine.knowledge.steps import SUPPOSED
from handheld.kit.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, UP, A, B, step, wait_for
from handheld.kit.colours import GOLD, NIGHT, OAK, SAND
from handheld.kit.layout import FRAMED, GAP, LETTER, LINE, TINY_LINE
from handheld.kit.lettering import wrap
from handheld.kit.page import Dialog
from handheld.notebook.because import because, listed, say
from handheld.notebook.clue_strip import HEIGHT, draw_clue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge.evidence import Explained
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

_MOST_NUMBERS = 5  # of clues, on one line


def show(stage: "Stage", view: "SeatView", title: str, steps: "list[Explained]") -> "Screen[None]":
    at = clue = 0
    while at < len(steps):
        footer = "footer" if at + 1 < len(steps) else "last_footer"
        page = Dialog(stage, title, say(footer, number=at + 1, count=len(steps)))
        draw(page, view, steps, at, clue)
        button = yield from wait_for(A | B | DIRECTIONS)
        if button == B:
            return
        if button & (UP | DOWN):
            clue += step(button, UP, DOWN)
        else:
            at = max(at + step(button, LEFT, A | RIGHT), 0)
            clue = 0


def draw(page: Dialog, view: "SeatView", steps: "list[Explained]", at: int, clue: int) -> None:
    kind, _, cards, _, _, numbers = steps[at]
    sentence = because(view.edition, view.cast, steps, at)
    body = page.body
    if numbers:
        draw_clue(page, body.cut_bottom(HEIGHT), view, numbers[clue % len(numbers)])
    if kind != SUPPOSED:
        band = body.cut_bottom(TINY_LINE + 1)
        page.box(band, NIGHT)
        page.text(band, source(numbers), SAND, tiny=True)
    body = body.inset(GAP)
    height = LINE * len(wrap(sentence, body.width // LETTER))
    if cards and height + FRAMED + 3 * GAP <= body.height:
        top, body = body.spread(FRAMED, height)
        page.picture(top, view.cast.picture(lowest(cards)), OAK)
    page.text(body, sentence, GOLD, tiny=height > body.height)


def source(numbers: list[int]) -> str:
    """Which clues a step uses. The screens count them from 1."""
    if len(numbers) > _MOST_NUMBERS:
        return say("many_clues", count=len(numbers))
    words = listed([str(number + 1) for number in sorted(numbers)])
    if len(numbers) > 1:
        return say("some_clues", numbers=words)
    return say("one_clue" if numbers else "no_clue", numbers=words)
