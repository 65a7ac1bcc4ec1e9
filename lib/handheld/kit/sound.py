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
        self.device = device
        self.cue = b""  # the notes that have not begun
        self.length = 0  # of the note that is sounding, in milliseconds

    def play(self, cue: bytes) -> None:
        """Replace the cue. It begins once the screen has been drawn."""
        if self.device.volume:
            self.cue = cue

    def is_playing(self) -> bool:
        return bool(self.length or self.cue)

    def stop(self) -> None:
        self.cue = b""
        if self.length:
            self.length = 0
            self.device.tone(0)

    def update(self) -> None:
        if self.length and since(self.began) < self.length:
            return
        if not self.cue:
            self.stop()
            return
        note, hundredths = self.cue[:2]
        self.cue = self.cue[2:]
        self.length = hundredths * _MS_A_HUNDREDTH
        self.began: int = ticks_ms()
        self.device.tone(note)
