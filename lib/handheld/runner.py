"""The one loop that drives the screens: on a board, in the simulator and in the bench."""

import time

from supervisor import ticks_ms

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.hardware.device import Device

_POLL_SECONDS = 0.01
_DIM_AFTER_MS = 60000


class Runner:
    """`waiting_for` is what the screen last yielded, and `step` looks once whether it came."""

    def __init__(self, device: "Device", screens: "Screen[None]") -> None:
        self.device = device
        self._screens = screens
        self._dimmed = False
        self._show(next(screens))

    def step(self) -> None:
        self.device.speaker.update()
        pressed = self._press()
        if pressed or 0 <= self.waiting_for <= since(self._began):
            self._show(self._screens.send(pressed))
        else:
            time.sleep(_POLL_SECONDS)

    def _press(self) -> int:
        """The next press, or 0. One that wakes a dimmed screen does nothing else."""
        pressed = self.device.press()
        if pressed and self._dimmed:
            self._dimmed = self.device.dim(False)
            self._began = ticks_ms()
            return 0
        if not (pressed or self._dimmed) and since(self._began) > _DIM_AFTER_MS:
            self._dimmed = self.device.dim(True)
        return pressed

    def _show(self, wait: int) -> None:
        self.device.display.refresh()
        self.waiting_for = wait
        self._began = ticks_ms()
