"""The one loop that drives the screens: on a handheld, in the simulator and in the bench."""

import time

from supervisor import ticks_ms

from handheld.kit.buttons import BUSY, BUTTON
from handheld.kit.device import AWAKE, DARK, DIMMED, since
from handheld.kit.loader import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.kit.buttons import Screen
    from handheld.kit.device import Device
    from handheld.kit.sound import Speaker

_POLL_SECONDS = 0.01
_SOUNDING_POLL_SECONDS = 0.002  # a note may be as short as one ordinary poll
_DIM_AFTER_MS = 60 * 1000
_DARK_AFTER_MS = 5 * 60 * 1000


class Runner:
    """`waiting_for` is what the screen last yielded, and `step` looks once whether it came.

    Nothing can end a note while the screen works or the display is drawn. So a cue begins after
    the drawing, a timed wait lasts until its cue is over, and a press cuts the cue off.
    """

    def __init__(
        self,
        device: "Device",
        speaker: "Speaker",
        screens: "Screen[None]",
        chore: "Callable[[], None]",
    ) -> None:
        """`chore` is done at every step."""
        self.device = device
        self.speaker = speaker
        self.screens = screens
        self.chore = chore
        self.began = ticks_ms()  # the latest wait
        self.depth = AWAKE
        self.is_hard_to_see = False  # from resting
        self.is_untidy = False  # a screen has left garbage
        self.draw(next(screens))
        while device.press():  # such as the one that restarted the game, if it is still held
            pass

    def step(self) -> None:
        try:
            self.look()
        except MemoryError as error:
            # The loop itself needs a few bytes. The screens have the means to recover.
            self.draw(self.screens.throw(error))

    def look(self) -> None:
        self.chore()
        self.speaker.update()
        button = 0 if self.waiting_for == BUSY else self._take_press()
        if button:
            self.speaker.stop()
            self.draw(self.screens.send(button))
        elif self.speaker.is_playing():
            time.sleep(_SOUNDING_POLL_SECONDS)
        elif self.waiting_for != BUTTON and since(self.began) >= self.waiting_for:
            self.draw(self.screens.send(0))
        elif self.is_untidy and self.waiting_for == BUTTON:
            self.is_untidy = False
            tidy()  # now, so that no collection falls between the next press and its picture
        else:
            time.sleep(_POLL_SECONDS)

    def _take_press(self) -> int:
        """The next press, or 0. One that wakes a dimmed or dark display does nothing else."""
        button = self.device.press()
        if not button:
            self.rest(since(self.began))
        elif self.depth != AWAKE:
            self.depth = AWAKE
            self.device.rest(AWAKE)
            self.began = ticks_ms()
            if self.is_hard_to_see:
                return 0
        return button

    def rest(self, length: int) -> None:
        if self.depth == AWAKE and length > _DIM_AFTER_MS:
            self.depth = DIMMED
        elif self.depth == DIMMED and length > _DARK_AFTER_MS:
            self.depth = DARK
        else:
            return
        self.is_hard_to_see = self.device.rest(self.depth)

    def draw(self, wait: int) -> None:
        self.waiting_for = wait
        self.is_untidy = True
        self.device.poll()
        self.device.display.refresh()
        self.device.poll()
        self.began = ticks_ms()
        self.speaker.update()
