"""Check: an owner tries each part of their handheld, and reads what the game has found."""

import gc
import sys

import board
from supervisor import ticks_ms

from handheld import __version__, cues, save_file
from handheld.art import LENS
from handheld.kit.buttons import BUSY, BUTTON, DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, wait_for
from handheld.kit.colours import BLUE, GOLD, GREEN, INK, PAPER, RED, SAND, SILVER, SLATE
from handheld.kit.device import LOUDEST, since
from handheld.kit.layout import ALIGN_LEFT, ALIGN_RIGHT, GAP, LINE, PICTURE, ROW, TINY_LINE
from handheld.kit.lettering import TICK
from handheld.kit.menu import BACK, text_menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_BUTTONS = (
    (UP, "up"),
    (DOWN, "down"),
    (LEFT, "left"),
    (RIGHT, "right"),
    (A, "a"),
    (B, "b"),
    (START, "start"),
    (SELECT, "select"),
)
_COLOURS = (("red", RED, 0xFF0000), ("green", GREEN, 0x00FF00), ("blue", BLUE, 0x0000FF))
_OBSTACLES = {
    save_file.NO_OBSTACLE: "why_file",
    save_file.COMPUTER: "why_computer",
    save_file.WEB: "why_web",
    save_file.MISSING: "why_missing",
    save_file.IN_PIECES: "why_in_pieces",
    save_file.FAILED: "why_failed",
    save_file.UNKNOWN_FIRMWARE: "why_firmware",
}
_KILOBYTE = 1024

say = Wording("check")


def show(console: "Console") -> "Screen[None]":
    parts = [("buttons", _buttons), ("colours", _colours), ("sound", _sound)]
    if not (console.host and console.host.is_browser):  # which has no board to report on
        parts.insert(0, ("report", _report))
    if console.device.has_lights:
        parts.append(("lights", _lights))
    at = 0
    while True:
        page = Dialog(console.stage, say("title"), say("footer"))
        top, bottom = page.body.spread(PICTURE, ROW * len(parts))
        page.picture(top, LENS)
        at = yield from text_menu(page, bottom, [say(key) for key, _ in parts], at).choose()
        if at == BACK:
            return
        _, screen = parts[at]
        yield from screen(console)


def _report(console: "Console") -> "Screen[None]":
    page = Dialog(console.stage, say("report"), say("back_footer"))
    rows, reason = page.body.inset(GAP).spread(7 * LINE, 3 * (TINY_LINE + 1))
    page.text(reason, say(_OBSTACLES[console.keeper.obstacle]), SAND, tiny=True)
    gc.collect()
    millivolts = console.device.millivolts()
    version = ".".join([str(number) for number in sys.implementation.version[:3]])
    findings = (
        ("game", __version__),
        ("board", board.board_id),
        ("firmware", version),
        ("heap", say("kilobytes", count=gc.mem_free() // _KILOBYTE)),  # type: ignore[attr-defined]
        ("battery", say("millivolts", count=millivolts) if millivolts else say("unknown")),
        ("saves", say("to_nvm" if console.keeper.obstacle else "to_file")),
    )
    for key, finding in findings:
        row = rows.cut_top(LINE)
        page.text(row, say(key), SILVER, ALIGN_LEFT)
        page.text(row, finding, PAPER, ALIGN_RIGHT)
    page.text(rows, say("redraw"), SILVER, ALIGN_LEFT)
    began = ticks_ms()
    yield BUSY  # this page is drawn
    page.text(rows, say("milliseconds", count=since(began)), PAPER, ALIGN_RIGHT)
    yield from wait_for(A | B)


def _buttons(console: "Console") -> "Screen[None]":
    page = Dialog(console.stage, say("buttons"), say("buttons_footer"))
    top, bottom = page.body.spread(LINE, 4 * ROW)
    page.text(top, say("press_each"), SAND)
    cells = [cell for column in bottom.columns(2) for cell in column.rows(4)]
    fields = {}
    for (button, key), cell in zip(_BUTTONS, cells):
        if console.device.buttons & button:
            page.text(cell.cut_left(cell.width * 2 // 3), say(key), PAPER, ALIGN_RIGHT)
            fields[button] = page.field(cell, GOLD)
    presses = dict.fromkeys(fields, 0)
    last = 0
    while (button := (yield BUTTON)) != B or last != B:
        presses[button] += 1
        fields[button].show(TICK + str(presses[button] % 100))  # a count shows up a bouncing key
        last = button


def _colours(console: "Console") -> "Screen[None]":
    page = Dialog(console.stage, say("colours"), say("back_footer"))
    bars = [(key, colour) for key, colour, _ in _COLOURS] + [("gold", GOLD), ("grey", SLATE)]
    for (key, colour), row in zip(bars, page.body.inset(GAP, GAP).rows(len(bars))):
        page.box(row, colour)
        page.text(row, say(key), INK if colour in (GREEN, GOLD) else PAPER)
    yield from wait_for(A | B)


def _sound(console: "Console") -> "Screen[None]":
    """It plays even while the sound is off."""
    page = Dialog(console.stage, say("sound"), say("again_footer"))
    page.text(page.body.inset(GAP), say("listen"))
    console.device.volume = console.settings.volume or LOUDEST - 1
    console.speaker.play(cues.SOUND_CHECK)
    while (yield from wait_for(A | B)) == A:
        console.speaker.play(cues.SOUND_CHECK)
    console.apply_settings()


def _lights(console: "Console") -> "Screen[None]":
    """They glow even while they are set to be off."""
    page = Dialog(console.stage, say("lights"), say("next_footer"))
    caption = page.field(page.body.centre(page.body.width, LINE))
    for key, _, rgb in _COLOURS:
        console.device.light(rgb)
        caption.show(say("glowing", colour=say(key)))
        if (yield from wait_for(A | B)) == B:
            break
    console.apply_settings()
