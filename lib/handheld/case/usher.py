"""Shows a case's screens one at a time, and keeps track of who may be looking at them."""

from handheld.kit.buttons import SELECT, START, until_pressed, wait_for_quiet
from handheld.kit.loader import find, load, loaded, unload_all_but, visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.case.narrator import Narrator
    from handheld.case.person import Person
    from handheld.case.saver import Saver
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen


class LeaveError(Exception):
    """The player chose to go back to the title."""


class Usher:
    """`holder` has the device, and so may see their secrets. It is None while that is public.

    Select and Start close whatever is showing, to make room for the notepad or the menu, and it is
    shown again afterwards. So no screen has to handle those two buttons, and none can lose them.
    """

    def __init__(self, table: "Table", narrator: "Narrator", saver: "Saver") -> None:
        self.holder: Person | None = None
        self.narrator = narrator
        self.saver = saver
        self.table = table
        self.expects_stray_presses = False  # whenever the game has gone on by itself

    def begin(self) -> None:
        """Call this once the seats are filled: what is loaded now stays for the whole case."""
        load("case.scene")
        load("kit.menu")
        self.resident = loaded()
        if not self.table.is_shared:
            (self.holder,) = self.table.people.values()

    def hand_to(self, person: "Person") -> "Screen[None]":
        if self.holder is not person:
            self.holder = None
            yield from self.settle()
            self.make_room()
            yield from visit("case.curtain", self.table, person.seat)
            self.holder = person

    def make_public(self) -> None:
        """What comes next is for everyone to watch. Someone who plays alone keeps the device."""
        if self.table.is_shared:
            self.holder = None

    def settle(self) -> "Screen[None]":
        """Wait for a gap in the presses: one meant to hurry the game must answer nothing."""
        if self.expects_stray_presses:
            self.expects_stray_presses = False
            yield from self.attend(wait_for_quiet)

    def make_room(self) -> None:
        """Let go of the board, the last screen, and what the detectives think with."""
        self.narrator.strike()
        unload_all_but(self.resident)

    def show(self, name: str, *arguments: "Any") -> "Screen[Any]":
        """Run a screen that starts afresh if it is set aside."""
        self.make_room()
        result = yield from self.attend(find(name), *arguments)
        unload_all_but(self.resident)
        return result

    def fill_in(self, name: str, *arguments: "Any") -> "Screen[Any]":
        """Run a module's `Form`, which remembers what was chosen if it is set aside."""
        self.narrator.strike()
        return self._run_form(name, arguments)

    def over_board(self, name: str, *arguments: "Any") -> "Screen[Any]":
        """Run a `Form` that draws on the narrator's board."""
        return self._run_form(name, (self.table, self.narrator) + arguments)

    def announce(self, how: str, *arguments: "Any") -> "Screen[None]":
        """Tell a clue. What the detectives think with stays, since they will soon need it again."""
        self.narrator.strike()
        resident = loaded()
        yield from self.attend(find("case.announcement:" + how), self.table, *arguments)
        unload_all_but(resident)

    def _run_form(self, name: str, arguments: "tuple[Any, ...]") -> "Screen[Any]":
        unload_all_but(self.resident)
        result = yield from self.attend(find(name + ":Form")(*arguments).show)
        unload_all_but(self.resident)
        return result

    def attend(self, screen: "Callable[..., Screen[Any]]", *arguments: "Any") -> "Screen[Any]":
        while True:
            extras = START | SELECT if self.holder else START
            button, result = yield from until_pressed(screen(*arguments), extras)
            if not button:
                return result
            yield from self._open_extra(button)

    def _open_extra(self, button: int) -> "Screen[None]":
        """The notepad leads on to the menu, so a handheld with no Select opens it with Start."""
        holder = self.holder
        if holder:
            yield from holder.view.review()
        self.make_room()
        self.narrator.pack_away()
        has_select = self.table.console.device.buttons & SELECT
        wants_menu = True
        if holder and (button == SELECT or not has_select):
            wants_menu = yield from holder.open_notepad()
        while wants_menu:
            self.saver.store()
            extra = yield from visit("case.menu", self.table, self)
            wants_menu = (yield from extra) if extra else False
        if holder:
            yield from holder.view.review()
