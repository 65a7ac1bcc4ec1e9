"""The three ways to make a tone. Each tells the machine what pitch comes out."""

from array import array

from pocket_sleuth.simulator.fakes.pins import Pin, claim_wired
from pocket_sleuth.simulator.machine import Machine

_FASTEST_DAC_RATE = 1_000_000
_FULL_SCALE = 0x10000
_HALF_SCALE = 0x8000


class PWMOut:
    def __init__(self, pin: Pin, *, variable_frequency: bool = False) -> None:
        claim_wired((pin, "AUDIO"))
        self._variable = variable_frequency
        self._frequency = 500
        self._duty_cycle = 0

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        if not isinstance(hertz, int) or hertz < 1:
            raise ValueError("Invalid frequency")
        self._frequency = hertz
        self.duty_cycle = self._duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        if not 0 <= duty <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = duty
        if duty:
            Machine.live.loudness = min(duty, _FULL_SCALE - duty) / _HALF_SCALE
        Machine.live.sound(self._frequency if 0 < duty < 0xFFFF else 0)


class RawSample:
    """Taken to hold one period of its wave."""

    def __init__(self, buffer: "array[int]", *, sample_rate: int = 8000) -> None:
        if buffer.typecode not in "hHbB":
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        self.buffer = buffer
        self.sample_rate = sample_rate


class AudioOut:
    def __init__(self, left_channel: Pin) -> None:
        claim_wired((left_channel, "SPEAKER"))

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        if not isinstance(sample.sample_rate, int) or sample.sample_rate > _FASTEST_DAC_RATE:
            raise ValueError("Invalid sample_rate")
        audible = loop and "SPEAKER_ENABLE" in Machine.live.driven_high
        Machine.live.loudness = (max(sample.buffer) - min(sample.buffer)) / _FULL_SCALE
        Machine.live.sound(sample.sample_rate // len(sample.buffer) if audible else 0)

    def stop(self) -> None:
        Machine.live.sound(0)


class Synthesizer:
    def __init__(self, *, sample_rate: int, waveform: "array[int]") -> None:
        if waveform.typecode != "h":
            raise ValueError("waveform must be array of type 'h'")
        self.waveform = waveform
        self.pressed: tuple[int, ...] = ()

    def press(self, note: int) -> None:
        if not 0 <= note <= 127:
            raise ValueError("note must be 0-127")
        self.pressed += (note,)

    def release_all(self) -> None:
        self.pressed = ()


class I2SOut:
    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        claim_wired(*zip((bit_clock, word_select, data), Machine.live.model.i2s, strict=True))

    def play(self, sample: Synthesizer) -> None:
        for note in sample.pressed[:1]:
            Machine.live.loudness = max(sample.waveform) / _HALF_SCALE
            Machine.live.sound(round(440 * 2 ** ((note - 69) / 12)))

    def stop(self) -> None:
        Machine.live.sound(0)
