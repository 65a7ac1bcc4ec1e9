"""The uGame 22: three buttons, an I2S amplifier, and a backlight that is always on."""

import board
import keypad
from digitalio import DigitalInOut, Pull

from handheld.hardware.i2s import I2SDevice
from handheld.kit.buttons import DOWN, LEFT, RIGHT, START, UP, A, B


class Handheld(I2SDevice):
    labels = ("O", "X", "Z", "")

    def __init__(self) -> None:
        pad = (board.BUTTON_UP, board.BUTTON_DOWN, board.BUTTON_LEFT, board.BUTTON_RIGHT)
        face = (board.BUTTON_O, board.BUTTON_X, board.BUTTON_Z)
        keys = keypad.Keys(pad + face, value_when_pressed=False)
        super().__init__(keys, (UP, DOWN, LEFT, RIGHT, A, B, START))
        self.gain = DigitalInOut(board.GAIN)
        self.gain.switch_to_input(Pull.UP)  # quiet
        self.connect_amplifier(board.I2S_BCLK, board.I2S_LRCLK, board.I2S_DIN)
