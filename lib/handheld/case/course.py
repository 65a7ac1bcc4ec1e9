"""The course of a case: its play, and then its ending."""

from handheld.case.public import PublicView
from handheld.kit.buttons import BUSY
from handheld.kit.loader import borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.save.setup import Setup
    from handheld.console import Console
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView


def show(console: "Console") -> "Screen[Setup | None]":
    """Play the save's case on to its end. Returns a rematch's set-up, if one is wanted."""
    console.save.note_help()  # the Assistant may have been changed since the case was left
    console.store()
    if console.is_new_case:  # its story is read while the rest loads
        _draw_story(console)
    yield BUSY
    public = PublicView(console)
    finished = yield from _play(public)
    if not finished:
        return None
    with borrowed():
        from handheld.case import ending

        return (yield from ending.show(public, *finished))


def _draw_story(console: "Console") -> None:
    with borrowed():
        from handheld.case.news import prologue

        prologue.draw(console)


def _play(public: PublicView) -> "Screen[tuple[type[Game], list[SeatView]] | None]":
    with borrowed():
        from handheld.case.loop import play

        return (yield from play.show(public))
