"""Plays a cue note by note, and never waits for it.

A cue is bytes: pairs of a MIDI note (0 is a rest) and its length in hundredths of a second.
"""

from supervisor import ticks_ms

from handheld.kit.device import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.device import Device

_MS_A_HUNDREDTH = 10
# An amplifier clicks as it starts and stops, and hisses while it is on. So it waits for more.
_LINGER_MS = 1000


class Speaker:
    """Only `update` starts or ends a note, so the loop decides when there is time for sound."""

    def __init__(self, device: "Device") -> None:
        self.device = device
        self.cue = b""  # the notes that have not begun
        self.length = 0  # of the note that is sounding, in milliseconds
        self.began = ticks_ms()
        self.is_amplifying = False

    def play(self, cue: bytes) -> None:
        """Replace the cue. It begins once the screen has been drawn."""
        if self.device.volume:
            self.cue = cue
            self.amplify(True)  # now, so that it has warmed up by then

    def is_playing(self) -> bool:
        return bool(self.length or self.cue)

    def stop(self) -> None:
        self.cue = b""
        if self.length:
            self.length = 0
            self.began = ticks_ms()  # the silence
            self.device.tone(0)

    def update(self) -> None:
        if self.length and since(self.began) < self.length:
            return
        if not self.cue:
            self.stop()
            if self.is_amplifying and since(self.began) > _LINGER_MS:
                self.amplify(False)
            return
        note, hundredths = self.cue[:2]
        self.cue = self.cue[2:]
        self.length = hundredths * _MS_A_HUNDREDTH
        self.began = ticks_ms()
        self.device.tone(note)

    def amplify(self, is_on: bool) -> None:
        if is_on != self.is_amplifying:
            self.is_amplifying = is_on
            self.device.amplify(is_on)
