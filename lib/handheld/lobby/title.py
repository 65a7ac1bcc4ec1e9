"""The title screen. It ends when a case has been chosen."""

from engine.save import overview
from handheld import __version__
from handheld.errands import CONTINUE, NEW_CASE
from handheld.kit.buttons import BUSY
from handheld.kit.colours import SAND
from handheld.kit.layout import ALIGN_RIGHT, GAP, ROW, TINY_LINE
from handheld.kit.loader import borrowed
from handheld.kit.menu import BACK
from handheld.kit.page import BATTERY_ROOM, Dialog
from handheld.kit.sheet import Sheet
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.setup import Setup
    from handheld.console import Console
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region

_ITEMS = "continue classic rivals casebook companion first_case help stats settings"
_LOGO_HEIGHT = 32
_SCENE_HEIGHT = 72
_STRIP_HEIGHT = 8

say = Wording("title")


def show(console: "Console") -> "Screen[tuple[int, Setup | None]]":
    """The errand for the next Python, and a new case's set-up."""
    offered = console.host.offered_case() if console.host else None
    if offered:
        with borrowed():
            if (yield from _begin(console, offered)):
                return NEW_CASE, offered
    item = "first_case" if overview.is_new(console.save) else ""
    with borrowed() as loan:  # of the labels' libraries, which most of these screens share
        while True:
            item = yield from _choose(console, item)
            console.stage.blank()  # the title's pictures and labels take 20 KB
            if item in ("casebook", "companion"):
                loan.give_back()  # they use no labels, and need their room
            with borrowed():
                if item == "continue":
                    errand = yield from _continue(console)
                    if errand != BACK:
                        return errand, None
                    continue
                setup = yield from _open(console, item)
                if setup and (yield from _begin(console, setup)):
                    return NEW_CASE, setup


def _continue(console: "Console") -> "Screen[int]":
    if not overview.has_shelved_case(console.save):
        return CONTINUE
    from handheld.lobby import saved_cases

    return (yield from saved_cases.choose(console))


def _begin(console: "Console", setup: "Setup") -> "Screen[bool]":
    from handheld.lobby.new_case import number_case

    save = console.save
    if save.is_open or overview.has_shelved_case(save) or not save.is_readable():
        from handheld.lobby import saved_cases

        if not (yield from saved_cases.may_replace(console, setup)):
            return False
    number_case(console, setup)
    return True


def _open(console: "Console", item: str) -> "Screen[Setup | None]":
    if item == "classic":
        from handheld.lobby import classic

        return (yield from classic.show(console))
    if item == "rivals":
        from handheld.lobby import rivals

        return (yield from rivals.show(console))
    if item == "help":
        from handheld.lobby import help

        if not (yield from help.show(console)):
            return None
    if item in ("help", "first_case"):
        from handheld.lobby import new_case

        return new_case.guided_case()
    if item == "casebook":
        from handheld.casebook import contents

        yield from contents.show(console)
    elif item == "companion":
        from handheld.companion import opening

        yield from opening.show(console)
    elif item == "stats":
        from handheld.lobby import stats

        yield from stats.show(console)
    else:
        from handheld.lobby import settings

        yield from settings.show(console)
    return None


def _choose(console: "Console", last: str) -> "Screen[str]":
    page = Dialog(console.stage, "", say("footer"))
    page.warn_of_battery(page.body.copy().cut_bottom(ROW).cut_left(BATTERY_ROOM))
    corner = console.stage.whole().inset(GAP).cut_bottom(TINY_LINE)
    page.text(corner, __version__, SAND, ALIGN_RIGHT, tiny=True)
    has_case = console.save.is_open or overview.has_shelved_case(console.save)
    items = _ITEMS.split()
    items.remove("first_case" if has_case else "continue")  # How to Play offers it too
    menu_height = min(ROW * len(items), page.body.height - _LOGO_HEIGHT)
    top, bottom = page.body.spread(_LOGO_HEIGHT, menu_height)
    _draw(page, "logo", top)
    left = bottom.cut_left(bottom.width // 2 - GAP)
    _draw(page, "scene", left.centre(left.width, _SCENE_HEIGHT))
    yield BUSY
    from handheld.lobby.labels import label_menu  # only now: its libraries take as long again

    yield BUSY
    at = items.index(last) if last in items else 0
    menu = label_menu(page, bottom, say.each(items), at)
    yield BUSY
    from handheld.lobby import steps  # noqa: F401  (for a set-up, while the title is being read)

    return items[(yield from menu.choose(may_leave=False))]


def _draw(page: Dialog, name: str, region: "Region") -> None:
    """A large picture comes in strips, as the heap may have no gap for the whole."""
    stage = page.stage
    first = Sheet(stage.folder + name)
    corner = region.centre(stage.units(first.width * stage.scale), region.height)
    for strip in range(first.strips):
        page.strip(corner.cut_top(_STRIP_HEIGHT), Sheet(first.name, strip) if strip else first)
