"""From power-on: the title, a case, the title again; and a way back from any error."""

import traceback

from engine.save import RIVALS
from handheld import hardware
from handheld.console import Console
from handheld.loader import visit
from handheld.page import Dialog
from handheld.runner import Runner

# Loaded once here, so that they stay when a screen's own imports are let go.
from handheld import cues, menu_list, screens, widgets, words  # noqa: F401  # isort: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Host


def start(host: "Host | None" = None) -> Runner:
    device = hardware.connect()
    if not device:
        # The console is still on the display, if there is one, so this is seen there too.
        print("Pocket Sleuth does not know this board. To add it, see docs/boards.md.")
        raise SystemExit
    return Runner(device, _screens(Console(device, host)))


def _screens(console: Console) -> "Screen[None]":
    console.load()
    if console.save.fault:
        yield from visit("bad_save", console)
    in_case = False
    while True:
        try:
            if not in_case:
                yield from visit("title", console)
            # This also lets go of the last screen, whose labels would keep their libraries loaded.
            Dialog(console, "", "").centred(console.stage.height // 2 - 8, "Opening the case...")
            yield 0
            edition = "rivals" if console.save.setup.game == RIVALS else "classic"
            in_case = yield from visit(edition, console)  # true for a rematch
            continue
        except Exception as error:
            if console.host:
                console.host.crashed(error)
            traceback.print_exception(error)
            out_of_memory = isinstance(error, MemoryError)
        console.light(0)
        console.load()
        in_case = yield from visit("mishap", console, out_of_memory)
