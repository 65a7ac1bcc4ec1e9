"""The course of a case: its play, and then its ending."""

from handheld.case.public import PublicView
from handheld.errands import FINISH, NEW_CASE, TITLE
from handheld.kit.buttons import BUSY
from handheld.kit.loader import NAMES_BYTES, borrowed, has_room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.save.setup import Setup
    from handheld.console import Console
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView


def show(console: "Console", errand: int) -> "Screen[tuple[int, Setup | None]]":
    """Play the save's case on to its end. Returns the next errand, and a rematch's set-up."""
    console.save.note_help()  # the Assistant may have been changed since the case was left
    console.store()
    if console.is_new_case:  # its story is read while the rest loads
        _draw_story(console)
    yield BUSY
    public = PublicView(console)
    finished = yield from _play(public)
    if not finished:
        return TITLE, None
    # The ending's names may not fit after those of the play. A full save cannot be replayed so far.
    if errand != FINISH and not console.save.is_full() and not has_room(NAMES_BYTES):
        return FINISH, None
    with borrowed():
        from handheld.case import ending

        setup = yield from ending.show(public, *finished)
    return NEW_CASE if setup else TITLE, setup


def _draw_story(console: "Console") -> None:
    with borrowed():
        from handheld.case.news import prologue

        prologue.draw(console)


def _play(public: PublicView) -> "Screen[tuple[type[Game], list[SeatView]] | None]":
    with borrowed():
        from handheld.case.loop import play

        return (yield from play.show(public))
