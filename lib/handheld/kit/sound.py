"""Plays a cue note by note, and never waits for it.

A cue is bytes: pairs of a MIDI note (0 is a rest) and its length in hundredths of a second.
"""

from supervisor import ticks_ms

from handheld.kit.loop import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.device import Device

_MS_A_HUNDREDTH = 10


class Speaker:
    """Only `update` starts or ends a note, so the loop decides when there is time for sound."""

    def __init__(self, device: "Device") -> None:
        self._device = device
        self._cue = b""  # the notes that have not begun
        self._length = 0  # of the note that is sounding, in milliseconds

    def play(self, cue: bytes) -> None:
        """Replace the cue. It begins once the screen has been drawn."""
        if self._device.volume:
            self._cue = cue

    def is_playing(self) -> bool:
        return bool(self._length or self._cue)

    def stop(self) -> None:
        self._cue = b""
        if self._length:
            self._length = 0
            self._device.tone(0)

    def update(self) -> None:
        if self._length and since(self._began) < self._length:
            return
        if not self._cue:
            self.stop()
            return
        note, hundredths = self._cue[:2]
        self._cue = self._cue[2:]
        self._length = hundredths * _MS_A_HUNDREDTH
        self._began: int = ticks_ms()
        self._device.tone(note)
