"""Adafruit's PyGamer and PyBadge: keys on a shift register, a DAC, and NeoPixels."""

from array import array

import board
import keypad
from analogio import AnalogIn
from audiocore import RawSample
from audioio import AudioOut
from digitalio import DigitalInOut
from micropython import const
from neopixel_write import neopixel_write

from handheld.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from handheld.hardware.device import Device, hertz

_CENTRE = const(32768)  # fixed, because the stick may be held at power-on
_PRESS_TILT = const(15000)
_RELEASE_TILT = const(10000)
_PIXELS = const(5)
_WAVE_SAMPLES = const(8)


class Handheld(Device):
    has_lights = True

    def __init__(self) -> None:
        layout: tuple[int, ...] = (B, A, START, SELECT)
        self._stick = None
        self._tilted = 0
        if board.board_id == "pygamer":
            self._stick = AnalogIn(board.JOYSTICK_X), AnalogIn(board.JOYSTICK_Y)
        else:
            layout += (RIGHT, DOWN, UP, LEFT)
        keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=len(layout),
            value_when_pressed=True,
        )
        super().__init__(keys, layout, self._tone)
        self._amplifier = DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output()
        self._audio = AudioOut(board.SPEAKER)
        # One period of a quiet square wave. Its rate sets the pitch, so a note allocates nothing.
        self._wave = RawSample(array("H", [0x9000] * 4 + [0x7000] * 4))
        self._pixels = DigitalInOut(board.NEOPIXEL)
        self._pixels.switch_to_output()
        self.light(0)

    def press(self) -> int:
        if self._stick:
            across = self._stick[0].value - _CENTRE
            down = self._stick[1].value - _CENTRE
            tilted = self._tilted
            lean = across if tilted & (LEFT | RIGHT) else down
            if tilted and (-lean if tilted & (LEFT | UP) else lean) < _RELEASE_TILT:
                self._tilted = self._held = 0
            if not self._tilted and max(abs(across), abs(down)) > _PRESS_TILT:
                if abs(across) > abs(down):
                    self._tilted = LEFT if across < 0 else RIGHT
                else:
                    self._tilted = UP if down < 0 else DOWN
                return self._hold(self._tilted)
        return super().press()

    def light(self, colour: int) -> None:
        # Green, red, blue, at a sixteenth: at full power they dazzle and drain the battery.
        pixel = bytes((colour >> 12 & 15, colour >> 20, colour >> 4 & 15))
        neopixel_write(self._pixels, pixel * _PIXELS)

    def _tone(self, note: int) -> None:
        self._amplifier.value = note > 0  # it hisses when it is left on
        if note:
            self._wave.sample_rate = hertz(note) * _WAVE_SAMPLES
            self._audio.play(self._wave, loop=True)
        else:
            self._audio.stop()
