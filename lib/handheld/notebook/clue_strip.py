"""A clue in three lines: its number, who asked what, who passed, and who showed."""

from engine.journal import ACCUSED, HELD, LACKED, WAITING
from engine.protocol import NOBODY
from handheld.kit.colours import GOLD, OAK, PAPER, SAND, SILVER
from handheld.kit.layout import ALIGN_LEFT, ALIGN_RIGHT, GAP, ICON, LETTER, LINE, TINY_LETTER
from handheld.kit.lettering import RIGHT_ARROW
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.journal import Clue
    from handheld.cast import Cast
    from handheld.kit.layout import Region
    from handheld.kit.page import Dialog, Page
    from handheld.notebook.view import SeatView

HEIGHT = 3 * LINE + 3

say = Wording("clues")


def per_page(page: "Dialog") -> int:
    return page.body.height // HEIGHT


def draw_clues(page: "Dialog", view: "SeatView", numbers: "Iterable[int]") -> None:
    for number, row in zip(numbers, page.body.rows(per_page(page))):
        draw_clue(page, row.centre(row.width, HEIGHT), view, number)


def draw_clue(page: "Page", region: "Region", view: "SeatView", number: int) -> None:
    cast, clue = view.cast, view.clue(number)
    page.box(region.copy().cut_bottom(1), OAK)
    lines = region.inset(GAP, 1)
    # Its number goes beside a line that always has room: an accusation's last, or else the first.
    corner = lines.copy()
    corner = corner.cut_bottom(LINE) if clue.answerer == ACCUSED else corner.cut_top(LINE)
    page.text(corner, say("number", number=number + 1), SAND, ALIGN_RIGHT, tiny=True)
    first, *others = cast.names(clue.cards)
    key = {ACCUSED: "accuses", HELD: "has", LACKED: "lacks"}.get(clue.answerer, "asks")
    question = say(key, name=cast.seat_name(clue.asker), first=first, others=", ".join(others))
    page.text(lines.cut_top(2 * LINE), question, PAPER, ALIGN_LEFT)
    passers = clue.passers(view.edition)
    if clue.answerer == ACCUSED:
        answer = say("wrong")
    elif clue.answerer in (HELD, LACKED):
        return
    elif clue.answerer == WAITING:
        answer = say("waiting")
    elif clue.answerer == NOBODY and len(passers) == 1:
        answer = say("one_passes", name=cast.seat_name(passers[0]))
    else:
        _draw_replies(page, lines, cast, passers)
        answer = _outcome(page, lines, cast, clue)
    page.text(lines, answer, GOLD, ALIGN_LEFT)


def _draw_replies(page: "Page", line: "Region", cast: "Cast", passers: list[int]) -> None:
    """They take what they need from the left of the line."""
    if passers:
        word = say("pass" if len(passers) > 1 else "passes")
        page.icons(line.cut_left(ICON * len(passers)), [cast.head(seat) for seat in passers])
        page.text(line.cut_left(TINY_LETTER * (len(word) + 1)), word, SILVER, tiny=True)


def _outcome(page: "Page", line: "Region", cast: "Cast", clue: "Clue") -> str:
    if clue.answerer == NOBODY:
        return say("nobody")
    name = cast.seat_name(clue.answerer)
    if not clue.shown:
        return say("shows", name=name)
    (card,) = cast.names(clue.shown)
    answer = say("shows_card", name=name, card=card)
    if LETTER * len(answer) <= line.width:
        return answer
    page.icons(line.cut_left(ICON), [cast.head(clue.answerer)])
    return RIGHT_ARROW + card
