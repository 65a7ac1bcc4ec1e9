"""What every handheld has. Each family's `Handheld` adds its pins, and its way to make a tone."""

import board
import keypad
import microcontroller
from micropython import const
from supervisor import ticks_ms

from handheld.buttons import DOWN, LEFT, RIGHT, UP
from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(110)
_DIMMED_PERCENT = const(4)


class Speaker:
    """Plays a cue note by note, and never waits for it. `tone` sounds a MIDI note; 0 is silence."""

    def __init__(self, tone: "Callable[[int], None]") -> None:
        self._tone = tone
        self._length = 0

    def play(self, notes: bytes) -> None:
        """Replace the cue with `notes`: pairs of a note and its length in 10 ms."""
        self._notes = notes
        self._began = ticks_ms()
        self._length = notes[1] * 10 if notes else 0
        self._tone(notes[0] if self._length else 0)

    def update(self) -> None:
        if self._length and since(self._began) >= self._length:
            self.play(self._notes[2:])


class Device:
    labels = ("A", "B", "Start", "Select")  # as printed on the board
    has_lights = False
    can_dim = True

    def __init__(
        self,
        keys: "keypad.Keys | keypad.ShiftRegisterKeys",
        layout: "tuple[int, ...]",
        tone: "Callable[[int], None]",
    ) -> None:
        """`layout` is the button that each key number stands for."""
        self.display = board.DISPLAY
        self.display.auto_refresh = False
        self.memory: bytearray = microcontroller.nvm  # type: ignore[assignment]  # sliced alike
        self.buttons = sum(layout) | UP | DOWN | LEFT | RIGHT
        self.speaker = Speaker(tone)
        self._keys = keys
        self._layout = layout
        self._held = 0
        self._percent = 100

    def press(self) -> int:
        """The next press, or 0. A held direction repeats."""
        events = self._keys.events
        while event := events.get():
            button = self._layout[event.key_number]
            if event.pressed:
                return self._hold(button)
            if button == self._held:
                self._held = 0
        if events.overflowed:  # a release may have been lost
            events.clear()
            self._held = 0
        if 0 < self._held <= RIGHT and since(self._began) >= self._length:
            return self._hold(self._held, _REPEAT_MS)
        return 0

    def _hold(self, button: int, length: int = _FIRST_REPEAT_MS) -> int:
        self._held = button
        self._began = ticks_ms()
        self._length = length
        return button

    def light(self, colour: int) -> None:
        """Glow 0xRRGGBB, on a board that has lights."""

    def set_brightness(self, percent: int) -> None:
        self._percent = percent
        self.dim(False)

    def dim(self, dimmed: bool) -> bool:
        """Turn the backlight down, or back up. Returns whether it is dimmed now."""
        if self.can_dim:
            self.display.brightness = (_DIMMED_PERCENT if dimmed else self._percent) / 100
        return dimmed and self.can_dim


def hertz(note: int) -> int:
    """The pitch of a MIDI note."""
    return round(440 * 2 ** ((note - 69) / 12))
