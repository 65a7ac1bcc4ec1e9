"""The menu in a case. While the device is public, it offers nothing private."""

from handheld.case.table import LeaveError
from handheld.menu_list import centred_menu
from handheld.page import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table


def show(table: "Table", person: "Person | None", is_asked: bool) -> "Screen[str]":
    """The screen to open, once this one has made room for it, or ""."""
    items = []
    if person:
        items += [("Notepad", "notepad"), ("Case Log", "log")]
        if is_asked:
            items.append(("Hint", "hint"))
    if table.game.SEATS > 2 and not table.has_person_in():
        items.append(("Skip to the End", "skip"))
    leave = "Leave Without Saving" if table.console.save.is_full() else "Back to Title"
    items += [("How to Play", "howto"), ("Settings", "settings"), (leave, "leave")]
    page = Dialog(table.console, "Menu", "{A}:Choose  {B}:Back")
    menu = centred_menu(page, page.top + 52 - 7 * len(items), [item[0] for item in items], 14)
    row = yield from menu.choose()
    screen = items[row][1] if row >= 0 else ""
    if screen == "leave":
        raise LeaveError
    if screen == "skip":
        table.is_skipping = True
        return ""
    return screen
