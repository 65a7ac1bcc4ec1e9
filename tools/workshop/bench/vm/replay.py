"""Presses the buttons of a recorded script, blindly, and checks that the game keeps in step."""

import sys
from array import array

from .pins import Handheld, Reload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAVE_BYTES = 4096
NOTE_BYTES = 128
RESTARTED = -2  # in place of what a script's last frame waits for


def supply_missing_modules() -> None:
    """Give MicroPython what CircuitPython has built in."""
    from . import graphics

    for name in ("displayio", "vectorio", "bitmaptools", "zlib"):
        sys.modules[name] = graphics
    sys.modules["traceback"] = sys


class Replay:
    """Also the game's host. `boot`, then `step` for as long as `prepare` finds a frame to play.

    A script is a line of set-up, the last Python's note, the memory before and after, and
    three ints for each frame: the button or 0, the clock, and what the screen then waits for.
    """

    is_browser = False

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115
        board_id, width, height, case = self._file.readline().decode().split()
        self._case = int(case)
        note, memory = bytearray(NOTE_BYTES), bytearray(SAVE_BYTES)
        self._file.readinto(note)
        self._file.readinto(memory)
        self._file.seek(SAVE_BYTES, 1)
        self.handheld = Handheld(board_id, int(width), int(height), memory, note)
        self._frame = array("i", (0, 0, 0))
        self._runner: Any = None
        self._played = 0
        sys.path.insert(0, "sleuth")
        self.prepare()

    def boot(self) -> None:
        from engine.save import Save
        from handheld.keeper import Keeper
        from handheld.start import start

        save = Save()
        self._runner = start(save, Keeper(save.record), self)

    def step(self) -> None:
        try:
            self._runner.step()
        except Reload:
            self._runner.waiting_for = RESTARTED
            self.handheld.DISPLAY.frames += 1

    def prepare(self) -> bool:
        frame, handheld, runner = self._frame, self.handheld, self._runner
        if runner:
            if runner.waiting_for != frame[2] or handheld.DISPLAY.frames != self._played:
                raise AssertionError(f"frame {self._played - 1} is not the one recorded")
            runner.speaker.stop()  # a timed wait would last until its cue had been played
            if frame[0]:
                handheld.hold(frame[0], False)
                runner.device.poll()
        if not self._file.readinto(frame):
            self._check_memory()
            return False
        self._played += 1
        handheld.now = frame[1]
        if frame[0]:
            handheld.hold(frame[0], True)
        return True

    def _check_memory(self) -> None:
        self._file.seek(0)
        self._file.readline()
        self._file.seek(NOTE_BYTES + SAVE_BYTES, 1)
        for byte in self.handheld.nvm:
            if self._file.read(1)[0] != byte:
                raise AssertionError("the save is not the one recorded")

    def offered_case(self) -> None:
        pass

    def next_case(self) -> int:
        if not self._case:
            raise ZeroDivisionError("on purpose, to bring up the error screen")
        self._case += 1
        return self._case - 1

    def witness(self, _events: object) -> None:
        pass

    def case_closed(self, _edition: object, _number: int) -> None:
        pass

    def crashed(self, error: BaseException) -> None:
        if self._case or not isinstance(error, ZeroDivisionError):
            raise error
