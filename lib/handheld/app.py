"""From power-on: the title, a case, the title again; and a way back from any error."""

import traceback

from handheld.console import Console  # it stays, so it is loaded before what does not
from handheld.kit.buttons import BUSY, BUTTON, A
from handheld.kit.loader import load, loaded, tidy, unload, unload_all_but, visit
from handheld.kit.loop import Runner
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from handheld.console import Host
    from handheld.kit.buttons import Screen


def start(host: "Host | None" = None) -> Runner:
    device = load("hardware.families").connect()
    unload("handheld.hardware.families")
    resident = loaded()
    power_on = load("lobby.power_on")
    console = power_on.prepare(device, host)
    last_resort = power_on.draw_last_resort(console.stage)
    unload_all_but(resident)
    return Runner(console.device, console.speaker, _screens(console, last_resort))


def _screens(console: Console, last_resort: "Group") -> "Screen[None]":
    resident = loaded()
    error_kind = None
    while True:
        try:
            if error_kind:
                in_case = yield from _recover(console, last_resort, resident, error_kind)
            else:
                yield from visit("lobby.opening", console)
                in_case = False
            while True:
                if not in_case:
                    yield from visit("lobby.title", console)
                in_case = yield from _play_case(console)
        except Exception as error:
            error_kind = type(error)
            _report(console, error)


def _play_case(console: Console) -> "Screen[bool]":
    """True when a rematch has been set up."""
    _announce_case(console)
    yield BUSY
    tidy()
    return bool((yield from visit("case.table", console)))


def _announce_case(console: Console) -> None:
    """This also replaces the lobby's last screen, whose labels would keep their library loaded."""
    page = Dialog(console.stage, "")
    page.text(page.body, Wording("notices")("opening_case"))


def _report(console: Console, error: Exception) -> None:
    if console.host:
        console.host.crashed(error)
    try:
        traceback.print_exception(error)
    except MemoryError:
        return


def _recover(
    console: Console, last_resort: "Group", resident: tuple[str, ...], error_kind: type
) -> "Screen[bool]":
    """Go back to the last save, and say so. True to continue its case."""
    while True:
        try:
            console.stage.show(last_resort)  # which lets go of the screen that failed
            unload_all_but(resident)
            return bool(
                (yield from visit("lobby.opening:after_error", console, error_kind is MemoryError))
            )
        except Exception as error:
            _report(console, error)
        # That screen was drawn at power-on, so showing it takes no memory.
        console.stage.show(last_resort)
        while (yield BUTTON) != A:
            pass
