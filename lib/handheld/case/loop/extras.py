"""What Select and Start open: the notepad, and the menu with all that it leads to."""

from engine.cards import only
from engine.protocol import GO
from engine.save.setup import PRACTICE
from handheld.case.loop.table import LeaveError
from handheld.kit.buttons import SELECT
from handheld.kit.loader import borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.case.board.narrator import Narrator
    from handheld.case.loop.saver import Saver
    from handheld.case.loop.table import Table
    from handheld.kit.buttons import Screen
    from handheld.notebook.view import SeatView

_PRIVATE = ("notepad", "log", "hint")


class Extras:
    """`view` is that of the person who may ask for their secrets. With None, none are offered."""

    def __init__(
        self, table: "Table", narrator: "Narrator", saver: "Saver", view: "SeatView | None"
    ) -> None:
        self.table = table
        self.console = table.console
        self.narrator = narrator
        self.saver = saver
        self.view = view

    def open(self, button: int, hide: "Callable[[], Screen[bool]]") -> "Screen[None]":
        """`hide` gets the device out of the others' sight, unless the person thinks again."""
        # The notepad leads on to the menu, so a handheld with no Select opens it with Start.
        has_select = self.console.device.buttons & SELECT
        item = "notepad" if self.view and (button == SELECT or not has_select) else "menu"
        while item:
            if item in _PRIVATE and not (yield from hide()):
                return
            self.console.stage.blank()
            with borrowed():
                item = yield from self._open(item, self.view)

    def _open(self, item: str, view: "SeatView | None") -> "Screen[str]":
        """Returns the item that this one leads to, if any."""
        console = self.console
        if item == "menu":
            return (yield from self.choose())
        if item == "notepad" and view:
            from handheld.notebook import notepad

            return (yield from notepad.show(console.stage, view, self.saver.store))
        if item == "log" and view:
            from handheld.notebook import log

            return (yield from log.show(console.stage, view))
        if item == "hint" and view:
            yield from self._give_hint(view)
        elif item == "help":
            from handheld.lobby import help

            yield from help.show(console, is_in_case=True)
        elif item == "settings":
            from handheld.lobby import settings

            yield from settings.show(console, is_in_case=True)
        elif item == "skip":
            self.narrator.is_skipping = True
        else:
            raise LeaveError
        return ""

    def choose(self) -> "Screen[str]":
        from handheld.case.questions import menu

        self.saver.store()
        public, save = self.table.public, self.console.save
        items = ["notepad", "log"] if self.view else []
        if self.view and self.table.question:
            items.append("hint")
        if not public.solution and not public.has_person_in():
            items.append("skip")
        items += ["help", "settings", "leave_unsaved" if save.is_full() else "leave"]
        return (yield from menu.show(public.stage, items))

    def _give_hint(self, view: "SeatView") -> "Screen[None]":
        """A move is advised from among the routes that the person can hop between."""
        from handheld.notebook import hint

        assert self.table.question
        adviser, verbs, options = self.table.question
        save, seat = self.console.save, view.knowledge.me
        costs_star = save.setup.kind != PRACTICE and not save.was_helped(seat)
        if costs_star and not (yield from hint.confirm(self.console.stage)):
            return
        save.note_help(only(seat))
        self.saver.store()  # before it is seen, or the switch would make a hint free
        goals = {}
        if verbs == GO:
            routes = self.table.board.routes(view, options)
            for route in sorted(routes, key=lambda route: -route.rank):  # a place's best is last
                goals[route.place] = (route.wording, route.card)
            options = sorted(goals)
        yield from hint.show(self.console.stage, view, adviser, verbs, options, goals)
        self.saver.store()  # what it has marked
