"""Hack Club's Sprig: two diamonds of four buttons, and an I2S amplifier."""

import board
import keypad

from handheld.hardware.i2s import I2SDevice
from handheld.kit.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


class Handheld(I2SDevice):
    labels = ("L", "K", "I", "J")
    rotation = 270

    def __init__(self) -> None:
        pad = (board.BUTTON_W, board.BUTTON_S, board.BUTTON_A, board.BUTTON_D)
        face = (board.BUTTON_L, board.BUTTON_K, board.BUTTON_I, board.BUTTON_J)
        keys = keypad.Keys(pad + face, value_when_pressed=False)
        super().__init__(keys, (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT))
        self.connect_amplifier(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DIN)
