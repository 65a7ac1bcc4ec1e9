"""The uGame 22: three buttons, an I2S amplifier, and a backlight that is always on."""

from array import array

import board
import keypad
from audiobusio import I2SOut
from digitalio import DigitalInOut, Pull
from synthio import Synthesizer

from handheld.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from handheld.hardware.device import Device


class Handheld(Device):
    labels = ("O", "X", "Z", "")
    can_dim = False

    def __init__(self) -> None:
        pad = (board.BUTTON_UP, board.BUTTON_DOWN, board.BUTTON_LEFT, board.BUTTON_RIGHT)
        face = (board.BUTTON_O, board.BUTTON_X, board.BUTTON_Z)
        keys = keypad.Keys(pad + face, value_when_pressed=False)
        super().__init__(keys, (UP, DOWN, LEFT, RIGHT, A, B, START), self._tone)
        self._gain = DigitalInOut(board.GAIN)
        self._gain.switch_to_input(Pull.UP)  # quiet
        self._audio = I2SOut(board.I2S_BCLK, board.I2S_LRCLK, board.I2S_DIN)
        # An I2S amplifier wants a standard rate, so the rate cannot be what sets the pitch.
        self._synth = Synthesizer(sample_rate=16000, waveform=array("h", [8000] * 8 + [-8000] * 8))

    def _tone(self, note: int) -> None:
        self._audio.stop()
        self._synth.release_all()
        if note:
            self._synth.press(note)
            self._audio.play(self._synth)  # type: ignore[arg-type]  # the stubs' list is short
