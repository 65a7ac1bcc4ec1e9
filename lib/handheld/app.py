"""The course of one Python: perhaps a case, and then the title; and a way back from any error."""

import traceback

from handheld.console import Console
from handheld.errands import CONTINUE, NEW_CASE, TAKE_DOWN, TITLE
from handheld.kit import restart
from handheld.kit.buttons import BUSY, BUTTON, A
from handheld.kit.loader import borrowed, has_room, tidy
from handheld.kit.loop import Runner
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from engine.save.setup import Setup
    from handheld.console import Host
    from handheld.keeper import Keeper
    from handheld.kit.buttons import Screen
    from handheld.kit.page import Page

_READING_MS = 500
# After a case, the title's names need a larger table, which takes most of this in one piece.
_TITLE_BYTES = 10000


def start(
    save: "Save", keeper: "Keeper", host: "Host | None", errand: int, details: bytes
) -> Runner:
    """`errand` and `details` are the note that the last Python left."""
    with borrowed():
        from handheld.lobby import power_on

        console = power_on.prepare(save, keeper, host)
        last_resort = power_on.draw_last_resort(console.stage)
    screens = _screens(console, last_resort, errand, details)
    return Runner(console.device, console.speaker, screens, console.watch_for_computer)


def _screens(console: Console, last_resort: "Page", errand: int, details: bytes) -> "Screen[None]":
    error_kind = None
    with borrowed() as loan:
        while True:
            try:
                if error_kind:
                    errand = yield from _recover(
                        console, last_resort, loan, error_kind is MemoryError
                    )
                    yield from _restart(console, errand, None)
                if errand in (CONTINUE, TAKE_DOWN, NEW_CASE):
                    rematch = yield from _play(console, errand, details)
                    if rematch or not has_room(_TITLE_BYTES):
                        yield from _restart(console, NEW_CASE if rematch else TITLE, rematch)
                else:
                    yield from _open_save(console, errand)
                errand, setup = yield from _show_title(console)
                yield from _restart(console, errand, setup)
            except Exception as error:
                error_kind = type(error)
                report(console, error)


def _open_save(console: Console, errand: int) -> "Screen[None]":
    with borrowed():
        from handheld.lobby import opening

        yield from opening.show(console, errand)


def _show_title(console: Console) -> "Screen[tuple[int, Setup | None]]":
    with borrowed():
        from handheld.lobby import title

        return (yield from title.show(console))


def _open_case(console: Console, errand: int, details: bytes) -> bool:
    with borrowed():
        from handheld.lobby import opening

        return opening.open_case(console, errand, details)


def _play(console: Console, errand: int, details: bytes) -> "Screen[Setup | None]":
    """The case that this Python was started for. Returns a rematch's set-up, if one is wanted."""
    tell(console, "opening_case")
    yield BUSY
    if not _open_case(console, errand, details):
        return None
    yield BUSY
    tidy()
    with borrowed():
        from handheld.case import course

        return (yield from course.show(console))


def _restart(console: Console, errand: int, setup: "Setup | None") -> "Screen[None]":
    has_open_file = bool(console.keeper.file)
    if has_open_file:
        tell(console, "restarting")
        yield _READING_MS
    else:
        console.stage.blank()
        yield BUSY
    details = b""
    if setup:
        from handheld import handover

        details = handover.pack(console.save, setup)
    restart.restart(has_open_file, errand, details)


def tell(console: Console, key: str) -> None:
    page = Dialog(console.stage, "")
    page.text(page.body, Wording("notices")(key))


def report(console: Console, error: Exception) -> None:
    if console.host:
        console.host.crashed(error)
    try:
        traceback.print_exception(error)
    except MemoryError:
        return


def _recover(
    console: Console, last_resort: "Page", loan: borrowed, is_short_of_memory: bool
) -> "Screen[int]":
    """Say that the game must go back to its last save. Returns the errand to restart with."""
    try:
        last_resort.show()  # which lets go of the screen that failed
        loan.give_back()  # the scopes within may have had no memory to do so
        with borrowed():
            from handheld.lobby import opening

            wants_case = yield from opening.after_error(console, is_short_of_memory)
        return CONTINUE if wants_case else TITLE
    except Exception as error:
        report(console, error)
    # That screen was drawn at power-on, so showing it takes no memory.
    last_resort.show()
    while (yield BUTTON) != A:
        pass
    return TITLE
