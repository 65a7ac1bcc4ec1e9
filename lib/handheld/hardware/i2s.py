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
        self._audio = I2SOut(bit_clock, word_select, data)
        # The amplifier wants a standard rate, so the rate cannot be what sets the pitch.
        self._samples = array("h", [0] * _WAVE_SAMPLES)
        self._synth = Synthesizer(sample_rate=_SAMPLE_RATE, waveform=self._samples)

    def tone(self, note: int) -> None:
        self._audio.stop()
        self._synth.release_all()
        if not note:
            return
        swing = self.swing(_LOUDEST_SWING)
        for at in range(_WAVE_SAMPLES // 2):
            self._samples[at] = swing
            self._samples[at + _WAVE_SAMPLES // 2] = -swing
        self._synth.press(note)
        self._audio.play(self._synth)  # type: ignore[arg-type]  # the stubs' list is short
