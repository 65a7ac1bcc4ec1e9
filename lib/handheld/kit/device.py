"""What every handheld has. Each family's `Handheld` adds its pins, and its way to make a tone."""

from collections import deque

import board
import keypad
from supervisor import ticks_ms

from handheld.kit.buttons import DIRECTIONS

LOUDEST = 3

# How deeply a handheld rests while nobody is using it.
AWAKE = 0
DIMMED = 1
DARK = 2

_FIRST_REPEAT_MS = 350
_REPEAT_MS = 110
_DIMMED_PERCENT = 4
_MOST_PRESSES = 16  # any more wait in keypad's own queue
# Of a lithium cell.
_RECOVERED_MILLIVOLTS = 3700
_LOW_MILLIVOLTS = 3550
_NO_BATTERY_MILLIVOLTS = 2500  # nothing runs on less, so the power is a cable's
_CONCERT_A = 69  # as a MIDI note
_CONCERT_A_HERTZ = 440
_TICKS_PERIOD = 1 << 29


def since(began: int) -> int:
    """Milliseconds since an earlier reading of `ticks_ms`, which wraps."""
    return (ticks_ms() - began) % _TICKS_PERIOD


class Device:
    labels = ("A", "B", "Start", "Select")  # as printed on the handheld; "" for one that it lacks
    rotation = 0  # of the display, as the firmware sets it up
    has_lights = False

    def __init__(
        self, keys: "keypad.Keys | keypad.ShiftRegisterKeys", layout: "tuple[int, ...]"
    ) -> None:
        """`layout` is the button that each key number stands for. It may lack SELECT."""
        self.display = board.DISPLAY
        self.buttons = sum(layout) | DIRECTIONS
        self.volume = LOUDEST  # 0 is silent
        self.brightness = 100  # percent; `rest` applies it
        self.glow = 0
        self.was_battery_low = False
        self.events = keys.events
        self.keys = keys  # if it were collected, it would stop scanning
        self.layout = layout
        self.presses: deque[int] = deque((), _MOST_PRESSES)
        self.held = 0
        try:  # the last program may have taken the backlight from the display
            self.display.brightness = 1
            self.can_dim = True
        except RuntimeError:
            self.can_dim = False

    def poll(self) -> None:
        """Note the presses made so far, a joystick's too, for `press` to hand out in order."""
        while len(self.presses) < _MOST_PRESSES and (event := self.events.get()):
            button = self.layout[event.key_number]
            if event.pressed:
                self._note_press(button)
            elif button == self.held:
                self.held = 0
        if self.events.overflowed and not self.presses:  # a release may have been lost
            self.events.clear()
            self.held = 0

    def has_presses(self) -> bool:
        return len(self.presses) > 0

    def press(self) -> int:
        """The next press, or 0. A held direction repeats."""
        self.poll()
        is_repeating = self.held & DIRECTIONS and not self.presses
        if is_repeating and since(self.pressed_at) >= self.repeat_ms:
            self._note_press(self.held)
            self.repeat_ms: int = _REPEAT_MS
        return self.presses.popleft() if self.presses else 0

    def _note_press(self, button: int) -> None:
        if len(self.presses) < _MOST_PRESSES:
            self.presses.append(button)
        self.held = button
        self.pressed_at: int = ticks_ms()
        self.repeat_ms = _FIRST_REPEAT_MS

    def tone(self, note: int) -> None:
        """Start a MIDI note at `volume`, and return at once. Note 0 is silence."""

    def amplify(self, is_on: bool) -> None:
        """Switch the amplifier, on a handheld that has one. Notes are heard only while it is on."""

    def light(self, rgb: int) -> None:
        """Glow 0xRRGGBB, on a handheld that has lights."""
        self.glow = rgb
        self.shine(rgb)

    def shine(self, rgb: int) -> None:
        """Send a colour to the lights."""

    def rest(self, depth: int) -> bool:
        """Set the backlight and the lights for a depth of rest. True if the display shows it."""
        self.shine(0 if depth == DARK else self.glow)
        if self.can_dim:
            self.display.brightness = (self.brightness, _DIMMED_PERCENT, 0)[depth] / 100
        return self.can_dim and depth != AWAKE

    def millivolts(self) -> int:
        """The battery's, or 0 if this handheld cannot tell."""
        return 0

    def is_battery_low(self) -> bool:
        """It must recover well to count as charged again, or the sign would flicker."""
        limit = _RECOVERED_MILLIVOLTS if self.was_battery_low else _LOW_MILLIVOLTS
        self.was_battery_low = _NO_BATTERY_MILLIVOLTS < self.millivolts() < limit
        return self.was_battery_low

    def swing(self, most: int) -> int:
        """The size of a wave at this volume. Each step down is a quarter: about 12 decibels."""
        return most >> 2 * (LOUDEST - self.volume)


def hertz(note: int) -> int:
    """The pitch of a MIDI note."""
    return round(_CONCERT_A_HERTZ * 2 ** ((note - _CONCERT_A) / 12))
