"""What the handhelds with an I2S amplifier share."""

from array import array

from audiobusio import I2SOut
from synthio import Synthesizer

from handheld.hardware.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_SAMPLE_RATE = 16000
_WAVE_SAMPLES = 16
_LOUDEST_SWING = 32000


class I2SDevice(Device):
    def connect_amplifier(self, bit_clock: "Pin", word_select: "Pin", data: "Pin") -> None:
        self.audio = I2SOut(bit_clock, word_select, data)
        # The amplifier wants a standard rate, so the rate cannot be what sets the pitch.
        self.samples = array("h", [0] * _WAVE_SAMPLES)
        self.synth = Synthesizer(sample_rate=_SAMPLE_RATE, waveform=self.samples)

    def tone(self, note: int) -> None:
        self.audio.stop()
        self.synth.release_all()
        if not note:
            return
        swing = self.swing(_LOUDEST_SWING)
        for at in range(_WAVE_SAMPLES // 2):
            self.samples[at] = swing
            self.samples[at + _WAVE_SAMPLES // 2] = -swing
        self.synth.press(note)
        self.audio.play(self.synth)  # type: ignore[arg-type]  # the stubs' list is short
