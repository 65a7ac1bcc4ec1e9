"""Case Closed: the solution, the winner, and what to do next."""

from engine.protocol import NOBODY
from engine.save.setup import RANKED
from handheld.cast import SPREAD_HEIGHT
from handheld.kit.colours import GOLD, SAND
from handheld.kit.layout import LINE, TINY_LINE
from handheld.kit.loader import borrowed
from handheld.kit.menu import BACK, choose_key, text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.lobby.new_case import number_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.save.setup import Setup
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView

_KEYS = ("debrief", "notepad", "rematch", "leave")

say = Wording("closed")


def show(
    public: "PublicView", rules: "type[Game]", views: "list[SeatView]"
) -> "Screen[Setup | None]":
    """A rematch's set-up, or None for the title."""
    while (choice := (yield from choose(public))) in ("debrief", "notepad"):
        if choice == "debrief":
            yield from _debrief(public, rules)
        else:
            yield from _browse(public, views)
    if choice != "rematch":
        return None
    setup = public.console.save.setup
    setup.number = 0
    setup.kind = RANKED
    number_case(public.console, setup)
    return setup


def _debrief(public: "PublicView", rules: "type[Game]") -> "Screen[None]":
    with borrowed():
        from handheld.case.ending import debrief

        yield from debrief.show(public, rules)


def _browse(public: "PublicView", views: "list[SeatView]") -> "Screen[None]":
    """One person's notepad, and the log as they saw it. No mark is saved any more."""
    row = 0
    if public.is_shared:
        page = Dialog(public.stage, say("whose_title"), say("whose_footer"))
        names = [public.cast.full_seat_name(seat) for seat in public.people]
        row = yield from text_menu(page, page.body, names).choose()
    if row == BACK:
        return
    with borrowed():
        from handheld.notebook import browsing

        yield from views[row].review()
        item = "notepad"
        # There is no menu now. A handheld with no Select has no other way on to the log.
        while (yield from browsing.show(public.stage, views[row], item, lambda: None)):
            item = "log"


def choose(public: "PublicView") -> "Screen[str]":
    page = Dialog(public.stage, say("title"), say("footer"))
    rows = page.body.spread(SPREAD_HEIGHT, LINE, TINY_LINE, LINE * len(_KEYS))
    public.cast.draw_spread(page, rows[0], public.solution)
    if public.winner == NOBODY:
        outcome = say(public.edition.venue + "_draw")
    else:
        outcome = say("winner", name=public.cast.full_seat_name(public.winner))
    page.text(rows[1], outcome, GOLD)
    page.text(rows[2], _small_print(public), SAND, tiny=True)
    return (yield from choose_key(page, rows[3], say, _KEYS, may_leave=False))


def _small_print(public: "PublicView") -> str:
    save = public.console.save
    if not save.setup.is_head_to_head():
        return say("number", number=save.setup.number)
    from engine.save import head_to_head

    return say(
        "score",
        number=save.setup.number,
        first=public.cast.seat_name(0),
        last=public.cast.seat_name(1),
        won=head_to_head.wins(save, save.setup, 0),
        lost=head_to_head.wins(save, save.setup, 1),
    )
