"""What happened since a person last looked."""

from handheld.buttons import A
from handheld.page import Dialog
from handheld.widgets.entries import draw_entries, per_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table


def show(table: "Table", person: "Person") -> "Screen[None]":
    entries = person.news.entries
    while entries:
        page = Dialog(table.console, "Meanwhile", "")
        draw_entries(page, table, entries[: per_screen(page)])
        page.footer(("{A}:More" if entries[per_screen(page) :] else "{A}:OK") + "  {extras}")
        while (yield from table.button()) != A:
            pass
        del entries[: per_screen(page)]
