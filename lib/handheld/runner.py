"""The one loop that drives the screens: on a board, in the simulator and in the bench."""

import time

from supervisor import ticks_ms

from handheld.buttons import BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.hardware.device import Device

_POLL_SECONDS = 0.01
_DIM_AFTER_MS = 60000
_SETTLE_MS = 400  # about the gap between two impatient presses


def since(then: int) -> int:
    """Milliseconds since an earlier reading of the clock, which wraps at 2**29."""
    return (ticks_ms() - then) & 0x1FFFFFFF


class Runner:
    """`waiting_for` is what the screen last yielded, and `step` looks once whether it came."""

    def __init__(self, device: "Device", screens: "Screen[None]") -> None:
        self._device = device
        self._screens = screens
        self._hurried = self._dimmed = False
        self._touched = ticks_ms()
        self._show(next(screens))

    def step(self) -> None:
        self._device.speaker.update()
        pressed = self._press()
        if pressed or 0 <= self.waiting_for <= since(self._began):
            self._show(self._screens.send(pressed))
        else:
            time.sleep(_POLL_SECONDS)

    def _press(self) -> int:
        """The next press that is meant for the screen as it is now, or 0."""
        pressed = self._device.press()
        untouched = since(self._touched)
        if untouched > _SETTLE_MS:
            self._hurried = False
        if not pressed:
            if untouched > _DIM_AFTER_MS and self.waiting_for == BUTTON and not self._dimmed:
                self._dimmed = self._device.dim(True)
            return 0
        if self._hurried and self.waiting_for == BUTTON:
            return 0  # one press too many for the computer must not answer the question
        self._hurried = self.waiting_for != BUTTON
        self._touched = ticks_ms()
        if self._dimmed:
            self._dimmed = self._device.dim(False)
            return 0  # it only wakes the screen
        return pressed

    def _show(self, wait: int) -> None:
        self._device.display.refresh()
        self.waiting_for = wait
        self._began = ticks_ms()
        if self._hurried:
            self._touched = self._began  # the pause counts from when the question can be seen
