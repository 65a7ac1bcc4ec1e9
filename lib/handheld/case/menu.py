"""The menu in a case. While the device is public, it offers nothing private."""

from engine.cards import has, only
from engine.protocol import GO
from engine.save.layout import HELPED_AT
from handheld.case.usher import LeaveError
from handheld.kit.colours import SAND
from handheld.kit.layout import LINE
from handheld.kit.loader import load, unload, visit
from handheld.kit.menu import BACK, text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.case.person import Person
    from handheld.case.table import Table
    from handheld.case.usher import Usher
    from handheld.kit.buttons import Screen

say = Wording("menu")


def show(table: "Table", usher: "Usher") -> "Screen[Screen[Any] | None]":
    """The screen that was chosen. It has not begun, so that this one can make room for it."""
    console, person = table.console, usher.holder
    items = _items(table, person)
    page = Dialog(console.stage, say("title"), say("footer"))
    if person and "hint" in items and not has(console.save.record[HELPED_AT], person.seat):
        page.text(page.body.cut_bottom(LINE), say("hint_costs"), SAND, tiny=True)
    row = yield from text_menu(page, page.body, [say(item) for item in items]).choose()
    item = "" if row == BACK else items[row]
    if item in ("leave", "leave_unsaved"):
        raise LeaveError
    if item == "skip":
        usher.narrator.is_skipping = True
    elif item in ("help", "settings"):
        return visit("lobby." + item, console, True)  # from within a case
    elif person and item == "notepad":
        return person.open_notepad()
    elif person and item == "log":
        return visit("notebook.log", console.stage, person.view)
    elif person and item == "hint":
        console.save.note_help(only(person.seat))
        usher.saver.store()  # before it is seen, or the switch would make a hint free
        return _hint(table, person)
    return None


def _items(table: "Table", person: "Person | None") -> list[str]:
    items = []
    if person:
        items += ["notepad", "log"]
    if person and person.is_being_asked:
        items.append("hint")
    if table.game.verbs and not table.has_person_in():
        items.append("skip")
    leave = "leave_unsaved" if table.console.save.is_full() else "leave"
    return items + ["help", "settings", leave]


def _hint(table: "Table", person: "Person") -> "Screen[None]":
    """A move is advised from among the routes that the person can hop between."""
    verbs, options = table.game.verbs, table.game.options()
    goals = {}
    if verbs == GO:
        routes = load(f"case.{table.edition.board}_routes").routes(
            table.board, person.view, options
        )
        for route in sorted(routes, key=lambda route: -route.rank):  # the best for a place is last
            goals[route.place] = (route.wording, route.card)
        options = sorted(goals)
    unload("handheld.kit.menu")  # the hint has more need of the room
    stage = table.console.stage
    return visit("notebook.hint", stage, person.view, person.adviser, verbs, options, goals)
