"""The handheld's speaker, on the PC's."""

from array import array

import pygame

_RATE = 44100
_LOUDNESS = 12000
_PERIODS = 32  # in one loop: enough to hold a pitch that is no whole number of samples


class Beeper:
    """Silent where there is no audio."""

    def __init__(self) -> None:
        self._hertz = 0
        try:
            pygame.mixer.init(_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._channel = None
        else:
            self._channel = pygame.mixer.Channel(0)

    def sound(self, hertz: int, loudness: float) -> None:
        if self._channel is None or hertz == self._hertz:
            return
        self._hertz = hertz
        if hertz:
            self._channel.play(pygame.mixer.Sound(buffer=square_wave(hertz)), loops=-1)
            self._channel.set_volume(loudness)
        else:
            self._channel.stop()


def square_wave(hertz: int) -> bytes:
    length = round(_PERIODS * _RATE / hertz)
    halves = (2 * _PERIODS * sample // length for sample in range(length))
    return array("h", [-_LOUDNESS if half % 2 else _LOUDNESS for half in halves]).tobytes()
